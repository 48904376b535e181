"""A table with a row for each game."""

from collections import Counter
from collections.abc import Sequence

from ginrummy.errors import quote
from ginrummy.rules.options import Rules
from ginrummy.sheet.reading import Game
from ginrummy.spreadsheets.cells import fault_at, word
from ginrummy.spreadsheets.order import oldest_first, trend
from ginrummy.spreadsheets.other_figures import refuse_tallies
from ginrummy.spreadsheets.people import check_winner, named, players_of
from ginrummy.spreadsheets.rows import Body, ScoreRow, Written


def has_a_row_for_each_game(body: Body, rules: Rules, *, one_game: bool) -> bool:
    """Where most rows have reached the target or have two scores, and they do not go on from one another."""
    rows = body.scores
    shared = [row for row in rows if row.scorers > 1]
    if any(row.totals for row in rows) or (len(rows) > 2 and all(map(_goes_on, rows, rows[1:]))):
        return False
    is_about_rounds = one_game or body.has_winners_alone or body.roles.keys() & {"round", "outcome"}
    if is_about_rounds and not shared:
        return False
    if len(shared) == 1 and shared[0].is_set_off:  # It is a sum.
        return False
    reached = sum(rules.target <= max(row.figures.values(), default=0) for row in rows)
    most_are_shared = 2 * len(shared) > len(rows)  # No round is scored by two.
    return (2 * reached > len(rows) and rules.target > 0) or (reached > 0 and most_are_shared)


def _goes_on(before: ScoreRow, row: ScoreRow) -> bool:
    """As running totals do."""
    gains = [figure - before.figures.get(name, 0) for name, figure in row.figures.items()]
    return min(gains, default=0) >= 0 and sum(map(bool, gains)) <= 1


def read_games(body: Body, everybody: Sequence[str], rules: Rules) -> list[Written]:
    # Numbers that go up and down, or stand under a plural, are a count of each game's hands.
    goes_one_way = abs(trend(row.number for row in body.scores)) >= len(body.scores) - 1
    is_plural = "round" in body.roles and word(body.roles["round"].text).endswith("s")
    rows = oldest_first(body, by_number=goes_one_way and not is_plural)
    refuse_tallies(rows, rules)
    games: list[Written] = []
    sums, since_a_total, games_totalled = Counter[str](), Counter[str](), 0
    for row in rows:
        adds_up = len(games) > 1 and row.figures in (sums, since_a_total)
        names_a_month = "date" in row.cells and row.date is None
        if row.kind == "total" or (adds_up and (row.is_set_off or names_a_month or row is rows[-1])):
            check_sum(row, [sums, since_a_total])
            since_a_total, games_totalled = Counter(), len(games)
        elif adds_up and len(games) > games_totalled + 1:
            raise fault_at(row.line, "this row is the sum of those before it. Label it Total, or remove it.")
        elif row.kind == "opening":
            raise fault_at(row.line, "each row here is a whole game, so nothing can be brought forward.")
        elif row.is_set_off and row is rows[-1] and not any(each.is_set_off for each in rows[:-1]):
            raise fault_at(row.line, "this row is set off like a sum, and is not one. Correct it, or label it.")
        elif row.scorers:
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
    for name in players:
        if name not in row.figures or name in row.blanks:
            raise fault_at(row.line, f"{quote(name)} has no score in this game. Write it in, or 0 for a shutout.")
        if name in row.dashes and len(players) > 2:
            raise fault_at(row.line, f"{quote(name)} has a dash. Write 0 if they played, or else leave it blank.")
    scores = [row.figures[name] for name in players]
    if max(scores) < rules.target:
        why = f"each row here is a game, but nobody has reached the target of {rules.target}."
        shorter = "If games were shorter, say so with --rule target=100 or the like."
        raise fault_at(row.line, f"{why} {shorter} If the figures are running totals, add --running.")
    check_winner(row, players, players[scores.index(max(scores))])
    label = row.cells.get("id") or row.game
    return Game(tuple(players), first_dealer_name=named(row, "dealer", players), final_scores=tuple(scores), id=label)


def check_all_are_players(body: Body, rules: Rules) -> None:
    """A figure beside every game may be how long it took."""
    why = "this is in every game and wins none. If it is a player, name them all with --player; if not, --ignore it."
    for column in body.columns:
        figures = (row.figures.get(column.person) for row in body.scores)
        if column.role == "player" and all(figure is not None and figure < rules.target for figure in figures):
            raise column.fault(body.headings.number, why, heading=column.text)
