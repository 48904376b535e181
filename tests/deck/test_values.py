"""Cards that are not strings, and values that are not cards."""

from collections import deque
from enum import IntEnum, StrEnum
from functools import reduce
from itertools import count, repeat

import numpy as np
import pytest

from ginrummy import Card, GinRummyError
from ginrummy.deck.notation import parse_card, parse_cards, parse_meld


@pytest.mark.parametrize(
    ("given", "card"),
    [
        ([9, "h"], "9H"),
        ((1, "♠"), "AS"),
        (["K", "Clubs"], "KC"),
        ([13.0, "d"], "KD"),
        ([np.int64(12), np.str_("h")], "QH"),
        ({"rank": np.uint8(1), "suit": "h"}, "AH"),
        ([IntEnum("Rank", "ACE TWO").TWO, StrEnum("Suit", "HEARTS").HEARTS], "2H"),
        *[({"value": "10", "suit": "h", "face": face}, "10H") for face in (True, "up", "T", "ten", 13, "1", None)],
    ],
    ids=repr,
)
def test_pairs_and_objects(given, card):
    assert parse_cards([given]) == (Card(given),) == (card,)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        *[([rank, "h"], "has the rank") for rank in (0, 14, True, 1.5, None)],
        ([9, 2], "has the suit 2"),
        (["h", 9], "a rank and then a suit"),
        (["7H", "8H"], "a rank and then a suit"),
        ([9, "h", 1], "not a card"),
        *[({"value": "10", "suit": "h", "face": face}, "another rank") for face in ("K", " queen", "12", "9")],
        ({"code": "10H", "Face": "J"}, "another rank"),
    ],
    ids=repr,
)
def test_a_pair_or_an_object_that_would_be_a_guess_is_refused(given, cause):
    with pytest.raises(GinRummyError, match=cause) as refused:
        parse_cards(["2C", given])
    assert [(fault.code, fault.pointer) for fault in refused.value.faults] == [("invalid_card", "/1")]


def circular():
    card = {}
    card["code"] = card
    return card


ODD_VALUES = {
    "bytes": lambda: b"7H",
    "an object": object,
    "a type": lambda: list,
    "endless": count,
    "endless cards": lambda: repeat("7H"),
    "a huge number": lambda: 10**5000,
    "a huge range": lambda: range(10**30),
    "a deep list": lambda: reduce(lambda inner, _: [inner], range(5000), []),
    "a deep queue": lambda: reduce(lambda inner, _: deque([inner]), range(5000), []),
    "a tuple that doubles": lambda: reduce(lambda inner, _: (inner, inner), range(200), ()),
    "circular": circular,
    "odd keys": lambda: {(1, 2): 3, 10**5000: 4},
    "an array": lambda: np.zeros((2, 2)),
    "not a number": lambda: float("nan"),
}


@pytest.mark.parametrize("make", ODD_VALUES.values(), ids=ODD_VALUES)
def test_an_odd_value_is_refused_wherever_it_stands(make):
    for read in (parse_card, parse_cards, parse_meld):
        with pytest.raises(GinRummyError):
            read(make())
    items = [make(), [make(), "h"], [9, make()], {"code": make()}, {"rank": make(), "suit": "h"}, {"suit": make()}]
    with pytest.raises(GinRummyError) as refused:
        parse_cards(items)
    assert [fault.path for fault in refused.value.faults] == [(index,) for index in range(len(items))]


@pytest.mark.parametrize("cards", ["x y z " * 10, ["x y z " * 10] * 30], ids=["text", "list"])
def test_no_more_faults_are_returned_than_a_reply_has(cards):
    with pytest.raises(GinRummyError) as refused:
        parse_cards(cards)
    assert len(refused.value.faults) == 20
