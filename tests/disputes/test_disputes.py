from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy import Claim, Defender, Knocker, Rules, dispute, score
from ginrummy.disputes import judge
from ginrummy.disputes.causes import CODES
from tests.samples import DEFENDER, GIN, KNOCKER, TWO_WAYS
from tests.strategies import dense_rounds

BREAKING = "4H 5H 6H 4S 5S 6S KC KD KS 10C", "7H 7S 7D 8H 8S QC QD QH AC AD"
USUAL = KNOCKER, DEFENDER
ILLEGAL = Claim(outcome="illegal_knock")


def counts(knocker, defender):
    return Knocker(deadwood=knocker), Defender(deadwood=defender)


# code: (the two sides, the claim, words that its explanation must have)
EXAMPLES = {
    "missed_layoffs": (USUAL, Claim(points=47 - 8), "5♥, 6♥ and J♥ are not laid off"),
    "missed_chained_layoff": (USUAL, Claim(points=31 - 8), "5♥ is not laid off"),
    "melded_before_layoffs": (BREAKING, Claim(points=18 - 10), "7♦ 7♥ 7♠"),
    "layoff_on_gin": ((GIN, DEFENDER), Claim(points=26 + 25), "5♥, 6♥ and J♥ are laid off against gin"),
    "layoff_on_unmatched": ((KNOCKER, "3C 4C QC QD QH JS 10S 9D 8D 3S"), Claim(points=40 - 8), "3♣ and 4♣"),
    "other_laydown": (tuple(TWO_WAYS.values()), Claim(winner="defender", points=28), "2♦ 3♦ 4♦ 5♦"),
    "missed_meld": (USUAL, Claim(points=56 - 8), "Q♣ Q♦ Q♠ are counted as deadwood"),
    "card_in_two_melds": ((KNOCKER, "4D 5D 6D 6C 6S QC JD 9S 2H 3S"), Claim(points=34 - 8), "6♦ twice"),
    "picture_values": ((GIN, DEFENDER), Claim(points=48 + 25), "J♥"),
    "bonus_forgotten": (counts(9, 5), Claim(points=4), "undercut bonus of 25"),
    "deadwood_not_subtracted": (counts(8, 26), Claim(points=26), "whole 26"),
    "rule:tie_undercuts": (counts(5, 5), Claim(points=25), "undercut"),
    "rule:gin_bonus": (counts(0, 12), Claim(points=32), "gin bonus is 20"),
    "rule:undercut_bonus": (counts(9, 5), Claim(points=19), "undercut bonus is 15"),
    "rule:big_gin_bonus": ((f"{GIN} 5C", DEFENDER), Claim(points=47 + 31), "31"),
    "rule:ace_runs": ((KNOCKER, "QH KH AH 2D 4D 6D 8D 10D 3S 5S"), Claim(points=38 - 8), "Q-K-A"),
    "rule:ace_value": (BREAKING, Claim(points=29 - 10), "ace counts 11"),
    "rule:knock_limit": (counts(8, 26), ILLEGAL, "knock limit"),
    "rule:upcard_sets_limit": (counts(8, 26), ILLEGAL, "upcard sets the knock limit"),
    "rule:spades_double": (counts(8, 26), Claim(points=36), "spade"),
    "rule:knock_bonus": (counts(8, 26), Claim(points=33), "knock bonus is 15"),
    "best_defense": ((KNOCKER, Defender(hand=DEFENDER, layoffs=[])), Claim(points=18), "3♦, 4♦, 9♠ and 10♠"),
    "as_declared": ((Knocker(hand=KNOCKER, deadwood=7), DEFENDER), Claim(points=26 - 7), "as it was declared"),
    "knock_stood": (counts(12, 26), Claim(points=14), "knock with 12"),
}


def judged(sides, claim, **options):
    return dispute(*sides, [claim], **options).claims[0]


@pytest.mark.parametrize("code", CODES)
def test_every_cause_is_found_and_names_its_cards(code):
    sides, claim, words = EXAMPLES[code]
    causes = {cause.codes: cause for cause in judged(sides, claim, first_upcard="3S").causes}
    assert words in causes[(code,)].explanation[0]
    assert causes[(code,)].params


def test_a_right_claim_has_no_causes_and_only_its_given_parts_are_checked():
    claims = [Claim(points=18), Claim(winner="knocker"), Claim(by="South", outcome="knock", points=18)]
    assert [(claim.verdict, claim.causes) for claim in dispute(*USUAL, claims).claims] == [("correct", ())] * 3


def test_a_pair_is_offered_only_where_no_single_cause_fits():
    assert ("missed_layoffs", "deadwood_not_subtracted") in [c.codes for c in judged(USUAL, Claim(points=47)).causes]
    assert [len(cause.codes) for cause in judged(USUAL, Claim(points=39)).causes] == [1]


def test_a_claim_depends_on_a_laydown_only_while_that_is_assumed():
    claim = Claim(winner="defender", points=28)
    assert judged(TWO_WAYS.values(), claim).verdict == "depends"
    declared = Knocker(hand=TWO_WAYS["knocker"], melds=["5C 5D 5H 5S", "2D 3D 4D"])
    assert judged((declared, TWO_WAYS["defender"]), claim).verdict == "incorrect"


def test_a_claim_that_nothing_explains():
    claim = judged(USUAL, Claim(points=999))
    assert (claim.verdict, claim.causes) == ("incorrect", ())


@given(dense_rounds("low"), st.sampled_from([("ace_runs", "around"), ("undercut_bonus", 10), ("gin_bonus", 20)]))
def test_a_score_under_another_rule_is_always_explained(dealt, change):
    _, knocker, defender = dealt
    table = {"hand_size": len(knocker), "knock_limit": 25}
    theirs = score(knocker, defender, rules=Rules(**table, **dict([change])))
    claim = Claim(outcome=theirs.outcome, winner=theirs.winner, points=theirs.points)
    with patch.object(judge, "MOST_CAUSES", len(CODES)):  # Or five other causes could crowd it out.
        verdict = judged((knocker, defender), claim, rules=Rules(**table))
    ours = score(knocker, defender, rules=Rules(**table))
    if (ours.outcome, ours.points) == (theirs.outcome, theirs.points):
        assert verdict.verdict == "correct"
    else:
        assert (f"rule:{change[0]}",) in [cause.codes for cause in verdict.causes]


def test_rescoring_keeps_the_laydown_that_the_declared_layoffs_chose():
    defender = Defender(hand="6H 9C QC QD QS 3D 7D 9S 10S 2C", layoffs=["6H"])
    claim = judged(("3H 4H 5H 4C 4D KC KD KH KS AS", defender), Claim(points=37))
    assert [cause.codes for cause in claim.causes] == [("missed_layoffs",), ("other_laydown",)]


@pytest.mark.parametrize("points", [32 - 8, 41 - 8])
def test_a_knockers_missed_meld_may_or_may_not_take_layoffs(points):
    claim = judged(("AC 2C 3C 7H 8H 9H KC KD KS 2D", "4C 5C QC QD QS 3D 4D 9S 10S 6S"), Claim(points=points))
    assert ("missed_meld",) in [cause.codes for cause in claim.causes]


def test_several_melds_made_with_the_knockers_unmatched_cards():
    claim = judged(("7H 8H 9H 10H KC KD KS AS 2C 5D", "AH AD 2H 2D 5S 5C QC JD 8S 9C"), Claim(points=37 - 8))
    assert len(claim.causes[0].params["made_with_unmatched"]) == 3
