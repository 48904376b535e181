"""/v1/advice on one worker: one request at a time, over the positions of whole games."""

import http.client
import json
import time
from collections.abc import Sequence
from statistics import median

from benchmarks.arena.batch_play import self_play
from benchmarks.arena.players import advisor
from benchmarks.arena.table import Turn, new_game, play_games
from benchmarks.report import resident_megabytes
from ginrummy import PRESETS
from ginrummy.advisor.seen import LAST_TURNS
from ginrummy.deck.card import cards_in
from ginrummy.turns.moves import Move
from ginrummy.turns.position import Position
from tests.servers import serve

GAMES = 12


def measure() -> None:
    positions = _positions()
    last_turns = [state.position() for states in self_play(PRESETS["eaai"], 600, "speed") for state in states]
    last_turns = [position for position in last_turns if position.stock_count <= LAST_TURNS][:100]
    with serve() as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        first, *times = [_milliseconds(connection, position) for position in positions]
        late = [_milliseconds(connection, position) for position in last_turns]
        megabytes = resident_megabytes(server.workers()[0])
    print(f"  median: {median(times):.1f} ms over {len(times):,} positions")
    print(f"  the last turns: median {median(late):.0f} ms, longest {max(late):.0f} ms, over {len(late)} positions")
    print(f"  the worker: {megabytes:.0f} MB")
    print(f"  the first request, which imports numpy: {first:.0f} ms")


def _positions() -> list[Position]:
    positions: list[Position] = []

    def noting(turns: Sequence[Turn]) -> Sequence[Move]:
        positions.extend(turn.position for turn in turns)
        return advisor()(turns)

    play_games([new_game(PRESETS["eaai"], 0, f"speed {number}") for number in range(GAMES)], (noting, noting))
    return positions


def _request(position: Position) -> dict[str, object]:
    fields = position._asdict()
    del fields["round_rules"]
    return fields | {
        "hand": cards_in(position.hand),
        "opponent_known": cards_in(position.opponent_known),
        "rules": "eaai",
    }


def _milliseconds(connection: http.client.HTTPConnection, position: Position) -> float:
    body = json.dumps(_request(position)).encode()
    started = time.perf_counter()
    connection.request("POST", "/v1/advice", body, {"Content-Type": "application/json"})
    reply = connection.getresponse()
    text = reply.read()
    if reply.status != 200:
        raise AssertionError(f"{body!r} was refused: {text!r}")
    return (time.perf_counter() - started) * 1000
