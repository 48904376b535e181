"""A move as a reply presents it. Figures are rounded here, and nowhere earlier."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ginrummy.advisor.evaluation import Endings, Evaluation, MoveValue
from ginrummy.deck.card import Card
from ginrummy.deck.hand import Hand
from ginrummy.turns.moves import Action


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, with estimates of what it leads to."""

    action: Annotated[Action, "What the player may do."]
    card: Annotated[Card | None, "The card taken or discarded."]
    expected_points: Annotated[
        float, "An estimate of the round's points won less points lost, with good play from here on."
    ]
    win_chance: Annotated[float | None, "An estimate of the chance to win the game, 0 to 1; null without the scores."]
    deadwood: Annotated[
        int | None, "The least after the move, and after its discard for a take. Null for `draw` and `pass`."
    ]
    then_discard: Annotated[Card | None, "For a take, the discard that would follow; null if that is big gin."]
    outs: Annotated[Hand | None, "For a discard, the unseen cards that would then put an unmatched card into a meld."]
    danger: Annotated[
        float | None,
        "For a discard, an estimate of the chance that it melds in the opponent's hand; 1 with their known cards.",
    ]
    undercut_chance: Annotated[float | None, "For a knock, an estimate of the chance that it is undercut."]
    endings: Annotated[Endings, "An estimate of how the round ends after this move."]


def option_for(evaluation: Evaluation, move: MoveValue) -> Option:
    discarded = move.card if move.action == "discard" else None
    endings = _shown_endings(move.endings)
    return Option(
        action=move.action,
        card=move.card,
        expected_points=shown_points(move.expected_points),
        win_chance=None if move.win_chance is None else shown_chance(move.win_chance, digits=4),
        deadwood=None if move.action in ("draw", "pass") else move.deadwood,
        then_discard=move.then_discard,
        outs=Hand(move.outs) if discarded else None,
        danger=shown_chance(evaluation.danger(discarded)) if discarded else None,
        undercut_chance=endings.their_undercut if move.action == "knock" else None,
        endings=endings,
    )


def _shown_endings(chances: Sequence[float]) -> Endings:
    """The likeliest takes up the rounding, so that they add up to 1."""
    shown = list(map(shown_chance, chances))
    shown[chances.index(max(chances))] = round(1 - sum(shown) + max(shown), 3)
    return Endings(*shown)


def shown_points(points: float) -> float:
    return round(points, 2) + 0.0  # Adding turns -0.0 into 0.0.


def shown_chance(chance: float, digits: int = 3) -> float:
    """Rounded, but never to 0 or 1, which are kept for what is sure."""
    if chance in (0, 1):
        return float(chance)
    least = 10**-digits
    return round(min(max(chance, least), 1 - least), digits)
