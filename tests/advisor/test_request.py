"""Positions that cannot be, and the way in by the route and the command."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from ginrummy import GinRummyError, advice, replay, to_data
from ginrummy.deck.card import DECK
from ginrummy.deck.notation import parse_cards
from ginrummy_app.cli import main
from ginrummy_app.operations import OPERATIONS

TEN = "2c 3c 4c 7d 7h 7s qs js qh 9d"
ELEVEN = f"{TEN} as"
OTHERS = [card for card in DECK if card not in parse_cards(ELEVEN)]

REFUSED = {
    "nine cards": ({"hand": TEN[3:]}, "wrong_hand_size /hand"),
    "held and in the pile": ({"discard_pile": ["kd", "9d"]}, "duplicate_card /discard_pile/1"),
    "held by both": ({"opponent_known": ["7h"]}, "duplicate_card /opponent_known/0"),
    "known and in the pile": ({"discard_pile": "kd", "opponent_known": ["kd"]}, "duplicate_card /opponent_known/0"),
    "eleven known": ({"opponent_known": OTHERS[:11]}, "too_many /opponent_known"),
    "stock too high": ({"discard_pile": "kd", "stock_count": 32}, "invalid_value /stock_count"),
    "buried cards count": ({"opponent_discards": "kd kh", "stock_count": 31}, "invalid_value /stock_count"),
    "nothing left to draw": ({"stock_count": 2}, "invalid_value /stock_count"),
    "drawn below two": ({"hand": ELEVEN, "stock_count": 1}, "invalid_value /stock_count"),
    "a pile too long": ({"discard_pile": OTHERS[:30]}, "invalid_value /discard_pile"),
    "an offer in mid-round": ({"phase": "offer", "discard_pile": "kd", "stock_count": 9}, "invalid_value /stock_count"),
    "no last offer": ({"phase": "offer", "discard_pile": "kd", "stock_count": 2}, "invalid_value /stock_count"),
    "an offer with eleven dealt": (
        {"phase": "offer", "discard_pile": "kd", "rules": {"eleven_card_deal": True}},
        "conflicting_fields /phase",
    ),
    "an offer of nothing": ({"phase": "offer"}, "missing_field /discard_pile"),
    "an offer not to be taken": (
        {"phase": "offer", "discard_pile": "kd", "may_take": False},
        "conflicting_fields /may_take",
    ),
    "discarding from ten": ({"phase": "discard"}, "conflicting_fields /phase"),
    "drawing to eleven": ({"hand": ELEVEN, "phase": "draw"}, "conflicting_fields /phase"),
    "a round that is over": ({"phase": "over"}, "invalid_value /phase"),
    "taken with ten": ({"taken": "9d"}, "conflicting_fields /taken"),
    "taken and not held": ({"hand": ELEVEN, "taken": "kd"}, "card_not_in_hand /taken"),
    "one score": ({"my_score": 5}, "missing_field /opponent_score"),
    "a game already won": ({"my_score": 5, "opponent_score": 101}, "invalid_value /opponent_score"),
    "no such level": ({"level": "master"}, "invalid_value /level"),
    "oklahoma without its upcard": ({"rules": "oklahoma"}, "first_upcard_required /first_upcard"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_position_that_cannot_be_is_refused(name):
    fields, fault = REFUSED[name]
    request = {"hand": TEN} | fields
    for ask in (lambda: advice(**request), lambda: OPERATIONS["advice"].answer(request)):
        with pytest.raises(GinRummyError) as refused:
            ask()
        assert [f"{found.code} {found.pointer}" for found in refused.value.faults] == [fault]


def test_with_nothing_to_take_the_only_move_is_a_draw():
    for given in (advice(TEN), advice(TEN, discard_pile="7c", may_take=False)):
        assert [option.action for option in given.options] == ["draw"]


def test_buried_cards_are_neither_outs_nor_in_the_opponents_hand():
    given = advice(ELEVEN, opponent_discards="qc", first_upcard="qd")
    assert str(next(option.outs for option in given.options if option.card == "9D")) == "10S KS"
    assert len(given.opponent.likely_cards) == 10
    assert not {"QC", "QD"} & {likely.card for likely in given.opponent.likely_cards}


def test_a_knock_is_valid_as_a_move_of_replay():
    hand = "2c 3c 4c 9d 9h 9s ah 2d 3s 4h"
    move = to_data(advice(f"{hand} kd").move)
    moves = [{"action": "draw", "card": "kd"}, move]
    ruling = replay(non_dealer_hand=hand, dealer_hand="5c 6c 7c 8c 5d 6d 7d 8d 5s 6s", first_upcard="qs", moves=moves)
    assert (len(move["melds"]), ruling.violation, ruling.phase) == (2, None, "over")


def test_the_command_shows_the_move_and_every_option():
    shown = CliRunner().invoke(main, ["advice", *ELEVEN.split()]).output
    assert shown.startswith("Discard 9♦.")
    assert shown.count("\ndiscard ") == 11
    flags = ["--discard-pile", "7c", "--may-not-take", "--my-score", "1", "--opponent-score", "2", "--json"]
    [option] = json.loads(CliRunner().invoke(main, ["advice", *TEN.split(), *flags]).output)["options"]
    assert option["win_chance"] is not None


def test_numpy_waits_until_advice_is_asked_for():
    code = f"""import sys, ginrummy, ginrummy_app.cli, ginrummy_app.web.factory
ginrummy.analyze({TEN!r}); print("numpy" in sys.modules)
ginrummy.advice({TEN!r}); print("numpy" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "True"]
