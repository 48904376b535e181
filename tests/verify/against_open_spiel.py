"""Hands and whole rounds against OpenSpiel. Its `min_deadwood` is sometimes wrong for eleven cards, so it gets ten."""

import random
from functools import partial

import pyspiel

from ginrummy import deadwood, replay
from ginrummy.logs.read import LoggedRound, read_rounds
from tests.naive import RANKS
from tests.verify.check import Check, Tally

CARDS = [rank + suit for suit in "SCDH" for rank in RANKS]  # By OpenSpiel's numbers.
TAKE, DRAW, KNOCK = 52, 53, 55
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
_PARTS = 20


def checks(stride):
    yield _in_parts("OpenSpiel: deadwood of hands dense in melds", 1_000_000 // stride, _hands)
    for title, count, choose, game in (
        ("bot play", 10_000, _by_the_bot, _usual_game),
        ("random play", 4_000, _at_random, _usual_game),
        ("careless play, with other parameters", 10_000, _carelessly, _any_game),
    ):
        yield _in_parts(f"OpenSpiel: histories of {title}", count // stride, partial(_rounds, choose, game))


def _in_parts(title, count, compare):
    return Check(title, count, [partial(compare, count // _PARTS, random.Random(seed)) for seed in range(_PARTS)])


def _names(numbers):
    return [CARDS[number] for number in numbers]


def _hands(count, chooser):
    differences = []
    for _ in range(count):
        width = chooser.randint(4, 8)
        low = chooser.randint(0, 13 - width)
        suits = chooser.sample(range(4), chooser.randint(3, 4))
        hand = chooser.sample([13 * suit + rank for suit in suits for rank in range(low, low + width)], 10)
        if deadwood(_names(hand)) != UTILS.min_deadwood(hand):
            differences.append(" ".join(_names(hand)))
    return Tally(count, differences)


def _usual_game(chooser):
    return pyspiel.load_game("gin_rummy")


def _any_game(chooser):
    parameters = {
        "oklahoma": chooser.random() < 0.3,
        "knock_card": chooser.choice([0, 5, 10, 10]),
        "gin_bonus": chooser.choice([20, 25]),
        "undercut_bonus": chooser.choice([10, 25]),
        "hand_size": chooser.choice([7, 10, 10]),
    }
    return pyspiel.load_game("gin_rummy", parameters)


def _by_the_bot(state, bot, chooser):
    return bot.step(state)


def _at_random(state, bot, chooser):
    return chooser.choice(state.legal_actions())


def _carelessly(state, bot, chooser):
    """Random play seldom knocks, and the bot never lays down badly or waits for the last discard. This does all."""
    phase, legal = state.current_phase().name, state.legal_actions()
    if KNOCK in legal and (phase == "WALL" or chooser.random() < 0.3):
        return KNOCK
    hand = _names(state.hands()[state.current_player()])
    if phase == "DISCARD" and chooser.random() < 0.95:
        return min(set(legal) - {KNOCK}, key=lambda card: deadwood([kept for kept in hand if kept != CARDS[card]]))
    if phase == "DRAW" and chooser.random() < 0.9:
        return TAKE if deadwood([*hand, CARDS[state.upcard()]]) < deadwood(hand) else DRAW
    return chooser.choice(legal)


def _rounds(choose, new_game, count, chooser):
    states = (_play(new_game(chooser), choose, chooser) for _ in range(count))
    return Tally(count, [f"{state.history()}: {why}" for state in states if (why := _difference(state))])


def _play(game, choose, chooser):
    state = game.new_initial_state()
    bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
    while not state.is_terminal():
        chosen_by = _at_random if state.is_chance_node() else choose
        state.apply_action(chosen_by(state, bots[state.current_player()], chooser))
    return state


def _difference(state):
    """The history alone is read, from its deal on, and must end with OpenSpiel's cards and returns."""
    log = str(state.history())
    if str(state.get_game()) != "gin_rummy()":  # A bare list cannot name parameters.
        log = f"game: {state.get_game()}\nHistory() = {log}\nReturns() = {state.returns()}"
    [logged] = read_rounds(log)
    if not isinstance(logged, LoggedRound):
        return logged.detail
    played = replay(**logged.request)
    if state.history()[-1] == TAKE:  # Its cap on takes, which is no rule of ours. The reader must say so.
        return None if "50th take" in "".join(logged.warnings) and not any(state.returns()) else "cut off unnoticed"
    hands, gain = [played.non_dealer_hand, played.dealer_hand], 0
    if score := played.score:
        sides = [score.knocker, score.defender][:: 1 if played.knocked_by == "non_dealer" else -1]
        hands = [side.unmatched for side in sides]
        gain = score.points if sides[0] is getattr(score, score.winner or "knocker") else -score.points
    ours = (played.phase, logged.warnings, [gain, -gain], list(map(set, hands)), played.stock_count)
    theirs = ("over", (), state.returns(), [set(_names(hand)) for hand in state.hands()], state.stock_size())
    return None if ours == theirs else f"{ours}, not {theirs}"
