"""The `gin-rummy` command. Only `serve` imports Flask, so that the others start quickly."""

import sys

import click

from ginrummy import __version__
from ginrummy_app.cli.builder import operation_commands, photo, rules
from ginrummy_app.cli.serve import serve
from ginrummy_app.cli.streams import Program
from ginrummy_app.cli.terminal import spell_out_what_cannot_be_shown

_EXAMPLES = """\b
Examples:
  gin-rummy analyze 7h 8h 9h 10h kc kd ks as 2c 5c
  gin-rummy score --knocker 9 --defender 5 --rules classic
  gin-rummy game --file sheet.json --json
  gin-rummy serve --port 8080"""


@click.group(
    cls=Program,
    commands=[*operation_commands(), photo, rules, serve],
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="gin-rummy")
@click.pass_context
def main(context: click.Context) -> None:
    """Exact Gin Rummy analysis and scoring. Only `serve` needs a server."""
    if context.invoked_subcommand != serve.name and sys.stdout is None:
        raise click.ClickException("Standard output is closed, so there is nowhere to write the answer.")
    spell_out_what_cannot_be_shown()
