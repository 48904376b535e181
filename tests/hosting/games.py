"""Playing games through the route, as a host does."""

import json
from dataclasses import replace

from ginrummy import PRESETS, Rules
from ginrummy_app.operations import OPERATIONS

PLAYERS = ["North", "South"]
TABLES = {
    **PRESETS,
    "eleven dealt": replace(PRESETS["oklahoma"], eleven_card_deal=True),
    "throwing back": replace(PRESETS["eaai"], may_discard_taken=True, last_discard_knock=True),
    "knock bonus, seven cards": Rules(knock_bonus=10, hand_size=7, ace_runs="around"),
}


def ask(name, request):
    return json.loads(json.dumps(OPERATIONS[name].answer(request)))


def new_game(**fields):
    return ask("play_game", {"players": PLAYERS, "seed": 1} | fields)


def move(reply, action, name=None, **fields):
    return ask("play_game", reply["record"] | {"move": {"name": name, "action": action, **fields}})


def on_turn(reply):
    return next((player for player in reply["views"] if player["view"]["legal_moves"]), None)


def next_move(reply, chooser=None):
    """Deals, draws, throws the worst card and knocks at once; with a `chooser`, one move in five is random."""
    if (player := on_turn(reply)) is None:
        return {"action": "deal"}
    legal = player["view"]["legal_moves"]
    usual = legal[0 if player["view"]["phase"] == "discard" else -1]
    return (chooser.choice(legal) if chooser and chooser.random() < 0.2 else usual) | {"name": player["name"]}


def play_round(reply, chooser=None):
    while on_turn(reply):
        reply = move(reply, **next_move(reply, chooser))
        assert reply["violation"] is None
    return reply
