"""The most expensive valid request to each route, found by climbing from dense hands one swapped card at a time."""

import cProfile
import random
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from benchmarks.hands import club_record
from ginrummy import analyze
from ginrummy.data import to_data
from ginrummy.deck.card import DECK
from ginrummy.turns.deal import deal
from ginrummy_app.operations import OPERATIONS

Cards = list[str]
Request = dict[str, Any]

RULES = {"ace_runs": "around", "knock_limit": 25, "layoff_on_gin": True, "big_gin_bonus": 31, "three_games": True}
CLIMBS, STEPS = 4, 300
_FEWER_STEPS = {"dispute": 30, "advice": 100, "deal": 1, "cards": 1}  # Slow to try, or the same for any cards.
_SCORES = {"dealer_score": 40, "non_dealer_score": 60}
_TEAMS = [{"name": "We", "players": ["North", "South"]}, {"name": "They", "players": ["East", "West"]}]


class Good(NamedTuple):
    title: str
    request: Request
    tenth: Request | None = None  # The same at a tenth of the length, to show how the cost grows.


def good_requests(name: str) -> Iterator[Good]:
    if name == "advice":
        yield Good("advice, in the last turns", _last_turns() | {"rules": RULES})
    if name == "review":  # Its cost is in the last turns, so it does not grow evenly.
        yield Good("review, to the end of the stock", throwing_back(29) | _SCORES | {"rules": RULES})
        return
    if name in _SHORT:
        yield Good(name, _SHORT[name](_climb(name)) | {"rules": RULES})
        return
    for title, (count, make) in _LONG[name].items():
        yield Good(f"{name}, {title}", make(count) | {"rules": RULES}, make(count // 10) | {"rules": RULES})


def _round(cards: Cards) -> Request:
    return {"knocker": cards[:11], "defender": cards[11:21], "first_upcard": "5S"}


_SHORT: dict[str, Callable[[Cards], Request]] = {
    "analyze": lambda cards: {"hand": cards[:11]},
    "layoffs": lambda cards: {"melds": [str(meld) for meld in analyze(cards[:10]).melds], "hand": cards[11:21]},
    "score": _round,
    "dispute": lambda cards: _round(cards) | {"claims": [{"points": 9990 + index} for index in range(4)]},
    "draws": lambda cards: {"hand": cards[:10], "top_discard": cards[10]},
    "deal": lambda cards: {"seed": 2**53 - 1},
    "cards": lambda cards: {"cards": " ".join(cards * 10)},
    "advice": lambda cards: {"hand": cards[:10], "discard_pile": cards[10:11], "my_score": 40, "opponent_score": 60},
}


def _dense(name: str, index: int) -> Cards:
    """The climbed shape in other suits, so that a long request does not repeat one hand."""
    suits = dict(zip("CDHS", random.Random(index).sample("CDHS", 4), strict=True))
    return [card[:-1] + suits[card[-1]] for card in _climb(name)]


def _long_suits(index: int) -> Cards:
    """Two hands of one suit each: they have the most ways to lay runs, and they miss the caches."""
    chooser = random.Random(index)
    first, second = ([str(card) for card in DECK if card.suit == suit] for suit in chooser.sample("CDHS", 2))
    return chooser.sample(first, 11) + chooser.sample(second, 10)


def _wordy(cards: Cards, words: int = 27) -> Cards:
    """Fills the body's mebibyte with words that the card parser must read and pass over."""
    return ["of " * words + f"{card[:-1]} of {card[-1]}" for card in cards[:21]]


def _batch(hand: Callable[[int], Cards], count: int) -> Request:
    return {"hands": [hand(index)[:11] for index in range(count)]}


def _rounds(cards: Callable[[int], Cards], count: int, start: int = 0) -> list[Request]:
    return [{"knocker_name": "North", **_round(cards(start + index))} for index in range(count)]


def _sheet(cards: Callable[[int], Cards], count: int, start: int = 0) -> Request:
    return {"players": ["North", "South"], "rounds": _rounds(cards, count, start)}


def _tables(count: int) -> Request:
    pairs = [_rounds(partial(_dense, "score"), 2, 2 * index) for index in range(count // 2)]
    return {"teams": _TEAMS, "rounds": [{"tables": [one, two | {"knocker_name": "South"}]} for one, two in pairs]}


def _match(cards: Callable[[int], Cards], count: int) -> Request:
    return {"sheets": [_sheet(cards, 20, start) for start in range(0, count, 20)], "stakes": {"per_point": "0.0125"}}


def _moves(count: int) -> Request:
    """Each player throws the oldest card. Most turns take the discard, so the stock never runs out."""
    cards = _climb("score")
    hands, top, stock = [cards[:10], cards[11:21]], cards[10], cards[21:]
    request: Request = {"non_dealer_hand": cards[:10], "dealer_hand": cards[11:21], "first_upcard": top}
    moves, drawn = [], iter(stock)
    for turn in range(count // 2):
        player, draws = {"player": "dealer" if turn % 2 else "non_dealer"}, turn % 9 == 1
        hands[turn % 2].append(next(drawn) if draws else top)
        top = hands[turn % 2].pop(0)
        moves += [{"action": "draw" if draws else "take", **player}, {"action": "discard", "card": top, **player}]
    return request | {"stock": stock, "moves": moves}


def _play(count: int) -> Request:
    return _moves(count) | _SCORES | {"computer": {"player": "dealer" if count // 2 % 2 else "non_dealer"}}


def _hosted_game(count: int) -> Request:
    rounds = [{"seed": index, "result": result} for index, result in enumerate(_rounds(_long_suits, count))]
    return {"players": ["North", "South"], "computer": {"name": "South"}, "rounds": rounds}


def throwing_back(turns: int) -> Request:
    """Both players draw and throw that card."""
    dealt = deal(seed=1)
    moves = [move for card in dealt.stock[:turns] for move in ({"action": "draw"}, {"action": "discard", "card": card})]
    return {**to_data(dealt), "moves": moves}


def _spreadsheet(count: int) -> Request:
    rows = (f"{1 + row % 10},13 May {1000 + row // 10},{',21' if row % 2 else '11,'}" for row in range(count))
    return {"text": "\n".join(["Hand,Date,North,South", *rows])}


def _last_turns() -> Request:
    """With five cards in the stock, where the advisor plays the round out."""
    deck = _climb("advice")
    return {"hand": deck[:11], "discard_pile": deck[26:], "my_score": 40, "opponent_score": 60}


_LONG: dict[str, dict[str, tuple[int, Callable[[int], Request]]]] = {
    "batch": {
        "1,000 hands": (1000, partial(_batch, partial(_dense, "analyze"))),
        "1,000 long suits": (1000, partial(_batch, _long_suits)),
        "1,000 hands spelt at length": (1000, partial(_batch, lambda index: _wordy(_dense("analyze", index)))),
    },
    "game": {
        "5,000 rounds by cards": (5000, partial(_sheet, partial(_dense, "score"))),
        "5,000 rounds of long suits": (5000, partial(_sheet, _long_suits)),
        "500 rounds spelt at length": (500, partial(_sheet, lambda index: _wordy(_dense("score", index)))),
        "4,000 tables by cards": (4000, _tables),
    },
    "match": {
        "5,000 rounds by cards": (5000, partial(_match, partial(_dense, "score"))),
        "2,000 games of ten rounds": (2000, lambda count: {"sheets": club_record(count)}),
        "1,000 rounds spelt at length": (1000, partial(_match, lambda index: _wordy(_dense("score", index), 11))),
    },
    "replay": {"500 moves": (500, _moves)},
    "play": {"496 moves, then the computer's": (496, _play)},
    "play_game": {"500 rounds by cards": (500, _hosted_game)},
    "spreadsheet": {"20,000 rounds": (20_000, _spreadsheet)},
}


@cache
def _climb(name: str) -> Cards:
    """A deck whose first 21 cards make this route do the most."""
    chooser = random.Random(name)
    peaks = []
    for _ in range(CLIMBS):
        low, width = chooser.randrange(13), chooser.randint(3, 6)
        deck = sorted(map(str, DECK), key=lambda card: chooser.random())
        near = {card for card in DECK if (card.rank - low) % 13 < width}
        deck.sort(key=lambda card: card not in near)
        most = 0
        for _ in range(_FEWER_STEPS.get(name, STEPS)):
            tried, a, b = deck[:], chooser.randrange(21), chooser.randrange(52)
            tried[a], tried[b] = tried[b], tried[a]
            if (calls := _calls(name, _SHORT[name](tried) | {"rules": RULES})) >= most:
                deck, most = tried, calls
        peaks.append((most, deck))
    return max(peaks)[1]


def _calls(name: str, request: Request) -> int:
    """The climb counts function calls, since timings on a shared machine would lead it astray."""
    OPERATIONS[name].answer(request)  # So that a mere cache miss does not look like a peak.
    with cProfile.Profile() as profile:
        OPERATIONS[name].answer(request)
    return sum(entry.callcount for entry in profile.getstats())
