"""Who scores what for one round."""

from dataclasses import dataclass

from ginrummy.deck import CardLike, CardsLike
from ginrummy.deck.hand import Hand
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.rules.round_rules import Outcome, Role, Table
from ginrummy.scoring.alternatives import MOST_OTHER_LAYDOWNS, other_laydowns, with_best_defense
from ginrummy.scoring.declared import Declared, read_round
from ginrummy.scoring.explain import explain_round
from ginrummy.scoring.showdown import Knock, Showdown, play_out
from ginrummy.scoring.sides import Defender, Knocker, PlayedDefender, PlayedKnocker, played_defender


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


def score(
    knocker: Knocker | CardsLike,
    defender: Defender | CardsLike,
    *,
    rules: Rules | str = STANDARD,
    first_upcard: CardLike | None = None,
) -> Score:
    """Score a round as declared, assuming the best play for whatever is left out.

    >>> result = score("7H 8H 9H 10H KC KD KS AS 2C 5C", "5H 6H JH QC QD QS 3D 4D 9S 10S")
    >>> result.outcome, result.winner, result.points
    ('knock', 'knocker', 18)
    >>> score(Knocker(deadwood=9), Defender(deadwood=5), rules="classic").points
    14
    """
    table, knocking, defending = read_round(knocker, defender, read_rules(rules), first_upcard)
    return write_up(table, knocking, defending, play_out(table, knocking, defending))


def write_up(table: Table, knocker: Declared, defender: Declared, played: Showdown) -> Score:
    best = with_best_defense(table, defender, played)
    others = other_laydowns(table, defender.hand, best)
    assumed = _assumed(knocker, defender, played.knock)
    tally = played.tally
    return Score(
        outcome=tally.outcome,
        winner=tally.winner,
        points=tally.points,
        knocker=_played_knocker(played.knock),
        defender=played_defender(defender.hand, played.defense),
        breakdown=Breakdown(tally.difference, tally.bonus, tally.multiplier),
        knock_limit=table.knock_limit,
        assumed=assumed,
        best_defense=None if best is played else _result(best, defender),
        other_laydowns=tuple([_result(other, defender) for other in others[:MOST_OTHER_LAYDOWNS]]),
        explanation=explain_round(table, defender, played, best, others, assumed),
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
