"""The commands for score sheets. The terminal and the spreadsheet are given the same tables."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

import click

from ginrummy_app.cli.command import Command, Lines, read_request, working
from ginrummy_app.cli.sheet_file import read_sheet_file
from ginrummy_app.cli.terminal import table
from ginrummy_app.cli.text import decode
from ginrummy_app.operations import Reply
from ginrummy_app.strict_json import LARGEST_BODY

Cells = Sequence[object]

_SUMS = ("points", "boxes", "box_bonus", "game_bonus", "shutout_bonus", "total")
_RECORD = ("name", "games_played", "games_won", "rounds_won", "gins", "undercuts", "net_points", "net_amount")


class _Table(NamedTuple):
    """None is an empty cell."""

    headings: Sequence[str]
    rows: Sequence[Cells]


def _game(reply: Reply) -> list[_Table]:
    games = reply["games"]
    numbers = [number if len(games) > 1 else None for number in range(1, len(games) + 1)]
    lines = [(number, line) for number, game in zip(numbers, games, strict=True) for line in game["players"]]
    scores = [line["name"] if number is None else f"{line['name']} {number}" for number, line in lines]
    return [
        _Table(("Round", "Table", "Dealer", "Sits out", "Outcome", "Winner", "Points", *scores), list(_rounds(reply))),
        _Table(
            ("Game", "Name", *map(_heading, _SUMS)),
            [(number, line["name"], *(line[name] for name in _SUMS)) for number, line in lines],
        ),
        _Table(
            ("Game", "From", "To", "Points owed"),
            [(number, *_debt(debt)) for number, game in zip(numbers, games, strict=True) for debt in game["debts"]],
        ),
    ]


def _rounds(reply: Reply) -> Iterator[Cells]:
    for index, row in enumerate(reply["rounds"]):
        running = [score for game in reply["games"] for score in game["running"][index]]
        for number, hand in enumerate(row["tables"] or (), 1):
            yield index + 1, number, None, None, *_result(hand, counted=True), *[None] * len(running)
        yield index + 1, None, row["dealer_name"], row["idle_name"], *_result(row, counted=row["counted"]), *running


def _result(row: Reply, *, counted: bool) -> Cells:
    return row["outcome"].replace("_", " ") + ("" if counted else " (not counted)"), row["winner_name"], row["points"]


def _match(reply: Reply) -> list[_Table]:
    hollywood = any(game["game"] for game in reply["games"])
    games = [
        (game["sheet"] + 1, game["game"] + 1 if hollywood else None, game["winner_name"], game["margin"], *debt)
        for game in reply["games"]
        for debt in [*map(_debt, game["debts"])] or [(None, None, None)]
    ]
    players = [player | {"net_amount": _money(player["net_amount"])} for player in reply["players"]]
    return [
        _Table([*map(_heading, _RECORD)], [[player[name] for name in _RECORD] for player in players]),
        _Table(("Sheet", "Game", "Winner", "Margin", "From", "To", "Points owed"), games),
        _Table(("Unfinished sheet",), [(index + 1,) for index in reply["unfinished"]]),
        _Table(
            ("From", "To", "Points to pay", "Amount"),
            [(*_debt(payment), _money(payment["amount"])) for payment in reply["payments"]],
        ),
    ]


def _heading(field: str) -> str:
    return field.replace("_", " ").capitalize()


def _debt(debt: Reply) -> Cells:
    return debt["from_name"], debt["to_name"], debt["points"]


def _money(amount: str | None) -> Decimal | None:
    """As a number, since a spreadsheet is kept from running text that starts with a minus."""
    return None if amount is None else Decimal(amount)


def _view(tables: Callable[[Reply], list[_Table]], reply: Reply) -> Lines:
    for index, (headings, rows) in enumerate(each for each in tables(reply) if each.rows):
        columns = [_aligned(*column) for column in zip(headings, *rows, strict=True) if set(column[1:]) != {None}]
        first, *rest = zip(*columns, strict=True)
        if index:
            yield ""
        yield from table(rest, first)
    yield from working(reply)


def _aligned(*column: object) -> list[str]:
    """Numbers line up on the right."""
    cells = ["" if cell is None else str(cell) for cell in column]
    width = max(map(len, cells)) if any(isinstance(cell, int | Decimal) for cell in column) else 0
    return [cell.rjust(width) for cell in cells]


def _rows(tables: list[_Table]) -> Iterator[Cells]:
    """One table under another, with an empty row between. Empty columns stay, so that none moves."""
    first, *rest = tables
    yield from (first.headings, *first.rows)
    for headings, rows in rest:
        if rows:
            yield from ((), headings, *rows)


def _game_rows(reply: Reply) -> Iterator[Cells]:
    """A spreadsheet gets no explanation, so what the audit found needs a table."""
    slips = [(warning["detail"],) for warning in reply["warnings"] if warning["code"] == "total_differs"]
    return _rows([*_game(reply), _Table(("Wrong total",), slips)])


def _read_sheet(contents: bytes, arguments: dict[str, Any]) -> object:
    running = arguments.pop("running", False)
    text = decode(contents).strip()
    if text and not text.startswith(("{", "[")) and len(contents) <= LARGEST_BODY:
        return read_sheet_file(contents, running=running)
    if running:
        raise click.UsageError("--running is for a CSV sheet, given with --file.")
    return read_request(contents, arguments)


_RUNNING = click.Option(
    ["--running"],
    is_flag=True,
    help="The figures of a CSV sheet, which has a column for each player, are running totals.",
)

COMMANDS = {
    "game": Command(
        partial(_view, _game),
        parameters=[_RUNNING],
        examples=["--file sheet.csv", "--file sheet.json --csv"],
        rows=_game_rows,
        read_file=_read_sheet,
    ),
    "match": Command(
        partial(_view, _match),
        examples=["--file evening.json", "--file evening.json --csv"],
        rows=lambda reply: _rows(_match(reply)),
    ),
}
