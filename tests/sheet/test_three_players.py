import pytest

from ginrummy import Rules, game
from tests.sheet.sheets import DEAD, THREE, faults, knocked, owed, won

# Each round's dealer and idle player by their initials, and then the next round's.
SEATINGS = {
    "the loser sits out": ([won("North", 5), won("East", 5), won("East", 5)], "NE ES SN NS"),
    "an undercut knocker lost": ([knocked("North", 9, 2)], "NE EN"),
    "nobody won": ([DEAD, {"outcome": "tie"}, knocked("South", 20, 5)], "NE NE NE NE"),
    "the idle player won": ([won("East", 5, opponent_name="North")], "NS SN"),
    "the idle player benches the dealer": ([won("East", 5, opponent_name="South")], "EN NS"),
    "the opponent benches the dealer": ([won("South", 5, opponent_name="East")], "EN NE"),
    "the opponent was due": ([won("South", 5, opponent_name="North")], "NE EN"),
    "an override outlasts a tie": ([knocked("East", 4, 4, opponent_name="South")], "EN EN"),
    "a corrected dealer": ([DEAD | {"dealer_name": "South"}], "SE SE"),
    "both corrected": ([won("East", 5, opponent_name="North", dealer_name="East")], "ES SN"),
}


@pytest.mark.parametrize("rotation", ["alternate", "winner"])
@pytest.mark.parametrize(("rounds", "seats"), SEATINGS.values(), ids=SEATINGS)
def test_who_deals_and_who_sits_out(rounds, seats, rotation):
    sheet = game(THREE, rounds, rules=Rules(dealer_rotation=rotation))
    names = [
        *((row.dealer_name, row.idle_name) for row in sheet.rounds),
        (sheet.next_dealer_name, sheet.next_idle_name),
    ]
    assert " ".join(dealer[0] + idle[0] for dealer, idle in names) == seats


def test_the_first_dealer_plays_the_next_name_going_round():
    assert game(THREE, [], first_dealer_name="East").next_idle_name == "South"


def test_an_undercut_goes_to_whoever_played_the_knocker():
    rounds = [knocked("North", 9, 2), knocked("South", 9, 2, opponent_name="North")]
    assert [row.winner_name for row in game(THREE, rounds).rounds] == ["South", "North"]


REFUSALS = {
    "an idle winner": ([won("East", 5)], ("missing_field", "/rounds/0/opponent_name")),
    "an idle knocker": ([won("North", 5), knocked("South", 1, 9)], ("missing_field", "/rounds/1/opponent_name")),
    "an idle dealer": ([DEAD | {"dealer_name": "East"}], ("conflicting_fields", "/rounds/0/dealer_name")),
    "a benched dealer": (
        [won("East", 5, opponent_name="South", dealer_name="North")],
        ("conflicting_fields", "/rounds/0/dealer_name"),
    ),
    "one's own opponent": ([won("North", 5, opponent_name="north")], ("conflicting_fields", "/rounds/0/opponent_name")),
    "nobody's opponent": ([DEAD | {"opponent_name": "East"}], ("conflicting_fields", "/rounds/0/opponent_name")),
    "a stranger": ([won("East", 5, opponent_name="West")], ("unknown_player", "/rounds/0/opponent_name")),
    "no knock-on fault": ([won("Norht", 5), won("East", 5)], ("unknown_player", "/rounds/0/winner_name")),
}


@pytest.mark.parametrize(("rounds", "fault"), REFUSALS.values(), ids=REFUSALS)
def test_refusals(rounds, fault):
    assert faults(game, THREE, rounds) == [fault]


def test_a_round_that_names_both_players_lets_the_seating_be_checked_again():
    rounds = [won("Norht", 5), won("East", 5, opponent_name="North"), won("North", 5)]
    assert [pointer for _, pointer in faults(game, THREE, rounds)] == [
        "/rounds/0/winner_name",
        "/rounds/2/opponent_name",
    ]


def test_a_shutout_is_in_one_pairs_debt_and_in_no_total():
    sheet = game(THREE, [won("South", 30), won("East", 100)], rules="classic")
    (standing,) = sheet.games
    assert [(line.shutout_bonus, line.total) for line in standing.players] == [(0, 0), (0, 50), (0, 220)]
    assert (standing.margin, sheet.next_idle_name) == (170, None)
    assert owed(standing.debts) == [("North", "South", 50), ("North", "East", 320), ("South", "East", 170)]
    assert "North lost 220 − 0 + 100 for the shutout = 320 to East." in sheet.explanation
    assert [line.shutout_owed for line in sheet.games[0].players] == [100, 0, 0]


def test_a_shutout_is_set_against_boxes_that_outweigh_the_win():
    rounds = [won("South", 0, opponent_name="North")] * 3 + [won("North", 101, opponent_name="South")]
    sheet = game(THREE, rounds, rules=Rules(box_bonus=100, shutout_bonus=40))
    assert owed(sheet.games[0].debts)[0] == ("North", "South", 59)
    assert "North lost 300 − 201 − 40 for the shutout = 59 to South." in sheet.explanation


def test_under_hollywood_each_player_has_their_own_reach():
    rounds = [won("North", 10), won("North", 20), won("South", 5), won("East", 7), won("North", 1)]
    assert [g.running[-1] for g in game(THREE, rounds, rules="hollywood").games] == [(31, 5, 7), (21, 0, 0), (1, 0, 0)]
