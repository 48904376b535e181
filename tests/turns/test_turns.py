import hashlib
import random
import re
from dataclasses import asdict, replace

import pytest

from ginrummy import PRESETS, Card, Defender, Knocker, Move, Rules, deal, replay, score
from ginrummy.asking import read_part
from ginrummy.checking import Check
from ginrummy.turns.deal import check_start
from ginrummy.turns.explain import IllegalMove
from ginrummy.turns.replay import ReplayRequest
from ginrummy.turns.state import VIOLATION_CODES
from tests.naive import DECK
from tests.samples import DEFENDER, KNOCKER
from tests.turns.rounds import TABLES

TABLE = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}
EVERY_MOVE = [Move(action) for action in ("pass", "take", "draw", "big_gin")] + [
    Move(action, Card(card)) for action in ("discard", "knock") for card in DECK
]
VIOLATIONS = {
    "out_of_turn": [Move("take", player="dealer")],
    "wrong_phase": [Move("discard", "5C")],
    "card_not_in_hand": [Move("take"), Move("discard", "QC")],
    "card_not_in_stock": [Move("draw", "QC")],
    "discarded_taken_card": [Move("take"), Move("discard", "AC")],
    "illegal_knock": [Move("take"), Move("knock", "8H")],
    "invalid_meld": [Move("take"), Move("knock", "5C", ["7H 8H 10H"])],
    "round_over": [Move("take"), Move("knock", "5C"), Move("take")],
}


def is_taken(state, move):
    try:
        return len(state.apply(move).history) == len(state.history) + 1
    except IllegalMove:
        return False


def dealt_table(seed, rules):
    dealt = deal(seed=seed, rules=rules)
    return {name: getattr(dealt, name) for name in asdict(dealt)} | {"rules": rules}


@pytest.mark.parametrize(
    ("seed", "dealer", "upcard", "top"),
    [
        (0, "JC 3D 4D 6D 7D 4H 6H KH 5S KS", "6C", ("10S", "5H", "7C")),
        (1, "10D QD KD AH 5H 6H 2S 5S 8S QS", "KC", ("10C", "9S", "6D")),
        (2**53 - 1, "5D 7D QD KD 6H 2S 3S 4S 8S JS", "10S", ("8H", "3C", "7C")),
    ],
)
def test_a_seed_gives_the_same_deal_for_ever(seed, dealer, upcard, top):
    dealt = deal(seed=seed)
    assert (str(dealt.dealer_hand), dealt.first_upcard, dealt.stock[:3]) == (dealer, upcard, top)


def test_the_deal_follows_the_documented_algorithm():
    deck = sorted(DECK, key=lambda card: hashlib.sha256(f"gin-rummy:42:{card}".encode()).hexdigest())
    dealt = deal(seed=42, rules=Rules(hand_size=7))
    assert (set(dealt.non_dealer_hand), set(dealt.dealer_hand)) == (set(deck[0:14:2]), set(deck[1:14:2]))
    assert [dealt.first_upcard, *dealt.stock] == deck[14:]


def test_an_unseeded_deal_ignores_pythons_generator():
    random.seed(1)
    first = deal()
    random.seed(1)
    assert deal() != first


@pytest.mark.parametrize("code", VIOLATION_CODES)
def test_a_violation_leaves_the_state_just_before_it(code):
    moves = VIOLATIONS[code]
    state = replay(**TABLE, moves=moves)
    assert (state.violation.move, state.violation.code) == (len(moves) - 1, code)
    assert replace(state, violation=None) == replay(**TABLE, moves=moves[:-1])


def test_after_two_passes_the_non_dealer_must_draw():
    state = replay(**TABLE, moves=[Move("pass"), Move("pass")], rules="modern")
    assert (state.phase, state.turn, state.legal_moves) == ("draw", "non_dealer", (Move("draw"),))


def test_big_gin_and_the_defenders_declared_play():
    table = TABLE | {"non_dealer_hand": "7H 8H 9H 10H KC KD KS 2C 3C 4C"}
    state = replay(**table, moves=[Move("take"), Move("big_gin")], defender=Defender(melds=[]), rules="modern")
    assert (state.outcome, state.score.points, state.score.best_defense.points) == ("big_gin", 77 + 31, 47 + 31)


@pytest.mark.parametrize("last_discard_knock", [False, True])
def test_the_hand_is_dead_at_two_cards_unless_the_last_discard_is_offered(last_discard_knock):
    table = dealt_table(1, Rules(last_discard_knock=last_discard_knock))
    moves = [move for card in table["stock"][:-2] for move in (Move("draw"), Move("discard", card))]
    state = replay(**table, moves=moves)
    assert (state.stock_count, state.phase) == (2, "offer" if last_discard_knock else "over")
    if last_discard_knock:
        assert replay(**table, moves=[*moves, Move("pass")]).outcome == "dead"
        taken = [*moves, Move("take")]
        state = replay(**table, moves=[*taken, replay(**table, moves=taken).legal_moves[-1]])
    assert (state.outcome, state.score) == ("dead", None)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.long) if name in PRESETS else name for name in TABLES]
)
def test_random_playouts(name):
    outcomes = set()
    for seed in range(6):
        chooser = random.Random(seed)
        table, moves = dealt_table(seed, TABLES[name]), []
        value = check_start(Check(), request := read_part(ReplayRequest, table | {"moves": []}), request.rules)
        while True:
            state = replay(**table, moves=moves)
            stock = table["stock"][len(table["stock"]) - state.stock_count :]
            assert sorted([*state.dealer_hand, *state.non_dealer_hand, *state.discard_pile, *stock]) == sorted(DECK)
            listed = [Move(move.action, None if move.action == "take" else move.card) for move in state.legal_moves]
            for move in [*state.legal_moves, *EVERY_MOVE]:
                assert is_taken(value, move) == (move in listed or move in state.legal_moves), (seed, moves, move)
            if state.phase == "over":
                break
            # The first move listed is the best. Chance alone would hardly ever go out.
            skilled = seed > 0 and state.phase == "discard"
            moves.append(state.legal_moves[0] if skilled else chooser.choice(state.legal_moves))
            value = value.apply(moves[-1])
        outcomes.add(state.outcome)
        if state.score:
            hands = {"dealer": state.dealer_hand, "non_dealer": state.non_dealer_hand}
            knocker = Knocker(hand=hands.pop(state.knocked_by), discard=moves[-1].card, melds=moves[-1].melds)
            assert state.score == score(
                knocker, *hands.values(), rules=table["rules"], first_upcard=table["first_upcard"]
            )
    assert outcomes - {"dead"}, "No playout went out, so no score was compared."


@pytest.mark.parametrize(
    "moves",
    [
        [Move("draw", "QC")],
        [Move("draw", "QC", player="non_dealer")],
        [Move("take"), Move("knock", "8H")],
        [Move("take"), Move("knock", "5C", ["7H 8H 10H"])],
        [Move("take"), Move("knock", "5C", ["QC QD QS"], "non_dealer")],
        [Move("take"), Move("discard", "QC", player="non_dealer")],
    ],
    ids=["a guess", "a named guess", "a knock by anybody", "melds by anybody", "melds not held", "a discard not held"],
)
def test_a_violation_names_no_hidden_card(moves):
    stock = [card for card in DECK if card not in f"{KNOCKER} {DEFENDER} AC".split()]
    violation = replay(**TABLE, stock=stock, moves=moves).violation
    assert re.findall("(?:10|[2-9AJQK])[CDHS♣♦♥♠]", f"{violation.detail} {violation.params}") == []


def test_a_player_who_is_named_is_told_why_a_knock_fails():
    state = replay(**TABLE, moves=[Move("take"), Move("knock", "8H", player="non_dealer")])
    assert "7♥ 9♥ 10♥" in state.violation.detail
    assert state.violation.params == {
        "limit": 10,
        "deadwood": 35,
        "unmatched": ["AC", "2C", "5C", "7H", "9H", "10H", "AS"],
    }


def test_a_knock_that_is_offered_has_the_melds_that_would_be_assumed():
    knock, *_, discard = replay(**TABLE, moves=[Move("take")]).legal_moves
    assert (knock.action, knock.card, discard.melds) == ("knock", "5C", None)
    assert knock.melds == replay(**TABLE, moves=[Move("take"), Move("knock", "5C")]).score.knocker.melds


def test_a_round_still_going_at_its_500th_move_is_dead():
    cycle = ["AC", "KS", "QS"]  # Each player takes one of these and throws another.
    moves = [move for turn in range(251) for move in (Move("take"), Move("discard", cycle[(turn + 1) % 3]))]
    assert replay(**TABLE, moves=moves[:499]).phase == "discard"
    ended = replay(**TABLE, moves=moves)
    assert (ended.outcome, ended.violation.move, ended.violation.code) == ("dead", 500, "round_over")


def test_a_seed_stands_for_the_deal_and_empty_lists_for_nothing():
    moves = [Move("draw", melds=[])]
    assert replay(seed=3, dealer_hand=[], stock=[], moves=moves) == replay(**dealt_table(3, Rules()), moves=moves)
