"""Explaining a match: each game's result, each person's net, and the payments."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ginrummy.sheet.accounts import Account
from ginrummy.sheet.debts import Debt
from ginrummy.sheet.explain import explain_column, explain_warnings, signed, sum_of
from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.stakes import CheckedStakes
from ginrummy.sheet.standings import Column
from ginrummy.sheet.warnings import find_warnings
from ginrummy.words import amount


def game_label(sheet: int, game: int, games: int) -> str:
    return f"sheet {sheet + 1}" if games == 1 else f"game {game + 1} of sheet {sheet + 1}"


def explain_games(
    index: int, sheet: CheckedSheet, columns: Sequence[Column], counted: int, doubled: int | None
) -> Iterator[str]:
    for number, column in enumerate(columns):
        label = game_label(index, number, len(columns))
        yield from explain_column(column, label, sheet.rules)
        if column.winner is None:
            yield f"Nothing is settled for {label}, which is not finished."
        elif number == doubled:
            yield f"The debts of {label} are doubled."
    for sentence in explain_warnings(find_warnings(sheet, columns, counted), counted, len(sheet.entries)):
        yield f"On sheet {index + 1}, {sentence[0].lower()}{sentence[1:]}"


def explain_settlement(
    accounts: Sequence[Account], booked: Mapping[str, Sequence[Debt]], payments: Sequence[Debt], stakes: CheckedStakes
) -> Iterator[str]:
    """`booked` has the debts of each finished game, by its label."""
    gains: dict[str, Counter[str]] = {account.name: Counter() for account in accounts}
    for label, debts in booked.items():
        for debt in debts:
            gains[debt.from_name][label] -= debt.points
            gains[debt.to_name][label] += debt.points
    for account in accounts:
        if terms := [(points, label) for label, points in gains[account.name].items()]:
            total = f" = {signed(account.net_points)}" if len(terms) > 1 else ""
            yield f"{account.name} netted {sum_of(terms)}{total}."
    for payment in payments:
        money = stakes.amount(payment.points)
        worth = "" if money is None else f" × {stakes.amount(1)} = {money}"
        yield f"{payment.from_name} must pay {payment.to_name} {amount(payment.points, 'point')}{worth}."
    if not payments:
        yield "Nobody owes anything."
