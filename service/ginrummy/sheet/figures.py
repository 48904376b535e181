"""A round as a paper sheet has it: a figure for each player or team."""

from dataclasses import replace

from ginrummy.checking import Check, conflict
from ginrummy.rules.options import Rules
from ginrummy.sheet.entries import WON, Entry, Round, read_entry, read_outcome
from ginrummy.sheet.sides import Lineup, wrong_count
from ginrummy.values import MOST_POINTS, unless_empty, whole_number

HIGHEST_TOTAL = 1_000_000_000  # Above any game's, and within the integers of every client.

_OF_OTHER_FORMS = ("knocker_name", "knocker", "defender", "winner_name", "points_before_bonus", "final_points")


def read_scores(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> Entry | None:
    """The round is read as the same one given by `winner_name` and `final_points`, or as a dead hand."""
    for name in _OF_OTHER_FORMS:
        if getattr(round_, name) is not None:
            check.add(conflict((name,), f"The scores are the whole round: leave out {name}."))
    given = [0 if figure is None else figure for figure in check.items(round_.scores, ("scores",), "scores")]
    scores = _read_figures(check.within("scores"), given, lineup, MOST_POINTS) if check.passed else None
    outcome = check.optional(read_outcome, round_.outcome, ("outcome",))
    if scores is None or not check.passed:
        return None

    winners = [side for side in lineup.sides if scores[side.side]]
    if len(winners) > 1:
        detail = "A round has one winner, so only one score may be above 0. Running totals go in written_totals."
        check.refuse("invalid_value", ("scores",), detail)
    elif outcome and (outcome in WON) != bool(winners):
        somebody = "somebody scores" if winners else "nobody scores"
        check.add(conflict(("outcome",), f'The outcome cannot be "{outcome}" in a round where {somebody}.'))
    elif winners:
        won = replace(round_, winner_name=winners[0].name, final_points=max(scores))
        return read_entry(check, won, lineup, rules)
    else:
        return read_entry(check, replace(round_, outcome=outcome or "dead"), lineup, rules)
    return None


def read_written_totals(check: Check, round_: Round, lineup: Lineup, rules: Rules) -> tuple[int, ...] | None:
    if unless_empty(round_.written_totals) is None:
        return None
    check = check.within("written_totals")
    if rules.three_games:
        detail = "Written totals cannot be checked under three_games, where each game has its own. Leave them out."
        check.add(conflict((), detail))
        return None
    given = check.items(round_.written_totals, (), "totals")
    return _read_figures(check, given, lineup, HIGHEST_TOTAL) if check.passed else None


def _read_figures(check: Check, given: list[object], lineup: Lineup, most: int) -> tuple[int, ...] | None:
    if not (sides := len(lineup.sides)):
        return None
    if len(given) != sides:
        each = "team" if lineup.in_teams else "player"
        check.add(wrong_count(len(given), sides, sides, f"There is one figure for each {each}, so {sides}"))
        return None
    figures = [check.read(whole_number, figure, (side,), 0, most) for side, figure in enumerate(given)]
    return tuple(figure or 0 for figure in figures) if check.passed else None
