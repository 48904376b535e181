"""What one player knows, and the moves that it allows."""

from typing import NamedTuple

from ginrummy.deck import Card
from ginrummy.rules.laydowns import is_big_gin
from ginrummy.rules.round_rules import RoundRules
from ginrummy.solver.preference import ranked_discards
from ginrummy.turns.moves import Action, LegalMove, Phase

CARDS_NEVER_DRAWN = 2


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

    def legal_moves(self) -> list[LegalMove]:
        """Going out first, and then the discards that leave the least deadwood."""
        if self.phase != "discard":
            top = self.discard_pile[-1] if self.discard_pile else None
            actions = actions_in(self.phase, self.may_take and top is not None)
            return [LegalMove(action, top if action == "take" else None) for action in actions]
        round_rules = self.round_rules
        discards = ranked_discards(self.hand, round_rules.solver, round_rules.may_not_discard(self.taken))
        return [
            *([LegalMove("big_gin")] if is_big_gin(self.hand, round_rules) else []),
            *(LegalMove("knock", card) for deadwood, card in discards if deadwood <= round_rules.knock_limit),
            *(LegalMove("discard", card) for _, card in discards),
        ]


def actions_in(phase: Phase, may_take: bool) -> tuple[Action, ...]:
    if phase in ("offer", "draw"):
        decline: Action = "pass" if phase == "offer" else "draw"
        return ("take", decline) if may_take else (decline,)
    return ("discard", "knock", "big_gin") if phase == "discard" else ()
