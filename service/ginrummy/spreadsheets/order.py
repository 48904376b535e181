"""The order of the rows in time, from their numbers and their dates."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from ginrummy.errors import quote
from ginrummy.spreadsheets.cells import count_in
from ginrummy.spreadsheets.columns import Heading
from ginrummy.spreadsheets.dates import Order, day_in, orders_that_fit
from ginrummy.spreadsheets.rows import Body, ScoreRow

_T = TypeVar("_T", int, str)


def give_dates(rows: Sequence[ScoreRow], column: Heading, asked: Order | None, *, only_for_order: bool) -> None:
    """A blank stands for the date above it."""
    written = {row.cells["date"]: row.line for row in reversed(rows) if "date" in row.cells}
    orders: set[Order] = {asked} if asked else {"dmy", "mdy"}
    for cell, line in sorted(written.items(), key=lambda item: item[1]):
        if not (orders := orders & orders_that_fit(cell)):
            others = "--dates" if asked else "the others"
            raise column.fault(line, f"{quote(cell)} has its day and month the other way round from {others}.")
    first, *other = (_days(written, column, order) for order in sorted(orders))
    if doubtful := [cell for days in other for cell in written if days[cell] != first[cell]]:
        trends = {trend([days.get(row.cells.get("date", "")) for row in rows]) < 0 for days in (first, *other)}
        if not only_for_order or len(trends) > 1:
            cell = min(doubtful, key=written.__getitem__)
            why = f"{quote(cell)} could have the day or the month first. Say which with --dates dmy or --dates mdy."
            raise column.fault(written[cell], why, option="dates")
    date = None
    for row in rows:
        row.date = date = first[row.cells["date"]] if "date" in row.cells else date
        row.is_date_sure = not doubtful


def _days(written: Mapping[str, int], column: Heading, order: Order) -> dict[str, str | None]:
    days = {}
    for cell, line in written.items():
        try:
            days[cell] = day_in(cell, order)
        except ValueError:
            why = f"{quote(cell)} is not a date. Correct it, or set the column aside with --ignore."
            raise column.fault(line, why, heading=column.text) from None
    return days


def trend(values: Iterable[_T | None]) -> int:
    """How many more steps go up than down."""
    known = [value for value in values if value is not None]
    return sum((later > earlier) - (later < earlier) for earlier, later in pairwise(known))


def counts_down(rows: Sequence[ScoreRow], *, by_number: bool) -> bool:
    """The first of the signs that goes either way decides."""
    signs = [
        trend(row.number for row in rows) if by_number else 0,
        trend(row.date for row in rows),
        trend(count_in(row.game or "") for row in rows),
        trend(count_in(row.cells.get("id", "")) for row in rows),
    ]
    return next(filter(None, signs), 0) < 0


def oldest_first(body: Body, *, by_number: bool) -> list[ScoreRow]:
    rows = _turned_over(body.rows) if counts_down(body.scores, by_number=by_number) else body.rows
    has_a_total_on_top = len(rows) > 1 and rows[0].kind == "total"
    return [*rows[1:], rows[0]] if has_a_total_on_top else rows


def _turned_over(rows: Sequence[ScoreRow]) -> list[ScoreRow]:
    """Totals that stand under their rows stay after them."""
    if rows[0].kind == "total":
        return list(reversed(rows))
    runs: list[list[ScoreRow]] = [[]]
    for row in rows:
        if row.kind != "total" and runs[-1] and runs[-1][-1].kind == "total":
            runs.append([])
        runs[-1].insert(len(runs[-1]) if row.kind == "total" else 0, row)
    return [row for run in reversed(runs) for row in run]
