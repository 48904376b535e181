"""What one hand of a score sheet comes to."""

from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.errors import quote
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import check_upcard
from ginrummy.scoring.declared import NO_BIG_GIN
from ginrummy.scoring.points import WINS, RoundOutcome, bonus_for, boxes_for
from ginrummy.scoring.score import CheckedRound, ScoreRequest, check_round
from ginrummy.sheet.rounds import RowOutcome, TableRound
from ginrummy.sheet.sides import Lineup, Party


class Entry(NamedTuple):
    """What a round or a table comes to. `named` is its knocker or winner, and `dealer` is there only if named."""

    given: TableRound
    outcome: RowOutcome
    named: Party | None = None
    points: int = 0
    boxes: int = 0
    multiplier: int = 1
    played: CheckedRound | None = None
    tables: "tuple[Entry, ...]" = ()
    opponent: Party | None = None
    dealer: Party | None = None
    written_totals: tuple[int, ...] | None = None
    opponent_assumed: bool = False

    @property
    def winner(self) -> Party | None:
        if not self.boxes:
            return None
        return self.opponent if self.played and self.outcome == "undercut" else self.named


def check_entry(check: Check, round_: TableRound, lineup: Lineup, rules: Rules) -> Entry | None:
    """One hand between two players, or None if anything in it is at fault."""
    entry = _result(check, round_, lineup, rules)
    dealer = lineup.find(check, round_.dealer_name, ("dealer_name",))
    opponent = lineup.find(check, round_.opponent_name, ("opponent_name",))
    if entry is None:
        return None
    if entry.named and opponent and opponent.side == entry.named.side:
        detail = f"{quote(opponent.name)} cannot have played against {quote(entry.named.name)}: name the other side."
        check.conflict(("opponent_name",), detail)
    if entry.named and not opponent and len(lineup.sides) == 2:
        opponent = lineup.sides[1 - entry.named.side]
    return entry._replace(opponent=opponent, dealer=dealer) if check.passed else None


def _result(check: Check, round_: TableRound, lineup: Lineup, rules: Rules) -> Entry | None:
    if any(part is not None for part in (round_.knocker_name, round_.knocker, round_.defender)):
        return _played(check, round_, lineup, rules)
    if (outcome := round_.outcome or "knock") in WINS:
        return _won(check, round_, outcome, lineup, rules)
    # Apps that keep one record for every kind of round send zero points here.
    for name in ("winner_name", "points_before_bonus", "final_points", "opponent_name"):
        if getattr(round_, name):
            check.conflict((name,), f'Nobody scores when the outcome is "{outcome}". Leave out {name}.')
    return Entry(round_, outcome)


def _played(check: Check, round_: TableRound, lineup: Lineup, rules: Rules) -> Entry | None:
    why = "A round with a knocker is scored from its cards or counts"
    check.refuse_beside(why, round_, "winner_name", "outcome", "points_before_bonus", "final_points")
    absent = [name for name in ("knocker_name", "knocker", "defender") if getattr(round_, name) is None]
    for name in absent:
        check.refuse("missing_field", (name,), f"A round by cards or by count needs {name}.")
    if absent:
        return None
    knocker = lineup.find(check, round_.knocker_name, ("knocker_name",))
    cards = ScoreRequest(round_.knocker, round_.defender, first_upcard=round_.first_upcard, rules=rules)
    if (played := check_round(check, cards)) is None:
        return None
    tally = played.played.tally
    boxes = boxes_for(tally.outcome, tally.multiplier, rules) if tally.winner else 0
    return Entry(round_, tally.outcome, knocker, tally.points, boxes, tally.multiplier, played)


def _won(check: Check, round_: TableRound, outcome: RoundOutcome, lineup: Lineup, rules: Rules) -> Entry | None:
    if round_.winner_name is None:
        detail = 'A round needs winner_name and its points, or knocker_name and both sides, or the outcome "dead".'
        check.refuse("missing_field", ("winner_name",), detail)
        return None
    winner = lineup.find(check, round_.winner_name, ("winner_name",))
    before, final = round_.points_before_bonus, round_.final_points
    multiplier = check_upcard(check, rules, round_.first_upcard, judging=False, scoring=before is not None).multiplier
    if before is not None and final is not None:
        check.conflict(("final_points",), "Give final_points or points_before_bonus, not both.")
    elif before is not None and outcome == "big_gin" and not rules.big_gin_bonus:
        check.conflict(("outcome",), NO_BIG_GIN)
    points = final if before is None else (before + bonus_for(outcome, rules)) * multiplier
    if points is None:
        check.refuse("missing_field", ("final_points",), "A win needs final_points or points_before_bonus.")
        return None
    return Entry(round_, outcome, winner, points, boxes_for(outcome, multiplier, rules), multiplier)
