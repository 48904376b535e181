"""A round as a paper sheet has it: a figure for each player or team."""

from collections.abc import Sequence
from dataclasses import replace

from ginrummy.checking import Check
from ginrummy.rules.options import Rules
from ginrummy.scoring.points import WINS
from ginrummy.sheet.entries import Entry, check_entry
from ginrummy.sheet.rounds import Round
from ginrummy.sheet.sides import Lineup

_OF_OTHER_FORMS = ("knocker_name", "knocker", "defender", "winner_name", "points_before_bonus", "final_points")


def check_round_of_scores(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    """The round is read as the same one given by `winner_name` and `final_points`, or as a dead hand."""
    check.refuse_beside("The scores are the whole round", round_, *_OF_OTHER_FORMS)
    scores, outcome = one_for_each_side(check.within("scores"), round_.scores, lineup), round_.outcome
    if scores is None or not check.passed:
        return None

    winners = [side for side in lineup.sides if scores[side.side]]
    if len(winners) > 1:
        detail = "A round has one winner, so only one score may be above 0. Running totals go in written_totals."
        check.refuse("invalid_value", ("scores",), detail)
    elif outcome and (outcome in WINS) != bool(winners):
        somebody = "somebody scores" if winners else "nobody scores"
        check.conflict(("outcome",), f'The outcome cannot be "{outcome}" in a round where {somebody}.')
    elif winners:
        return check_entry(check, replace(round_, winner_name=winners[0].name, final_points=max(scores)), lineup, rules)
    else:
        return check_entry(check, replace(round_, outcome=outcome or "dead"), lineup, rules)
    return None


def check_totals(check: Check, totals: Sequence[int] | None, lineup: Lineup, rules: Rules) -> tuple[int, ...] | None:
    if totals and rules.three_games:
        check.conflict((), "Under three_games each game has totals of its own, so leave these out.")
        return None
    return one_for_each_side(check, totals, lineup)


def one_for_each_side(check: Check, figures: Sequence[int] | None, lineup: Lineup) -> tuple[int, ...] | None:
    """None if they are left out, or refused."""
    if not figures:
        return None
    if (count := len(figures)) == (sides := len(lineup.sides)):
        return tuple(figures)
    detail = f"There is one figure for each {'team' if lineup.in_teams else 'player'}, so {sides}, not {count}."
    if count > sides:
        check.refuse("too_many", (), detail, limit=sides, count=count)
    else:
        check.refuse("invalid_value", (), detail, minimum=sides, count=count)
    return None
