from dataclasses import replace

import pytest

from ginrummy import (
    PRESETS,
    Claim,
    Defender,
    GinRummyError,
    Knocker,
    Move,
    Round,
    Rules,
    analyze,
    deal,
    dispute,
    draws,
    game,
    replay,
    score,
)
from tests.samples import DEFENDER, KNOCKER

ELEVEN = Rules(eleven_card_deal=True, upcard_offer=True)
THROW_BACK = Rules(may_discard_taken=True)
DEALT = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}
BACK = [Move("take"), Move("discard", "AC")]


@pytest.mark.parametrize(("knocker", "defender", "points"), [(5, 13, 23), (0, 13, 38), (5, 3, 27), (5, 5, 0)])
def test_the_knock_bonus_is_paid_for_a_plain_knock_alone(knocker, defender, points):
    scored = score(Knocker(deadwood=knocker), Defender(deadwood=defender), rules=Rules(knock_bonus=15))
    assert scored.points == points
    assert ("15 for the knock" in scored.explanation[-1]) == (scored.outcome == "knock")


def test_the_knock_bonus_on_a_sheet_is_doubled_with_the_rest():
    rounds = [Round(winner_name="North", points_before_bonus=8, first_upcard="5S")]
    assert game(["North", "South"], rounds, rules=replace(PRESETS["oklahoma"], knock_bonus=10)).rounds[0].points == 36


def test_the_knock_bonus_is_a_cause_like_any_other():
    def causes(knocker, defender, points):
        (claim,) = dispute(knocker, defender, [Claim(points=points)]).claims
        return [cause.codes for cause in claim.causes]

    assert causes(Knocker(deadwood=10), Defender(deadwood=30), 30) == [
        ("deadwood_not_subtracted",),
        ("rule:knock_bonus",),
    ]
    assert causes(KNOCKER, "9C AD 4S 4H 2H 2S 3C KH 4C 10D", 34) == [("rule:knock_bonus",)]


def test_the_eleventh_card_is_the_one_that_would_have_been_turned_up():
    usual, dealt = deal(seed=3), deal(seed=3, rules=ELEVEN)
    assert dealt.non_dealer_hand == usual.non_dealer_hand | {usual.first_upcard}
    assert (dealt.dealer_hand, dealt.stock, dealt.first_upcard) == (usual.dealer_hand, usual.stock, usual.stock[-1])


def test_an_eleven_card_deal_needs_its_knock_card_only_where_a_rule_reads_it():
    dealt = {"dealer_hand": DEFENDER, "non_dealer_hand": f"{KNOCKER} 4S", "moves": [Move("discard", "5C")]}
    state = replay(**dealt, rules=ELEVEN)
    assert (state.phase, state.turn, state.discard_pile) == ("draw", "dealer", ("5C",))
    with pytest.raises(GinRummyError) as refused:
        replay(**dealt, rules=replace(ELEVEN, spades_double=True))
    assert refused.value.faults[0].code == "first_upcard_required"


def test_the_knock_card_never_counts_as_seen():
    assert [draws(KNOCKER, first_upcard="6H", rules=rules).stock.unseen for rules in (Rules(), ELEVEN)] == [41, 42]


def test_the_card_just_taken_may_be_the_best_discard():
    assert [analyze(f"{KNOCKER} QC", taken="QC", rules=rules).discard for rules in (Rules(), THROW_BACK)] == [
        "5C",
        "QC",
    ]
    assert [draws(KNOCKER, top_discard="QC", rules=rules).take.deadwood for rules in (Rules(), THROW_BACK)] == [13, 8]


def test_only_two_throws_back_in_succession_kill_the_hand():
    assert replay(**DEALT, moves=BACK * 2, rules=THROW_BACK).outcome == "dead"
    between = [Move("draw", "2D"), Move("discard", "2D"), Move("take"), Move("discard", "2D")]
    assert replay(**DEALT, moves=BACK + between, rules=THROW_BACK).phase == "draw"
