"""The dearest request to each route, found by climbing from dense hands one swapped card at a time."""

import cProfile
import json
import multiprocessing
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import orjson

from benchmarks.report import target
from benchmarks.stress.clients import connect, exchange, load
from ginrummy import analyze, deal
from ginrummy.deck.card import DECK
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.strict_json import read_json
from tests.servers import serve

Cards = list[str]
Request = dict[str, object]

RULES = {"ace_runs": "around", "knock_limit": 25, "layoff_on_gin": True, "big_gin_bonus": 31, "three_games": True}
CLIMBS, STEPS = 4, 300


def measure() -> None:
    with serve() as server:
        for title, name, request, tenth in _dearest():
            body = json.dumps(request).encode()
            runs = [(_cpu(name, request), _cpu(name, tenth or request)) for _ in range(5)]
            seconds, growth = median(whole for whole, _ in runs), median(whole / part for whole, part in runs)
            with load(server.port, 1, "/healthz", None, pause=0.002) as health:
                time.sleep(0.05)
                status = exchange(connect(server.port), OPERATIONS[name].path, body)
            figures = f"{seconds * 1e3:,.1f} ms of CPU, {len(body) / 1000:,.1f} kB"
            figures += f", {growth:.1f}× a tenth of it" if tenth else ""
            figures += f"; /healthz waited {max(health.seconds) * 1e3:.0f} ms at most"
            target(title, figures, status == 200 and seconds < 1 and growth < 15 and max(health.seconds) < 0.25)


def _dearest() -> Iterator[tuple[str, str, Request, Request | None]]:
    hand = _climb("analyze", lambda cards: {"hand": cards[:11]})
    round_ = _climb("score", _round)
    yield "analyze", "analyze", {"hand": hand[:11], "rules": RULES}, None
    yield "score", "score", _round(round_) | {"rules": RULES}, None
    for name, make in (("layoffs", _layoffs), ("draws", _draws), ("dispute", _dispute)):
        yield name, name, make(_climb(name, make)) | {"rules": RULES}, None

    def batch(count: int, hand: Callable[[int], object]) -> Request:
        return {"hands": list(map(hand, range(count))), "rules": RULES}

    def sheet(count: int, cards: Callable[[int], Cards]) -> Request:
        rounds = [{"knocker_name": "North", **_round(cards(index))} for index in range(count)]
        return {"players": ["North", "South"], "rounds": rounds, "rules": RULES}

    batches: dict[str, Callable[[int], object]] = {
        "1,000 hands": lambda index: _moved(hand, index)[:11],
        "1,000 long suits": lambda index: _long_suits(index)[11:],
        "1,000 hands, spelt at length": lambda index: _wordy(_moved(hand, index)[:11]),
        "1,000 bad hands": lambda index: ["1 of hearts"] * 52,
    }
    for title, entry in batches.items():
        yield title, "batch", batch(1000, entry), batch(100, entry)
    sheets: dict[str, Callable[[int], Cards]] = {
        "500 rounds by cards": lambda index: _moved(round_, index),
        "500 rounds of long suits": _long_suits,
        "500 rounds, spelt at length": lambda index: _wordy(_moved(round_, index)),
    }
    for title, cards in sheets.items():
        yield title, "game", sheet(500, cards), sheet(50, cards)
    yield "500 moves", "replay", _replay(500), _replay(50)


def _round(cards: Cards) -> Request:
    return {"knocker": cards[:11], "defender": cards[11:21], "first_upcard": "5S"}


def _dispute(cards: Cards) -> Request:
    return _round(cards) | {"claims": [{"points": 9990 + index} for index in range(4)]}


def _layoffs(cards: Cards) -> Request:
    return {"melds": [str(meld) for meld in analyze(cards[:10]).melds], "hand": cards[11:21]}


def _draws(cards: Cards) -> Request:
    return {"hand": cards[:10], "top_discard": cards[10]}


def _replay(count: int) -> Request:
    """Each player takes the discard and throws the oldest card, so the stock never runs out."""
    dealt = deal(seed=1)
    hands, top = [list(dealt.non_dealer_hand), list(dealt.dealer_hand)], dealt.first_upcard
    request: Request = {"non_dealer_hand": hands[0][:], "dealer_hand": hands[1][:], "first_upcard": top}
    moves = []
    for turn in range(count // 2):
        hands[turn % 2].append(top)
        top = hands[turn % 2].pop(0)
        moves += [{"action": "take"}, {"action": "discard", "card": top}]
    return request | {"moves": moves, "rules": RULES}


def _moved(cards: Cards, index: int) -> Cards:
    """The same shape in other suits, so that a long request does not repeat one hand."""
    suits = dict(zip("CDHS", random.Random(index).sample("CDHS", 4), strict=True))
    return [card[:-1] + suits[card[-1]] for card in cards]


def _long_suits(index: int) -> Cards:
    """Two hands of one suit each: they have the most ways to lay runs, and they miss the caches."""
    chooser = random.Random(index)
    first, second = ([str(card) for card in DECK if card.suit == suit] for suit in chooser.sample("CDHS", 2))
    return chooser.sample(first, 11) + chooser.sample(second, 10)


def _wordy(cards: Cards) -> Cards:
    """Fills the body's mebibyte with words that the card parser must read and pass over."""
    return ["of " * 27 + f"{card[:-1]} of {card[-1]}" for card in cards]


def _climb(name: str, make: Callable[[Cards], Request]) -> Cards:
    chooser = random.Random(name)
    peaks = []
    for _ in range(CLIMBS):
        low, width = chooser.randrange(13), chooser.randint(3, 6)
        deck = sorted(map(str, DECK), key=lambda card: chooser.random())
        near = {card for card in DECK if (card.rank - low) % 13 < width}
        deck.sort(key=lambda card: card not in near)
        most = 0
        for _ in range(STEPS):
            tried, a, b = deck[:], chooser.randrange(21), chooser.randrange(52)
            tried[a], tried[b] = tried[b], tried[a]
            if (calls := _calls(name, make(tried) | {"rules": RULES})) >= most:
                deck, most = tried, calls
        peaks.append((most, deck[:21]))
    return max(peaks)[1]


def _calls(name: str, request: Request) -> int:
    """The climb counts function calls, since timings on a shared machine would lead it astray."""
    OPERATIONS[name].answer(request)  # So that a mere cache miss does not look like a peak.
    with cProfile.Profile() as profile:
        OPERATIONS[name].answer(request)
    return sum(entry.callcount for entry in profile.getstats())


def _cpu(name: str, request: Request) -> float:
    """In a new process, whose caches have not seen the request."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_cpu_here, name, json.dumps(request).encode()).result()


def _cpu_here(name: str, body: bytes) -> float:
    OPERATIONS["analyze"].answer({"hand": list(DECK[::5]), "rules": RULES})  # Builds the tables.
    started = time.process_time()
    orjson.dumps(OPERATIONS[name].answer(read_json(body)))
    return time.process_time() - started
