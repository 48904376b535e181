"""The least deadwood of many hands at once, for simulations."""

from typing import TYPE_CHECKING

from ginrummy.analysis.deadwood import solver_under
from ginrummy.deck.card import WHOLE_DECK
from ginrummy.deck.checks import LARGEST_HAND
from ginrummy.errors import Path, refusal
from ginrummy.rules.presets import STANDARD, RulesLike

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_CHUNK = 8192  # Hands whose working arrays stay in the processor's cache.


def deadwood_array(hands: "ArrayLike", rules: RulesLike | None = None) -> "NDArray[np.int64]":
    """The least deadwood of each hand, with nothing discarded, in an array of the same shape.

    A hand is a `uint64` of up to eleven bits, as in `Hand.bits`: bit 0 is the ace of clubs, and so on in list order.

    >>> deadwood_array([0b111, 0b1011]).tolist()
    [0, 7]
    """
    import numpy as np

    from ginrummy.advisor.batch.solver import batch_solver

    solver = batch_solver(solver_under(STANDARD if rules is None else rules))
    given = np.asarray(hands)
    if given.size and given.dtype.kind not in "iu":
        raise TypeError(f"hands must be an array of uint64, not of {given.dtype}.")
    bits = given.astype(np.int64).ravel()
    if (wrong := (bits & ~WHOLE_DECK != 0) | (np.bitwise_count(bits) > LARGEST_HAND)).any():
        index = int(wrong.argmax())
        hand = int(given.flat[index])
        path: Path = ("hands", *map(int, np.unravel_index(index, given.shape)))
        if hand & ~WHOLE_DECK:
            raise refusal(
                "invalid_value", path, f"Hand {index} is {hand}, and a hand's bits must be from 0 to 2**52 - 1."
            )
        detail = f"Hand {index} has {hand.bit_count()} cards, and a hand has {LARGEST_HAND} at most."
        raise refusal("wrong_hand_size", path, detail, count=hand.bit_count())
    for start in range(0, len(bits), _CHUNK):
        bits[start : start + _CHUNK] = solver.deadwood(bits[start : start + _CHUNK])
    return bits.reshape(given.shape)
