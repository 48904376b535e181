"""Explaining a score sheet."""

from collections.abc import Iterable, Iterator, Sequence

from ginrummy.rules.options import Rules
from ginrummy.sheet.debts import Gap
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.sides import Party
from ginrummy.sheet.standings import Column, PlayerTotal
from ginrummy.sheet.warnings import SheetWarning, hands_of, place
from ginrummy.words import amount, listed


def explain_sheet(
    sheet: CheckedSheet, columns: Sequence[Column], counted: int, warnings: Sequence[SheetWarning]
) -> tuple[str, ...]:
    said = [_netting(index, entry) for index, entry in enumerate(sheet.entries) if entry.tables]
    for number, column in enumerate(columns, 1):
        said += explain_column(column, f"game {number}" if len(columns) > 1 else "the game", sheet.rules)
    if any(column.winner is None for column in columns):
        sides, (dealer, idle) = sheet.lineup.sides, sheet.next_seats
        sitting_out = "" if idle is None else f", and {sides[idle].name} sits out"
        said.append(f"{_does(sides[dealer], 'deals', 'deal')} next{sitting_out}.")
    return (*said, *explain_warnings(warnings, counted, len(sheet.entries)), *_about_upcards(sheet))


def explain_column(column: Column, game: str, rules: Rules) -> Iterator[str]:
    sides, totals = column.sides, column.totals()
    if column.winner is None:
        scores = listed([f"{_does(side, 'has', 'have')} {totals[side.side].total}" for side in sides])
        yield f"In {game}, {scores}; the first to reach {rules.target} wins."
        return
    winner = sides[column.winner]
    losers = sorted((side for side in sides if side is not winner), key=lambda side: -totals[side.side].total)
    yield f"{_who(winner)} reached the target of {rules.target} and {_verb(winner, 'wins', 'win')} {game}."
    for side, shutout in zip(sides, column.shutouts(), strict=True):
        if shutout:
            yield f"{_who(side)} scored no points, so it is a shutout."
    for side in (winner, *losers):
        yield f"{_does(side, 'has', 'have')} {_itemized(totals[side.side], rules)}."
    best, next_best = totals[winner.side].total, totals[losers[0].side].total
    margin = f"The margin is {best} − {next_best} = {signed(best - next_best)}"
    if best < next_best:
        margin += f": the boxes of {_who(losers[0])} outweigh the win, but the game still goes to {_who(winner)}"
    yield f"{margin}."
    if sum(len(side.players) for side in sides) > 2:  # Between two people, the margin has said it.
        for gap in column.gaps():
            yield from _debts(gap, totals)


def explain_warnings(warnings: Sequence[SheetWarning], counted: int, rounds: int) -> Iterator[str]:
    """Many rounds after the end take one sentence between them."""
    several = rounds - counted > 1
    if several:
        yield f"Rounds {counted + 1} to {rounds} came after the end of the game, so they are not counted."
    yield from (warning.detail for warning in warnings if not (several and warning.code == "after_the_end"))


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def sum_of(terms: Iterable[tuple[int, str]]) -> str:
    """For example, "13 (West) − 7 (North)"."""
    (first, whose), *rest = terms
    return f"{signed(first)} ({whose})" + "".join(f" {'+−'[term < 0]} {abs(term)} ({whose})" for term, whose in rest)


def _who(side: Party) -> str:
    """A team goes by its players, since names such as "We" and "Reds" fit no one form of a verb."""
    return side.name if side.players == (side.name,) else f"{listed(side.players)} ({side.name})"


def _verb(side: Party, one: str, many: str) -> str:
    return one if len(side.players) == 1 else many


def _does(side: Party, one: str, many: str) -> str:
    return f"{_who(side)} {_verb(side, one, many)}"


def _netting(index: int, entry: Entry) -> str:
    ahead = entry.winner.side if entry.winner else 0
    terms = [
        (table.points if winner.side == ahead else -table.points, winner.name)
        for table in entry.tables
        if (winner := table.winner)
    ]
    if not terms:
        return f"Nobody scored at any table of round {index + 1}."
    working = f"{place(index)} nets {sum_of(sorted(terms, key=lambda term: term[0] < 0))}"
    if entry.winner is None:
        return f"{working} = 0, so nobody scores."
    boxes = f", with {entry.boxes} boxes" if entry.boxes > 1 else ""
    return f"{working}{f' = {entry.points}' if len(terms) > 1 else ''} for {entry.winner.name}{boxes}."


def _itemized(line: PlayerTotal, rules: Rules) -> str:
    parts = [amount(line.points, "point")]
    if line.box_bonus:
        parts.append(f"{line.box_bonus} for {amount(line.boxes, 'box', 'boxes')} at {rules.box_bonus}")
    if line.game_bonus:
        parts.append(f"{line.game_bonus} for the game")
    if line.shutout_bonus:
        parts.append(f"{line.shutout_bonus} for the shutout")
    return f"{' + '.join(parts)}{f' = {line.total}' if len(parts) > 1 else ''}"


def _debts(gap: Gap, totals: Sequence[PlayerTotal]) -> Iterator[str]:
    working = ""
    if len(totals) > 2:
        shutout = f" {'+−'[gap.shutout < 0]} {abs(gap.shutout)} for the shutout" if gap.shutout else ""
        working = f"{totals[gap.payee.side].total} − {totals[gap.payer.side].total}{shutout} = "
    return (f"{debt.from_name} owes {debt.to_name} {working}{debt.points}." for debt in gap.debts())


def _about_upcards(sheet: CheckedSheet) -> Iterator[str]:
    rules = sheet.rules
    hands = [(index, table, hand) for index, entry in enumerate(sheet.entries) for table, hand in hands_of(entry)]
    if rules.spades_double:
        for index, table, hand in hands:
            if hand.boxes > 1 and hand.given.first_upcard is None:
                yield f"{place(index, table)} names no first upcard, so its extra boxes are not doubled."
    elif not rules.upcard_sets_limit and any(hand.given.first_upcard for _, _, hand in hands):
        yield "The first upcard changes nothing under these rules."
