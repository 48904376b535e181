"""Cards as people say and label them, and texts that could be read in two ways."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import ginrummy
from ginrummy import GinRummyError
from ginrummy.deck.card import DECK
from ginrummy.deck.notation import parse_card, parse_cards, parse_meld, sift_cards
from ginrummy.deck.spelling.names import SUIT_SYMBOLS, SUITS

READINGS = {
    "9C": [
        *("a 9 of clubs", "A 9 of clubs", "A nine of clubs", "the 9♣", "9:clubs", "9:c", "Hand: 9c", "(cards 9c)"),
        *("neuf de trèfle", "le 9 de TREFLE", "un 9 de tre\u0300fle", "Kreuz 9", "Kreuzneun", "nueve de tréboles"),
    ],
    "8H": ["an eight of hearts", "an 8♥", "Herz Acht", "die Herz-Acht", "huit de cœur", "OCHO DE CORAZONES"],
    "AH": ["an ace of hearts", "l’as de coeur", "Herz As", "Herz-Ass", "as de corazones"],
    "KS": ["a K of spades", "König Pik", "Pik Koenig", "roi ♠", "el rey de picas"],
    "7H 8H 9H 9C": [
        *("a 7, an 8 and a 9 of hearts, a nine of clubs", "sept, huit et neuf de cœur, 9 trèfle"),
        *("+------+\n|7h8h9h|\n|9c    |\n+------+", "hand = 7:h 8:h 9:h 9:c", "Herz 7 8 9 Kreuz 9"),
        *("7h+8h + 9h+9c", "+--+\n|7h8h9h|\n|----|\n|9c|\n+--+"),
    ],
    "KH QH 2C 3C 4C": ["a king and a queen of hearts, 2 3 4 of clubs"],
    # Here the A is an ace, and the marks say where each suit belongs.
    "AS 2S 3S": ["a 2 3 of spades", "a two three of spades", "as, 2, 3 de pique"],
    "7H 8H 9H AC 9C": ["7 8 9 of hearts and A 9 of clubs", "7 8 9♥ a 9♣"],
    "AS KS 7H 8H 9H": ["a k of spades, 7 8 9 of hearts"],
    "KD 2C 5C 7H 8H 9H": ["Kd 25c 789h", "K♦, 2 5♣, 7 8 9♥", "Kd\n2 5c\n7 8 9h"],
    "9H AC 2C 3C": ["9 of hearts and a 2 3 of clubs"],
    "AS KS QS 10D 9D 2C 3C": ["♠AKQ ♦10 9 ♣23"],
    "AS AC 10H": ["as acht"],
}


@pytest.mark.parametrize(("text", "cards"), [(text, cards) for cards, texts in READINGS.items() for text in texts])
def test_it_is_read_as_its_writer_meant(text, cards):
    assert " ".join(parse_cards(text)) == cards
    assert " " in cards or parse_card(text) == cards


def test_words_serve_in_a_pair_an_object_and_a_range():
    assert parse_cards([["as", "pique"], {"rank": "Dame", "suit": "Herz"}]) == ("AS", "QH")
    assert parse_meld("valet-roi de cœur") == ("JH", "QH", "KH")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "write K, Q and J") for text in ("♠ R D V", "R♠", "D♥", "Vh", "♥ K D 4 5 ♣", "♠D109 ♥5678")],
        *[(text, "write K, Q and J") for text in ("♠ D 10 9 ♥ 5 6 7", "Pik D 10 9 Herz 5 6", "S: D 10 9 H: 5 6 7")],
        *[(text, "write K, Q and J") for text in ("Pik B", "Pik K D", "D de pique", "R de coeur", "Kreuz-D")],
        *[(text, "before them, or after") for text in ("7h,8,9, 2c,3,4, Js,Q,K, 5d", "7♥ 8 9 2♣ 3 4 J♠")],
        *[(text, "could be an ace") for text in ("Hand: A 9 of clubs, 7 8 9 of hearts", "7 8 9♥ and a 9♣")],
        *[(text, "could be an ace") for text in ("7h and a 9 10 J of clubs", "7 of hearts and a 9 and 10 of clubs")],
        *[(text, "before them, or after") for text in ("7 of hearts, 8, 9, 2 of clubs", "7 ♥ 8 9 2 ♣ 3 4 J ♠")],
        *[(text, "rank without a suit") for text in ("7h a 9c", "A K of spades", "7h as, dame de pique")],
        *[(text, "not a card") for text in ("Ann: 7h", "hand", "7h hand 8h", "7h 5c off", "de 7h")],
    ],
)
def test_what_would_be_a_guess_is_refused_with_its_cause(text, cause):
    with pytest.raises(GinRummyError, match=cause) as refused:
        parse_cards(text)
    assert {fault.code for fault in refused.value.faults} == {"invalid_card"}


def test_a_fault_quotes_what_was_written():
    cards, faults = sift_cards("Hand: le roi de cœur, zz, Dame, an 8 of clubs, onze de trèfle")
    assert (cards, [fault.params["given"] for fault in faults]) == (["KH", "8C"], ["zz", "Dame", "onze de trèfle"])


@st.composite
def holdings(draw):
    """A hand's ranks by suit, with two or more in each suit but the last."""
    suits = draw(st.permutations(SUITS))[: draw(st.integers(2, 4))]
    ranks = st.sampled_from([card[:-1] for card in DECK if card.suit == "C"])
    held = [(suit, draw(st.lists(ranks, min_size=2, max_size=4, unique=True))) for suit in suits]
    return [*held[:-1], (held[-1][0], held[-1][1][:1])]


MARKS = [(" ", " "), (",", ","), (", ", ", "), (",", ", "), ("-", " "), ("/", " "), (" ", " and "), ("", " ")]


@given(holdings(), st.sampled_from(MARKS), st.sampled_from(["cdhs", SUIT_SYMBOLS]))
def test_suits_with_two_complete_readings_are_never_accepted(held, marks, signs):
    """Each suit is written on its first card. The text ends on a suit, so each could close a group instead."""
    joiner, between_suits = marks
    closed = ["".join([*ranks[1:], following[0]]) for (_, ranks), (_, following) in pairwise(held)]
    assume(sum(len(group) >= 3 and group in "A2345678910JQK" for group in closed) < 2)  # Two runs would decide it.
    groups = [joiner.join([first + signs[SUITS.index(suit)], *rest]) for suit, (first, *rest) in held]
    assert sift_cards(between_suits.join(groups))[1]


@given(holdings(), st.sampled_from(["", " "]), st.booleans())
def test_a_queen_written_d_is_never_read_as_diamonds(held, space, suit_first):
    held[0][1][0:1] = ["D", "2"] if "2" not in held[0][1] else ["D", held[0][1][0]]
    signs = [(SUIT_SYMBOLS[SUITS.index(suit)], ranks) for suit, ranks in held]
    groups = [space.join([sign, *ranks] if suit_first else [*ranks, sign]) for sign, ranks in signs]
    assert sift_cards(" ".join(groups))[1]


def test_no_group_is_repeated_possessively():
    """Python 3.11.2, as in Debian 12, mismatches such patterns, and no test on a later Python would show it."""
    possessive_group = re.compile(r"(?:\)|\{(?:RANK|SUIT|item)\})(?:[*+?]|\{+[0-9,]+\}+)\+")
    sources = Path(ginrummy.__file__).parent.glob("deck/**/*.py")
    lines = [line for source in sources for line in source.read_text("utf-8").splitlines() if not line.startswith("#")]
    assert (len(lines) > 100, list(filter(possessive_group.search, lines))) == (True, [])
