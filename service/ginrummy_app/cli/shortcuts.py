"""Arguments that stand for a request's fields, so that everyday questions need no file."""

from typing import Any, NamedTuple

import click

from ginrummy.errors import quote


class Shortcuts(NamedTuple):
    """Each parameter is named for the field that it fills."""

    parameters: list[click.Parameter]
    examples: list[str]


def _joined(_: click.Context, __: click.Parameter, words: tuple[str, ...]) -> str | None:
    return " ".join(words) or None


def _listed(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str] | None:
    return list(values) or None


def _side(_: click.Context, __: click.Parameter, text: str | None) -> object:
    return {"deadwood": text} if text and text.strip().removeprefix("-").isdecimal() else text


def _claims(_: click.Context, __: click.Parameter, claims: tuple[str, ...]) -> list[dict[str, str]] | None:
    return [{"points": points} for points in claims] or None


def _changes(_: click.Context, __: click.Parameter, changes: tuple[str, ...]) -> dict[str, str]:
    for change in changes:
        if "=" not in change:
            raise click.BadParameter(f"{quote(change)} needs a value: write FIELD=VALUE, like knock_limit=5.")
    return dict(change.split("=", 1) for change in changes)


def _option(flag: str, metavar: str, about: str, *name: str, **settings: Any) -> click.Option:
    return click.Option([flag, *name], metavar=metavar, help=about, **settings)


RULE_OPTIONS = [
    _option("--rules", "NAME", "A preset; `gin-rummy rules` lists them.", "preset"),
    _option("--rule", "FIELD=VALUE", "Change one rule. May be repeated.", "changes", multiple=True, callback=_changes),
]

_HAND = click.Argument(["hand"], nargs=-1, metavar="[CARDS]...", callback=_joined)
_UPCARD = _option("--first-upcard", "CARD", "The card turned up at the deal.")
_ROUND: list[click.Parameter] = [
    _option("--knocker", "CARDS|COUNT", "The knocker's hand in quotes, or a count of deadwood.", callback=_side),
    _option("--defender", "CARDS|COUNT", "The defender's hand in quotes, or a count after layoffs.", callback=_side),
    _UPCARD,
]
_KNOCKER = "7h 8h 9h 10h kc kd ks as 2c 5c"
_DEFENDER = "5h 6h jh qc qd qs 3d 4d 9s 10s"
_BOTH = f'--knocker "{_KNOCKER}" --defender "{_DEFENDER}"'

SHORTCUTS = {
    "analyze": Shortcuts(
        [_HAND, _UPCARD, _option("--taken", "CARD", "The card just taken from the discard pile.")],
        [_KNOCKER, f"{_KNOCKER} 6h --taken 6h --rule knock_limit=5", "--each hands.txt --json"],
    ),
    "layoffs": Shortcuts(
        [_HAND, _option("--meld", "CARDS", "One of the knocker's melds.", "melds", multiple=True, callback=_listed)],
        [f'{_DEFENDER} --meld "7h 8h 9h 10h" --meld "kc kd ks"'],
    ),
    "score": Shortcuts(_ROUND, [_BOTH, "--knocker 9 --defender 5 --rules classic"]),
    "dispute": Shortcuts(
        [*_ROUND, _option("--claim", "POINTS", "What somebody says.", "claims", multiple=True, callback=_claims)],
        [f"{_BOTH} --claim 23"],
    ),
    "draws": Shortcuts(
        [
            _HAND,
            _option("--top-discard", "CARD", "The face-up card that may be taken."),
            _option("--seen", "CARDS", "Cards known not to be in the stock.", multiple=True, callback=_joined),
            _UPCARD,
        ],
        [f'{_KNOCKER} --top-discard 6h --seen "jh 3c"'],
    ),
    "deal": Shortcuts([_option("--seed", "NUMBER", "The same seed gives the same deal.")], ["--seed 1"]),
}
