"""Two players."""

import pytest

from ginrummy import Defender, Knocker, Round, Rules, game, to_data
from tests.sheet.sheets import TWO, won


@pytest.mark.parametrize(("preset", "finished"), [("standard", False), ("modern", True)])
def test_exactly_100(preset, finished):
    assert game(TWO, [won("North", 100)], rules=preset).finished is finished


def test_the_game_bonus_goes_to_the_player_who_undercuts_past_the_target():
    undercut = Round(knocker_name="North", knocker=Knocker(deadwood=9), defender=Defender(deadwood=5))
    (standing,) = game(TWO, [won("North", 95), won("South", 80), undercut], rules="modern").games
    assert standing.winner_name == "South"
    assert [player.game_bonus for player in standing.players] == [0, 100]


def test_the_losers_boxes_outweigh_the_winners_total():
    sheet = game(TWO, [won("South", 9)] * 10 + [won("North", 100)], rules="modern")
    assert (sheet.games[0].winner_name, sheet.games[0].margin) == ("North", 225 - 340)
    assert to_data(sheet.games[0].debts) == [{"from_name": "North", "to_name": "South", "points": 115}]
    assert "North finished with 100 points + 25 for 1 box at 25 + 100 for the game = 225." in sheet.explanation


@pytest.mark.parametrize(
    ("shutout", "total"),
    [
        ({"shutout_bonus": 100}, 385),
        ({"shutout_doubles": "points"}, 395),
        ({"shutout_doubles": "points_and_game_bonus"}, 495),
        ({"shutout_doubles": "everything"}, 570),
    ],
)
def test_the_four_shutout_sums(shutout, total):
    rounds = [won("North", 40), won("North", 40), won("North", 30)]
    sheet = game(TWO, rounds, rules=Rules(game_bonus=100, box_bonus=25, **shutout))
    assert sheet.games[0].players[0].total == total


def test_an_illegal_knock_and_a_round_after_the_end_cost_nothing_and_are_pointed_out():
    illegal = Round(knocker_name="South", knocker=Knocker(deadwood=11), defender=Defender(deadwood=30))
    sheet = game(TWO, [illegal, won("North", 101), won("South", 50)])
    assert [(row.dealer_name, row.counted) for row in sheet.rounds] == [
        ("North", True),
        ("North", True),
        ("South", False),
    ]
    assert sheet.games[0].running == ((0, 0), (101, 0), (101, 0))
    assert "Round 1 is an illegal knock" in " ".join(sheet.explanation)
    assert "Round 3 came after the end" in " ".join(sheet.explanation)


def test_equal_totals_leave_no_debt():
    rounds = [won("South", 25), won("South", 25), won("North", 101)]
    (standing,) = game(TWO, rounds, rules=Rules(box_bonus=51)).games
    assert (standing.margin, standing.debts) == (0, ())


def test_the_rotation_goes_on_from_a_corrected_dealer():
    rounds = [won("North", 5), {"outcome": "dead", "dealer_name": " north"}, won("North", 5), won("North", 5)]
    assert [row.dealer_name for row in game(TWO, rounds).rounds] == ["North", "North", "North", "South"]


def test_a_name_in_another_spelling_finds_its_player_in_every_round():
    rounds = [Round(winner_name=name, final_points=1) for name in (" NORTH", "south", " NORTH")]
    assert [row.winner_name for row in game(["North", "South"], rounds).rounds] == ["North", "South", "North"]


def test_a_leader_who_resigns_a_tally_is_said_to_be_ahead_on_points():
    sheet = game(["North", "South"], [{"scores": [30, 0]}], resigned_name="North", rules={"target": 0})
    assert sheet.explanation[-1].endswith("North came out ahead on points, but South still won the game.")
