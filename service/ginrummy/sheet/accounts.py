"""Each person's evening, across the sheets, and the payments that settle it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ginrummy.sheet.debts import Debt
from ginrummy.sheet.entries import Entry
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

    def __init__(self) -> None:
        self._by_fold: dict[str, Account] = {}
        self._by_spelling: dict[str, Account] = {}

    @property
    def accounts(self) -> list[Account]:
        return list(self._by_fold.values())

    def account(self, name: str) -> Account:
        if name not in self._by_spelling:
            self._by_spelling[name] = self._by_fold.setdefault(fold(name), Account(name))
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
