"""One player's side of a round: all that may be shown to that player, and nothing else."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from ginrummy.analysis.hand import Discard, discard_choices
from ginrummy.deck.card import Card
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.solver.melds import Meld
from ginrummy.turns.moves import OPPONENT, SEATS, LegalMove, PastMove, Seat
from ginrummy.turns.position import SeenPosition
from ginrummy.turns.replay import OnTheTable, on_the_table
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState


@dataclass(frozen=True, slots=True)
class View(OnTheTable):
    """One player's side of the round. It is safe to forward whole to that player."""

    hand: Annotated[Hand, "This player's cards."]
    melds: Annotated[tuple[Meld, ...], "Their best melds, with nothing discarded."]
    unmatched: Annotated[Hand, "The cards left over."]
    deadwood: Annotated[int, "What the unmatched cards count."]
    history: Annotated[tuple[PastMove, ...], "Every move so far."]
    legal_moves: Annotated[
        tuple[LegalMove, ...], "Empty unless it is this player's turn. The host adds `player` to the one chosen."
    ]
    position: Annotated[SeenPosition | None, "What this player knows, on their turn; otherwise null."]
    knock_limit: Annotated[int, "The most deadwood that may knock in this round."]
    multiplier: Annotated[int, "2 where a spade as the first upcard doubles this round; otherwise 1."]
    first_upcard: Annotated[Card | None, "The card turned up at the deal; null where the player has not seen it."]
    opponent_known: Annotated[Hand, "The cards that the other player took from the pile and still holds."]
    opponent_count: Annotated[int, "How many cards the other player holds."]
    discard_choices: Annotated[
        tuple[Discard, ...], "On this player's discard, `/v1/analyze`'s `discards`. Otherwise empty."
    ]


def views_of(state: RoundState, scores: Scores, defender: object = None) -> dict[Seat, View]:
    table = on_the_table(state, defender)
    return {seat: _view(state, seat, scores, table) for seat in SEATS}


def _view(state: RoundState, seat: Seat, scores: Scores, table: dict[str, Any]) -> View:
    hand, round_rules = state.hand(seat), state.round_rules
    best = ranked_laydowns(hand, hand, round_rules)[0]
    position = state.position(*scores.seen_by(seat)) if table["turn"] == seat else None
    return View(
        **table,
        hand=Hand(hand),
        melds=best.melds,
        unmatched=Hand(best.unmatched),
        deadwood=best.deadwood,
        history=tuple(
            replace(move, card=None) if move.action == "draw" and move.player != seat else move
            for move in state.history
        ),
        legal_moves=tuple(position.legal_moves()) if position else (),
        position=position and position.written_out(),
        knock_limit=round_rules.knock_limit,
        multiplier=round_rules.multiplier,
        first_upcard=round_rules.first_upcard,
        opponent_known=Hand(state.known_to(seat)),
        opponent_count=state.hand(OPPONENT[seat]).bit_count(),
        discard_choices=discard_choices(hand, round_rules, state.taken) if position else (),
    )
