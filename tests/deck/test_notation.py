import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import Card, GinRummyError, Hand
from ginrummy.errors import printable
from tests.naive import DECK

PIECES = st.sampled_from([*"AKQJT0123789cdhsCDHS♠♡🂡🃏-_,;[]' \n\ufe0f", "10", "ace", "of", "hearts", "ten", "and"])


@pytest.mark.parametrize(
    ("spelling", "card"),
    [
        *[(spelling, "10H") for spelling in ("10H", "th", "0H", "H10", "hT", "10♡", "♥️10", "🂺", "１０ｈ", " 10 h ")],
        *[(spelling, "QD") for spelling in ("queen of diamonds", "Queen Diamonds", "queen_of_diamonds", "Q♦️", "🃍")],
        ({"rank": 12, "suit": "h"}, "QH"),
        ({"rank": 1, "suit": "♠"}, "AS"),
        ({"code": "0H", "value": "10", "suit": "HEARTS", "image": "..."}, "10H"),
        ({"value": "0", "suit": "h"}, "10H"),
        ({"value": "KING", "suit": "CLUBS"}, "KC"),
        ({"rank": "K", "suit": "clubs", "value": 10}, "KC"),
    ],
)
def test_spellings(spelling, card):
    assert Card(spelling) == card


@pytest.mark.parametrize(
    "text",
    [
        *("7h 8h, 9h", "7h8h9h", "♥7♥8♥9", "7 ♥ 8 ♥ 9 ♥", "['7H', '8H', '9H']", "7H-8H-9H", "7h;8h/9h\r\n"),
        *("seven of hearts, 8 of hearts and nine hearts", "🂷🂸🂹", "\ufeff7h\u00a08h\t9h"),
    ],
)
def test_one_string(text):
    assert str(Hand.parse(text)) == "7H 8H 9H"


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([13], "bare number"),
        ("1H", "AH or 10H"),
        ("1 of hearts", "AH or 10H"),
        ("joker", "joker"),
        ("🂬", "knight"),
        ("7", "rank without a suit"),
        ("7H-9H", "write out each card"),
        ([{"code": "AS", "suit": "hearts"}], "two different cards"),
        ([{"value": 10, "suit": "hearts"}], "numeric"),
        ([{"rank": 0, "suit": "hearts"}], "has the rank 0"),
        ([{"rank": "7"}], "rank without a suit"),
        ([{"code": "X1", "value": "JOKER", "suit": "BLACK"}], "joker"),
        (["7H 8H"], "2 cards, not one"),
        ([None], "not a card"),
    ],
)
def test_refusals_name_the_cause(cards, cause):
    with pytest.raises(GinRummyError, match=cause) as refused:
        Hand.parse(cards)
    assert [fault.code for fault in refused.value.faults] == ["invalid_card"]


@pytest.mark.parametrize("cards", [["x"] * 53, "x" * 2001, "7H" * 53])
def test_limits_come_before_contents(cards):
    with pytest.raises(GinRummyError) as refused:
        Hand.parse(cards)
    assert [fault.code for fault in refused.value.faults] == ["too_many"]


@given(st.lists(st.sampled_from(DECK), unique=True), st.sampled_from(["", " ", ", ", "\n"]), st.booleans())
def test_any_cards_survive_being_written_out(cards, separator, suit_first):
    written = [card[-1] + card[:-1] if suit_first else card.lower() for card in cards]
    assert set(Hand.parse(separator.join(written))) == set(cards)


@settings(max_examples=500)
@given(st.text(st.characters()) | st.lists(PIECES).map("".join))
def test_any_text_gives_cards_or_a_printable_refusal(text):
    try:
        hand, faults = Hand.parse(text), ()
    except GinRummyError as error:
        hand, faults = None, error.faults
    assert faults or Hand.parse(str(hand)) == hand
    assert len(faults) <= 20
    assert all(printable(fault.detail) == fault.detail and len(fault.detail) < 600 for fault in faults)
