"""A hand that is written out in any convention is read as those cards, or refused."""

import random
from contextlib import suppress

import pytest

from ginrummy.deck.card import DECK
from ginrummy.deck.notation import parse_cards
from ginrummy.errors import GinRummyError

SUITS = [dict(zip("CDHS", names, strict=True)) for names in ("cdhs", "CDHS", "♣♦♥♠")]
WORDS = dict(zip("CDHS", ["clubs", "diamonds", "hearts", "spades"], strict=True))
# The mark between the ranks of a suit, and the one between suits, which is never the weaker.
MARKS = [(" ", " "), (" ", ", "), (", ", ", "), (",", ", "), (", ", "; "), (" ", "\n"), (" ", " + "), (" ", "  ")]


def written(hand, chooser):
    """The hand in one convention, chosen at random."""
    suits, link = chooser.choice([(WORDS, " of "), *((names, gap) for names in SUITS for gap in ("", " "))])
    within, between = chooser.choice(MARKS)
    case = chooser.choice([str.upper, str.lower])
    held = {suit: [case(card[:-1]) for card in hand if card[-1] == suit] for suit in chooser.sample("CDHS", 4)}
    article = chooser.choice(["a ", "A "])
    group = chooser.choice(
        [
            lambda ranks, suit: between.join(rank + link + suit for rank in ranks),
            lambda ranks, suit: between.join(f"{article}{rank}{link}{suit}" for rank in ranks),
            lambda ranks, suit: within.join(ranks) + link + suit,
            lambda ranks, suit: f"{suit} {within.join(ranks)}",
            lambda ranks, suit: within.join([ranks[0] + link + suit, *ranks[1:]]),
        ]
    )
    return between.join(group(ranks, suits[suit]) for suit, ranks in held.items() if ranks)


def test_a_hand_is_read_as_written_or_refused():
    chooser, read = random.Random(1), 0
    for _ in range(6000):
        hand = chooser.sample(DECK, chooser.choice([7, 10, 11]))
        text = written(sorted(hand, key=DECK.index, reverse=chooser.random() < 0.5), chooser)
        with suppress(GinRummyError):
            assert sorted(parse_cards(text)) == sorted(hand), text
            read += 1
    assert read > 3000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9 of hearts, 8, 7, 4 of clubs, 3, 2, K of spades, Q, J, 5 of diamonds", "ranks before them"),
        ("K ♦ 2 5 ♣ 7 8 9 ♥", "ranks before them"),
        ("7 of hearts, 8, 9, 10 of clubs, K of hearts", "ranks before them"),
        ("A 9 of clubs, 7h 8h 9h kc kd ks 2d 3d 4d", "could be an ace"),
        ("a 9 of clubs, 7h 8h 9h kc kd ks 2d 3d 4d", "could be an ace"),
        ("7 8 9 of hearts and a 9 of clubs", "could be an ace"),
        ("3V", "is not a card"),
    ],
)
def test_the_refusal_names_the_cause(text, cause):
    with pytest.raises(GinRummyError, match=cause):
        parse_cards(text)
