"""Seeded hands and rounds, as they come up in play."""

import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from ginrummy import analyze
from ginrummy.deck.card import DECK

Cards = list[str]
_T = TypeVar("_T")


def dealt(chooser: random.Random) -> Cards:
    return _shuffled(chooser)[:10]


def mid_play(chooser: random.Random) -> Cards:
    """After 4 to 25 draws, each with the best discard."""
    deck = _shuffled(chooser)
    hand = deck[:10]
    for card in deck[10 : 10 + chooser.randint(4, 25)]:
        hand, _ = _turn(hand, card)
    return hand


def knocked(chooser: random.Random) -> dict[str, dict[str, Cards]]:
    """Two players draw from the stock until one may knock."""
    while True:
        deck = _shuffled(chooser)
        player, other = deck[:10], deck[10:20]
        for card in deck[21:-2]:
            player, can_knock = _turn(player, card)
            if can_knock:
                return {"knocker": {"hand": player}, "defender": {"hand": other}}
            player, other = other, player


def sample(make: Callable[[random.Random], _T], count: int, seed: int) -> list[_T]:
    """Made in other processes, so that making them warms no cache in this one."""
    with ProcessPoolExecutor() as pool:
        choosers = (random.Random(f"{seed}:{index}") for index in range(count))
        return list(pool.map(make, choosers, chunksize=500))


def _shuffled(chooser: random.Random) -> Cards:
    return [str(card) for card in chooser.sample(DECK, len(DECK))]


def _turn(hand: Cards, card: str) -> tuple[Cards, bool]:
    analysis = analyze([*hand, card])
    return [held for held in (*hand, card) if held != analysis.discard], analysis.can_knock


def club_record(games: int) -> list[dict[str, object]]:
    """Sheets of ten rounds each, among sixteen people."""
    chooser, people = random.Random(games), [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOP"]

    def rounds() -> list[dict[str, list[int]]]:
        return [{"scores": chooser.sample([0, points], 2)} for points in [*chooser.choices(range(1, 12), k=9), 101]]

    return [{"players": chooser.sample(people, 2), "rounds": rounds()} for _ in range(games)]
