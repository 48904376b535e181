"""The game's score at the start of a round, where a player is to play for the game."""

from dataclasses import dataclass
from typing import Annotated

from ginrummy.checking import Check
from ginrummy.errors import excerpt
from ginrummy.rules.options import Rules
from ginrummy.turns.moves import Seat
from ginrummy.turns.position import Position


@dataclass(frozen=True, kw_only=True)
class Scores:
    dealer_score: Annotated[
        int | None, "The dealer's points toward the target before this round. Send both or neither."
    ] = None
    non_dealer_score: Annotated[
        int | None, "The other player's. With them, moves are judged for the game, not the round."
    ] = None

    @staticmethod
    def at(position: Position | None) -> "Scores":
        if position is None:
            return Scores()
        mine, theirs = position.my_score, position.opponent_score
        dealer, non_dealer = (mine, theirs) if position.is_dealer else (theirs, mine)
        return Scores(dealer_score=dealer, non_dealer_score=non_dealer)

    def seen_by(self, seat: Seat) -> tuple[int | None, int | None]:
        """That player's own, and then the opponent's."""
        dealer, non_dealer = self.dealer_score, self.non_dealer_score
        return (dealer, non_dealer) if seat == "dealer" else (non_dealer, dealer)


def check_scores(check: Check, rules: Rules, **given: int | None) -> None:
    """Two fields of points toward the target: both or neither, and neither of them a game already won."""
    for name, score in given.items():
        if score is None and any(other is not None for other in given.values()):
            check.refuse("missing_field", (name,), f"Send both of {' and '.join(given)}, or neither.")
        if score is not None and rules.wins_the_game(score):
            detail = f"{excerpt(score)} has already reached the target of {rules.target}, so the game is over."
            check.refuse("invalid_value", (name,), detail, given=str(score), minimum=0, maximum=rules.target - 1)
