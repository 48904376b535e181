"""Checking a request for advice: a position that can be, and a move to compare that is legal in it."""

from dataclasses import replace
from typing import NamedTuple

from ginrummy.advisor.levels import LEVELS, Level
from ginrummy.checking import Check
from ginrummy.deck import cards_in
from ginrummy.deck.checks import not_held
from ginrummy.rules.presets import read_rules
from ginrummy.turns.explain import IllegalMove, seat_name
from ginrummy.turns.given_position import GivenPosition, read_position
from ginrummy.turns.moves import CheckedMove, read_move
from ginrummy.turns.position import Position
from ginrummy.turns.state import RoundState
from ginrummy.values import choose


class CheckedAdvice(NamedTuple):
    position: Position
    level: Level
    compare: CheckedMove | None = None


def check_advice(
    check: Check, *, level: object = None, compare: object = None, rules: object = None, **given: object
) -> CheckedAdvice:
    position = read_position(check, read_rules(check, rules), GivenPosition(**given))
    chosen: Level = check.optional(choose, level, ("level",), LEVELS) or "expert"
    move = None if compare is None else read_move(check.within("compare"), compare, hosted=False)
    if move and check.passed and check.understood:
        _check_legal(check.within("compare"), position, move)
    return check.finish(CheckedAdvice(position, chosen, move))


def _check_legal(check: Check, position: Position, move: CheckedMove) -> None:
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
