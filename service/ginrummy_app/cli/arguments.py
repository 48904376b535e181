"""The arguments of commands. One that stands for a field takes its help from the field's declaration."""

import re
from collections.abc import Callable
from typing import Any

import click

from ginrummy.checking import Check
from ginrummy.deck.notation import parse_card
from ginrummy.declaring import Shape, shapes_of
from ginrummy.errors import quote
from ginrummy.turns.moves import ACTIONS
from ginrummy_app.cli.streams import InputFile

Read = Callable[[Any], object]

_OPPOSITES = {"may_take": "may-not-take", "is_dealer": "not-dealer", "opponent_threw_back": "no-throw-back"}


def for_field(name: str, shape: Shape) -> click.Parameter:
    flag, about = name.replace("_", "-"), shape.description.replace("`", "")
    if name in ("hand", "cards"):
        return click.Argument([name], nargs=-1, metavar="[CARDS]...", callback=_if_given(" ".join))
    if shape.kind is list:
        return option(f"--{flag}", "CARDS", about, multiple=True, read=" ".join)
    if shape.kind is bool:
        return click.Option([f"--{flag}/--{_OPPOSITES[name]}"], default=None, help=about)
    metavar = "|".join(shape.choices) or ("N" if shape.kind is int else "CARD" if shape.reader else "NAME")
    return option(f"--{flag}", "CARDS|COUNT" if shapes_of(shape.kind) else metavar, about)


def option(
    flag: str, metavar: str, about: str, *name: str, read: Read = lambda given: given, **settings: Any
) -> click.Option:
    return click.Option([flag, *name], metavar=metavar, help=about, callback=_if_given(read), **settings)


def repeated(flag: str, metavar: str, about: str, name: str, read: Read = str) -> click.Option:
    return option(flag, metavar, f"{about} May be repeated.", name, multiple=True, read=lambda each: [*map(read, each)])


def on_off_flag(flag: str, about: str) -> click.Option:
    return click.Option([flag], is_flag=True, help=about)


def input_file(flag: str, about: str) -> click.Option:
    """click would let a second one replace the first."""

    def only_one(files: tuple[object, ...]) -> object:
        if len(files) > 1:
            raise click.BadParameter("Only one file is read at a time.")
        return files[0]

    return option(flag, "PATH", f"{about} - is standard input.", type=InputFile("rb"), multiple=True, read=only_one)


def _if_given(read: Read) -> Callable[[click.Context, click.Parameter, Any], object]:
    return lambda _context, _parameter, given: None if given in (None, ()) else read(given)


def _change(given: str) -> list[str]:
    if "=" not in given:
        raise click.BadParameter(f"{quote(given)} needs a value: write FIELD=VALUE, like knock_limit=5.")
    return given.split("=", 1)


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"{quote(name)} is not an encoding. Write one such as utf-8 or cp1250.") from None
    return name


def compared_move(given: str) -> dict[str, str | None]:
    """An action and any card. A card alone is a discard."""
    action, *card = re.sub(r"^big[ -]gin", "big_gin", given.strip().lower()).split(maxsplit=1) or [""]
    if action not in ACTIONS and Check().attempt(parse_card, given) is not None:
        return {"action": "discard", "card": given}
    return {"action": action, "card": card[0] if card else None}


def seated_move(given: str) -> dict[str, str]:
    words = given.replace("non-dealer", "non_dealer").split(maxsplit=2)
    return dict(zip(("player", "action", "card"), words, strict=False))


def named_move(given: str) -> dict[str, str]:
    name, _, move = given.rpartition(":")
    return dict(zip(("action", "card"), move.split(maxsplit=1), strict=False)) | ({"name": name} if name else {})


def seated_computer(given: str) -> dict[str, str]:
    return dict(zip(("player", "level"), given.replace("-", "_").split(":", 1), strict=False))


def named_computer(given: str) -> dict[str, str]:
    return dict(zip(("name", "level"), given.rsplit(":", 1), strict=False))


JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print the API's reply.")
RULES = [
    option("--rules", "NAME", "A preset; `gin-rummy rules` lists them.", "preset"),
    repeated("--rule", "FIELD=VALUE", "Change one rule.", "changes", _change),
]
FILE = [
    input_file("--file", "The API request as JSON, whose fields the other arguments replace;"),
    option("--encoding", "NAME", "The file's encoding, such as cp1250, if it is misread.", read=_encoding),
]
