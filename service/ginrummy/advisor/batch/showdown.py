"""What going out comes to, in many rounds at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, integers
from ginrummy.advisor.batch.positions import BatchRules
from ginrummy.advisor.batch.solver import BatchSolver
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import rules_of_round
from ginrummy.solver.melds import melded
from ginrummy.solver.search import Laydown, Solver

KNOCK, GIN, BIG_GIN, UNDERCUT = range(4)  # The kinds of win, in the order of `BatchRules.bonuses`.
WON, NOBODY, LOST = 1, 0, -1
_WITH_LAYOFFS = rules_of_round(Rules(layoff_on_gin=True))


class Results(NamedTuple):
    """How rounds ended for one of their players."""

    sign: Array  # WON, LOST or NOBODY.
    kind: Array
    margin: Array  # The difference in deadwood.

    @classmethod
    def scoreless(cls, size: int) -> "Results":
        return cls(*np.zeros((3, size), np.int64))

    def opposite(self) -> "Results":
        return self._replace(sign=-self.sign)

    def points(self, bonuses: Array) -> Array:
        """Won less lost, before any doubling. `bonuses` has one for each kind."""
        points: Array = self.sign * (self.margin + bonuses[self.kind])
        return points

    def put(self, columns: Array, results: "Results") -> None:
        for field, values in zip(self, results, strict=True):
            field[columns] = values


class Knocks(NamedTuple):
    """Hands as they are laid down."""

    deadwood: Array
    runs: Array
    fourths: Array  # The cards that would complete the sets.
    is_big_gin: Array

    @classmethod
    def laid(cls, solver: Solver, laydowns: Sequence[Laydown], is_big_gin: Array) -> "Knocks":
        runs = [melded(meld for meld in way.melds if meld.kind == "run") for way in laydowns]
        fourths = [solver.openings(tuple(meld for meld in way.melds if meld.kind == "set")) for way in laydowns]
        deadwood = integers(way.deadwood for way in laydowns)
        return cls(deadwood=deadwood, runs=integers(runs), fourths=integers(fourths), is_big_gin=is_big_gin)

    @classmethod
    def assumed(cls, solver: Solver, hands: Array, thrown: Array) -> "Knocks":
        """Laid as the engine does for a player who names no melds."""
        round_rules = _WITH_LAYOFFS._replace(solver=solver)
        kept_and_held = list(zip((hands ^ BITS[thrown]).tolist(), hands.tolist(), strict=True))
        ways = {cards: ranked_laydowns(*cards, round_rules)[0] for cards in set(kept_and_held)}
        return cls.laid(solver, [ways[cards] for cards in kept_and_held], is_big_gin=thrown == NO_CARD)


def showdown(solver: BatchSolver, rules: BatchRules, knocks: Knocks, defenders: Array) -> Results:
    """The knockers' results against the best defense."""
    is_gin = knocks.deadwood == 0
    may_lay_off = ~is_gin | rules.layoff_on_gin
    lead = solver.defended(defenders, knocks.runs * may_lay_off, knocks.fourths * may_lay_off) - knocks.deadwood
    wins = is_gin | (lead > 0)
    is_undercut = ~wins & ((lead < 0) | rules.tie_undercuts)
    return Results(
        sign=np.select([wins, is_undercut], [WON, LOST], NOBODY),
        kind=np.select([knocks.is_big_gin, is_gin, is_undercut], [BIG_GIN, GIN, UNDERCUT], KNOCK),
        margin=abs(lead),
    )
