"""What a move of /v1/play/game costs as the record grows, beside a move in the first round."""

import time
from statistics import median

import orjson

from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.operation import Reply

ROUNDS = (1, 5, 10, 20)
_REPEATS = 30


def measure() -> None:
    discards = _first_discards()
    for opponent, computer in (("another person", False), ("the computer", True)):
        times = [_milliseconds(discards[number], computer) for number in ROUNDS]
        figures = (f"round {n} {each:.1f} ms ({each / times[0]:.1f}x)" for n, each in zip(ROUNDS, times, strict=True))
        print(f"         a discard against {opponent}: {', '.join(figures)}")


def _answer(request: Reply) -> Reply:
    """With the JSON read and written, since that also grows with the record."""
    reply: Reply = orjson.loads(orjson.dumps(OPERATIONS["play_game"].answer(request)))
    return reply


def _first_discards() -> dict[int, Reply]:
    """The request for the first discard of each round, in a long game between two simple players."""
    reply = _answer({"players": ["North", "South"], "seed": 1, "rules": {"target": 10_000}})
    discards: dict[int, Reply] = {}
    while len(discards) < max(ROUNDS):
        request = reply["record"] | {"move": {"action": "deal"}}
        for player in reply["views"]:
            if legal := player["view"]["legal_moves"]:
                discarding = player["view"]["phase"] == "discard"
                request["move"] = legal[0 if discarding else -1] | {"name": player["name"]}
                if discarding:
                    discards.setdefault(len(request["rounds"]), request)
        reply = _answer(request)
    return discards


def _milliseconds(request: Reply, computer: bool) -> float:
    if computer:
        [other] = set(request["players"]) - {request["move"]["name"]}
        request = request | {"computer": {"name": other}}
    times = []
    for _ in range(_REPEATS):
        started = time.process_time()
        _answer(request)
        times.append(time.process_time() - started)
    return median(times) * 1000
