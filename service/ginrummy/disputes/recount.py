"""A round as somebody might have counted it: the true round, with a slip or another rule in it."""

from functools import lru_cache
from typing import NamedTuple

from ginrummy.deck import bits_of
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.points import Tally, count_points
from ginrummy.scoring.showdown import Knock, Showdown
from ginrummy.solver.defense import Defense, defend, find_chains, place
from ginrummy.solver.melds import Meld, melded
from ginrummy.solver.search import Laydown, Solver


class Recount(NamedTuple):
    """Everything that a cause can change. The defender plays the best reply within what is fixed here."""

    round_rules: RoundRules
    knocker: Declared
    knock: Knock
    defender_hand: int
    defender_count: int
    defender_melds: tuple[Meld, ...] | None
    layoffs: int | None
    layoffs_made: int  # As declared. They choose among the knocker's equal lay-downs, under any rules.
    chained: bool = True
    borrowed: int = 0  # The defender's cards that were melded with the knocker's unmatched ones.
    overlooked: int = 0  # The defender's melded cards that were counted all the same.
    scale: Solver | None = None  # Counts the unmatched cards, where that is not the table's own solver.
    bonus: bool = True
    subtracted: bool = True

    @property
    def knocker_deadwood(self) -> int:
        laydown = self.knock.laydown
        return self.scale.value(laydown.unmatched) if self.scale and self.knock.hand else laydown.deadwood

    @property
    def open_melds(self) -> tuple[Meld, ...]:
        return self.knock.laydown.melds if self.round_rules.allows_layoffs(self.knocker_deadwood) else ()

    @property
    def can_lay_off(self) -> bool:
        return bool(self.defender_hand and self.knock.hand) and self.round_rules.allows_layoffs(self.knocker_deadwood)

    @property
    def defense(self) -> Defense:
        cards = self.defender_hand & ~self.borrowed
        solver = self.round_rules.solver
        # Only the cards that can be reached matter, so lay-downs that open the same ones share an answer.
        melds = tuple([meld for meld in self.open_melds if solver.book.openings[meld.bits] & cards])
        return _defend(cards, melds, solver, self.defender_melds, self.layoffs, self.chained)

    def with_melds(self, melds: tuple[Meld, ...], counted: int = 0) -> "Recount":
        """The same, with the knocker laying these melds down. The `counted` cards are deadwood even if melded."""
        unmatched = self.knock.kept & ~melded(melds) | counted
        return self._replace(
            knock=self.knock._replace(laydown=Laydown(self.round_rules.solver.value(unmatched), melds, unmatched))
        )

    def tally(self) -> Tally:
        knocker, defender = self.knocker_deadwood, self.defender_count
        if self.defender_hand and knocker <= self.round_rules.knock_limit:
            defender = (self.scale or self.round_rules.solver).value(self.defense.unmatched | self.overlooked)
        tally = count_points(self.round_rules, knocker, defender, self.knock.big_gin)
        if not self.bonus:
            tally = tally._replace(bonus=0)
        if not self.subtracted and tally.winner:
            tally = tally._replace(difference=defender if tally.winner == "knocker" else knocker)
        return tally


def true_recounts(round_rules: RoundRules, knocker: Declared, defender: Declared, played: Showdown) -> list[Recount]:
    """The round as declared and, where the declared defense was a best one, with the defender free to play."""
    layoffs = None if defender.layoffs is None else bits_of(card for card, _ in defender.layoffs) & defender.hand
    count = played.defense.deadwood
    declared = Recount(round_rules, knocker, played.knock, defender.hand, count, defender.melds, layoffs, layoffs or 0)
    free = declared._replace(defender_melds=None, layoffs=None)
    return [declared, free] if free != declared and free.tally() == played.tally else [declared]


@lru_cache(maxsize=2048)
def _defend(
    cards: int,
    knocker_melds: tuple[Meld, ...],
    solver: Solver,
    melds: tuple[Meld, ...] | None,
    layoffs: int | None,
    chained: bool,
) -> Defense:
    if layoffs is None:
        return defend(cards, knocker_melds, solver, melds, chained=chained)
    if not chained:
        layoffs &= solver.openings(knocker_melds)
    placed = place(layoffs, find_chains(knocker_melds, cards, solver), knocker_melds)
    return defend(cards, knocker_melds, solver, melds, placed)
