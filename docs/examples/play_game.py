"""North plays a whole game against the computer, South. Usage: python play_game.py http://127.0.0.1:8000"""

import sys
from typing import Any

import requests


def ask(route: str, **request: Any) -> Any:
    response = requests.post(f"{sys.argv[1]}/v1/{route}", json={"rules": "modern", **request}, timeout=10)
    response.raise_for_status()
    return response.json()


def play_round(north: str, south: str) -> Any:
    table = ask("deal") | {"moves": [], "computer": {"player": south, "level": "club"}}
    while (view := (reply := ask("play", **table))["views"][north])["turn"]:
        # An app shows the view here, and waits for a tap. This North draws, throws its worst card and knocks at once.
        move = view["legal_moves"][0 if view["phase"] == "discard" else -1]
        table["moves"] = [*reply["moves"], move | {"player": north}]
    if not (score := view["score"]):
        return {"outcome": "dead"}
    name = "North" if view["knocked_by"] == north else "South"
    return {"knocker_name": name, "knocker": score["knocker"], "defender": score["defender"]}


rounds: list[Any] = []
while not (sheet := ask("game", players=["North", "South"], rounds=rounds))["finished"]:
    seats = ("dealer", "non_dealer") if sheet["next_dealer_name"] == "North" else ("non_dealer", "dealer")
    rounds.append(play_round(*seats))
print(f"After {len(rounds)} rounds:", *sheet["explanation"], sep="\n")
