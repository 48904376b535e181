"""Hands and whole rounds against OpenSpiel. Its `min_deadwood` is sometimes wrong for eleven cards, so it gets ten."""

import random

import pyspiel

from ginrummy import Defender, GinRummyError, Knocker, deadwood, score
from tests.naive import RANKS

CARDS = [rank + suit for suit in "SCDH" for rank in RANKS]  # By OpenSpiel's numbers.
KNOCK, FIRST_MELD = 55, 56
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)


def checks(stride):
    yield "Meld-dense hands against OpenSpiel", 1_000_000 // stride, _hands(1_000_000 // stride)
    yield "Rounds played by OpenSpiel's bot", 10_000 // stride, _rounds(10_000 // stride)


def _names(numbers):
    return [CARDS[number] for number in numbers]


def _hands(count):
    chooser = random.Random(1)
    for _ in range(count):
        width = chooser.randint(4, 8)
        low = chooser.randint(0, 13 - width)
        suits = chooser.sample(range(4), chooser.randint(3, 4))
        hand = chooser.sample([13 * suit + rank for suit in suits for rank in range(low, low + width)], 10)
        yield None if deadwood(_names(hand)) == UTILS.min_deadwood(hand) else " ".join(_names(hand))


def _rounds(count):
    """Dead hands are dealt again, since they would check nothing."""
    game, chooser = pyspiel.load_game("gin_rummy"), random.Random(1)
    while count:
        if played := _play(game, chooser):
            count -= 1
            knocker, defender, theirs = played
            try:
                scored = score(knocker, defender)
                ours = -scored.points if scored.winner == "defender" else scored.points
            except GinRummyError as error:
                ours = error
            yield None if ours == theirs else f"{knocker} {defender}: {ours}, not {theirs}"


def _play(game, chooser):
    """The two sides as they were laid down, and the knocker's return; or None for a dead hand."""
    state = game.new_initial_state()
    bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
    hands = None
    cards, melds = ([], []), ([], [])  # After the knock, by seat: the discard or the layoffs, and the melds.
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(chooser.choice(state.legal_actions()))
            continue
        seat = state.current_player()
        action = bots[seat].step(state)
        state.apply_action(action)
        if action == KNOCK:
            knocker, hands = seat, [_names(hand) for hand in state.hands()]
        elif hands and action < len(CARDS):
            cards[seat].append(CARDS[action])
        elif hands and action >= FIRST_MELD:
            melds[seat].append(_names(UTILS.int_to_meld[action - FIRST_MELD]))
    if not hands:
        return None
    defender = 1 - knocker
    return (
        Knocker(hand=hands[knocker], discard=cards[knocker][0], melds=melds[knocker]),
        Defender(hand=hands[defender], melds=melds[defender], layoffs=cards[defender]),
        state.returns()[knocker],
    )
