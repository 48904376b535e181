"""Two figures, bent to what comes in the advisor's games against itself. Both bends keep the order of moves.

They are fitted to the shipped weights, on other deals than the arena's. Look at them again after training.
"""

import numpy as np

from ginrummy.advisor.arrays import Array

_GLOOM_BELOW, _GLOOM = -9, 0.25
_DANGER_SAID, _DANGER_CAME = (0, 0.75, 0.82, 0.87, 0.92, 1), (0, 0.75, 0.87, 0.94, 0.97, 1)


def undue_gloom(points: Array) -> Array:
    """The judge fears too much for a hand that cannot go out, since a pickup or a low discard may mean little."""
    gloom: Array = _GLOOM * np.maximum(_GLOOM_BELOW - points, 0)
    return gloom


def true_danger(wanted: Array) -> Array:
    """The reader is too unsure of the cards that are nearly certain to meld."""
    return np.interp(wanted, _DANGER_SAID, _DANGER_CAME)
