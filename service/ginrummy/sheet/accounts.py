"""Each person's evening, across the sheets, and the payments that settle it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ginrummy.sheet.debts import Debt
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.names import lookalikes, plain_name
from ginrummy.sheet.sides import Lineup
from ginrummy.values import fold


@dataclass(slots=True)
class Account:
    name: str
    games_played: int = 0
    games_won: int = 0
    rounds_won: int = 0
    gins: int = 0
    undercuts: int = 0
    net_points: int = 0


class Ledger:
    """An account for each person, in order of first appearance and under the name as first spelt."""

    def __init__(self, lineups: Iterable[Lineup]) -> None:
        self._told_apart: set[str] = set()
        for lineup in lineups:
            self._told_apart |= lookalikes(player for side in lineup.sides for player in side.players)
        self._by_person: dict[tuple[str, str], Account] = {}
        self._by_spelling: dict[str, Account] = {}

    @property
    def accounts(self) -> list[Account]:
        return list(self._by_person.values())

    def account(self, name: str) -> Account:
        if name not in self._by_spelling:
            plain = plain_name(name)
            person = plain, fold(name) if plain in self._told_apart else ""
            self._by_spelling[name] = self._by_person.setdefault(person, Account(name))
        return self._by_spelling[name]

    def credit_round(self, entry: Entry) -> None:
        """Each table goes to its own winner, whichever team the net went to."""
        for hand in entry.tables or (entry,):
            for account in map(self.account, hand.winner.players if hand.winner else ()):
                account.rounds_won += 1
                account.gins += hand.outcome in ("gin", "big_gin")
                account.undercuts += hand.outcome == "undercut"

    def charge(self, debt: Debt, times: int) -> Debt:
        """The debt as it was booked."""
        payer, payee, points = self.account(debt.from_name), self.account(debt.to_name), debt.points * times
        payer.net_points -= points
        payee.net_points += points
        return Debt(payer.name, payee.name, points)


def settle_up(accounts: Sequence[Account]) -> Iterator[Debt]:
    """The largest debtor pays the largest creditor, again and again. Ties go by first appearance."""
    balances = [account.net_points for account in accounts]
    for _ in accounts:  # Each payment clears at least one of them.
        debtor, creditor = balances.index(min(balances)), balances.index(max(balances))
        if not (points := min(-balances[debtor], balances[creditor])):
            return
        balances[debtor] += points
        balances[creditor] -= points
        yield Debt(accounts[debtor].name, accounts[creditor].name, points)
