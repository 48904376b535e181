"""A request for advice: a position that can be, and a move to compare that is legal in it."""

from dataclasses import dataclass, replace
from typing import Annotated

from ginrummy.advisor.levels import Level
from ginrummy.checking import Check
from ginrummy.deck.card import cards_in
from ginrummy.deck.checks import not_held
from ginrummy.declaring import Loose
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.turns.explain import IllegalMove, seat_name
from ginrummy.turns.given_position import check_position
from ginrummy.turns.moves import Move, move_faults
from ginrummy.turns.position import Position, SeenPosition
from ginrummy.turns.state import RoundState


@dataclass(frozen=True, kw_only=True)
class AdviceRequest(SeenPosition):
    """A position: what one player knows. The more of it is given, the better the advice."""

    level: Annotated[Level, "How well `move` is chosen; `expert` by default. It changes nothing else."] = "expert"
    compare: Annotated[
        Loose[Move] | None, "A legal move that the player had in mind, to be graded against the best."
    ] = None
    rules: RulesLike = STANDARD


def checked_position(request: AdviceRequest) -> Position:
    check = Check()
    position = check_position(check, request.rules, request)
    if request.compare:
        check.within("compare").add(*move_faults(request.compare))
        if check.passed:
            _check_legal(check.within("compare"), position, request.compare)
    return check.finish(position)


def _check_legal(check: Check, position: Position, move: Move) -> None:
    if position.phase == "discard" and move.card and not move.card.bit & position.hand:
        check.add(not_held(move.card, ("card",)))
        return
    state = RoundState.met_at(position)
    card = move.card
    if move.action == "draw":  # Which card comes is no part of the choice, so any will do.
        card = cards_in(state.stock)[0]
    try:
        state.apply(replace(move, card=card, player=position.seat))
    except IllegalMove as illegal:
        why = illegal.detail.replace(f"the {seat_name(position.seat)}", "you")  # Advice is asked with no seat.
        check.refuse("invalid_value", (), f"Only a legal move can be compared. {why}", violation=illegal.code)
