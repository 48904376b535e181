"""What one player knows, and the moves that it allows."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Any, Literal, NamedTuple

from ginrummy.deck.card import DECK, Card
from ginrummy.deck.hand import Hand, HandLike
from ginrummy.deck.notation import CardLike, CardsLike
from ginrummy.declaring import Loose
from ginrummy.rules.laydowns import is_big_gin, ranked_laydowns
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import FirstUpcard, RoundRules
from ginrummy.solver.preference import ranked_discards
from ginrummy.turns.moves import Action, LegalMove, Phase, Seat

CARDS_NEVER_DRAWN = 2


@dataclass(frozen=True, slots=True)
class SeenPosition:
    """What the player on turn knows. With `rules` added, it is a request for advice."""

    hand: Annotated[HandLike, "Ten cards before the draw, or eleven before the discard."]
    _: KW_ONLY
    discard_pile: Annotated[CardsLike, "Top card last. Before the draw, the top card may be taken."] = ()
    opponent_known: Annotated[HandLike, "The cards that the opponent took from the pile and still holds."] = ()
    opponent_discards: Annotated[
        CardsLike,
        "Oldest first, with repeats and those since taken. One that is named nowhere else is buried in the pile.",
    ] = ()
    taken: Annotated[CardLike | None, "With eleven cards, the one just taken from the pile."] = None
    stock_count: Annotated[
        Loose[int],
        "By default, the cards outside both hands and the pile. Give fewer if part of the pile is forgotten.",
    ] = None
    phase: Annotated[
        Loose[Literal["offer", "draw", "discard"]], "By default `draw` or `discard`, by the size of the hand."
    ] = None
    may_take: Annotated[bool, "False after both players passed the upcard. True by default."] = True
    is_dealer: Annotated[bool, "Tells who follows a passed upcard. False by default."] = False
    opponent_threw_back: Annotated[bool, "Whether they just threw back the card that they took."] = False
    my_score: Annotated[int | None, "Points toward the target. With both scores, advice plays to win the game."] = None
    opponent_score: Annotated[int | None, "The opponent's points toward the target."] = None
    first_upcard: FirstUpcard = None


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


def stock_at_the_deal(hand_size: int) -> int:
    """What is left after both hands and the first upcard."""
    return len(DECK) - 2 * hand_size - 1


def actions_in(phase: Phase, may_take: bool, discard_pile: tuple[Card, ...]) -> tuple[Action, ...]:
    if phase in ("offer", "draw"):
        decline: Action = "pass" if phase == "offer" else "draw"
        return ("take", decline) if may_take and discard_pile else (decline,)
    return ("discard", "knock", "big_gin") if phase == "discard" else ()


def phase_after_discard(rules: Rules, stock_count: int, *, took: bool, both_threw_back: bool) -> Phase:
    """The hand is dead if this is "over". The last discard is offered once: after a take, it is not the last draw's."""
    if stock_count <= CARDS_NEVER_DRAWN:
        return "offer" if rules.last_discard_knock and not took else "over"
    return "over" if both_threw_back else "draw"
