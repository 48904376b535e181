"""The game's score at the start of a round, where a player is to play for the game."""

from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.rules.options import Rules
from ginrummy.turns.moves import Seat
from ginrummy.turns.position import Position
from ginrummy.values import whole_number


class Scores(NamedTuple):
    dealer: int | None = None
    non_dealer: int | None = None

    @classmethod
    def at(cls, position: Position | None) -> "Scores":
        if position is None:
            return cls()
        mine, theirs = position.my_score, position.opponent_score
        return cls(mine, theirs) if position.is_dealer else cls(theirs, mine)

    def seen_by(self, seat: Seat) -> tuple[int | None, int | None]:
        """That player's own, and then the opponent's."""
        return (self.dealer, self.non_dealer) if seat == "dealer" else (self.non_dealer, self.dealer)


def read_scores(check: Check, rules: Rules, **given: object) -> list[int | None]:
    """Two fields of points toward the target: both or neither, and neither of them a game already won."""
    scores = []
    for name, value in given.items():
        if value is None and any(other is not None for other in given.values()):
            check.refuse("missing_field", (name,), f"Send both of {' and '.join(given)}, or neither.")
        scores.append(score := check.optional(whole_number, value, (name,)))
        if score is not None and score >= rules.target and check.knows("target", "preset"):
            detail = f"{score} has already reached the target of {rules.target}, so the game is over."
            check.refuse("invalid_value", (name,), detail, given=str(score), minimum=0, maximum=rules.target - 1)
    return scores
