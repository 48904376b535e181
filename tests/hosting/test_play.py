import json
import random
from dataclasses import replace

import pytest

from ginrummy import Computer, GinRummyError, Move, Rules, advice, analyze, deal, play, replay, to_data
from ginrummy_app.operations import OPERATIONS
from tests.hosting.games import TABLES
from tests.samples import DEFENDER, KNOCKER

DRAW = Move("draw", player="non_dealer")


def faults(**request):
    with pytest.raises(GinRummyError) as refused:
        OPERATIONS["play"].answer(request)
    return [(fault.code, fault.pointer) for fault in refused.value.faults]


@pytest.mark.parametrize("name", TABLES)
def test_a_random_player_against_the_computer(name):
    chooser, rules = random.Random(name), TABLES[name]
    person, seat = chooser.sample(["dealer", "non_dealer"], 2)
    level = chooser.choice(["beginner", "club", "expert"])
    scores = chooser.choice([{}, {"dealer_score": 10, "non_dealer_score": 85}])
    table = {"seed": chooser.randrange(1000), "rules": rules, **scores}
    moves = []
    while (view := getattr((hosted := play(**table, moves=moves, computer=Computer(seat, level))).views, person)).turn:
        assert (hosted.violation, view.turn, getattr(hosted.views, seat).legal_moves) == (None, person, ())
        legal = [Move(move.action, move.card, player=person) for move in view.legal_moves]
        assert [play(**table, moves=[*hosted.moves, move]).violation for move in legal] == [None] * len(legal)
        options = OPERATIONS["advice"].answer(to_data(view.position) | {"rules": to_data(rules)})["options"]
        assert {(option["action"], option["card"]) for option in options} == {(m.action, m.card) for m in legal}
        moves = [*hosted.moves, chooser.choice(legal)]
    assert len(hosted.moves) < 500
    refereed = replay(**to_data(deal(seed=table["seed"], rules=rules)), moves=hosted.moves, rules=rules)
    assert (view.outcome, view.score) == (refereed.outcome, refereed.score)
    for index, move in enumerate(hosted.moves):
        if move.player == seat:
            position = getattr(play(**table, moves=hosted.moves[:index]).views, seat).position
            advised = advice(**to_data(position), level=level, rules=rules).move
            assert (move.action, move.card, move.melds) == (advised.action, advised.card, advised.melds)


def test_a_seed_stands_for_its_deal_and_the_moves_can_be_sent_again():
    request = {"moves": [DRAW, Move("discard", "10C", player="non_dealer")], "computer": {"player": "dealer"}}
    hosted = play(seed=1, **request)
    assert [move.player for move in hosted.moves] == ["non_dealer"] * 2 + ["dealer"] * 2
    assert play(**to_data(deal(seed=1)), **request) == hosted == play(seed=1, moves=to_data(hosted.moves))


def test_the_computer_does_not_move_after_a_violation():
    hosted = play(seed=1, moves=[Move("knock", "KD", player="dealer")], computer=Computer("non_dealer"))
    assert (hosted.violation.code, hosted.moves) == ("out_of_turn", ())


@pytest.mark.parametrize("guess", ["10C", "QS", "nonsense", 7])
def test_a_draws_card_is_never_read(guess):
    def answer(**card):
        return OPERATIONS["play"].answer({"seed": 1, "moves": [{"player": "non_dealer", "action": "Draw", **card}]})

    assert answer(card=guess) == answer()


def test_a_round_is_dead_at_its_500th_move():
    hand, dealer = list(deal(seed=1).non_dealer_hand), list(deal(seed=1).dealer_hand)
    top, moves = deal(seed=1).first_upcard, []
    for turn in range(250):
        seat, cards = ("dealer", dealer) if turn % 2 else ("non_dealer", hand)
        cards.append(top)
        moves += [Move("take", player=seat), Move("discard", top := cards.pop(0), player=seat)]
    assert play(seed=1, moves=moves[:499]).views.dealer.outcome is None
    view = play(seed=1, moves=moves).views.dealer
    assert (view.outcome, view.dead_reason, view.turn, view.stock_count) == ("dead", "move_limit", None, 31)
    assert play(seed=1, moves=[*moves, DRAW]).violation.code == "round_over"


def test_the_knock_card_is_shown_only_where_a_rule_reads_it():
    eleven = Rules(eleven_card_deal=True)
    bottom = deal(seed=1, rules=eleven).first_upcard
    assert f'"{bottom}"' not in json.dumps(to_data(play(seed=1, rules=eleven).views))
    assert play(seed=1, rules=replace(eleven, spades_double=True)).views.non_dealer.position.first_upcard == bottom


def test_a_view_has_all_that_is_on_the_table():
    seed = next(seed for seed in range(500) if deal(seed=seed).first_upcard == "4S")
    taking = [Move("take", player="non_dealer")]
    views = play(seed=seed, moves=taking, rules="oklahoma").views
    mine, theirs = views.non_dealer, views.dealer
    for view in (mine, theirs):
        assert (view.knock_limit, view.multiplier, view.first_upcard, view.draws_left) == (4, 2, "4S", 29)
    assert (list(mine.opponent_known), mine.opponent_count) == ([], 10)
    assert (list(theirs.opponent_known), theirs.opponent_count, theirs.discard_choices) == (["4S"], 11, ())
    assert mine.discard_choices == analyze(mine.hand, taken="4S", first_upcard="4S", rules="oklahoma").discards


def test_a_dead_hand_says_why():
    upcard, seats = deal(seed=1).first_upcard, ("non_dealer", "dealer")
    back = [move for seat in seats for move in (Move("take", player=seat), Move("discard", upcard, player=seat))]
    assert play(seed=1, moves=back, rules=Rules(may_discard_taken=True)).views.dealer.dead_reason == "thrown_back"
    turns = [(seats[turn % 2], card) for turn, card in enumerate(deal(seed=1).stock[:29])]
    moves = [move for seat, card in turns for move in (Move("draw", player=seat), Move("discard", card, player=seat))]
    before, after = (play(seed=1, moves=made).views.dealer for made in (moves[:-2], moves))
    assert (before.draws_left, before.dead_reason, after.draws_left, after.dead_reason) == (1, None, 0, "stock")


def test_what_is_refused():
    dealt = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}
    assert faults(**dealt) == [("missing_field", "/stock")]
    assert faults(seed=1, first_upcard="AC") == [("conflicting_fields", "/first_upcard")]
    assert faults(seed=1, moves=[{"action": "draw"}]) == [("missing_field", "/moves/0/player")]
    assert faults(seed=1, computer={"level": "club"}) == [("missing_field", "/computer/player")]
    assert faults(seed=1, dealer_score=5) == [("missing_field", "/non_dealer_score")]
    assert faults(seed=1, dealer_score=101, non_dealer_score=0) == [("invalid_value", "/dealer_score")]
