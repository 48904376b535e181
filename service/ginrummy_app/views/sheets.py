"""Score sheets and matches. The terminal and the spreadsheet are given the same tables."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from ginrummy.errors import printable, quote
from ginrummy.sheet.stakes import as_money
from ginrummy.words import amount, listed
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.text import Lines, table, working

Cells = Sequence[object]

_MOST_QUOTED = 3
_SUMS = ("points", "boxes", "box_bonus", "game_bonus", "shutout_bonus", "total")
_STANDINGS = (
    *("rank", "name", "games_won", "games_lost", "streak", "rating"),
    *("gins", "undercuts", "net_points", "net_amount"),
)
_RECORD = (  # A spreadsheet has room for all.
    *("name", "games_played", "games_won", "rounds_won", "gins", "undercuts", "net_points", "net_amount"),
    *("rank", "games_lost", "biggest_win", "streak", "longest_streak", "rating"),
)


class Listing(NamedTuple):
    """None is an empty cell."""

    headings: Sequence[str]
    rows: Sequence[Cells]


def _game(reply: Reply) -> list[Listing]:
    games = reply["games"]
    numbers = [number if len(games) > 1 else None for number in range(1, len(games) + 1)]
    lines = [(number, line) for number, game in zip(numbers, games, strict=True) for line in game["players"]]
    scores = [line["name"] if number is None else f"{line['name']} {number}" for number, line in lines]
    return [
        Listing(("Round", "Table", "Dealer", "Sits out", "Outcome", "Winner", "Points", *scores), list(_rounds(reply))),
        Listing(
            ("Game", "Name", *map(_heading, _SUMS)),
            [(number, line["name"], *(line[name] for name in _SUMS)) for number, line in lines],
        ),
        Listing(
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


def ranked(reply: Reply) -> list[Reply]:
    players = [player | {"net_amount": _money(player["net_amount"])} for player in reply["players"]]
    return sorted(players, key=lambda player: player["rank"])


def match_tables(reply: Reply) -> list[Listing]:
    """The standings, the pairs and the payments."""
    headings = [_heading(name.removeprefix("games_")) for name in _STANDINGS]
    pairs = [
        (*pair["names"], *pair["games_won"], pair["net_points"], f"{pair['luck_chance']:.1%}")
        for pair in reply["head_to_head"]
    ]
    return [
        Listing(headings, [[player[name] for name in _STANDINGS] for player in ranked(reply)]),
        Listing(("Player", "Against", "Won", "Lost", "Net points", "Chance by luck"), pairs),
        Listing(
            ("From", "To", "Points to pay", "Amount"),
            [(*_debt(payment), _money(payment["amount"])) for payment in reply["payments"]],
        ),
    ]


def match_rows(reply: Reply) -> Iterator[Cells]:
    hollywood, games = any(game["game"] for game in reply["games"]), []
    for game in reply["games"]:
        result = game["sheet"] + 1, game["game"] + 1 if hollywood else None, game["winner_name"], game["margin"]
        debts = [*map(_debt, game["debts"])] or [(None, None, None)]
        games += [(*result, *debt, game["date"], game["id"]) for debt in debts]
    return _rows(
        [
            Listing([*map(_heading, _RECORD)], [[player[name] for name in _RECORD] for player in ranked(reply)]),
            *match_tables(reply)[1:],
            Listing(("Sheet", "Game", "Winner", "Margin", "From", "To", "Points owed", "Date", "ID"), games),
            Listing(("Unfinished sheet",), [(index + 1,) for index in reply["unfinished"]]),
        ]
    )


def _heading(field: str) -> str:
    return field.replace("_", " ").capitalize()


def _debt(debt: Reply) -> Cells:
    return debt["from_name"], debt["to_name"], debt["points"]


def _money(exact: str | None) -> Decimal | None:
    """As a number, since a spreadsheet is kept from running text that starts with a minus."""
    return None if exact is None else Decimal(as_money(exact))


def show_game(reply: Reply) -> Lines:
    yield from _tables(_game(reply))
    yield from working(reply)


def show_match(reply: Reply) -> Lines:
    yield from _tables(match_tables(reply))
    yield from working(reply)


def show_spreadsheet(reply: Reply) -> Lines:
    def played(sheet: Reply) -> str:
        return "–".join(map(str, sheet["final_scores"] or ())) or amount(len(sheet["rounds"]), "round")

    yield from map(printable, how_it_was_read(reply))
    yield ""
    games = enumerate(reply["sheets"], 1)
    rows = [(number, sheet["date"], ", ".join(sheet["players"]), played(sheet)) for number, sheet in games]
    yield from _tables([Listing(("Sheet", "Date", "Players", "Score"), rows)])


def how_it_was_read(reply: Reply) -> Lines:
    roles = [f"{column['heading'] or 'no heading'} ({column['read_as']})" for column in reply["columns"]]
    yield f"Read {amount(len(reply['sheets']), 'game')} from the columns {listed(roles)}."
    if aside := [f"line {each['line']} {quote(each['text'])}" for each in reply["set_aside"]]:
        more = [f"{len(aside[_MOST_QUOTED:]):,} more"] if aside[_MOST_QUOTED:] else []
        yield f"Set aside {listed([*aside[:_MOST_QUOTED], *more])}."


def _tables(tables: list[Listing]) -> Lines:
    for index, (headings, rows) in enumerate(each for each in tables if each.rows):
        columns = [_aligned(*column) for column in zip(headings, *rows, strict=True) if set(column[1:]) != {None}]
        first, *rest = zip(*columns, strict=True)
        if index:
            yield ""
        yield from table(rest, first)


def _aligned(*column: object) -> list[str]:
    """Numbers line up on the right."""
    cells = ["" if cell is None else str(cell) for cell in column]
    width = max(map(len, cells)) if any(isinstance(cell, int | Decimal) for cell in column) else 0
    return [cell.rjust(width) for cell in cells]


def _rows(tables: list[Listing]) -> Iterator[Cells]:
    """One table under another, with an empty row between. Empty columns stay, so that none moves."""
    first, *rest = tables
    yield from (first.headings, *first.rows)
    for headings, rows in rest:
        if rows:
            yield from ((), headings, *rows)


def game_rows(reply: Reply) -> Iterator[Cells]:
    """A spreadsheet gets no explanation, so what the audit found needs a table."""
    slips = [(warning["detail"],) for warning in reply["warnings"] if warning["code"] == "total_differs"]
    return _rows([*_game(reply), Listing(("Wrong total",), slips)])
