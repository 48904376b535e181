import re

import pytest

from ginrummy import game, match
from tests.sheet.sheets import won

SPELLINGS = [
    ("O'Neil", "O\u2019Neil"),
    ("O'Neil", "o\u00b4neil"),
    ("Mary Ann", "Mary  Ann"),
    ("Mary Ann", "Mary\u00a0\u200bAnn\u200e"),
    ("Anne-Marie", "Anne\u2013Marie"),
    ("Anne-Marie", "Anne\u2011Marie"),
]


def sheet(winner, loser):
    return {"players": [winner, loser], "rounds": [won(winner, 110)]}


@pytest.mark.parametrize(("name", "other"), SPELLINGS)
def test_two_spellings_are_one_person(name, other):
    evening = match([sheet(name, "South"), sheet("South", other)])
    assert ([player.name for player in evening.players], evening.payments) == ([name, "South"], ())
    assert game([name, "South"], [won(other, 5)]).rounds[0].winner_name == name


def test_a_sheet_that_lists_both_spellings_means_two_people():
    straight, curly = SPELLINGS[0]
    assert game([straight, curly], [won(curly, 5)]).games[0].running == ((0, 5),)
    evening = match([sheet(straight, "South"), sheet(curly, straight)])
    assert [(player.name, player.net_points) for player in evening.players] == [
        (straight, 0),
        ("South", -110),
        (curly, 110),
    ]


@pytest.mark.parametrize(("name", "other"), [("Ann A", "Anna"), ("Rene", "René"), ("ONeil", "O'Neil")])
def test_other_differences_make_another_person(name, other):
    assert len(match([sheet(name, "South"), sheet("South", other)]).players) == 3


def test_no_sentence_has_a_verb_that_fits_only_some_names():
    players = ["You", "I", "The Smiths"]
    going = {"players": players, "rounds": [won("You", 5)]}
    over = going | {"rounds": [won("You", 5), won("You", 110)]}
    said = " ".join([*game(**going).explanation, *match([going, over], rules="modern").explanation])
    verbs = set(re.findall(r"\b(?:You|I|The Smiths) ([a-z]+)", said)) - {"and", "it"}
    assert verbs == {"will", "reached", "scored", "finished", "lost", "must"}
