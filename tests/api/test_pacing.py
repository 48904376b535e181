"""Each step of a long request offers to pause: reading, checking and working alike."""

import pytest

from ginrummy.checking import Check
from ginrummy.pacing import pausing
from ginrummy_app.operations import OPERATIONS
from tests.samples import DEFENDER, KNOCKER, ROUND

SWAPS = [("take", None), ("discard", "5C"), ("take", None), ("discard", "3D"), ("take", None), ("discard", "AC")]
SWAPS += [("take", None), ("discard", "5C"), ("take", None), ("discard", "3D"), ("take", None), ("discard", "AC")]
REQUESTS = {
    "batch": {"hands": [KNOCKER] * 12},
    "game": {"players": ["North", "South"], "rounds": [{"knocker_name": "North", **ROUND}] * 12},
    "dispute": ROUND | {"claims": [{"points": 999}]},
    "replay": {
        **{"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"},
        "moves": [{"action": action, "card": card} for action, card in SWAPS],
    },
}
STEPS = {"batch": "work", "game": "load check work", "dispute": "work", "replay": "load check work"}


@pytest.mark.parametrize(("name", "step"), [(name, step) for name, steps in STEPS.items() for step in steps.split()])
def test_a_long_step_pauses(name, step):
    operation, pauses = OPERATIONS[name], []
    with pausing(lambda: pauses.append(running)):
        running = "load"
        arguments = operation.request.load(REQUESTS[name])
        running = "check"
        checked = operation.check(Check(), **arguments)
        running = "work"
        operation.work(checked)
    assert pauses.count(step) >= 12
