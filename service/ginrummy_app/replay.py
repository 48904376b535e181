"""Refereeing a request, whose `defender` is read only once somebody has gone out."""

from typing import Any

from ginrummy.errors import GinRummyError, under
from ginrummy.turns.replay import Replay, replay
from ginrummy_schemas.sides import DefenderRequest

_DEFENDER = DefenderRequest()


def replay_request(defender: object = None, **round_: Any) -> Replay:
    state = replay(**round_)
    if defender is None or state.score is None:
        return state
    try:
        played = _DEFENDER.read(defender)
    except GinRummyError as error:
        raise GinRummyError(*under(("defender",), error.faults)) from None
    return replay(defender=played, **round_)
