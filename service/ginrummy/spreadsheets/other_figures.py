"""Tables of other figures, which would pass for scores."""

from collections.abc import Sequence
from itertools import pairwise

from ginrummy.rules.options import Rules
from ginrummy.sheet.rounds import MOST_SIDES
from ginrummy.spreadsheets.cells import fault_at
from ginrummy.spreadsheets.rows import ScoreRow

_RARE_IN_A_ROUND = 100  # Points.


def refuse_tallies(rows: Sequence[ScoreRow], rules: Rules) -> None:
    """Marks for who won, or running totals that nobody has said to be so. The rows are oldest first."""
    scores = [row for row in rows if row.kind == "scores" and row.scorers and not row.totals]
    if len(scores) > 2 and all(max(row.figures.values()) == 1 for row in scores):
        raise fault_at(scores[0].line, "every figure is 0 or 1, so these mark wins. A sheet needs the points.")
    people = {name for row in scores for name in row.figures}
    if len(scores) < 4 or len(people) > MOST_SIDES:
        return
    by_person = ([row.figures[name] for row in scores if row.figures.get(name)] for name in people)
    only_rises = all(earlier < later for figures in by_person for earlier, later in pairwise(figures))
    if only_rises and min(filter(None, scores[-1].figures.values())) >= max(rules.target, _RARE_IN_A_ROUND):
        why = "the figures only rise up to here. If they are running totals, add --running."
        raise fault_at(scores[-1].line, why, option="running")


def refuse_games_as_rounds(scores: Sequence[ScoreRow], rules: Rules) -> None:
    """A game may be written as its margin alone, or with a row for each player."""
    won = [row for row in scores if rules.wins_the_game(sum(row.figures.values()))]
    if len(won) == len(scores) > 1 and all(row.scorers == 1 for row in won):
        raise fault_at(won[0].line, "each row here has won a game, so each needs the loser's score too.")
    rare = [row for row in won if max(row.figures.values()) >= _RARE_IN_A_ROUND and not row.outcome]
    if len(rare) > 1 and MOST_SIDES * len(rare) >= len(scores) and all(row.number is None for row in rare):
        why = "this is one of many rows that would win a game alone. Put a game's scores in one row, or number rounds."
        raise fault_at(rare[0].line, f"{why} If each is a game, set any columns of totals aside with --ignore.")
