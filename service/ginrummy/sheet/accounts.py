"""Each person's record across the sheets, each pair's, and the payments that settle everybody."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, product
from typing import Annotated

from ginrummy.sheet.debts import Debt
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.names import lookalikes, plain_name
from ginrummy.sheet.sides import Lineup, Party
from ginrummy.values import fold

FIRST_RATING = 1500
_K_FACTOR = 20  # The most that one result moves a rating.


@dataclass(slots=True)
class Account:
    name: str
    number: int  # In order of first appearance.
    games_won: int = 0
    games_lost: int = 0
    biggest_win: int | None = None
    streak: int = 0
    longest_streak: int = 0
    rating: float = FIRST_RATING
    rounds_won: int = 0
    gins: int = 0
    undercuts: int = 0
    net_points: int = 0

    @property
    def place(self) -> tuple[int, int]:
        """Sorts the leader first."""
        return -self.games_won, -self.net_points

    def win(self, margin: int) -> None:
        self.games_won += 1
        self.biggest_win = margin if self.biggest_win is None else max(self.biggest_win, margin)
        self.streak = max(self.streak, 0) + 1
        self.longest_streak = max(self.longest_streak, self.streak)

    def lose(self) -> None:
        self.games_lost += 1
        self.streak = min(self.streak, 0) - 1


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """Two people who have finished a game on different sides."""

    names: Annotated[tuple[str, ...], "The two, in order of first appearance."]
    games_won: Annotated[tuple[int, ...], "How often each has beaten the other."]
    net_points: Annotated[int, "What the first has won from the second, less what they have lost."]
    luck_chance: Annotated[float, "The chance that two equal players would split so many games at least as unevenly."]


class Ledger:
    """An account for each person, in order of first appearance and under the name as first spelt."""

    def __init__(self, lineups: Sequence[Lineup]) -> None:
        rosters = [[player for side in lineup.sides for player in side.players] for lineup in lineups]
        told_apart = set[str]().union(*map(lookalikes, rosters))
        by_person: dict[tuple[str, str], Account] = {}
        self._by_spelling: dict[str, Account] = {}
        for name in dict.fromkeys(chain.from_iterable(rosters)):
            plain = plain_name(name)
            person = plain, fold(name) if plain in told_apart else ""
            self._by_spelling[name] = by_person.setdefault(person, Account(name, len(by_person)))
        self.accounts = list(by_person.values())
        self._have_met: set[tuple[int, int]] = set()
        self._wins: Counter[tuple[int, int]] = Counter()  # Of the first over the second.
        self._takings: Counter[tuple[int, int]] = Counter()

    def credit_round(self, entry: Entry) -> None:
        """Each table goes to its own winner, whichever team the net went to."""
        for hand in entry.tables or (entry,):
            for account in self.members(hand.winner) if hand.winner else ():
                account.rounds_won += 1
                account.gins += hand.outcome in ("gin", "big_gin")
                account.undercuts += hand.outcome == "undercut"

    def credit_game(self, sides: Sequence[Party], winner: int, margin: int) -> None:
        """Each winner beats each loser. Ratings all move from where they stood before the game."""
        teams = list(map(self.members, sides))
        for one, other in combinations(teams, 2):
            self._have_met |= {(min(a.number, b.number), max(a.number, b.number)) for a, b in product(one, other)}
        winners, losers = teams[winner], [account for team in teams if team is not teams[winner] for account in team]
        results = [(a, b, _K_FACTOR / (1 + 10 ** ((a.rating - b.rating) / 400))) for a, b in product(winners, losers)]
        for won, lost, gain in results:
            won.rating += gain
            lost.rating -= gain
            self._wins[won.number, lost.number] += 1
        for account in winners:
            account.win(margin)
        for account in losers:
            account.lose()

    def charge(self, debt: Debt, times: int) -> Debt:
        """The debt as it was booked."""
        payer, payee, points = self._by_spelling[debt.from_name], self._by_spelling[debt.to_name], debt.points * times
        payer.net_points -= points
        payee.net_points += points
        self._takings[payee.number, payer.number] += points
        return Debt(payer.name, payee.name, points)

    def head_to_head(self) -> Iterator[HeadToHead]:
        for first, second in sorted(self._have_met):
            wins = self._wins[first, second], self._wins[second, first]
            yield HeadToHead(
                names=(self.accounts[first].name, self.accounts[second].name),
                games_won=wins,
                net_points=self._takings[first, second] - self._takings[second, first],
                luck_chance=luck_chance(*wins),
            )

    def settle_up(self) -> Iterator[Debt]:
        """The largest debtor pays the largest creditor, again and again. Ties go by first appearance."""
        debtors = sorted((each.net_points, each.number) for each in self.accounts if each.net_points < 0)
        creditors = sorted((-each.net_points, each.number) for each in self.accounts if each.net_points > 0)
        while debtors:
            (owing, debtor), (owed, creditor) = heapq.heappop(debtors), heapq.heappop(creditors)
            points = -max(owing, owed)
            yield Debt(self.accounts[debtor].name, self.accounts[creditor].name, points)
            if owing + points:
                heapq.heappush(debtors, (owing + points, debtor))
            if owed + points:
                heapq.heappush(creditors, (owed + points, creditor))

    def members(self, party: Party) -> list[Account]:
        return [self._by_spelling[name] for name in party.players]


def luck_chance(wins: int, losses: int) -> float:
    """The exact two-sided binomial test."""
    games, ways, as_uneven = wins + losses, 1, 0
    for fewer in range(min(wins, losses) + 1):
        as_uneven += ways
        ways = ways * (games - fewer) // (fewer + 1)
    return min(2 * as_uneven / (1 << games), 1.0)
