"""The dearest request to each route, found by climbing from dense hands one swapped card at a time."""

import json
import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

import orjson

from benchmarks.report import target
from benchmarks.stress.clients import connect, exchange, load
from ginrummy import GinRummyError, analyze, deal
from ginrummy.cards import DECK
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.strict_json import read_json
from tests.servers import serve

Cards = list[str]
Request = dict[str, object]

RULES = {"ace_runs": "around", "knock_limit": 25, "layoff_on_gin": True, "big_gin_bonus": 31, "three_games": True}
CLIMBS, STEPS = 8, 250


def measure() -> None:
    with serve() as server:
        for title, name, request, tenth in _dearest():
            body = json.dumps(request).encode()
            seconds = _cpu(name, request)
            growth = seconds / _cpu(name, tenth) if tenth else 0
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
    for name, ask in (("analyze", {"hand": hand[:11]}), ("score", _round(round_))):
        yield name, name, ask | {"rules": RULES}, None
    for name, make in (("layoffs", _layoffs), ("draws", _draws), ("dispute", _dispute)):
        yield name, name, make(_climb(name, make)) | {"rules": RULES}, None

    def batch(count: int, hand: Callable[[int], object]) -> Request:
        return {"hands": list(map(hand, range(count))), "rules": RULES}

    def sheet(count: int, spell: Callable[[Cards], list[object]]) -> Request:
        rounds = [{"knocker_name": "North", **_round(spell(_moved(round_, index)))} for index in range(count)]
        return {"players": ["North", "South"], "rounds": rounds, "rules": RULES}

    batches: dict[str, Callable[[int], object]] = {
        "1,000 hands": lambda index: _moved(hand, index)[:11],
        "1,000 hands, spelt at length": lambda index: _wordy(_moved(hand, index)[:11]),
        "1,000 bad hands": lambda index: ["1 of hearts"] * 52,
    }
    for title, entry in batches.items():
        yield title, "batch", batch(1000, entry), batch(100, entry)
    yield "500 rounds by cards", "game", sheet(500, list), sheet(50, list)
    yield "500 rounds, spelt at length", "game", sheet(500, _wordy), sheet(50, _wordy)
    yield "500 moves", "replay", _replay(500), _replay(50)


def _round(cards: list[object] | Cards) -> Request:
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


def _wordy(cards: Cards) -> list[object]:
    """Fills the body's mebibyte with words that the card parser must read and pass over."""
    return ["of " * 28 + card for card in cards]


def _climb(name: str, make: Callable[[Cards], Request]) -> Cards:
    chooser = random.Random(name)
    peaks = []
    for _ in range(CLIMBS):
        low, width = chooser.randrange(13), chooser.randint(3, 6)
        deck = sorted(map(str, DECK), key=lambda card: chooser.random())
        near = {card for card in DECK if (card.rank - low) % 13 < width}
        deck.sort(key=lambda card: card not in near)
        most = 0.0
        for _ in range(STEPS):
            tried, a, b = deck[:], chooser.randrange(21), chooser.randrange(52)
            tried[a], tried[b] = tried[b], tried[a]
            request = make(tried) | {"rules": RULES}
            # Timing a seeming gain twice keeps one slow moment from ending the climb.
            if _cpu(name, request) > most and (seconds := _cpu(name, request)) > most:
                deck, most = tried, seconds
        peaks.append((most, deck[:21]))
    return max(peaks)[1]


def _cpu(name: str, request: Request) -> float:
    body = json.dumps(request).encode()
    started = time.process_time()
    with suppress(GinRummyError):
        orjson.dumps(OPERATIONS[name].answer(read_json(body)))
    return time.process_time() - started
