"""A program that uses the library as a typed one would. `make lint` holds it to strict mypy, and a test runs it."""

from collections.abc import Set
from typing import Literal, assert_type

import ginrummy
from ginrummy import Card, Fault, GinRummyError, Hand, Move, Seat

KNOCKER = Hand.parse("7H 8H 9H 10H KC KD KS AS 2C 5C")
DEFENDER = "5H 6H JH QC QD QS 3D 4D 9S 10S"


def highest(cards: Set[Card]) -> int:
    return max(card.rank for card in cards)


def points_for_the_knocker(score: ginrummy.Score) -> int:
    assert_type(score.winner, Literal["knocker", "defender"] | None)
    return -score.points if score.winner == "defender" else score.points


def first_fault(hand: str) -> Fault | None:
    try:
        ginrummy.analyze(hand)
    except GinRummyError as error:
        return error.faults[0]
    return None


def summary() -> list[object]:
    score = ginrummy.score(KNOCKER, {"hand": DEFENDER}, rules={"preset": "classic"})
    state = ginrummy.replay(dealer_hand=DEFENDER, non_dealer_hand=KNOCKER, first_upcard="AC", moves=[Move("take")])
    assert_type(state.turn, Seat | None)
    assert_type(state.outcome, ginrummy.RoundOutcome | None)
    discard = assert_type(state.legal_moves[0].card, Card | None)
    sheet = ginrummy.game(["North", "South"], [{"winner_name": "South", "final_points": 9}])
    fault = first_fault("1H")
    return [
        highest(ginrummy.analyze(KNOCKER).unmatched),
        points_for_the_knocker(score),
        [layoff.card.symbol for layoff in score.defender.layoffs or ()],
        discard and discard.suit,
        sheet.rounds[0].winner_name,
        fault and fault.code,
    ]


def mistakes() -> None:
    """Never called. mypy must object to each line, or it reports an unused comment."""
    Move("fold")  # type: ignore[arg-type]
    ginrummy.Claim(winner="dealer")  # type: ignore[arg-type]
    print(ginrummy.score(KNOCKER, DEFENDER).outcome == "win")  # type: ignore[comparison-overlap]
