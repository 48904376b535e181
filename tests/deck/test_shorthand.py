"""Cards that share a suit or a rank, and the slips that must not be taken for them."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy import GinRummyError
from ginrummy.deck.card import DECK
from ginrummy.deck.notation import parse_card, parse_cards, parse_meld, sift_cards
from ginrummy.deck.spelling.text import read_text

BY_SUIT = "AS 5S 6S 7H 8H 9H KD QD 2C 3C"
READINGS = {
    "7H 8H 9H": [
        *("789h", "789 ♥", "7-8-9♥️", "7–8–9♡", "7 - 8 - 9 h", "7/8/9h", "7-8-9 of hearts", "7,8,9 of hearts"),
        *("7, 8 and 9 of hearts", "7, 8, and 9 of Hearts.", "seven eight nine of hearts", "7 8 9 ♥", "７８９Ｈ"),
        *("♥789", "♥ 7-8-9", "♥7-8-9", "hearts: 7 8 9", "(789h)", "7_8_9_of_hearts", "7h. 8h. 9h.", "7h.8h.9h"),
        *("♥ 7. ♥ 8. ♥ 9", "7 of hearts. 8 of hearts & 9 of hearts", "7h | 8h and 9h", "🂷. 🂸. 🂹", "7h . 8h . 9h"),
    ],
    "AS 2S 3S": ["A23s", "a-2-3♠", "ace, two, three of spades"],
    "10D JD QD": ["10JQd", "TJQd", "10-J-Q♦"],
    "8C 9C 10C JC": ["8910Jc", "8-9-10-J♣"],
    "QH 10H 2H": ["Q102h"],
    "KS KH KC": ["K♠♥♣", "K♠️♥️♣️", "Kshc", "K-K-K♠♥♣", "KKK♠♥♣", "K♠-♥-♣", "king of spades, hearts and clubs"],
    "10C 10D 10H 10S": ["10cdhs", "10-10-10-10♣♦♥♠"],
    "7H 8H 9H 2H 3H 4H": ["789h 234h", "789h234h", "7-8-9♥, 2-3-4♥", "7,8,9 of hearts and 2,3,4 of hearts"],
    "2C 7H 8H 9H KS KH KC 5C": ["2c 789h K♠♥♣ 5c", "2♣, 7 8 9♥, K-K-K♠♥♣. 5♣", "2 of clubs 7,8,9 of hearts Kshc c5"],
    BY_SUIT: [
        *("♠ A 5 6 ♥ 7 8 9 ♦ K Q ♣ 2 3", "S: A56 H: 789 D: KQ C: 23", "A 5 6 ♠ 7 8 9 ♥ K Q ♦ 2 3 ♣"),
        *("♠A56♥789♦KQ♣23", "A56s 789h KQd 23c", "A 5 6♠ 7 8 9♥ K Q♦ 2 3♣", "♠ A-5-6 | ♥ 7-8-9 | ♦ K-Q | ♣ 2-3"),
        "Spades: A, 5, 6\r\nHearts: 7, 8, 9\r\nDiamonds: K, Q\r\nClubs: 2, 3\r\n",
        "- Spades - A 5 6\n- Hearts - 7 8 9\n- Diamonds - K Q\n- Clubs - 2 3",
        "ace, five and six of spades, 7, 8, 9 of hearts, king and queen of diamonds, and 2 and 3 of clubs.",
    ],
    "AS 2S 3S 4S 7D 8D": [
        *("♠ A 2 3 4 ♦ 7 8", "♠ A 2 3 4 ♥ ♦ 7 8", "♠ A234 ♥ — ♦ 78 ♣ —", "S: A234 H: D: 78 C:"),
        *("♥ void ♠ A234 ♦ 78", "- ♣ A 2 3 4 ♠ 7 8 ♦"),
    ],
    "AS KS": ["S: AK"],
    "AS AS 5S 7H": ["♠ A A 5 ♥ 7"],
    # These could be hands by suit, and are read card by card.
    "AS KH": ["♠ A K ♥"],
    "7H 8C 9D": ["7 ♥ 8 ♣ 9 ♦", "♥ 7 ♣ 8 ♦ 9"],
}


@pytest.mark.parametrize(("text", "cards"), [(text, cards) for cards, texts in READINGS.items() for text in texts])
def test_shorthand_is_read_in_the_order_written(text, cards):
    assert " ".join(parse_cards(text)) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "rank without a suit") for text in ("7h 8 9h", "7 8h", "7h 8 9s", "7-8h", "7-9 of hearts", "2 789h")],
        *[
            (text, "rank without a suit")
            for text in ("7 8 9h 10h", "2h,7,8,9h", "7h-8-9-10h", "7-8-9♠♥♣", "attach", "K-K-K♠♥")
        ],
        *[(text, "three cards or more") for text in ("89h", "KQd", "K♠♥", "910h")],
        *[(text, "a 0 or a 1") for text in ("120h", "890h", "123s", "0JQd", "♥231")],
        *[(text, "order them differently") for text in ("TQ.49.49J.456", "AKQ..2345.789", "N:25K.K.789T.AK")],
        *[(text, "twice") for text in ("777h", "K♠♠♣")],
        *[(text, "not a card") for text in ("7h..9h", "7h...9h", "7h. . .9h", "kings")],
        *[(text, "write out each card") for text in ("7H-10H", "7H-10H.", "789h-Qh")],
        ("S: A56 H: 789 S: KQ C: 23", "each suit once"),
        ("♠ A 5 6 ♥ 7 8 9 ♠ K Q ♣ 2 3", "names a suit twice"),
        ("♠ A 5 6, 7 8 9, ♦ K Q, ♣ 2 3", "without a suit"),
        ("♠ A 5 6\n7 8 9\n♦ K Q\n♣ 2 3", "without a suit"),
        ("♠ A 5 6 ♥ 7-10 ♦ K Q", "without a suit"),
        ("♠ A 5 6 2 ♥ 7 8 ♦ K Q ♣", "without a suit"),
        ("AKQ 789h KQd 23c", "without a suit"),
        ("78910h JQKs 2c 5 3d", "without a suit"),
    ],
)
def test_what_would_be_a_guess_is_refused_with_its_cause(text, cause):
    with pytest.raises(GinRummyError, match=cause) as refused:
        parse_cards(text)
    assert {fault.code for fault in refused.value.faults} == {"invalid_card"}


def test_only_the_slip_is_blamed():
    cards, faults = sift_cards("789h zz K♠♥♣. 2c 7d-9d 2c")
    assert " ".join(cards) == "7H 8H 9H KS KH KC 2C 2C"
    assert [fault.params["given"] for fault in faults] == ["zz", "7d-9d"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *[(text, "9S 10S JS") for text in ("9S-J", "9-JS", "9S-JS", "♠9–J", "J-9♠", "9s..Js", "9 to jack of spades")],
        ("7H-10H", "7H 8H 9H 10H"),
        ("[A-3 of clubs]", "AC 2C 3C"),
        ("Q-AS", "QS KS AS"),
        ("KD-2D", "KD AD 2D"),
        ("7H-8H", "7H 8H"),
        ("7H-8H-9H", "7H 8H 9H"),
        ("7H-9S", "7H 9S"),
    ],
)
def test_a_meld_may_be_a_range(text, cards):
    assert " ".join(parse_meld(text)) == cards


@pytest.mark.parametrize("meld", ["7-8H", "7-9", "1-3S", "K-5S", "7H-9H-JH", "7H-9H 2C", "♠7-9♥-J", ["7H-9H"]], ids=str)
def test_a_range_is_the_whole_meld_with_one_suit_and_one_way_round(meld):
    with pytest.raises(GinRummyError) as refused:
        parse_meld(meld)
    assert {fault.code for fault in refused.value.faults} == {"invalid_card"}


def test_one_card_may_have_a_full_stop_but_not_be_several():
    assert parse_card("9♣.") == parse_card("nine of clubs.") == "9C"
    with pytest.raises(GinRummyError, match="3 cards, not one"):
        parse_card("789h")


SUIT_NAMES = [
    dict(zip("CDHS", names, strict=True)) for names in ("cdhs", "♣♦♥♠", ("clubs", "diamonds", "hearts", "spades"))
]
FORMS = ["{0}{1}", "{0} {1}", "{0} of {1}", "{1}{0}", "{1} {0}"]
SEPARATORS = ["", " ", ",", ", ", "-", ". ", " | ", " and ", "\n", "/"]


def written_out(cards, forgotten, names, form, separator):
    return separator.join(
        card[:-1] if index == forgotten else form.format(card[:-1], names[card.suit])
        for index, card in enumerate(cards)
    )


@given(
    st.lists(st.sampled_from(DECK), min_size=1, max_size=11, unique=True),
    st.booleans(),
    *map(st.sampled_from, (SUIT_NAMES, FORMS, SEPARATORS)),
)
def test_a_hand_that_lacks_one_suit_is_never_read(cards, in_order, names, form, separator):
    cards = sorted(cards, key=DECK.index) if in_order else cards
    for forgotten in range(len(cards)):
        with pytest.raises(GinRummyError):
            parse_cards(written_out(cards, forgotten, names, form, separator))


def test_nor_are_a_few_cards_that_look_most_like_shorthand():
    some = parse_cards("7h 8h 8s 10c Ad")
    hands = [cards for size in (2, 3, 4, 5) for cards in combinations(some, size)]
    for cards, form, separator in product(hands, FORMS, SEPARATORS):
        for forgotten in range(len(cards)):
            assert sift_cards(written_out(cards, forgotten, SUIT_NAMES[0], form, separator))[1]


@given(st.lists(st.sampled_from(DECK), max_size=6), st.data())
def test_shorthand_never_changes_what_is_read_without_it(cards, data):
    text = "".join(
        written_out([card], None, SUIT_NAMES[1], data.draw(st.sampled_from(FORMS)), "")
        + data.draw(st.sampled_from([" ", ", ", " and ", "\n"]))
        for card in cards
    )
    assert read_text(text) == read_text(text, shorthand=False) == ([(card.rank, card.suit) for card in cards], [])
