import random

import pytest

from ginrummy import Move, advice, deal, play, review, to_data
from ginrummy.reviewing.grades import grade_of
from tests.samples import DEFENDER, KNOCKER

DEALT = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "9C"}


def expert_against_chance(seed, **scores):
    """The deal and moves of a round in which the dealer is the expert, and the other player moves at random."""
    chooser, table = random.Random(seed), to_data(deal(seed=seed)) | scores | {"moves": []}
    while (view := (hosted := play(**table, computer={"player": "dealer"})).views.non_dealer).turn:
        table["moves"] = [*hosted.moves, to_data(chooser.choice(view.legal_moves)) | {"player": "non_dealer"}]
    return table | {"moves": hosted.moves}


@pytest.mark.parametrize("scores", [{}, {"dealer_score": 80, "non_dealer_score": 60}], ids=["round", "game"])
def test_each_decision_is_the_advice_of_its_moment(scores):
    table = expert_against_chance(2, **scores)
    reviewed = review(**table)
    assert [decision.move for decision in reviewed.decisions] == list(range(len(table["moves"])))
    for decision, move in zip(reviewed.decisions, table["moves"], strict=True):
        position = getattr(play(**table | {"moves": table["moves"][: decision.move]}).views, move.player).position
        options = advice(**to_data(position)).options
        assert (decision.player, decision.played.action, decision.best) == (move.player, move.action, options[0])
        assert decision.played in options
        assert decision.loss == pytest.approx(max(0, decision.best.expected_points - decision.played.expected_points))
        assert (decision.win_loss is None, decision.luck is None) == (not scores, move.action != "draw")
        assert bool(decision.explanation) == (decision.grade not in ("best", "good"))
    assert (reviewed.dealer.loss, reviewed.dealer.mistakes) == (0, 0)
    theirs = [decision for decision in reviewed.decisions if decision.player == "non_dealer"]
    assert reviewed.non_dealer.mistakes == sum(decision.grade in ("mistake", "blunder") for decision in theirs) > 0
    assert reviewed.non_dealer.loss == pytest.approx(sum(decision.loss for decision in theirs))


def test_you_should_have_knocked():
    decision = review(**DEALT, moves=[Move("draw", "AC"), Move("discard", "5C")]).decisions[1]
    assert (decision.best.action, decision.best.card, decision.grade in ("mistake", "blunder")) == ("knock", "5C", True)
    assert decision.explanation[0].startswith("Knocking with 4 (discarding 5♣) was better than discarding 5♣")


def test_luck_is_the_card_and_not_the_move():
    good, bad = (review(**DEALT, moves=[Move("draw", card)]).decisions[0] for card in ("KH", "8D"))
    assert good.luck > 0 > bad.luck
    assert (good.grade, good.loss, good.drawn) == (bad.grade, bad.loss, "KH")


def test_it_stops_at_a_violation():
    reviewed = review(**DEALT, moves=[Move("take"), Move("discard", "9C"), Move("take")])
    assert (reviewed.violation.move, len(reviewed.decisions), reviewed.outcome) == (1, 1, None)
    assert review(**DEALT, moves=[]).decisions == ()


@pytest.mark.parametrize(
    ("loss", "win_loss", "grade"),
    [
        *[(0, None, "best"), (0.99, None, "good"), (1, None, "inaccuracy"), (2.5, None, "mistake")],
        *[(6, None, "blunder"), (9, 0, "best"), (9, 0.001, "good"), (0, 0.02, "mistake")],
    ],
)
def test_the_grade_goes_by_the_game_where_the_scores_are_known(loss, win_loss, grade):
    assert grade_of(loss, win_loss) == grade
