"""What one player knows, and the moves that it allows."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ginrummy.deck import Card
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import is_big_gin, ranked_laydowns
from ginrummy.rules.round_rules import RoundRules
from ginrummy.solver.preference import ranked_discards
from ginrummy.turns.moves import Action, LegalMove, Phase, Seat

CARDS_NEVER_DRAWN = 2


@dataclass(frozen=True, slots=True)
class SeenPosition:
    """What the player on turn knows, under the names that `advice` takes."""

    hand: Hand
    discard_pile: tuple[Card, ...]
    opponent_known: Hand
    opponent_discards: tuple[Card, ...]
    taken: Card | None
    stock_count: int
    phase: Phase
    may_take: bool
    is_dealer: bool
    opponent_threw_back: bool
    my_score: int | None
    opponent_score: int | None
    first_upcard: Card | None


class Position(NamedTuple):
    """The round as the player on turn sees it. Nothing hidden can be reached from here."""

    round_rules: RoundRules
    hand: int
    discard_pile: tuple[Card, ...]
    opponent_known: int
    opponent_discards: tuple[Card, ...]
    taken: Card | None
    stock_count: int
    phase: Phase
    may_take: bool = True
    is_dealer: bool = False
    opponent_threw_back: bool = False
    my_score: int | None = None
    opponent_score: int | None = None

    @property
    def seat(self) -> Seat:
        return "dealer" if self.is_dealer else "non_dealer"

    def legal_moves(self) -> list[LegalMove]:
        """Going out first, and then the discards that leave the least deadwood."""
        if self.phase != "discard":
            actions = actions_in(self.phase, self.may_take, self.discard_pile)
            return [LegalMove(action, self.discard_pile[-1] if action == "take" else None) for action in actions]
        round_rules = self.round_rules
        discards = ranked_discards(self.hand, round_rules.solver, round_rules.may_not_discard(self.taken))
        return [
            *([self._going_out(None)] if is_big_gin(self.hand, round_rules) else []),
            *(self._going_out(card) for deadwood, card in discards if deadwood <= round_rules.knock_limit),
            *(LegalMove("discard", card) for _, card in discards),
        ]

    def written_out(self) -> SeenPosition:
        fields: dict[str, Any] = self._asdict()
        fields |= {"hand": Hand(self.hand), "opponent_known": Hand(self.opponent_known)}
        del fields["round_rules"]
        return SeenPosition(**fields, first_upcard=self.round_rules.first_upcard)

    def _going_out(self, discard: Card | None) -> LegalMove:
        kept = self.hand ^ discard.bit if discard else self.hand
        assumed = ranked_laydowns(kept, self.hand, self.round_rules)[0]
        return LegalMove("knock" if discard else "big_gin", discard, assumed.melds)


def actions_in(phase: Phase, may_take: bool, discard_pile: tuple[Card, ...]) -> tuple[Action, ...]:
    if phase in ("offer", "draw"):
        decline: Action = "pass" if phase == "offer" else "draw"
        return ("take", decline) if may_take and discard_pile else (decline,)
    return ("discard", "knock", "big_gin") if phase == "discard" else ()
