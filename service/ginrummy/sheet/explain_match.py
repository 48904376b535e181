"""Explaining a match: who leads, whether that may be luck, and the payments. A short one has each game's working."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ginrummy.rules.options import Rules
from ginrummy.sheet.accounts import Account, HeadToHead
from ginrummy.sheet.debts import Debt
from ginrummy.sheet.explain import explain_column, with_minus_sign
from ginrummy.sheet.stakes import Stakes, as_money, worth
from ginrummy.sheet.standings import Column
from ginrummy.words import amount, listed

_MOST_SHEETS_WORKED = 10
_MOST_NAMED = 6  # Of any kind of thing, so that a long record's explanation stays short.
_HARDLY_LUCK = 0.05


def explain_lead(accounts: Sequence[Account]) -> Iterator[str]:
    first, second, *others = sorted(accounts, key=lambda account: account.place)
    leaders = [account.name for account in accounts if account.place == first.place]
    wins = amount(first.games_won, "game")
    if not first.games_won:
        yield "No game has been won yet."
    elif len(leaders) > 1:
        yield f"The lead is shared: {_named(leaders)} have each won {wins}."
    elif first.games_won == second.games_won:
        nets = f"{with_minus_sign(first.net_points)}, against {with_minus_sign(second.net_points)} for {second.name}"
        yield f"The lead is with {first.name}, on net points: {nets}. Each has won {wins}."
    else:
        lead = amount(first.games_won - second.games_won, "game")
        behind = f"{second.games_won} for {second.name}{', who is next' if others else ''}"
        yield f"The lead is with {first.name}, by {lead}: {first.games_won} won, against {behind}."


def explain_pairs(pairs: Sequence[HeadToHead], in_series: set[str]) -> Iterator[str]:
    """The records that are least like luck come first. Those `in_series` have played Hollywood."""
    played = sorted((pair for pair in pairs if any(pair.games_won)), key=lambda pair: pair.luck_chance)
    for pair in played[:_MOST_NAMED]:
        (most, ahead), (fewest, behind) = sorted(zip(pair.games_won, pair.names, strict=True), key=lambda one: -one[0])
        record = f"Between {ahead} and {behind} it is {most}–{fewest}"
        if most == fewest:
            yield f"{record}, as even as can be."
        elif in_series.issuperset(pair.names):
            yield f"{record}, which is no test of luck, since Hollywood's games share their rounds."
        elif pair.luck_chance == 1:
            yield f"{record}, which could well be luck: equal players could not have come closer."
        else:
            how_often = f"{pair.luck_chance:.0%}" if pair.luck_chance >= 0.01 else "under 1%"
            verdict = "is unlikely to be luck alone" if pair.luck_chance < _HARDLY_LUCK else "could be luck"
            yield f"{record}, which {verdict}: equal players would split them that unevenly {how_often} of the time."
    if rest := played[_MOST_NAMED:]:
        could_be_luck = sum(pair.luck_chance >= _HARDLY_LUCK or in_series.issuperset(pair.names) for pair in rest)
        yield f"Of the other pairs' records, {could_be_luck} of {len(rest)} could be luck."


def explain_payments(payments: Sequence[Debt], stakes: Stakes | None) -> Iterator[str]:
    for payment in payments[:_MOST_NAMED]:
        money, each = worth(payment.points, stakes), worth(1, stakes)
        in_money = f" × {as_money(each)} = {as_money(money)}" if money and each else ""
        yield f"{payment.from_name} must pay {payment.to_name} {amount(payment.points, 'point')}{in_money}."
    if more := len(payments[_MOST_NAMED:]):
        yield f"It takes {amount(more, 'smaller payment')} more to settle everybody."
    if not payments:
        yield "Nobody owes anything."


class TotalledSheet(NamedTuple):
    rules: Rules
    columns: Sequence[Column]
    warnings: Sequence[str]


def explain_games(sheets: Sequence[TotalledSheet], unfinished: Sequence[int], doubled: int | None) -> Iterator[str]:
    is_short, warnings = len(sheets) <= _MOST_SHEETS_WORKED, list[str]()
    for index, (rules, columns, sentences) in enumerate(sheets, 1):
        for number, column in enumerate(columns if is_short else ()):
            label = f"sheet {index}" if len(columns) == 1 else f"game {number + 1} of sheet {index}"
            yield from explain_column(column, label, rules)
            if not column.ending:
                yield f"Nothing is settled for {label}, which is not finished."
            elif number == doubled:
                yield f"The debts of {label} are doubled."
        warnings += [f"On sheet {index}, {sentence[0].lower()}{sentence[1:]}" for sentence in sentences]
    if not is_short and unfinished:
        numbers = [str(index + 1) for index in unfinished]
        yield f"Nothing is settled for {amount(len(numbers), 'unfinished sheet')}: {_named(numbers)}."
    yield from warnings if is_short else warnings[:_MOST_NAMED]
    if not is_short and (more := len(warnings[_MOST_NAMED:])):
        yield f"Later sheets have {amount(more, 'more warning')}. Total a sheet as a game to see its own."


def _named(names: Sequence[str]) -> str:
    return listed([*names[:_MOST_NAMED], "others"] if len(names) > _MOST_NAMED else names)
