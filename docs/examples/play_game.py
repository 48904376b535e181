"""Play a whole game with no rules code. Usage: python play_game.py http://127.0.0.1:8000"""

import sys
from typing import Any

import requests

PLAYERS, RULES = ["North", "South"], "modern"
session = requests.Session()


def ask(route: str, **request: Any) -> Any:
    response = session.post(f"{sys.argv[1]}/v1/{route}", json={"rules": RULES, **request}, timeout=10)
    response.raise_for_status()
    return response.json()


def choose(state: Any, first_upcard: str) -> Any:
    legal = state["legal_moves"]
    if state["phase"] == "discard" or len(legal) == 1:
        return legal[0]  # Going out is listed first, and then the best discard.
    *seen, top = state["discard_pile"]
    hand = state[f"{state['turn']}_hand"]
    advice = ask("draws", hand=hand, top_discard=top, seen=seen, first_upcard=first_upcard)
    return next(move for move in legal if (move["action"] == "take") == (advice["lower_deadwood"] == "take"))


def play_round(seed: int, dealer: str) -> Any:
    table = ask("deal", seed=seed) | {"moves": []}
    while (state := ask("replay", **table))["phase"] != "over":
        table["moves"].append(choose(state, table["first_upcard"]))
    if state["outcome"] == "dead":
        return {"outcome": "dead"}
    (non_dealer,) = set(PLAYERS) - {dealer}
    return {
        "knocker_name": dealer if state["knocked_by"] == "dealer" else non_dealer,
        "knocker": state["score"]["knocker"],
        "defender": state["score"]["defender"],
        "first_upcard": table["first_upcard"],
    }


rounds: list[Any] = []
while not (sheet := ask("game", players=PLAYERS, rounds=rounds))["finished"]:
    rounds.append(play_round(len(rounds), sheet["next_dealer_name"]))
print(f"After {len(rounds)} rounds:", *sheet["explanation"], sep="\n")
