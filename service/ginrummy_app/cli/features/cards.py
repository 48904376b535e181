"""Reading cards as they are written."""

import click

from ginrummy_app.cli.command import Command, Lines, joined
from ginrummy_app.cli.terminal import headline, styled, symbols
from ginrummy_app.operations import Reply


def _cards(reply: Reply) -> Lines:
    count = len(reply["cards"])
    yield headline(f"{count} card{'' if count == 1 else 's'}", good=not reply["errors"])
    if count:
        yield styled(symbols(reply["cards"]))
    yield from (styled(f"Not read: {error['detail']}") for error in reply["errors"])


COMMANDS = {
    "cards": Command(
        _cards,
        [click.Argument(["cards"], nargs=-1, metavar="[CARDS]...", callback=joined)],
        ["789h kshc ace of spades", '"S: A56 H: 789 D: KQ C: 23"'],
    )
}
