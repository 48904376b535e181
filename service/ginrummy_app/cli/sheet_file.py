"""A score sheet as people keep it, with a column for each player, read into a request of `/v1/game`."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ginrummy.errors import GinRummyError, quote, refusal
from ginrummy.sheet.names import plain_name
from ginrummy.values import whole_number
from ginrummy.words import listed
from ginrummy_app.cli.rows import Row, read_rows

_IS_A_ROUND_HEADING = re.compile(r"(?:round|hand|deal)s?(?: ?(?:#|no|number))?|#|no|number").fullmatch
_NOTE_HEADINGS = {"note", "notes", "comment", "comments", "remarks", "date", "time", "dealer", "winner", "outcome"}
_TOTAL_LABELS = {"total", "totals", "subtotal"}
_IS_NUMBER = re.compile(r"[-+]?[0-9][0-9.,]*").fullmatch
_IS_RULED_LINE = re.compile(r"[-=_ ]{3,}").fullmatch
_HAS_DIGIT = re.compile(r"\d").search


class _Column(NamedTuple):
    position: int
    heading: str

    def cell(self, row: Row) -> str:
        return _cell(row, self.position)


def read_sheet_file(contents: bytes, *, running: bool) -> dict[str, Any]:
    """With `running`, the figures are running totals, and not each round's points."""
    headings, rows = _find_table([row for row in read_rows(contents) if not _is_spacing(row)])
    players, labels = _sort_columns(headings, rows)
    rounds: list[dict[str, list[int]]] = []
    totals = [0] * len(players)
    for row in rows:
        first_cell = next(filter(None, row.cells))
        if _word(first_cell) in _TOTAL_LABELS:
            written = _figures(row, players)
            if rounds and any(figure is not None for figure in written):
                rounds[-1]["written_totals"] = [figure or 0 for figure in written]
        elif _is_a_round(row, players, labels):
            if running:
                scores = _gains(row, players, totals)
                totals = [total + score for total, score in zip(totals, scores, strict=True)]
                rounds.append({"scores": scores, "written_totals": totals})
            else:
                scores = [figure or 0 for figure in _figures(row, players)]
                rounds.append({"scores": scores})
            _check_one_winner(row, players, scores, running)
    return {"players": [player.heading for player in players], "rounds": rounds}


def _is_spacing(row: Row) -> bool:
    return all(not cell or _IS_RULED_LINE(cell) for cell in row.cells)


def _find_table(rows: Sequence[Row]) -> tuple[Row, list[Row]]:
    """The headings are the last row of names above the first figures. Any rows above them are titles."""
    headings = None
    for row in rows:
        words = [word for word in map(_word, row.cells) if word]
        if any(_IS_NUMBER(word) or _is_dash(word) for word in words):
            if headings:
                break
        elif len(words) >= 2:
            headings = row
    if headings is None:
        detail = (
            "This is not a JSON request, and no row names the players of a score sheet. "
            "Give each player a column, headed by their name, as in North,South."
        )
        raise refusal("invalid_value", (), detail)
    return headings, [row for row in rows if row.line > headings.line and row.cells != headings.cells]


def _sort_columns(headings: Row, rows: Sequence[Row]) -> tuple[list[_Column], list[_Column]]:
    """The players' columns, and those that label the rounds. Notes are in neither."""
    players: list[_Column] = []
    labels = []
    for position in range(max(len(row.cells) for row in (headings, *rows))):
        column = _Column(position, heading=_cell(headings, position))
        heading = _word(column.heading)
        numbered = [row for row in rows if _IS_NUMBER(_word(column.cell(row)))]
        if _IS_A_ROUND_HEADING(heading) or (not heading and not players and _counts_up(column, numbered)):
            labels.append(column)
        elif not heading and numbered:
            raise _fault(numbered[0], f"{quote(column.cell(numbered[0]))} is in a column that has no player's name.")
        elif heading and not (heading in _NOTE_HEADINGS and not any(map(str.isdecimal, map(column.cell, rows)))):
            players.append(column)
    if len(players) not in (2, 3):
        found = listed([quote(player.heading) for player in players[:12]]) or "none"
        raise _fault(headings, f"a sheet has a column each for two or three players, or two teams. This has {found}.")
    return players, labels


def _counts_up(column: _Column, rows: Sequence[Row]) -> bool:
    cells = [_word(column.cell(row)) for row in rows]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 5]
    return len(numbers) == len(cells) and all(later == earlier + 1 for earlier, later in pairwise(numbers))


def _is_a_round(row: Row, players: Sequence[_Column], labels: Sequence[_Column]) -> bool:
    """A remark with no figures is passed over. A row such as "Bonus" must not be added up as a round."""
    has_figures = any(player.cell(row) for player in players)
    written = [label.cell(row) for label in labels if label.cell(row)]
    if has_figures and written and not any(map(_HAS_DIGIT, written)):
        detail = f"{quote(written[0])} is neither a round's number nor Total. The bonuses of a game come from --rules."
        raise _fault(row, detail)
    return has_figures or any(_IS_NUMBER(_word(label)) for label in written)


def _figures(row: Row, players: Sequence[_Column]) -> list[int | None]:
    return [_figure(row, player) for player in players]


def _figure(row: Row, player: _Column) -> int | None:
    """None for a blank or a dash."""
    text = plain_name(player.cell(row))
    if not text or _is_dash(text):
        return None
    try:
        return whole_number(text.removeprefix("+").replace(",", "."))  # Some spreadsheets write 17 as 17,00.
    except GinRummyError:
        detail = f"{quote(player.cell(row))}, under {quote(player.heading)}, is not a score such as 17, or a blank."
        raise _fault(row, detail) from None


def _gains(row: Row, players: Sequence[_Column], totals: Sequence[int]) -> list[int]:
    """What each running total rose by. People often write only the one that changed."""
    gains = []
    for player, before, now in zip(players, totals, _figures(row, players), strict=True):
        if now is not None and now < before:
            detail = f"the total of {quote(player.heading)} falls from {before} to {now}."
            raise _fault(row, f"{detail} If the figures are each round's points, leave out --running.")
        gains.append(0 if now is None else now - before)
    return gains


def _check_one_winner(row: Row, players: Sequence[_Column], scores: Sequence[int], running: bool) -> None:
    winners = [quote(player.heading) for player, score in zip(players, scores, strict=True) if score]
    if len(winners) > 1:
        advice = "If the figures are running totals, add --running. If this row adds up the others, label it Total."
        detail = f"{listed(winners)} each score, but a round has one winner."
        raise _fault(row, f"{detail} {'Give each round its own row.' if running else advice}")


def _cell(row: Row, position: int) -> str:
    return row.cells[position] if position < len(row.cells) else ""


def _word(cell: str) -> str:
    """For comparing: "Total:" and "**TOTAL**" are "total"."""
    return plain_name(cell).strip("*:. ")


def _is_dash(word: str) -> bool:
    return set(word) == {"-"}


def _fault(row: Row, detail: str) -> GinRummyError:
    return refusal("invalid_value", (), f"Line {row.line}: {detail}", line=row.line)
