"""OpenSpiel's own bot, which is shown each round as an OpenSpiel state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pyspiel
from pyspiel import gin_rummy

from benchmarks.arena.players import one_at_a_time
from benchmarks.arena.table import Turn
from ginrummy import PRESETS, Card
from ginrummy.deck.card import DECK, cards_in
from ginrummy.turns.moves import Move, PastMove
from ginrummy.turns.position import CARDS_NEVER_DRAWN
from ginrummy.turns.state import RoundState

RULES = replace(PRESETS["eaai"], tie_undercuts=False, may_discard_taken=True, last_discard_knock=True)
_GAME = pyspiel.load_game("gin_rummy")
_START = _GAME.new_initial_state()  # States and bots are slow to make, so these are used again.
_BOTS = [pyspiel.make_simple_gin_rummy_bot(_GAME.get_parameters(), seat) for seat in (0, 1)]
_CARDS = [card for suit in "SCDH" for card in DECK if card.suit == suit]
_NUMBERS: dict[Card | None, int] = {card: number for number, card in enumerate(_CARDS)}
_ACTIONS = {"take": gin_rummy.DRAW_UPCARD_ACTION, "draw": gin_rummy.DRAW_STOCK_ACTION, "pass": gin_rummy.PASS_ACTION}


@one_at_a_time
def open_spiel_bot(turn: Turn) -> Move:
    state = turn.state
    # For the last discard, OpenSpiel's knock includes the take.
    took_last = state.taken is not None and state.stock.bit_count() == CARDS_NEVER_DRAWN
    theirs = _replayed(state, state.history[:-1] if took_last else state.history)
    bot = _BOTS[theirs.current_player()]
    bot.restart()
    action = bot.step(theirs)
    if state.phase != "discard":
        refuses = action in (gin_rummy.DRAW_STOCK_ACTION, gin_rummy.PASS_ACTION)
        return state.legal_moves()[-1 if refuses else 0]
    if action != gin_rummy.KNOCK_ACTION:
        return Move("discard", _CARDS[action])
    theirs.apply_action(action)
    return Move("knock", _CARDS[bot.step(theirs)])


def _replayed(state: RoundState, moves: Sequence[PastMove]) -> Any:
    actions = []
    for seat in ("non_dealer", "dealer"):
        dealt = state.hand(seat)
        for move in state.history:
            dealt ^= move.card.bit if move.card and move.player == seat else 0
        actions += [_NUMBERS[card] for card in cards_in(dealt)]
    actions.append(_NUMBERS[state.round_rules.first_upcard])
    for move in moves:
        actions += [_ACTIONS[move.action]] if move.action in _ACTIONS else []
        actions += [_NUMBERS[move.card]] if move.action in ("draw", "discard") else []
    theirs = _START.clone()
    for action in actions:
        theirs.apply_action(action)
    return theirs
