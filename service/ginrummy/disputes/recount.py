"""A round as somebody might have counted it: the true round, with a slip or another rule in it."""

from functools import lru_cache
from typing import NamedTuple

from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.points import Tally, count_points
from ginrummy.scoring.showdown import Knock, Showdown
from ginrummy.solver.defense import Defense, defend, find_chains, place
from ginrummy.solver.melds import Meld, melded
from ginrummy.solver.search import Laydown, Solver


class Overruled(NamedTuple):
    """What an irregular round's players declared, and the ruling set aside. A count is here only if it was wrong."""

    defender: Declared  # With every layoff, fitting or not. Each side carries its own false melds.
    knocker_count: int | None = None
    defender_count: int | None = None
    big_gin: bool = False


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
    borrowed: int = 0  # The defender's cards that went where they may not, as on the knocker's unmatched ones.
    overlooked: int = 0  # The defender's melded cards that were counted all the same.
    scale: Solver | None = None  # Counts the unmatched cards, where that is not the table's own solver.
    bonus: bool = True
    subtracted: bool = True
    overruled: Overruled | None = None

    @property
    def knocker_deadwood(self) -> int:
        laydown = self.knock.laydown
        return self.scale.value(laydown.unmatched) if self.scale and self.knock.hand else laydown.deadwood

    @property
    def defender_deadwood(self) -> int:
        if self.defender_hand and self.knock_is_legal:
            return (self.scale or self.round_rules.solver).value(self.defense.unmatched | self.overlooked)
        return self.defender_count

    @property
    def knock_is_legal(self) -> bool:
        return self.knocker_deadwood <= self.round_rules.knock_limit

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

    def with_knock_allowed(self) -> "Recount":
        """The same, with a knock limit that is high enough."""
        limit = max(self.round_rules.knock_limit, self.knocker_deadwood)
        return self._replace(round_rules=self.round_rules._replace(knock_limit=limit))

    def allowing(self, overruled: Overruled) -> "Recount":
        """The same, had nobody challenged these declarations."""
        knock, solver = self.knock, self.round_rules.solver
        if falsely_melded := self.knocker.falsely_melded:
            unmatched = knock.laydown.unmatched & ~falsely_melded
            all_laid = bool(knock.discard and knock.discard.bit & falsely_melded)
            knock = knock._replace(
                laydown=Laydown(solver.value(unmatched), knock.laydown.melds, unmatched),
                big_gin=all_laid and self.round_rules.rules.big_gin_bonus > 0,
            )
        if overruled.knocker_count is not None:
            knock = knock._replace(laydown=knock.laydown._replace(deadwood=overruled.knocker_count))
        if overruled.big_gin:
            knock = knock._replace(laydown=knock.laydown._replace(deadwood=0, unmatched=0), big_gin=True)
        uncounted = overruled.defender.falsely_melded | overruled.defender.laid_off
        allowed = self._replace(knock=knock, borrowed=self.borrowed | uncounted)
        if overruled.defender_count is not None:
            return allowed._replace(defender_hand=0, defender_count=overruled.defender_count)
        return allowed

    def tally(self) -> Tally:
        knocker, defender = self.knocker_deadwood, self.defender_deadwood
        tally = count_points(self.round_rules, knocker, defender, self.knock.big_gin)
        if not self.bonus:
            tally = tally._replace(bonus=0)
        if not self.subtracted and tally.winner:
            tally = tally._replace(difference=defender if tally.winner == "knocker" else knocker)
        return tally


def true_recount(round_rules: RoundRules, knocker: Declared, defender: Declared, played: Showdown) -> Recount:
    layoffs = defender.laid_off & defender.hand
    return Recount(
        round_rules=round_rules,
        knocker=knocker,
        knock=played.knock,
        defender_hand=defender.hand,
        defender_count=played.defense.deadwood,
        defender_melds=defender.melds,
        layoffs=None if defender.layoffs is None else layoffs,
        layoffs_made=layoffs,
    )


def starting_points(played: Recount) -> list[Recount]:
    """The round as played and, where the declared defense was a best one, with the defender free to play."""
    free = played._replace(defender_melds=None, layoffs=None)
    if free != played and free.tally() == played.tally():
        return [played, free._replace(overruled=None)]
    return [played]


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
