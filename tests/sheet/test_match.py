import decimal
import math
from decimal import Decimal
from operator import attrgetter

import pytest

from ginrummy import Game, Stakes, match
from ginrummy.sheet.accounts import luck_chance
from ginrummy_app.operations import OPERATIONS
from tests.sheet.sheets import DEAD, PARTNERS, TWO, faults, knocked, owed, tables, won

answer = OPERATIONS["match"].answer
record = attrgetter("name", "games_played", "games_won", "rounds_won", "gins", "undercuts", "net_points", "net_amount")


def beats(winner, loser, points):
    return {"players": [winner, loser], "rounds": [won(winner, points)]}


def test_each_persons_record():
    partners = [
        tables(won("North", 30, outcome="big_gin"), won("West", 40)),  # North's table counts, though We lost the net.
        knocked("South", 9, 2),  # Nobody is named as the winner, so both opponents are.
        knocked("South", 9, 2, opponent_name="East"),
        won("They", 60, outcome="gin"),
        won("North", 50, outcome="gin"),  # After the end.
    ]
    evening = match([Game(teams=PARTNERS, rounds=partners), beats("NORTH", "Left", 20)])
    assert [record(player) for player in evening.players] == [
        ("North", 1, 0, 2, 1, 0, -134, None),
        ("South", 1, 0, 0, 0, 0, -134, None),
        ("East", 1, 1, 3, 1, 2, 134, None),
        ("West", 1, 1, 3, 1, 1, 134, None),
        ("Left", 0, 0, 0, 0, 0, 0, None),
    ]
    assert evening.unfinished == (1,)
    assert "On sheet 1, round 5 came after the end of the game, so it is not counted." in evening.explanation


@pytest.mark.parametrize(
    ("wins", "doubles", "games", "net", "unfinished"),
    [(2, True, 2, 220, (0,)), (3, False, 3, 330, ()), (3, True, 3, 440, ())],
    ids=["the third is open", "all three", "the third doubles"],
)
def test_each_hollywood_column_is_a_game(wins, doubles, games, net, unfinished):
    sheet = {"players": TWO, "rounds": [won("North", 110)] * wins}
    evening = match([sheet], rules={"three_games": True}, stakes=Stakes("1", doubles))
    assert record(evening.players[0]) == ("North", games, games, wins, 0, 0, net, str(net))
    assert (evening.unfinished, sum(game.debts[0].points for game in evening.games)) == (unfinished, net)


def test_a_sheets_own_rules_stand_whole():
    sheet = beats("North", "South", 110)
    reply = answer({"sheets": [sheet, sheet | {"rules": {}}, sheet | {"rules": None}], "rules": "classic"})
    assert [game["margin"] for game in reply["games"]] == [330, 110, 330]
    assert reply["rules"]["box_bonus"] == 20


def test_the_largest_debtor_pays_the_largest_creditor_afresh_each_time():
    sheets = [beats("A", "B", 110), beats("C", "B", 110), beats("A", "D", 105), beats("E", "D", 105)]
    evening = match(sheets, stakes={"per_point": "0.10"})
    assert owed(evening.payments) == [("B", "A", 215), ("D", "C", 110), ("D", "E", 100), ("B", "E", 5)]
    assert "B must pay E 5 points × 0.10 = 0.50." in evening.explanation


def test_ties_go_by_first_appearance():
    sheets = [{"players": ["D", "C"], "rounds": []}, beats("A", "B", 110), beats("C", "D", 110)]
    assert owed(match(sheets).payments) == [("D", "C", 110), ("B", "A", 110)]


AMOUNTS = [
    *[("0.05", "-5.50"), ("0.050", "-5.500"), (" .5", "-55.0"), ("1.000", "-110.000"), ("1000.0000", "-110000.0000")],
    *[(0.1, "-11.0"), (1e-4, "-0.0110"), (2.0, "-220"), (1e3, "-110000"), (1000, "-110000")],
    *[("0.00", "0.00"), (0, "0"), (Decimal("0.250"), "-27.500"), (Decimal("1E+2"), "-11000")],
]


@pytest.mark.parametrize(("per_point", "amount"), AMOUNTS, ids=repr)
def test_amounts_are_exact_and_have_the_places_of_the_stake(per_point, amount):
    with decimal.localcontext(prec=2):
        reply = answer({"sheets": [beats("North", "South", 110)], "stakes": {"per_point": per_point}})
    assert (reply["players"][1]["net_amount"], reply["payments"][0]["amount"]) == (amount, amount.lstrip("-"))


@pytest.mark.parametrize(
    "per_point",
    ["-1", "1000.01", "0.00001", "0.05000", "1e2", "NaN", "0,05", "٥", "", 0.1 + 0.2, 1e-5, 1001, True, [1]],
    ids=repr,
)
def test_a_stake_that_is_not_a_plain_decimal_is_refused(per_point):
    request = {"sheets": [beats("North", "South", 110)], "stakes": {"per_point": per_point}}
    assert faults(answer, request) == faults(match, **request) == [("invalid_value", "/stakes/per_point")]


SHEET = {"teams": PARTNERS, "rounds": []}
REFUSALS = {
    "no sheets": ({"sheets": []}, ["invalid_value /sheets"]),
    "no stake": ({"sheets": [SHEET], "stakes": {}}, ["missing_field /stakes/per_point"]),
    "an empty sheet": ({"sheets": [SHEET, {}]}, ["missing_field /sheets/1/players", "missing_field /sheets/1/rounds"]),
    "a sheet's rules": ({"sheets": [SHEET | {"rules": {"target": -1}}]}, ["invalid_value /sheets/0/rules/target"]),
    "two sheets' tables": (
        {"sheets": [SHEET | {"rounds": [DEAD, tables(DEAD, DEAD, won("Left", 5))]}] * 2},
        [f"unknown_player /sheets/{sheet}/rounds/1/tables/2/winner_name" for sheet in (0, 1)],
    ),
    "the match's rules reach a table": (
        {"sheets": [SHEET | {"rounds": [tables(knocked("We", 1, 9))]}], "rules": "oklahoma"},
        ["first_upcard_required /sheets/0/rounds/0/tables/0/first_upcard"],
    ),
}


@pytest.mark.parametrize(("fields", "expected"), REFUSALS.values(), ids=REFUSALS)
def test_a_fault_points_at_its_sheet_round_and_table(fields, expected):
    assert sorted(faults(answer, fields)) == sorted(faults(match, **fields)) == [tuple(f.split()) for f in expected]


def test_limits_are_checked_before_the_contents_are_read():
    def sheet(rounds, each=1):
        return SHEET | {"rounds": [{"tables": ["unread"] * each}] * rounds}

    assert faults(answer, {"sheets": ["unread"] * 2001}) == [("too_many", "/sheets")]
    assert faults(answer, {"sheets": [sheet(5000, 4), {"rounds": [7]}]}) == [("too_many", "/sheets")]
    assert faults(answer, {"sheets": [sheet(5001)]}) == [("too_many", "/sheets/0/rounds")]
    assert faults(OPERATIONS["game"].answer, sheet(3334, 6)) == [("too_many", "/rounds")]


def test_the_longest_match_is_taken_and_explained_in_brief():
    reply = answer({"sheets": [{"players": TWO, "rounds": [DEAD] * 9 + [won("South", 110)]}] * 2000})
    assert (len(reply["games"]), reply["players"][1]["streak"]) == (2000, 2000)
    assert reply["explanation"][0] == "The lead is with South, by 2000 games: 2000 won, against 0 for North."
    assert len(reply["explanation"]) < 10


@pytest.mark.parametrize(("wins", "losses"), [(0, 0), (1, 0), (5, 0), (9, 1), (6, 6), (30, 17)])
def test_luck_is_the_share_of_all_splits_that_are_as_uneven(wins, losses):
    games = wins + losses
    as_uneven = sum(math.comb(games, each) for each in range(games + 1) if abs(2 * each - games) >= wins - losses)
    assert luck_chance(wins, losses) == luck_chance(losses, wins) == as_uneven / 2**games


@pytest.mark.parametrize(
    ("games", "lead"),
    [
        (
            [("AB", 110, 20), ("AB", 70, 105)],
            "The lead is with A, on net points: 55, against −55 for B. Each has won 1 game.",
        ),
        (
            [("AB", 110, 20), ("BC", 110, 20), ("CA", 110, 20)],
            "The lead is shared: A, B and C have each won 1 game.",
        ),
    ],
)
def test_the_lead_among_equal_winners(games, lead):
    sheets = [{"players": list(names), "final_scores": scores} for names, *scores in games]
    assert match(sheets).explanation[0] == lead


def test_the_sheets_with_warnings_are_listed():
    sheets = [{"players": TWO, "rounds": [{"scores": [17, 0], "written_totals": [total, 0]}]} for total in (17, 71)]
    assert match(sheets).warned == (1,)


def test_a_long_match_names_only_its_first_warnings_and_unfinished_sheets():
    said = match([{"players": TWO, "rounds": [{"scores": [17, 0], "written_totals": [71, 0]}]}] * 11).explanation
    assert "Nothing is settled for 11 unfinished sheets: 1, 2, 3, 4, 5, 6 and others." in said
    assert [sentence[:11] for sentence in said if "71" in sentence] == [f"On sheet {n}," for n in range(1, 7)]
    assert said[-1].startswith("Later sheets have 5 more warnings.")


def test_hollywoods_games_are_no_test_of_luck():
    sweep = {"players": TWO, "rounds": [won("North", 110)] * 3, "rules": "hollywood"}
    said = match([sweep] * 2 + [beats("East", "West", 110)] * 6).explanation
    [series], [singles] = ([line for line in said if line.startswith(f"Between {name}")] for name in ("North", "East"))
    assert "6–0, which is no test of luck" in series
    assert "6–0, which is unlikely to be luck alone" in singles
