"""Who owes whom for a finished game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Annotated, NamedTuple

from ginrummy.sheet.sides import Party


@dataclass(frozen=True, slots=True)
class Debt:
    from_name: Annotated[str, "The person who owes."]
    to_name: Annotated[str, "The person who is owed."]
    points: Annotated[int, "How much; never 0."]


class Gap(NamedTuple):
    """What one side owes another. `shutout` is what a shutout adds to that, or takes off if the payer won it."""

    payer: Party
    payee: Party
    points: int
    shutout: int

    def debts(self) -> Iterator[Debt]:
        """Equal teams pair off in order, and a lone player settles with each opponent, each for the whole gap."""
        payers, payees = self.payer.players, self.payee.players
        pairs = zip(payers, payees, strict=True) if len(payers) == len(payees) else product(payers, payees)
        return (Debt(payer, payee, self.points) for payer, payee in pairs)


def gaps(sides: Sequence[Party], totals: Sequence[int], winner: int | None, shutouts: Sequence[int]) -> Iterator[Gap]:
    """Each pair of sides settles the difference of its totals. `shutouts` is what each also owes the winner."""
    for first, second in combinations(sides, 2):
        shutout = shutouts[second.side] * (first.side == winner) - shutouts[first.side] * (second.side == winner)
        lead = totals[first.side] - totals[second.side] + shutout
        if lead > 0:
            yield Gap(second, first, lead, shutout)
        elif lead < 0:
            yield Gap(first, second, -lead, -shutout)
