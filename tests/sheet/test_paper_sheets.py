"""Sheets as people keep them: a figure for each player, and running totals to check."""

import random
from itertools import accumulate

import pytest

from ginrummy import game, match
from ginrummy_app.operations import OPERATIONS
from tests.sheet.sheets import FORMATS, PARTNERS, THREE, TWO, faults, knocked, random_sheet, tables, won


def paper(*rows):
    return [{"scores": scores, "written_totals": totals} for scores, totals in rows]


def slips(sheet):
    return [(warning.round, warning.detail) for warning in sheet.warnings if warning.code == "total_differs"]


def test_scores_are_final_points_or_a_dead_hand():
    rules = {"preset": "modern", "gin_extra_boxes": 2}
    by_scores = [
        {"scores": [17, None]},
        {"scores": [0, 0]},
        {"outcome": "Misdeal"},
        {"scores": [0, 99], "outcome": "gin"},
    ]
    by_name = [won("We", 17), {"outcome": "dead"}, {"outcome": "dead"}, won("They", 99, outcome="gin")]
    request = {"teams": PARTNERS, "rules": rules}
    answer = OPERATIONS["game"].answer
    assert answer(request | {"rounds": by_scores}) == answer(request | {"rounds": by_name})
    assert game(None, by_scores, **request) == game(None, by_name, **request)


def test_any_of_three_columns_may_score_and_the_guess_at_the_seats_is_owned_up_to():
    sheet = game(THREE, [{"scores": [0, 0, 9]}, {"scores": [5, 0, 0]}])
    assert sheet.games[0].running == ((0, 0, 9), (5, 0, 9))
    assert [(row.dealer_name, row.idle_name) for row in sheet.rounds] == [("East", "North"), ("North", "South")]
    assert "round 1 was due to sit out" in sheet.explanation[-1]
    assert game(THREE, [{"scores": [0, 0, 9], "dealer_name": "North"}]).rounds[0].idle_name == "South"


@pytest.mark.parametrize(
    ("round_", "fault"),
    [
        ({"scores": [17, 3]}, "invalid_value scores"),
        ({"scores": [17]}, "invalid_value scores"),
        ({"scores": [17, 0, 0]}, "too_many scores"),
        ({"scores": [-17, 0]}, "invalid_value scores/0"),
        ({"scores": "17 0"}, "invalid_value scores"),
        ({"scores": [17, 0], "winner_name": "We"}, "conflicting_fields winner_name"),
        ({"scores": [17, 0], "outcome": "misdeal"}, "conflicting_fields outcome"),
        ({"scores": [0, 0], "outcome": "gin"}, "conflicting_fields outcome"),
        (tables(won("We", 5), scores=[5, 0]), "conflicting_fields scores"),
        (tables(won("We", 5, written_totals=[5, 0])), "unknown_field tables/0/written_totals"),
        (won("We", 5, written_totals=[5]), "invalid_value written_totals"),
        (won("We", 5, written_totals=[5, "x"]), "invalid_value written_totals/1"),
    ],
)
def test_the_api_and_the_library_refuse_alike(round_, fault):
    code, field = fault.split()
    request = {"players": None, "teams": PARTNERS, "rounds": [round_]}
    assert faults(OPERATIONS["game"].answer, request) == faults(game, **request) == [(code, f"/rounds/0/{field}")]


def test_written_totals_are_refused_under_three_games():
    refused = faults(game, TWO, paper(([5, 0], [5, 0])), rules="hollywood")
    assert refused == [("conflicting_fields", "/rounds/0/written_totals")]


@pytest.mark.parametrize(
    ("round_", "totals", "rules", "words"),
    [
        ({"scores": [28, 0]}, [35, 0], None, "35 for North written down, which should be 45"),
        ({"scores": [28, 0]}, [35, 0], None, "the sum: 17 + 28 = 45"),
        ({"scores": [28, 0]}, [45, 3], None, "the sum: there was nothing to add to 0"),
        ({"scores": [28, 0]}, [17, 28], None, "the wrong column: the 28 of round 2 went to South"),
        ({"scores": [28, 0]}, [20, 0], None, "a forgotten bonus: 25 for gin or an undercut"),
        (knocked("North", 9, 5), [17, 4], None, "a forgotten bonus: 25 for an undercut"),
        (knocked("North", 2, 30), [20, 0], None, "the sum"),
        (knocked("North", 2, 30, first_upcard="5S"), [45, 0], {"spades_double": True}, "28 for the spade"),
    ],
)
def test_the_likely_slip(round_, totals, rules, words):
    rounds = [*paper(([17, 0], [17, 0])), round_ | {"written_totals": totals}]
    [(index, detail)] = slips(game(TWO, rounds, rules=rules))
    assert (index, words in detail) == (1, True), detail


def test_a_slip_is_reported_where_it_is_new_and_not_where_it_is_carried_or_corrected():
    rounds = paper(([10, 0], [11, 0]), ([10, 0], [21, 0]), ([0, 10], [21, 12]), ([10, 0], [30, 12]), ([0, 0], [30, 10]))
    assert [index for index, _ in slips(game(TWO, rounds))] == [0, 2]
    assert "On sheet 1, round 1 has 11 for North" in " ".join(match([{"players": TWO, "rounds": rounds}]).explanation)


def test_the_last_line_may_include_the_closing_bonuses():
    for totals, count in (([110, 0], 0), ([345, 0], 0), ([340, 0], 1)):
        assert len(slips(game(TWO, paper(([110, 0], totals)), rules="modern"))) == count


@pytest.mark.parametrize("kind", FORMATS)
def test_one_slip_is_reported_at_its_round_and_at_no_other(kind):
    dice = random.Random(kind)
    for _ in range(40):
        sheet = random_sheet(dice, kind)
        sheet["rules"] |= {"three_games": False}
        right = game(**sheet)
        if not (counted := sum(row.counted for row in right.rounds)):
            continue
        running = right.games[0].running
        at, side = dice.randrange(counted), dice.randrange(len(running[0]))
        error = dice.choice([error for error in (-10, -1, 1, 9, 10) if running[at][side] + error >= 0])
        carried = list(accumulate(error * (index == at) for index in range(len(running))))
        for errors, expected in (([0] * len(running), []), (carried, [at])):
            for round_, totals, off in zip(sheet["rounds"], running, errors, strict=True):
                round_["written_totals"] = [total + off * (each == side) for each, total in enumerate(totals)]
            checked = game(**sheet)
            assert ([index for index, _ in slips(checked)], checked.games) == (expected, right.games)
