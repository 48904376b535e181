"""Exchanging cards that a player cannot see changes nothing that the player is told, byte for byte."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import Move, deal, play, to_data
from tests.hosting.games import TABLES, ask, new_game, next_move
from tests.naive import DECK


def told(table, seat, attempts):
    """The player's view, advice and grades, and what each attempted move is answered with."""
    view = ask("play", table)["views"][seat]
    hint = view["position"] and ask("advice", view["position"] | {"rules": table["rules"]})
    grades = [decision for decision in ask("review", table)["decisions"] if decision["player"] == seat]
    violations = [ask("play", table | {"moves": [*table["moves"], move]})["violation"] for move in attempts]
    refereed = [ask("replay", table | {"moves": [*table["moves"], move]})["violation"] for move in attempts[:-1]]
    return json.dumps([view, hint, grades, violations, refereed])


def exchanged(dealt, hidden, chooser):
    exchange = dict(zip(hidden, chooser.sample(hidden, len(hidden)), strict=True))
    return dealt | {
        field: [exchange.get(card, card) for card in dealt[field]]
        for field in ("dealer_hand", "non_dealer_hand", "stock")
    }


@settings(max_examples=10)
@given(
    st.sampled_from(list(TABLES)), st.sampled_from(["dealer", "non_dealer"]), st.integers(0, 30), st.integers(0, 10**6)
)
def test_hidden_cards_change_nothing(name, seat, length, seed):
    chooser, rules = random.Random(seed), TABLES[name]
    dealt, moves = to_data(deal(seed=seed, rules=rules)), []
    for _ in range(length):
        views = play(**dealt, moves=moves, rules=rules).views
        turn = views.dealer.turn
        move = chooser.choice([m for m in getattr(views, turn).legal_moves if m.action not in ("knock", "big_gin")])
        longer = [*moves, Move(move.action, move.card, player=turn)]
        if not play(**dealt, moves=longer, rules=rules).views.dealer.turn:
            break
        moves = longer

    view = getattr(play(**dealt, moves=moves, rules=rules).views, seat)
    seen = {*dealt[f"{seat}_hand"], dealt["first_upcard"], *(move.card for move in view.history)}
    hidden = [card for card in DECK if card not in seen]
    other = exchanged(dealt, hidden, chooser)
    attempts = [
        *(
            {"action": action, "card": chooser.choice(cards)}
            for action in ("discard", "knock")
            for cards in (hidden, DECK)
        ),
        {"action": "knock", "card": chooser.choice(list(view.hand)), "melds": [chooser.sample(DECK, 3)]},
        {"action": "big_gin"},
        {"action": "take", "card": chooser.choice(hidden)},
        {"action": "draw", "card": chooser.choice(hidden)},
    ]
    attempts = [move | {"player": seat} for move in attempts]
    shared = {"moves": to_data(moves), "rules": to_data(rules)}
    assert other != dealt
    assert told(dealt | shared, seat, attempts) == told(other | shared, seat, attempts)


@pytest.mark.parametrize("name", TABLES)
def test_hidden_cards_change_nothing_that_a_player_of_a_game_is_sent(name):
    chooser, rules = random.Random(name), to_data(TABLES[name])
    reply, compared = new_game(rules=rules), 0
    for number in range(50):
        reply = ask("play_game", reply["record"] | {"move": next_move(reply, chooser)})
        *earlier, last = reply["record"]["rounds"]
        if last["result"] or number % 12:
            continue
        player = chooser.choice(reply["views"])
        index, dealt = reply["views"].index(player), to_data(deal(seed=last["seed"], rules=rules))
        seen = {*dealt[f"{player['seat']}_hand"], player["view"]["first_upcard"]}
        seen |= {move["card"] for move in player["view"]["history"]}
        hidden = [card for card in DECK if card not in seen and card != dealt["first_upcard"]]
        attempt = {"name": player["name"], "action": "knock", "card": chooser.choice(hidden)}
        sent = []
        for cards in (dealt, exchanged(dealt, hidden, chooser)):
            rounds = [*earlier, cards | {"moves": last["moves"]}]
            told = ask("play_game", reply["record"] | {"rounds": rounds, "move": attempt})
            sent.append([told["views"][index], told["violation"], told["sheet"], told["finished"]])
        assert sent[0] == sent[1]
        assert sent[0][0] == player
        compared += 1
    assert compared
