"""Who scores what for one round."""

from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.deck import CardLike
from ginrummy.deck.hand import Hand
from ginrummy.errors import GinRummyError
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.rules.round_rules import RoundRules, read_round_rules
from ginrummy.scoring.alternatives import MOST_OTHER_LAYDOWNS, other_laydowns, with_best_defense
from ginrummy.scoring.declared import Declared, read_defender, read_knocker
from ginrummy.scoring.explain import explain_round
from ginrummy.scoring.points import Outcome, Role
from ginrummy.scoring.showdown import Knock, Showdown, play_out
from ginrummy.scoring.sides import (
    DefenderLike,
    KnockerLike,
    PlayedDefender,
    PlayedKnocker,
    played_defender,
)


@dataclass(frozen=True, slots=True)
class Breakdown:
    difference: int
    bonus: int
    multiplier: int


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    winner: Role | None
    points: int
    knocker: PlayedKnocker
    defender: PlayedDefender


@dataclass(frozen=True, slots=True)
class Score(Result):
    breakdown: Breakdown
    knock_limit: int
    assumed: tuple[str, ...]
    best_defense: Result | None
    other_laydowns: tuple[Result, ...]
    explanation: tuple[str, ...]


class Declarations(NamedTuple):
    round_rules: RoundRules
    knocker: Declared
    defender: Declared


class CheckedRound(NamedTuple):
    """What was declared, and the play that bears it out."""

    round_rules: RoundRules
    knocker: Declared
    defender: Declared
    played: Showdown


def score(
    knocker: KnockerLike, defender: DefenderLike, *, rules: RulesLike = STANDARD, first_upcard: CardLike | None = None
) -> Score:
    """Score a round as declared, assuming the best play for whatever is left out.

    >>> result = score("7H 8H 9H 10H KC KD KS AS 2C 5C", "5H 6H JH QC QD QS 3D 4D 9S 10S")
    >>> result.outcome, result.winner, result.points
    ('knock', 'knocker', 18)
    >>> score(Knocker(deadwood=9), Defender(deadwood=5), rules="classic").points
    14
    """
    return write_up(check_score(Check(), knocker=knocker, defender=defender, rules=rules, first_upcard=first_upcard))


def check_score(
    check: Check, *, knocker: object, defender: object, rules: object = None, first_upcard: object = None
) -> CheckedRound:
    return check.finish(read_round(check, read_rules(check, rules), knocker, defender, first_upcard))


def read_round(
    check: Check, rules: Rules, knocker: object, defender: object, first_upcard: object
) -> CheckedRound | None:
    declared = read_declarations(check, rules, knocker, defender, first_upcard)
    return borne_out(check.within(), *declared) if declared else None


def read_declarations(
    check: Check, rules: Rules, knocker: object, defender: object, first_upcard: object, *, disputed: bool = False
) -> Declarations | None:
    """The round's rules and its two sides, if all of them can be read."""
    check = check.within()
    round_rules = read_round_rules(check, rules, first_upcard, judging=True, scoring=True)
    knocking = read_knocker(check.within("knocker"), knocker, round_rules, disputed=disputed)
    defending = read_defender(check.within("defender"), defender, round_rules, knocking.hand, disputed=disputed)
    return Declarations(round_rules, knocking, defending) if check.passed and check.understood else None


def borne_out(check: Check, round_rules: RoundRules, knocker: Declared, defender: Declared) -> CheckedRound | None:
    """The last check on a round is that its cards can be played as declared."""
    if not (check.passed and check.understood):
        return None
    try:
        return CheckedRound(round_rules, knocker, defender, play_out(round_rules, knocker, defender))
    except GinRummyError as error:
        check.add(*error.faults)
        return None


def write_up(checked: CheckedRound, *, alternatives: bool = True) -> Score:
    """Without `alternatives`, `best_defense` and `other_laydowns` are left empty, for a reply that omits them."""
    round_rules, knocker, defender, played = checked
    best = with_best_defense(round_rules, defender, played)
    others = other_laydowns(round_rules, defender.hand, best, held_back=alternatives)
    assumed = _assumed(knocker, defender, played.knock)
    tally = played.tally
    return Score(
        outcome=tally.outcome,
        winner=tally.winner,
        points=tally.points,
        knocker=_played_knocker(played.knock),
        defender=played_defender(defender.hand, played.defense),
        breakdown=Breakdown(tally.difference, tally.bonus, tally.multiplier),
        knock_limit=round_rules.knock_limit,
        assumed=assumed,
        best_defense=_result(best, defender) if alternatives and best is not played else None,
        other_laydowns=tuple([_result(other, defender) for other in others[:MOST_OTHER_LAYDOWNS] if alternatives]),
        explanation=explain_round(round_rules, defender, played, best, others, assumed),
    )


def _assumed(knocker: Declared, defender: Declared, knock: Knock) -> tuple[str, ...]:
    assumed = []
    if knock.discard and not knocker.discard:
        assumed.append("knocker.discard")
    if knocker.hand and knocker.melds is None:
        assumed.append("knocker.melds")
    if defender.hand and defender.melds is None:
        assumed.append("defender.melds")
    if defender.hand and defender.layoffs is None:
        assumed.append("defender.layoffs")
    return tuple(assumed)


def _result(showdown: Showdown, defender: Declared) -> Result:
    knock, defense, tally = showdown
    return Result(
        tally.outcome, tally.winner, tally.points, _played_knocker(knock), played_defender(defender.hand, defense)
    )


def _played_knocker(knock: Knock) -> PlayedKnocker:
    laydown = knock.laydown
    if not knock.hand:
        return PlayedKnocker(deadwood=laydown.deadwood, big_gin=knock.big_gin)
    return PlayedKnocker(
        hand=Hand(knock.hand),
        melds=laydown.melds,
        unmatched=Hand(laydown.unmatched),
        deadwood=laydown.deadwood,
        discard=knock.discard,
        big_gin=knock.big_gin,
    )
