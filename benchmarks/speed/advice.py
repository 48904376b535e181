"""/v1/advice on one worker: one request at a time, over the positions of whole games."""

import http.client
import json
import time
from collections.abc import Sequence
from statistics import median

from benchmarks.arena.players import advisor
from benchmarks.arena.table import Game, Turn, play_games
from benchmarks.report import percentile, resident_megabytes, target
from ginrummy import PRESETS
from ginrummy.deck import cards_in
from ginrummy.turns.moves import CheckedMove
from ginrummy.turns.position import Position
from tests.servers import serve

GAMES = 12


def measure() -> None:
    bodies = [json.dumps(_request(position)).encode() for position in _positions()]
    with serve() as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        first, *times = [_milliseconds(connection, body) for body in bodies]
        megabytes = resident_megabytes(server.workers()[0])
    target("median under 5 ms", f"{median(times):.1f} ms over {len(times):,} positions", median(times) < 5)
    target("p99 under 15 ms", f"{percentile(times, 0.99):.1f} ms", percentile(times, 0.99) < 15)
    target("the worker under 90 MB", f"{megabytes:.0f} MB", megabytes < 90)
    print(f"         the first request, which imports numpy: {first:.0f} ms")


def _positions() -> list[Position]:
    positions: list[Position] = []

    def noting(turns: Sequence[Turn]) -> Sequence[CheckedMove]:
        positions.extend(turn.position for turn in turns)
        return advisor()(turns)

    play_games([Game(PRESETS["eaai"], "dealer", f"speed {number}") for number in range(GAMES)], noting, noting)
    return positions


def _request(position: Position) -> dict[str, object]:
    fields = position._asdict()
    del fields["round_rules"]
    return fields | {
        "hand": cards_in(position.hand),
        "opponent_known": cards_in(position.opponent_known),
        "rules": "eaai",
    }


def _milliseconds(connection: http.client.HTTPConnection, body: bytes) -> float:
    started = time.perf_counter()
    connection.request("POST", "/v1/advice", body, {"Content-Type": "application/json"})
    reply = connection.getresponse()
    text = reply.read()
    if reply.status != 200:
        raise AssertionError(f"{body!r} was refused: {text!r}")
    return (time.perf_counter() - started) * 1000
