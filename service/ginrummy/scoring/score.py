"""Who scores what for one round."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Any, NamedTuple

from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.deck.hand import Hand
from ginrummy.declaring import Loose, Sentences
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.rules.round_rules import FirstUpcard, RoundRules, check_upcard
from ginrummy.scoring.alternatives import MOST_OTHER_LAYDOWNS, other_laydowns, with_best_defense
from ginrummy.scoring.declared import Declared, check_defender, check_knocker
from ginrummy.scoring.explain import explain_round
from ginrummy.scoring.points import Outcome, Role
from ginrummy.scoring.showdown import Knock, Showdown, show_down
from ginrummy.scoring.sides import Defender, Knocker, PlayedDefender, PlayedKnocker, played_defender


@dataclass(frozen=True, slots=True)
class Breakdown:
    """points = (difference + bonus) × multiplier"""

    difference: Annotated[int, "The gap between the two counts of deadwood; 0 when nobody scores."]
    bonus: Annotated[int, "The bonus for the outcome: gin, big gin, an undercut or a knock."]
    multiplier: Annotated[int, "2 when a spade first upcard doubles the round; otherwise 1."]


@dataclass(frozen=True, slots=True)
class Result:
    """One way for a round to come out."""

    outcome: Annotated[Outcome, "How the round ended. An illegal knock is a ruling, not an error."]
    winner: Annotated[Role | None, "Who scores; null on a tie or an illegal knock."]
    points: Annotated[int, "What the winner scores."]
    knocker: Annotated[PlayedKnocker, "The knocker's play."]
    defender: Annotated[PlayedDefender, "The defender's play."]


@dataclass(frozen=True, slots=True)
class RoundScore(Result):
    """A round's result, with its working."""

    breakdown: Annotated[Breakdown, "The parts of `points`."]
    knock_limit: Annotated[int, "The most deadwood that may knock in this round."]
    assumed: Annotated[
        tuple[str, ...],
        "Which of `knocker.discard`, `knocker.melds`, `defender.melds`, `defender.layoffs` were assumed.",
    ]
    explanation: Sentences


@dataclass(frozen=True, slots=True)
class Score(RoundScore):
    """A round's result, with its working and what better play would have changed."""

    best_defense: Annotated[Result | None, "The result under the best defense, if the declared one left more deadwood."]
    other_laydowns: Annotated[
        tuple[Result, ...],
        "Up to five results of the knocker's other legal lay-downs, under the best defense: those with the same "
        "deadwood and another result, and those that score better for the knocker. The knocker's best comes first.",
    ]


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


@dataclass
class ScoreRequest:
    knocker: Annotated[Loose[Knocker], "The player who went out."]
    defender: Annotated[Loose[Defender], "The other player."]
    _: KW_ONLY
    first_upcard: FirstUpcard = None
    rules: RulesLike = STANDARD


@answers(ScoreRequest)
def score(request: ScoreRequest) -> Score:
    """Score a round as declared, assuming the best play for whatever is left out.

    >>> result = score("7H 8H 9H 10H KC KD KS AS 2C 5C", "5H 6H JH QC QD QS 3D 4D 9S 10S")
    >>> result.outcome, result.winner, result.points
    ('knock', 'knocker', 18)
    >>> score(Knocker(deadwood=9), Defender(deadwood=5), rules="classic").points
    14
    """
    check = Check()
    return write_up(check.finish(check_round(check, request)))


def check_round(check: Check, request: ScoreRequest) -> CheckedRound | None:
    """The last check on a round is that its cards can be played as declared."""
    declared = check_declarations(check, request)
    played = declared and check.attempt(show_down, *declared)
    return declared and played and CheckedRound(*declared, played)


def check_declarations(check: Check, request: ScoreRequest, *, disputed: bool = False) -> Declarations | None:
    check = check.within()
    round_rules = check_upcard(check, request.rules, request.first_upcard, judging=True, scoring=True)
    knocker = check_knocker(check.within("knocker"), request.knocker, round_rules, disputed=disputed)
    defender = check_defender(check.within("defender"), request.defender, round_rules, knocker.hand, disputed=disputed)
    return Declarations(round_rules, knocker, defender) if check.passed else None


def write_up(checked: CheckedRound) -> Score:
    round_rules, _, defender, played = checked
    best = with_best_defense(round_rules, defender, played)
    others = other_laydowns(round_rules, defender.hand, best, held_back=True)
    return Score(
        **_working(checked, best, others),
        best_defense=None if best is played else _result(best, defender),
        other_laydowns=tuple([_result(other, defender) for other in others[:MOST_OTHER_LAYDOWNS]]),
    )


def write_up_in_brief(checked: CheckedRound) -> RoundScore:
    round_rules, _, defender, played = checked
    best = with_best_defense(round_rules, defender, played)
    return RoundScore(**_working(checked, best, other_laydowns(round_rules, defender.hand, best, held_back=False)))


def _working(checked: CheckedRound, best: Showdown, others: list[Showdown]) -> dict[str, Any]:
    round_rules, knocker, defender, played = checked
    assumed, tally = _assumed(knocker, defender, played.knock), played.tally
    return {
        "outcome": tally.outcome,
        "winner": tally.winner,
        "points": tally.points,
        "knocker": _played_knocker(played.knock),
        "defender": played_defender(defender.hand, played.defense),
        "breakdown": Breakdown(tally.difference, tally.bonus, tally.multiplier),
        "knock_limit": round_rules.knock_limit,
        "assumed": assumed,
        "explanation": explain_round(round_rules, defender, played, best, others, assumed),
    }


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
