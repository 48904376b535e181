import pytest

from ginrummy import Defender, Knocker, game, score
from tests.sheet.sheets import DEAD, PARTNERS, TWO, knocked, tables, won

CASES = {
    "over the limit": (knocked("North", 11, 30), "standard", ["illegal_knock"]),
    "entered as illegal": ({"outcome": "illegal_knock"}, "standard", ["illegal_knock"]),
    "no points": (won("North", 0), "standard", ["win_without_points"]),
    "only the bonus": (won("North", 25, outcome="gin"), "standard", []),
    "under the bonus": (won("North", 24, outcome="undercut"), "standard", ["less_than_bonus"]),
    "under the knock bonus": (won("North", 9), {"knock_bonus": 10}, ["less_than_bonus"]),
    "under the doubled bonus": (won("North", 49, outcome="gin", first_upcard="5S"), "oklahoma", ["less_than_bonus"]),
    "gin for nothing": (won("North", 0, outcome="gin"), "standard", ["win_without_points", "less_than_bonus"]),
    "too many before the bonus": ({"winner_name": "North", "points_before_bonus": 180}, {}, ["impossible_points"]),
    "a tie": ({"outcome": "tie"}, "standard", []),
    "a tie that would undercut": ({"outcome": "tie"}, "classic", ["tie_not_played"]),
}


@pytest.mark.parametrize(("hand", "rules", "codes"), CASES.values(), ids=CASES)
def test_a_slip_is_pointed_out_at_its_round_and_table(hand, rules, codes):
    for round_, table in ((hand, None), (tables(DEAD, hand), 1)):
        sheet = game(None, [DEAD, round_], teams=PARTNERS, rules=rules)
        assert [(w.code, w.round, w.table) for w in sheet.warnings] == [(code, 1, table) for code in codes]
        assert {warning.detail for warning in sheet.warnings} <= set(sheet.explanation)


@pytest.mark.parametrize(
    ("rules", "knocker", "defender"),
    [
        ({}, Knocker(deadwood=0), 98),
        ({"preset": "oklahoma"}, Knocker(big_gin=True), 98),
        ({"hand_size": 7, "ace_value": 15}, Knocker(deadwood=0), 80),
        ({"knock_bonus": 50}, Knocker(deadwood=1), 98),
        ({"undercut_bonus": 500}, Knocker(deadwood=10), 0),
    ],
    ids=["gin", "doubled big gin", "other hands", "knock", "undercut"],
)
def test_points_are_impossible_from_one_over_the_best_round(rules, knocker, defender):
    best = score(knocker, Defender(deadwood=defender), rules=rules, first_upcard="KS").points
    sheet = game(TWO, [won("North", best), won("North", best + 1)], rules=rules | {"target": 9999})
    assert [(warning.code, warning.round) for warning in sheet.warnings] == [("impossible_points", 1)]


def test_a_net_is_no_slip_however_large_or_even():
    rounds = [tables(won("North", 9), won("East", 9)), tables(won("North", 99), won("South", 99))]
    assert game(None, rounds, teams=PARTNERS, rules="modern").warnings == ()


def test_each_round_after_the_end_has_a_warning_and_all_share_a_sentence():
    sheet = game(TWO, [won("North", 101), DEAD, won("South", 5)])
    assert [(w.code, w.round) for w in sheet.warnings] == [("after_the_end", 1), ("after_the_end", 2)]
    assert [said for said in sheet.explanation if "after the end" in said] == [
        "Rounds 2 to 3 came after the end of the game, so they are not counted."
    ]
