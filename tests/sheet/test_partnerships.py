import pytest

from ginrummy import Round, Rules, Team, game
from ginrummy_app.operations import OPERATIONS
from tests.samples import ROUND
from tests.sheet.sheets import CAPTAIN, DEAD, PARTNERS, TWO, faults, knocked, owed, tables, won

GIN = {"outcome": "gin"}
# The round's outcome, winner and points, each team's boxes, and who deals next.
NETS = {
    "both win": ([won("North", 16), won("South", 12)], ("net", "We", 28, [1, 0], "They")),
    "one each": ([won("North", 7), won("West", 13)], ("net", "They", 6, [0, 1], "They")),
    "one is dead": ([DEAD, won("they", 13)], ("net", "They", 13, [0, 1], "They")),
    "an undercut": ([knocked("North", 9, 4)], ("net", "They", 30, [0, 2], "They")),
    "two gins": ([won("North", 30, **GIN), won("South", 40, **GIN)], ("net", "We", 70, [5, 0], "They")),
    "the gin is outweighed": ([won("North", 30, **GIN), won("West", 31)], ("net", "They", 1, [0, 1], "They")),
    "they cancel": ([won("North", 30, **GIN), won("West", 30)], ("tie", None, 0, [0, 0], "They")),
    "dead and tied": ([DEAD, {"outcome": "tie"}], ("tie", None, 0, [0, 0], "They")),
    "all dead": ([DEAD, DEAD], ("dead", None, 0, [0, 0], "We")),
}


@pytest.mark.parametrize(("hands", "expected"), NETS.values(), ids=NETS)
def test_tables_are_netted(hands, expected):
    sheet = game(None, [tables(*hands)], teams=PARTNERS, rules=Rules(gin_extra_boxes=2, undercut_extra_boxes=1))
    (row,), boxes = sheet.rounds, [line.boxes for line in sheet.games[0].players]
    assert (row.outcome, row.winner_name, row.points, boxes, sheet.next_dealer_name) == expected


def test_each_table_has_its_own_upcard_and_working():
    hands = [Round(knocker_name="North", first_upcard="10S", **ROUND), won("West", 6, first_upcard="2H")]
    teams = [Team("We", ("North", "South")), Team("They", ("East", "West"))]
    sheet = game(None, [Round(tables=hands), won("East", 5)], teams=teams, rules="oklahoma")
    netted, plain = sheet.rounds
    assert [(table.winner_name, table.points) for table in netted.tables] == [("We", 36), ("They", 6)]
    assert (netted.tables[0].score.breakdown.multiplier, netted.score, plain.tables) == (2, None, None)
    assert sheet.explanation[0] == "Round 1 nets 36 (North) − 6 (West) = 30 for We."


@pytest.mark.parametrize(
    "round_", [tables(DEAD, dealer_name="West"), tables(DEAD, DEAD | {"dealer_name": "They"})], ids=["round", "table"]
)
def test_a_dealer_is_a_team(round_):
    sheet = game(None, [DEAD, round_], teams=PARTNERS, first_dealer_name="South")
    assert [row.dealer_name for row in sheet.rounds] == ["We", "They"]


@pytest.mark.parametrize(
    ("teams", "winner", "debts"),
    [
        (PARTNERS, "South", [("East", "North", 110), ("West", "South", 110)]),
        (CAPTAIN, "North", [("East", "North", 110), ("South", "North", 110), ("West", "North", 110)]),
        (CAPTAIN[::-1], "West", [("North", "East", 110), ("North", "South", 110), ("North", "West", 110)]),
    ],
    ids=["partners pair off", "the captain wins", "the captain loses"],
)
def test_debts_are_between_people(teams, winner, debts):
    assert owed(game(None, [won(winner, 110)], teams=teams).games[0].debts) == debts


def teams_of(first, second, names=("We", "They")):
    return {"teams": [{"name": name, "players": list(side)} for name, side in zip(names, (first, second), strict=True)]}


def playing(round_):
    return {"teams": PARTNERS, "rounds": [DEAD, round_]}


REFUSALS = {
    "nobody": ({}, "missing_field /players"),
    "players too": ({"teams": PARTNERS, "players": TWO}, "conflicting_fields /teams"),
    "one team": ({"teams": PARTNERS[:1]}, "invalid_value /teams"),
    "three teams": ({"teams": PARTNERS + CAPTAIN[:1]}, "too_many /teams"),
    "unequal": (teams_of("AB", "CDE"), "invalid_value /teams"),
    "seven": (teams_of("A", "BCDEFGH"), "too_many /teams/1/players"),
    "empty": (teams_of("", "B"), "invalid_value /teams/0/players"),
    "nameless": ({"teams": [{"players": ["A"]}, CAPTAIN[0]]}, "missing_field /teams/0/name"),
    "blank": (teams_of("A ", "CD"), "invalid_value /teams/0/players/1"),
    "in both teams": (teams_of("AB", "Ca"), "invalid_value /teams/1/players/1"),
    "one name for both": (teams_of("A", "B", ("We", "WE")), "invalid_value /teams/1/name"),
    "a partner has the team's name": (teams_of("AB", "CD", "AX"), "invalid_value /teams/0/players/0"),
    "a lone player has the other's": (teams_of("A", "B", "XA"), "invalid_value /teams/1/name"),
    "tables for players": ({"players": TWO, "rounds": [tables(DEAD)]}, "conflicting_fields /rounds/0/tables"),
    "no tables": (playing(tables()), "missing_field /rounds/1/winner_name"),
    "seven tables": (playing(tables(*[DEAD] * 7)), "too_many /rounds/1/tables"),
    "a null table": (playing(tables(DEAD, None)), "invalid_value /rounds/1/tables/1"),
    "tables in a table": (playing(tables(DEAD | tables(DEAD))), "unknown_field /rounds/1/tables/0/tables"),
    "points too": (playing(tables(DEAD, final_points=5)), "conflicting_fields /rounds/1/final_points"),
    "a stranger": (playing(tables(DEAD, won("Left", 5))), "unknown_player /rounds/1/tables/1/winner_name"),
    "against a partner": (
        playing(won("North", 5, opponent_name="South")),
        "conflicting_fields /rounds/1/opponent_name",
    ),
    "both deal": (
        playing(tables(DEAD | {"dealer_name": "East"}, dealer_name="We")),
        "conflicting_fields /rounds/1/tables/0/dealer_name",
    ),
}


@pytest.mark.parametrize(("fields", "fault"), REFUSALS.values(), ids=REFUSALS)
def test_the_api_and_the_library_refuse_alike(fields, fault):
    request = {"players": None, "rounds": []} | fields
    assert faults(OPERATIONS["game"].answer, request) == faults(game, **request) == [tuple(fault.split())]
