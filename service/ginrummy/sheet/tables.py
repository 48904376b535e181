"""A partnership's round, played at several tables at once and netted."""

from dataclasses import fields

from ginrummy.checking import Check, conflict
from ginrummy.errors import quote
from ginrummy.rules.options import Rules
from ginrummy.sheet.entries import Entry, Round, read_entry
from ginrummy.sheet.sides import LARGEST_TEAM, Lineup, wrong_count
from ginrummy.values import unknown_field, unless_empty

MOST_TABLES = LARGEST_TEAM

_OF_A_WHOLE_ROUND = ("tables", "scores", "written_totals")
_OF_A_TABLE = [field.name for field in fields(Round) if field.name not in _OF_A_WHOLE_ROUND]


def read_tables(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    for name in _OF_A_TABLE:
        if name != "dealer_name" and getattr(round_, name) is not None:
            check.add(conflict((name,), f"A round with tables is scored from them: put {name} in its table."))
    if unless_empty(round_.scores) is not None:
        check.add(conflict(("scores",), "A round with tables is scored from them: leave out scores."))
    if lineup.sides and not lineup.in_teams:
        check.add(conflict(("tables",), "Only partnerships play at several tables: give teams in place of players."))
        return None
    dealer = lineup.find(check, round_.dealer_name, ("dealer_name",))
    listing = check.within("tables")
    items = listing.items(round_.tables, (), "tables")
    if listing.passed and not 1 <= len(items) <= MOST_TABLES:
        listing.add(wrong_count(len(items), 1, MOST_TABLES, f"A round is played at 1 to {MOST_TABLES} tables"))
        return None
    tables = []
    for index, given in enumerate(items):
        if table := _read_table(here := listing.within(index), given, lineup, rules):
            tables.append(table)
            dealer = dealer or table.dealer
            if dealer and table.dealer and table.dealer.side != dealer.side:
                detail = f"One team deals at every table, and this round already has {quote(dealer.name)} dealing."
                here.add(conflict(("dealer_name",), detail))
    return _netted(round_, tuple(tables), lineup)._replace(dealer=dealer) if check.passed and tables else None


def _read_table(check: Check, given: object, lineup: Lineup, rules: Rules) -> Entry | None:
    if (table := check.part(Round, given)) is None:
        return None
    for name in _OF_A_WHOLE_ROUND:
        if unless_empty(getattr(table, name)) is not None:
            check.misread(unknown_field(name, _OF_A_TABLE))
    return read_entry(check, table, lineup, rules)


def _netted(round_: Round, tables: tuple[Entry, ...], lineup: Lineup) -> Entry:
    """The team that is ahead scores the difference, one box, and the extra boxes of the tables that it won."""
    points, extra_boxes = [0, 0], [0, 0]
    for table in tables:
        if winner := table.winner:
            points[winner.side] += table.points
            extra_boxes[winner.side] += table.boxes - 1
    if points[0] == points[1]:
        return Entry(round_, "dead" if all(table.outcome == "dead" for table in tables) else "tie", tables=tables)
    ahead = points.index(max(points))
    return Entry(round_, "net", lineup.sides[ahead], max(points) - min(points), 1 + extra_boxes[ahead], tables=tables)
