"""A move as a reply presents it. Figures are rounded here, and nowhere earlier."""

from dataclasses import dataclass, field

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.deck import Card
from ginrummy.deck.hand import Hand
from ginrummy.solver.melds import Meld
from ginrummy.turns.moves import Action, CheckedMove, Seat


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move, with estimates of what it leads to."""

    action: Action
    card: Card | None
    expected_points: float
    win_chance: float | None
    deadwood: int | None = None
    then_discard: Card | None = None
    outs: Hand | None = None
    danger: float | None = None
    undercut_chance: float | None = None

    @property
    def goes_out(self) -> bool:
        return self.action in ("knock", "big_gin")


@dataclass(frozen=True, slots=True, eq=False)
class AdvisedMove(CheckedMove):
    """A move to play. One that goes out has the melds to lay."""

    melds: tuple[Meld, ...] | None = None
    player: Seat | None = field(default=None, repr=False)


def option_for(evaluation: Evaluation, move: MoveValue) -> Option:
    discarded = move.card if move.action == "discard" else None
    return Option(
        action=move.action,
        card=move.card,
        expected_points=shown_points(move.expected_points),
        win_chance=None if move.win_chance is None else shown_chance(move.win_chance, digits=4),
        deadwood=None if move.action in ("draw", "pass") else move.deadwood,
        then_discard=move.then_discard,
        outs=Hand(move.outs) if discarded else None,
        danger=shown_chance(evaluation.danger(discarded)) if discarded else None,
        undercut_chance=shown_chance(move.undercut_chance) if move.action == "knock" else None,
    )


def shown_points(points: float) -> float:
    return round(points, 2) + 0.0  # Adding turns -0.0 into 0.0.


def shown_chance(chance: float, digits: int = 3) -> float:
    """Rounded, but never to 0 or 1, which are kept for what is sure."""
    if chance in (0, 1):
        return float(chance)
    least = 10**-digits
    return round(min(max(chance, least), 1 - least), digits)
