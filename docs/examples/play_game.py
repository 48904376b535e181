"""North plays a whole game against the computer. Usage: python play_game.py http://127.0.0.1:8000 [PRESET]"""

import sys
from typing import Any

import requests


def play(request: dict[str, Any]) -> Any:
    response = requests.post(f"{sys.argv[1]}/v1/play/game", json=request, timeout=10)
    response.raise_for_status()
    return response.json()


def choose(view: dict[str, Any]) -> Any:
    """An app would show the view and wait for a tap. This North always draws, and then plays the first move listed."""
    if not view["legal_moves"]:
        return {"action": "deal"}
    return next((move for move in view["legal_moves"] if move["action"] in ("draw", "pass")), view["legal_moves"][0])


preset = sys.argv[2] if len(sys.argv) > 2 else "modern"
reply = play({"players": ["North", "South"], "computer": {"name": "South", "level": "club"}, "rules": preset})
while not reply["finished"]:
    move = choose(reply["views"][0]["view"])
    reply = play(reply["record"] | {"move": move | {"name": "North"}})
print(f"After {len(reply['sheet']['rounds'])} rounds:", *reply["sheet"]["explanation"], sep="\n")
