"""What a command is made of: arguments that stand for a request's fields, and a view of the reply."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import click

from ginrummy.errors import quote
from ginrummy_app.cli.terminal import styled, symbols
from ginrummy_app.operations import Operation, Reply
from ginrummy_app.strict_json import read_json

Lines = Iterator[str]
WithArguments = Callable[[Any], Any]  # Puts the command's arguments into a request.


def read_request(contents: bytes, arguments: dict[str, Any]) -> object:
    return read_json(contents)


class Summary(Protocol):
    """What is said once, after the rounds of a log."""

    def add(self, number: int, names: Mapping[str, str], reply: Reply) -> None: ...

    def lines(self) -> Lines: ...


class Command(NamedTuple):
    """Each parameter is named for the field that it fills. With `rows`, the command takes `--csv`.

    `read_file` makes the request from the bytes of `--file`, or from `{}` if there is none. It removes from the
    arguments any that are about the file, and the rest then replace the request's fields.

    `at_terminal` is run instead, with the rules, when a person at a terminal gives the command nothing else.

    `in_parts` is offered the file's request first, and returns True if it has answered it as many requests.
    `summary` starts what is printed after a log's last round.
    """

    view: Callable[[Reply], Lines]
    parameters: Sequence[click.Parameter] = ()
    examples: Sequence[str] = ()
    rows: Callable[[Reply], Iterable[Sequence[object]]] | None = None
    read_file: Callable[[bytes, dict[str, Any]], object] = read_request
    at_terminal: Callable[[object], None] | None = None
    in_parts: Callable[[Operation, object, WithArguments, bool], bool] | None = None
    summary: Callable[[], Summary] | None = None


def joined(_: click.Context, __: click.Parameter, words: tuple[str, ...]) -> str | None:
    return " ".join(words) or None


def listed(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str] | None:
    return list(values) or None


def _changes(_: click.Context, __: click.Parameter, changes: tuple[str, ...]) -> dict[str, str]:
    for change in changes:
        if "=" not in change:
            raise click.BadParameter(f"{quote(change)} needs a value: write FIELD=VALUE, like knock_limit=5.")
    return dict(change.split("=", 1) for change in changes)


def changed_rules(rules: object, changes: Mapping[str, object]) -> object:
    """A request's `rules`, whether a preset's name or an object, with some options changed."""
    if not changes:
        return rules
    return {**(rules if isinstance(rules, dict) else {"preset": rules}), **changes}


def option(flag: str, metavar: str, about: str, *name: str, **settings: Any) -> click.Option:
    return click.Option([flag, *name], metavar=metavar, help=about, **settings)


RULE_OPTIONS = [
    option("--rules", "NAME", "A preset; `gin-rummy rules` lists them.", "preset"),
    option("--rule", "FIELD=VALUE", "Change one rule. May be repeated.", "changes", multiple=True, callback=_changes),
]

HAND = click.Argument(["hand"], nargs=-1, metavar="[CARDS]...", callback=joined)
UPCARD = option("--first-upcard", "CARD", "The card turned up at the deal.")
KNOCKER = "7h 8h 9h 10h kc kd ks as 2c 5c"
DEFENDER = "5h 6h jh qc qd qs 3d 4d 9s 10s"


def meld_symbols(melds: list[Reply]) -> str:
    return " | ".join(symbols(meld["cards"]) for meld in melds) or "none"


def working(reply: Reply) -> Lines:
    yield ""
    yield from map(styled, reply["explanation"])
