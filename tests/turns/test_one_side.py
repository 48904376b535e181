"""A round followed from one side of a real table."""

from dataclasses import replace

import pytest

from ginrummy import GinRummyError, Move, replay, to_data
from tests.samples import DEFENDER, KNOCKER
from tests.turns.rounds import OTHER, TABLES, one_side, played_round

AS_DEALER = {"dealer_hand": DEFENDER, "first_upcard": "AC"}
KEPT = "7H 8H 9H 10H KC KD KS AS 2C AC"
THEY_KNOCK = [Move("take"), Move("knock", "5C")]


def faults(**request):
    with pytest.raises(GinRummyError) as refused:
        replay(**request)
    return [(fault.code, fault.pointer) for fault in refused.value.faults]


@pytest.mark.parametrize("seat", OTHER)
@pytest.mark.parametrize("name", TABLES)
def test_one_side_sees_what_the_whole_table_does(name, seat):
    table = played_round(len(name), TABLES[name])
    side, hidden_hand = one_side(table, seat), f"{OTHER[seat]}_hand"
    for count in range(len(table["moves"]) + 1):
        whole, seen = (replay(**round_ | {"moves": round_["moves"][:count]}) for round_ in (table, side))
        expected = replace(whole, **{hidden_hand: None}, opponent_known=seen.opponent_known)
        if whole.turn == OTHER[seat]:
            assert {move.action for move in whole.legal_moves} <= {move.action for move in seen.legal_moves}
            expected = replace(expected, position=None, legal_moves=seen.legal_moves)
        elif whole.turn:
            assert seen.opponent_known == whole.position.opponent_known
        elif whole.score:
            expected = replace(expected, score=None, outcome=None)
        assert seen == expected
    assert replay(**side, shown=getattr(whole, hidden_hand)).score == whole.score


@pytest.mark.parametrize(
    ("knock", "shown"),
    [(Move("knock", "5C"), KEPT), (Move("knock", "5C"), f"{KEPT} 5C"), (Move("knock"), KEPT)],
    ids=["ten cards", "with the discard", "face down"],
)
def test_a_hidden_knock_is_scored_from_the_cards_shown(knock, shown):
    ended = replay(**AS_DEALER, moves=[Move("take"), knock], shown=shown)
    assert (ended.score.points, ended.non_dealer_hand, ended.stock_count) == (22, set(KEPT.split()), 31)


def test_a_known_card_that_is_not_shown_was_the_face_down_discard():
    moves = [Move("take"), Move("discard", "JS"), Move("take"), Move("discard", "JH"), Move("draw"), Move("knock")]
    ended = replay(**AS_DEALER, moves=moves, shown=KNOCKER)
    assert (ended.discard_pile, ended.score.knocker.deadwood) == (("JH", "AC"), 8)


def test_the_cards_shown_can_make_a_knock_illegal():
    ended = replay(**AS_DEALER, moves=THEY_KNOCK, shown=KEPT.replace("8H", "8D"))
    assert (ended.violation.code, ended.score, ended.non_dealer_hand) == ("illegal_knock", None, None)


@pytest.mark.parametrize(
    ("move", "code", "said"),
    [
        (Move("discard", "QC"), "card_not_in_hand", "Q♣: it is in the dealer's hand"),
        (Move("discard", "AC"), "discarded_taken_card", "A♣ was just taken"),
        (Move("knock", "5C", ["QC KC JC"]), "card_not_in_hand", "not in the hand"),
        (Move("big_gin"), "illegal_knock", "not played"),
    ],
)
def test_a_hidden_move_is_checked_against_what_was_seen(move, code, said):
    violation = replay(**AS_DEALER, moves=[Move("take"), move]).violation
    assert violation.code == code
    assert said in violation.detail


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"shown": KEPT.replace("2C", "QC")}, ("duplicate_card", "/shown/8")),
        ({"shown": KEPT.replace("AC", "AD")}, ("conflicting_fields", "/shown")),
        ({"shown": KEPT.replace("2C", "")}, ("wrong_hand_size", "/shown")),
        ({"shown": KEPT, "non_dealer_hand": KNOCKER}, ("conflicting_fields", "/shown")),
        ({"stock": "2D"}, ("missing_field", "/non_dealer_hand")),
        ({"moves": [Move("draw"), Move("discard", "KH"), Move("draw")]}, ("missing_field", "/moves/2/card")),
        (
            {"moves": [Move("draw"), Move("discard", "KH"), Move("take"), Move("knock")]},
            ("missing_field", "/moves/3/card"),
        ),
    ],
)
def test_what_cannot_be_is_refused(changes, fault):
    assert faults(**AS_DEALER | {"moves": THEY_KNOCK} | changes) == [fault]


@pytest.mark.parametrize("name", TABLES)
def test_a_round_met_in_the_middle_goes_on_as_the_whole_one_does(name):
    table = played_round(len(name), TABLES[name])
    moves, whole = table["moves"], replay(**table)
    for start in range(0, len(moves), 3):
        position = replace(replay(**table | {"moves": moves[:start]}).position, my_score=7, opponent_score=9)
        seat = moves[start].player
        side = one_side(table, seat)
        met = {"position": to_data(position), "rules": table["rules"]}
        assert replay(**met, moves=[]).position == position
        later = replay(**met, moves=side["moves"][start : start + 4])
        expected = replay(**side | {"moves": side["moves"][: start + 4]})
        assert later == replace(
            expected, position=expected.position and replace(expected.position, my_score=7, opponent_score=9)
        )
        ended = replay(**met, moves=side["moves"][start:], shown=getattr(whole, f"{OTHER[seat]}_hand"))
        assert (ended.outcome, ended.score) == (whole.outcome, whole.score)


def test_a_position_may_have_a_forgotten_pile():
    met = {"position": {"hand": KNOCKER, "stock_count": 3}}
    assert replay(**met, moves=[Move("take")]).violation.params["actions"] == ["draw"]
    assert replay(**met, moves=[Move("draw", "QD"), Move("discard", "QD")]).outcome == "dead"
    assert faults(position={"hand": KNOCKER, "stock_count": 2}, seed=1, moves=[]) == [
        ("conflicting_fields", "/seed"),
        ("invalid_value", "/position/stock_count"),
    ]
