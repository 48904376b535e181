"""A partnership's round, played at several tables at once and netted."""

from ginrummy.checking import Check
from ginrummy.declaring import shapes_of
from ginrummy.errors import quote
from ginrummy.rules.options import Rules
from ginrummy.sheet.entries import Entry, check_entry
from ginrummy.sheet.rounds import Round, TableRound
from ginrummy.sheet.sides import Lineup


def check_tables(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    for name in shapes_of(TableRound):
        if name != "dealer_name" and getattr(round_, name) is not None:
            check.conflict((name,), f"A round with tables is scored from them: put {name} in its table.")
    check.refuse_beside("A round with tables is scored from them", round_, "scores")
    if not lineup.in_teams:
        check.conflict(("tables",), "Only partnerships play at several tables: give teams in place of players.")
        return None
    dealer, tables = lineup.find(check, round_.dealer_name, ("dealer_name",)), []
    for index, given in enumerate(round_.tables or ()):
        if table := check_entry(here := check.within("tables", index), given, lineup, rules):
            tables.append(table)
            dealer = dealer or table.dealer
            if dealer and table.dealer and table.dealer.side != dealer.side:
                detail = f"One team deals at every table, and this round already has {quote(dealer.name)} dealing."
                here.conflict(("dealer_name",), detail)
    return _netted(round_, tuple(tables), lineup)._replace(dealer=dealer) if check.passed else None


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
