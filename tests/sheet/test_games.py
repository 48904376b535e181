from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy import PRESETS, Defender, Knocker, Round, Rules, game

PLAYERS = ["North", "South"]
NAMES = st.sampled_from(PLAYERS)
UPCARDS = st.sampled_from(["AS", "5S", "9H", "KD"])
WINS = st.sampled_from(["knock", "gin", "undercut"])
ROUNDS = st.one_of(
    st.builds(
        Round,
        knocker_name=NAMES,
        knocker=st.builds(Knocker, deadwood=st.integers(0, 12)),
        defender=st.builds(Defender, deadwood=st.integers(0, 40)),
        first_upcard=UPCARDS,
    ),
    st.builds(Round, winner_name=NAMES, outcome=WINS, points_before_bonus=st.integers(0, 40), first_upcard=UPCARDS),
    st.builds(Round, winner_name=NAMES, outcome=WINS, final_points=st.integers(1, 70)),
    st.builds(Round, outcome=st.sampled_from(["dead", "tie"])),
)
SHEETS = st.lists(ROUNDS, max_size=20) | st.lists(ROUNDS, min_size=10, max_size=25)
RULES = st.builds(
    replace,
    st.sampled_from(list(PRESETS.values())),
    target=st.integers(1, 200),
    box_bonus=st.integers(0, 25),
    boxes_count_toward_target=st.booleans(),
    gin_extra_boxes=st.integers(0, 2),
    undercut_extra_boxes=st.integers(0, 1),
    shutout_doubles=st.sampled_from(["nothing", "points", "points_and_game_bonus", "everything"]),
    three_games=st.booleans(),
    dealer_rotation=st.sampled_from(["alternate", "winner", "loser"]),
)


def won(name, points):
    return Round(winner_name=name, final_points=points)


@given(SHEETS, RULES)
def test_totals_are_the_sum_of_their_parts(rounds, rules):
    sheet = game(PLAYERS, rounds, rules=rules)
    for standing in sheet.games:
        totals = {p.name: p.points + p.box_bonus + p.game_bonus + p.shutout_bonus for p in standing.players}
        assert totals == {player.name: player.total for player in standing.players}
        if standing.finished:
            assert standing.margin == 2 * totals[standing.winner_name] - sum(totals.values())
    if not rules.three_games:
        for player in sheet.games[0].players:
            assert player.points == sum(r.points for r in sheet.rounds if r.counted and r.winner_name == player.name)


@given(SHEETS, RULES, st.integers(0, 25))
def test_a_prefix_of_a_sheet_gives_a_prefix_of_running(rounds, rules, cut):
    whole, part = game(PLAYERS, rounds, rules=rules), game(PLAYERS, rounds[:cut], rules=rules)
    assert part.rounds == whole.rounds[:cut]
    assert [standing.running for standing in part.games] == [standing.running[:cut] for standing in whole.games]


@given(SHEETS, RULES)
def test_swapping_the_players_mirrors_the_result(rounds, rules):
    sheet = game(PLAYERS, rounds, rules=rules)
    swapped = game(PLAYERS[::-1], rounds, first_dealer_name=PLAYERS[0], rules=rules)
    assert (swapped.rounds, swapped.next_dealer_name) == (sheet.rounds, sheet.next_dealer_name)
    assert list(swapped.games) == [
        replace(standing, players=standing.players[::-1], running=tuple(pair[::-1] for pair in standing.running))
        for standing in sheet.games
    ]


@given(SHEETS, RULES)
def test_no_counted_win_is_lost_under_hollywood(rounds, rules):
    sheet = game(PLAYERS, rounds, rules=replace(rules, three_games=True, boxes_count_toward_target=False))
    for index, row in enumerate(sheet.rounds):
        for seat, name in enumerate(PLAYERS):
            gains = {g.running[index][seat] - (g.running[index - 1][seat] if index else 0) for g in sheet.games}
            earned = row.points if row.counted and row.winner_name == name else 0
            assert gains | {0} == {0, earned}


@pytest.mark.parametrize(("preset", "finished"), [("standard", False), ("modern", True)])
def test_exactly_100(preset, finished):
    assert game(PLAYERS, [won("North", 100)], rules=preset).finished is finished


def test_the_game_bonus_goes_to_the_player_who_undercuts_past_the_target():
    undercut = Round(knocker_name="North", knocker=Knocker(deadwood=9), defender=Defender(deadwood=5))
    (standing,) = game(PLAYERS, [won("North", 95), won("South", 80), undercut], rules="modern").games
    assert standing.winner_name == "South"
    assert [player.game_bonus for player in standing.players] == [0, 100]


def test_the_losers_boxes_outweigh_the_winners_total():
    sheet = game(PLAYERS, [won("South", 9)] * 10 + [won("North", 100)], rules="modern")
    assert (sheet.games[0].winner_name, sheet.games[0].margin) == ("North", 225 - 340)
    assert "North has 100 points + 25 for 1 box at 25 + 100 for the game = 225." in sheet.explanation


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
    sheet = game(PLAYERS, rounds, rules=Rules(game_bonus=100, box_bonus=25, **shutout))
    assert sheet.games[0].players[0].total == total


def test_an_illegal_knock_and_a_round_after_the_end_cost_nothing_and_are_pointed_out():
    illegal = Round(knocker_name="South", knocker=Knocker(deadwood=11), defender=Defender(deadwood=30))
    sheet = game(PLAYERS, [illegal, won("North", 101), won("South", 50)])
    assert [(row.dealer_name, row.counted) for row in sheet.rounds] == [
        ("North", True),
        ("North", True),
        ("South", False),
    ]
    assert sheet.games[0].running == ((0, 0), (101, 0), (101, 0))
    assert "Round 1 is an illegal knock" in " ".join(sheet.explanation)
    assert "Round 3 came after the end" in " ".join(sheet.explanation)


def test_final_points_below_the_bonus_earn_a_warning():
    sheet = game(PLAYERS, [Round(winner_name="North", outcome="gin", final_points=12)])
    assert "12 is less than the gin bonus of 25" in sheet.explanation[-1]
