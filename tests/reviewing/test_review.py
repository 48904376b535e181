import random

import pytest

from ginrummy import Defender, GinRummyError, Move, advice, deal, play, play_game, replay, review, to_data
from ginrummy.advisor.grades import MARKS, grade_of
from ginrummy_app.operations import OPERATIONS
from tests.samples import DEFENDER, KNOCKER
from tests.turns.rounds import OTHER, TABLES, one_side, played_round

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
        advised = advice(**to_data(position), compare=Move(move.action, move.card))
        options, compared = advised.options, to_data(advised.comparison)
        assert (decision.position, {name: to_data(decision)[name] for name in compared}) == (position, compared)
        assert (decision.player, decision.played.action, decision.best) == (move.player, move.action, options[0])
        assert decision.played in options
        assert decision.loss == pytest.approx(max(0, decision.best.expected_points - decision.played.expected_points))
        assert (decision.win_loss is None, decision.luck is None) == (not scores, move.action != "draw")
        assert bool(decision.explanation) == (decision.grade not in ("best", "good"))
    assert (reviewed.dealer.loss, reviewed.dealer.mistakes) == (0, 0)
    theirs = [decision for decision in reviewed.decisions if decision.player == "non_dealer"]
    assert reviewed.non_dealer.mistakes == sum(decision.grade in ("mistake", "blunder") for decision in theirs) > 0
    assert reviewed.non_dealer.loss == pytest.approx(sum(decision.loss for decision in theirs))
    by_kind = reviewed.non_dealer.loss_by_kind
    assert by_kind.draw == pytest.approx(sum(each.loss for each in theirs if each.position.phase == "draw"))
    assert by_kind.draw + by_kind.discard + by_kind.knock == pytest.approx(reviewed.non_dealer.loss)


def test_you_should_have_knocked():
    decision = review(**DEALT, moves=[Move("draw", "AC"), Move("discard", "5C")]).decisions[1]
    assert (decision.best.action, decision.best.card, decision.grade in ("mistake", "blunder")) == ("knock", "5C", True)
    assert decision.explanation[0].startswith("Knocking with 4 is better than playing on by discarding 5♣")


def test_luck_is_the_card_and_not_the_move():
    good, bad = (review(**DEALT, moves=[Move("draw", card)]).decisions[0] for card in ("KH", "8D"))
    assert good.luck > 0 > bad.luck
    assert (good.grade, good.loss, good.drawn) == (bad.grade, bad.loss, "KH")


def test_it_stops_at_a_violation():
    reviewed = review(**DEALT, moves=[Move("take"), Move("discard", "9C"), Move("take")])
    assert (reviewed.violation.move, len(reviewed.decisions), reviewed.outcome) == (1, 1, None)
    assert review(**DEALT, moves=[]).decisions == ()


def test_each_mark_starts_a_grade():
    assert [grade_of(cost) for cost in (0, MARKS[0] - 0.01, *MARKS)] == [
        "best",
        "good",
        "inaccuracy",
        "mistake",
        "blunder",
    ]


@pytest.mark.parametrize(("mine", "theirs"), [(0, 0), (240, 0), (5, 240), (200, 200)])
def test_breaking_a_run_is_a_blunder_at_any_score(mine, theirs):
    table = {"non_dealer_hand": "4h 5h 6h 9c 9d 9s kc qd 2s 7c", "first_upcard": "jh", "rules": {"target": 250}}
    moves = [Move("draw", "ad"), Move("discard", "5h")]
    reviewed = review(**table, moves=moves, non_dealer_score=mine, dealer_score=theirs)
    assert (reviewed.decisions[1].grade, reviewed.non_dealer.mistakes) == ("blunder", 1)
    assert "Discarding 5♥ would break up 4♥ 5♥ 6♥ and leave 40 deadwood" in reviewed.decisions[1].explanation[1]


def test_passing_up_the_game_is_a_blunder_however_far_ahead():
    table = {"non_dealer_hand": "3c 4c 5c 6c 8d 8h 8s 9s 10s kd", "first_upcard": "js"}
    moves = [Move("take"), Move("discard", "kd")]
    decision = review(**table, moves=moves, non_dealer_score=100, dealer_score=0).decisions[1]
    assert (decision.grade, decision.explanation[1]) == ("blunder", "That wins the game.")
    assert decision.explanation[0].startswith("Going gin is better than playing on")


@pytest.mark.parametrize("name", ["oklahoma", "eleven dealt"])
def test_one_side_has_the_decisions_of_the_whole_table(name):
    table = played_round(3, TABLES[name]) | {"dealer_score": 40, "non_dealer_score": 120}
    whole, end = review(**table), replay(**played_round(3, TABLES[name]))
    for seat, other in OTHER.items():
        seen = review(**one_side(table, seat), shown=getattr(end, f"{other}_hand"))
        assert seen.decisions == tuple(decision for decision in whole.decisions if decision.player == seat) != ()
        assert (getattr(seen, seat), getattr(seen, other), seen.outcome) == (getattr(whole, seat), None, whole.outcome)


def test_a_round_met_in_the_middle_has_the_scores_of_its_position():
    position = {"hand": f"{KNOCKER} AC", "is_dealer": True, "my_score": 90, "opponent_score": 20}
    reviewed = review(position=position, moves=[Move("knock", "5C")])
    assert reviewed.decisions[0].played in advice(**position).options
    assert (reviewed.outcome, reviewed.non_dealer) == (None, None)
    assert reviewed.explanation[0] == "You went out. There is no score, since the opponent's cards were not shown."


def test_a_forced_move_is_no_choice():
    moves = [Move("pass"), Move("pass"), Move("draw", "AC")]
    reviewed = review(**DEALT, moves=moves, rules="modern")
    assert (len(reviewed.decisions), reviewed.non_dealer.choices, reviewed.dealer.choices) == (3, 1, 1)


def test_missed_layoffs_are_counted_exactly_and_apart():
    moves = [Move("draw", "AC"), Move("knock", "5C")]
    reviewed = review(**DEALT, moves=moves, defender=Defender(layoffs=[]))
    assert (reviewed.dealer.loss, reviewed.dealer.loss_by_kind.layoff) == (0, 5 + 6 + 10)
    assert reviewed.non_dealer.loss_by_kind.layoff == review(**DEALT, moves=moves).dealer.loss_by_kind.layoff == 0


def test_a_games_record_stands_for_the_round():
    game = play_game(players=["North", "South"], rules="oklahoma", seed=4)
    for action in ("pass", "pass", "draw"):
        name = next(each.name for each in game.views if each.view.legal_moves)
        game = play_game(**to_data(game.record), move={"name": name, "action": action})
    with pytest.raises(GinRummyError, match="still in play"):
        review(game=game.record)
    for player in game.views:
        seen = OPERATIONS["review"].answer({"game": to_data(game.record), "name": player.name})
        hidden = next(each.view.hand for each in game.views if each is not player)
        assert {each["player"] for each in seen["decisions"]} == {player.seat}
        assert not any({*hidden} & {*each["position"]["hand"], each["drawn"]} for each in seen["decisions"])
    while view := next((each for each in game.views if each.view.legal_moves), None):
        game = play_game(**to_data(game.record), move=to_data(view.view.legal_moves[0]) | {"name": view.name})
    [played] = game.record.rounds
    expected = review(seed=played.seed, moves=played.moves, rules="oklahoma", dealer_score=0, non_dealer_score=0)
    game = play_game(**to_data(game.record), move={"action": "deal"})
    assert review(game=game.record) == review(game=to_data(game.record), round=0)
    assert review(game=game.record).decisions == expected.decisions
    assert "North made" in " ".join(review(game=game.record).explanation)
    assert OPERATIONS["review"].answer({"game": to_data(game.record)})["rules"]["upcard_sets_limit"]
    for extra, pointer in (({"round": 2}, "/round"), ({"seed": 1}, "/seed"), ({"rules": "standard"}, "/rules")):
        with pytest.raises(GinRummyError) as refused:
            review(game=game.record, **extra)
        assert [fault.pointer for fault in refused.value.faults] == [pointer]


@pytest.mark.parametrize(
    ("hand", "move", "code", "pointer"),
    [
        (f"{KNOCKER} AC", Move("discard", "QD"), "card_not_in_hand", "/compare/card"),
        (f"{KNOCKER} AC", Move("knock", "8H"), "invalid_value", "/compare"),
        (f"{KNOCKER} AC", Move("discard"), "missing_field", "/compare/card"),
        (f"{KNOCKER} AC", Move("draw"), "invalid_value", "/compare"),
        (KNOCKER, Move("take"), "invalid_value", "/compare"),
    ],
)
def test_only_a_legal_move_is_compared(hand, move, code, pointer):
    with pytest.raises(GinRummyError) as refused:
        advice(hand, compare=move)
    assert [(fault.code, fault.pointer) for fault in refused.value.faults] == [(code, pointer)]
