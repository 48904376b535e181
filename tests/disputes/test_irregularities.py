import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import GinRummyError, dispute, score
from tests.samples import DEFENDER, GIN, KNOCKER, TWO_WAYS
from tests.strategies import dense_rounds

ACE_HIGH = {"hand": "QH KH AH 2C 3C 4C 7D 7H 7S 5S", "melds": ["QH KH AH", "2C 3C 4C", "7D 7H 7S"]}
SMALL_PAIR = {"hand": "AS 2S 7H 8H 9H 10H KC KD KS 2C", "melds": ["AS 2S", "7H 8H 9H 10H", "KC KD KS"]}
NO_HEARTS = "5C 6C JH QC QD QS 3D 4D 9S 10S"

# The knocker, the defender, what is found, the ruling, and the score as declared.
ROUNDS = {
    "a count that follows from a false meld is no miscount": (
        ACE_HIGH | {"deadwood": 5, "unmatched": "5S"},
        {"deadwood": 30},
        ["invalid_meld knocker", "illegal_knock knocker"],
        "illegal_knock 0",
        "knock 25",
    ),
    "a false meld and a miscount": (
        ACE_HIGH | {"deadwood": 4},
        {"deadwood": 30},
        ["invalid_meld knocker", "miscount knocker", "illegal_knock knocker"],
        "illegal_knock 0",
        "knock 26",
    ),
    "a layoff on a false meld stands only as declared": (
        ACE_HIGH,
        {"hand": NO_HEARTS, "layoffs": "JH", "deadwood": 37},
        ["invalid_meld knocker", "illegal_knock knocker"],
        "illegal_knock 0",
        "knock 32",
    ),
    "an index counts the false meld too": (
        SMALL_PAIR,
        {"hand": DEFENDER, "layoffs": [{"card": "JH", "meld": 1}]},
        ["invalid_meld knocker"],
        "knock 32",
        "knock 35",
    ),
    "a false gin opens the melds to layoffs": (
        {"hand": KNOCKER, "deadwood": 0},
        {"hand": DEFENDER, "deadwood": 47},
        ["miscount knocker"],
        "knock 18",
        "gin 72",
    ),
    "a knock that was legal after all": (
        {"hand": KNOCKER, "deadwood": 12},
        DEFENDER,
        ["miscount knocker"],
        "knock 18",
        "illegal_knock 0",
    ),
    "a card left out of the unmatched": (
        KNOCKER,
        {"hand": DEFENDER, "unmatched": "3D 4D 9S"},
        ["miscount defender"],
        "knock 18",
        "knock 8",
    ),
    "a layoff that skips a card": (
        KNOCKER,
        {"hand": DEFENDER, "layoffs": "5H JH", "deadwood": 32},
        ["invalid_layoff defender"],
        "knock 29",
        "knock 24",
    ),
    "layoffs against a gin given by count": (
        {"deadwood": 0},
        {"hand": DEFENDER, "layoffs": "JH 6H"},
        ["invalid_layoff defender"] * 2,
        "gin 72",
        "gin 56",
    ),
    "a card of a false meld is not the discard": (
        SMALL_PAIR | {"hand": "AS 2S 7H 8H 9H 10H KC KD KS AC AD"},
        {"deadwood": 20},
        ["invalid_meld knocker"],
        "knock 16",
        "knock 19",
    ),
    "a count made before the knock was seen to be illegal": (
        KNOCKER.replace("5C", "9C"),
        {"hand": DEFENDER, "deadwood": 26},
        ["illegal_knock knocker"],
        "illegal_knock 0",
        "knock 14",
    ),
}


def in_brief(result):
    return f"{result.outcome} {result.points}"


def causes(knocker, defender, **claim):
    return [cause.codes for cause in dispute(knocker, defender, [claim]).claims[0].causes]


@pytest.mark.parametrize(("knocker", "defender", "found", "ruling", "declared"), ROUNDS.values(), ids=ROUNDS)
def test_an_irregular_round(knocker, defender, found, ruling, declared):
    settled = dispute(knocker, defender)
    assert [f"{each.code} {each.side}" for each in settled.irregularities] == found
    assert (in_brief(settled.ruling), in_brief(settled.as_declared)) == (ruling, declared)
    assert {("as_declared",), ("knock_stood",)} & {*causes(knocker, defender, points=settled.as_declared.points)}


def test_a_false_big_gin():
    knocker = {"hand": f"{ACE_HIGH['hand']} 5C".replace("5S", "6C"), "big_gin": True}
    knocker["melds"] = ["QH KH AH", "2C 3C 4C 5C 6C", "7D 7H 7S"]
    settled = dispute(knocker, {"deadwood": 30}, rules="modern")
    assert (in_brief(settled.ruling), in_brief(settled.as_declared)) == ("illegal_knock 0", "big_gin 61")
    without_big_gin = knocker | {"big_gin": None}
    assert causes(without_big_gin, {"deadwood": 30}, points=55) == [("rule:ace_runs",), ("as_declared",)]


def test_a_card_put_on_the_wrong_meld_goes_on_the_right_one():
    knocker = {"hand": KNOCKER, "melds": ["KC KD KS", "7H 8H 9H 10H"]}
    settled = dispute(knocker, {"hand": DEFENDER, "layoffs": [{"card": "JH", "meld": 0}]})
    assert (settled.irregularities, settled.as_declared, settled.ruling.defender.layoffs[0].meld) == ((), None, 1)


def test_the_assumed_laydown_is_the_one_that_takes_most_of_the_layoffs():
    defender = {"hand": "6D 7D QC QD QS JC 9S 10S 8H 2H", "layoffs": "6D 7D 9S"}
    assert [each.cards for each in dispute(TWO_WAYS["knocker"], defender).irregularities] == [("9S",)]


def test_a_house_rule_or_a_second_slip_explains_an_irregular_round_too():
    assert causes(ACE_HIGH, {"deadwood": 30}, points=25) == [("rule:ace_runs",), ("as_declared",)]
    assert causes(ACE_HIGH, NO_HEARTS, points=26 - 5)[0] == ("rule:ace_runs",)
    assert ("missed_layoffs", "as_declared") in causes({"hand": KNOCKER, "deadwood": 7}, DEFENDER, points=47 - 7)
    assert causes({"deadwood": 12}, {"deadwood": 26}, points=26) == [("deadwood_not_subtracted", "knock_stood")]


@pytest.mark.parametrize(
    ("knocker", "defender", "code", "custom"),
    [
        (KNOCKER, DEFENDER.removesuffix(" 10S"), "wrong_hand_size", "a new deal"),
        (f"{GIN} 5C 6C", DEFENDER, "wrong_hand_size", "a new deal"),
        (KNOCKER, DEFENDER.replace("10S", "10H"), "duplicate_card", "a sound deck"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_with_the_custom(knocker, defender, code, custom):
    for answer, has_custom in ((dispute, True), (score, False)):
        with pytest.raises(GinRummyError) as refused:
            answer(knocker, defender)
        assert [(fault.code, custom in fault.detail) for fault in refused.value.faults] == [(code, has_custom)]


@settings(max_examples=100)
@given(dense_rounds("low"), st.integers(1, 9), st.sampled_from(["knocker", "defender"]), st.booleans())
def test_a_miscount_never_changes_the_ruling(dealt, error, side, by_cards):
    rules, *hands = dealt
    sides = {role: {"hand": hand} for role, hand in zip(("knocker", "defender"), hands, strict=True)}
    right = score(**sides, rules=rules)
    played = getattr(right, side)
    if by_cards:
        sides[side]["unmatched"] = set(played.unmatched) ^ {sides[side]["hand"][0]} or played.hand
    else:
        sides[side]["deadwood"] = played.deadwood + error
    settled = dispute(**sides, rules=rules)
    assert settled.ruling == right
    if right.outcome != "illegal_knock":
        assert [(each.code, each.side) for each in settled.irregularities] == [("miscount", side)]


@given(dense_rounds("low"), st.integers(0, 10**6))
def test_an_irregular_round_scores_as_its_mended_declaration(dealt, seed):
    """The mending here is independent: it strikes out whatever `score` refuses, until that accepts the round."""
    rules, *hands = dealt
    dice = random.Random(seed)
    best = score(*hands, rules=rules)
    knocker, defender = (carelessly(dice, side) for side in (best.knocker, best.defender))
    loose = sorted(set(defender["hand"]).difference(*defender["melds"]))
    defender["layoffs"] = dice.sample(loose, min(len(loose), dice.randint(0, 3)))
    settled = dispute(knocker, defender, rules=rules)

    mended, struck = {"knocker": knocker, "defender": defender}, []
    while True:
        try:
            assert settled.ruling == score(**mended, rules=rules)
            break
        except GinRummyError as error:
            for fault in reversed(error.faults):
                side, field, index = fault.path
                del mended[side][field][index]
                struck.append((fault.code, side))
    found = [(each.code, each.side) for each in settled.irregularities if each.code != "illegal_knock"]
    assert sorted(found) == sorted(struck)


def carelessly(dice, side):
    melds, loose = [list(meld.cards) for meld in side.melds], list(side.unmatched)
    if loose and dice.random() < 0.6:
        melds.insert(dice.randint(0, len(melds)), dice.sample(loose, min(len(loose), dice.randint(1, 3))))
    return {"hand": list(side.hand), "melds": melds}
