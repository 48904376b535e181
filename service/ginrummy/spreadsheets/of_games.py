"""A table with a row for each game."""

from collections import Counter
from collections.abc import Sequence

from ginrummy.rules.options import Rules
from ginrummy.sheet.reading import Game
from ginrummy.spreadsheets.cells import fault_at
from ginrummy.spreadsheets.columns import Heading
from ginrummy.spreadsheets.people import check_winner, named, players_of
from ginrummy.spreadsheets.rows import ScoreRow, Written


def has_a_row_for_each_game(rows: Sequence[ScoreRow], rules: Rules, *, may_be_shutouts: bool) -> bool:
    """Where most rows have reached the target, and they do not go on from one another."""
    shared = [row for row in rows if sum(map(bool, row.figures.values())) > 1]
    if any(row.totals for row in rows) or (len(rows) > 2 and all(map(_goes_on, rows, rows[1:]))):
        return False
    if not shared and not may_be_shutouts:
        return False
    if len(shared) == 1 and shared[0].is_set_off:  # It is a sum.
        return False
    reached = sum(rules.target <= max(row.figures.values(), default=0) for row in rows)
    return 2 * reached > len(rows) and (rules.target > 0 or 2 * len(shared) > len(rows))


def _goes_on(before: ScoreRow, row: ScoreRow) -> bool:
    """As running totals do."""
    gains = [figure - before.figures.get(name, 0) for name, figure in row.figures.items()]
    return min(gains, default=0) >= 0 and sum(map(bool, gains)) <= 1


def read_games(rows: Sequence[ScoreRow], everybody: Sequence[str], rules: Rules) -> list[Written]:
    games: list[Written] = []
    sums, since_a_total = Counter[str](), Counter[str]()
    for row in rows:
        is_a_sum = len(games) > 1 and row.figures in (sums, since_a_total) and (row.is_set_off or row is rows[-1])
        if row.kind == "total" or is_a_sum:
            check_sum(row, [sums, since_a_total])
            since_a_total = Counter()
        elif row.kind == "opening":
            raise fault_at(row.line, "each row here is a whole game, so nothing can be brought forward.")
        elif row.is_set_off and row is rows[-1] and not any(each.is_set_off for each in rows[:-1]):
            raise fault_at(row.line, "this row is set off like a sum, and is not one. Correct it, or label it.")
        elif any(row.figures.values()):
            games.append(Written(_game(row, everybody, rules), [row]))
            sums.update(row.figures)
            since_a_total.update(row.figures)
    return games


def check_sum(row: ScoreRow, sums: Sequence[Counter[str]]) -> None:
    """Where people are named in the cells, a sum is of everybody's."""
    if not any(Counter(row.figures) == each or sum(row.figures.values()) == each.total() for each in sums):
        raise fault_at(row.line, "this total is not the sum of the rows that it stands for. Correct it, or remove it.")


def _game(row: ScoreRow, everybody: Sequence[str], rules: Rules) -> Game:
    players = everybody if len(everybody) == 2 else players_of(row, everybody)
    scores = [row.figures.get(name, 0) for name in players]
    if max(scores) < rules.target:
        why = f"each row here is a game, but nobody has reached the target of {rules.target}."
        raise fault_at(row.line, f"{why} If games were shorter, say so with --rule target=100 or the like.")
    check_winner(row, players, players[scores.index(max(scores))])
    label = row.cells.get("id") or row.game
    return Game(tuple(players), first_dealer_name=named(row, "dealer", players), final_scores=tuple(scores), id=label)


def check_is_a_player(column: Heading, line: int, rows: Sequence[ScoreRow], rules: Rules) -> None:
    """A figure beside every game may be how long it took."""
    figures = [row.figures.get(column.person) for row in rows]
    if column.role == "player" and all(figure is not None and figure < rules.target for figure in figures):
        why = (
            "this is in every game and wins none. If it is a player, name them all with --player; if not, --ignore it."
        )
        raise column.fault(line, why, heading=column.text)
