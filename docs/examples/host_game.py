"""A host for two people, with a few of their messages. Usage: python host_game.py http://127.0.0.1:8000"""

import sys
from typing import Any

import requests

URL = f"{sys.argv[1]}/v1/play/game"
# The record never leaves the host. The seed is only for this example: leave it out of a real game.
record = requests.post(URL, json={"players": ["North", "South"], "seed": 1}, timeout=10).json()["record"]


def send(name: str, message: str) -> None:
    print(f"To {name}: {message}")


def on_move(name: str, move: dict[str, Any]) -> None:
    """The name comes from who is signed in, never from the message."""
    global record
    response = requests.post(URL, json=record | {"move": move | {"name": name}}, timeout=10)
    reply = response.json()
    if not response.ok:  # The record stays as it was. Only a fault in the move itself is safe to quote.
        faults = [fault["detail"] for fault in reply["errors"] if fault["pointer"].startswith("/move")]
        send(name, " ".join(faults) or "The move could not be made. Try again.")
    elif reply["violation"]:
        send(name, reply["violation"]["detail"])
    else:
        record = reply["record"]
        for player in reply["views"]:
            send(player["name"], " ".join(player["view"]["hand"]))


on_move("South", {"action": "discard", "card": "1H"})
on_move("North", {"action": "draw"})
on_move("South", {"action": "draw"})
