"""Exchanging cards that a player cannot see changes nothing that the player is told, byte for byte."""

import json
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import Move, deal, play, to_data
from ginrummy_app.operations import OPERATIONS
from tests.hosting.test_play import TABLES
from tests.naive import DECK


def ask(name, request):
    return json.loads(json.dumps(OPERATIONS[name].answer(request)))


def told(table, seat, attempts):
    """The player's view, advice and grades, and what each attempted move is answered with."""
    view = ask("play", table)["views"][seat]
    hint = view["position"] and ask("advice", view["position"] | {"rules": table["rules"]})
    grades = [decision for decision in ask("review", table)["decisions"] if decision["player"] == seat]
    violations = [ask("play", table | {"moves": [*table["moves"], move]})["violation"] for move in attempts]
    refereed = [ask("replay", table | {"moves": [*table["moves"], move]})["violation"] for move in attempts[:-1]]
    return json.dumps([view, hint, grades, violations, refereed])


@settings(max_examples=25)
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
    exchange = dict(zip(hidden, chooser.sample(hidden, len(hidden)), strict=True))
    other = dealt | {
        field: [exchange.get(card, card) for card in dealt[field]]
        for field in ("dealer_hand", "non_dealer_hand", "stock")
    }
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
