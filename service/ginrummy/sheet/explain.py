"""Explaining a score sheet.

A name may be "You", "We" or "The Smiths", so the verb after it is one that fits them all: past, or "will" or "must".
"""

from collections.abc import Iterable, Iterator, Sequence

from ginrummy.rules.options import Rules
from ginrummy.sheet.debts import Gap
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.standings import Column, PlayerTotal
from ginrummy.sheet.warnings import SheetWarning, hands_of, round_label
from ginrummy.words import amount, listed


def explain_sheet(
    sheet: CheckedSheet, columns: Sequence[Column], counted: int, warnings: Sequence[SheetWarning]
) -> tuple[str, ...]:
    said = [_netting(index, entry) for index, entry in enumerate(sheet.entries) if entry.tables]
    for number, column in enumerate(columns, 1):
        said += explain_column(column, f"game {number}" if len(columns) > 1 else "the game", sheet.rules)
    if any(not column.ending for column in columns):
        sides, (dealer, idle) = sheet.lineup.sides, sheet.next_seats
        sitting_out = "" if idle is None else f", and {sides[idle].name} will sit out"
        said.append(f"{sides[dealer].name} will deal next{sitting_out}.")
    said += _about_seats(sheet)
    return (*said, *explain_warnings(warnings, counted, len(sheet.entries)), *_about_upcards(sheet))


def explain_column(column: Column, game: str, rules: Rules) -> Iterator[str]:
    sides, totals = column.sides, column.totals()
    scores = listed([f"{totals[side.side].total} for {side.name}" for side in sides])
    if not column.ending:
        goal = f"the first to reach {rules.target} wins" if rules.target else "there is no target"
        yield f"In {game}, the score is {scores}; {goal}."
        return
    if column.winner is None:
        yield f"Play stopped with the lead shared, so nobody won {game}. The totals are {scores}."
        yield from (sentence for gap in column.gaps() for sentence in _debts(gap, totals))
        return
    winner = sides[column.winner]
    losers = sorted((side for side in sides if side is not winner), key=lambda side: -totals[side.side].total)
    yield {
        "target": f"{winner.name} reached the target of {rules.target} and won {game}.",
        "resigned": f"{losers[0].name} resigned, so {winner.name} won {game}.",
        "stopped": f"{winner.name} led when play stopped, and so won {game}, with no bonus for the game.",
        "final_scores": f"{winner.name} had the highest final score and won {game}.",
    }[column.ending]
    for side, shutout in zip(sides, column.shutouts(), strict=True):
        if shutout:
            yield f"{side.name} scored no points, so it is a shutout."
    for side in (winner, *losers):
        yield f"{side.name} finished with {_itemized(totals[side.side], rules)}."
    best, next_best = totals[winner.side].total, totals[losers[0].side].total
    margin = f"The margin is {best} − {next_best} = {with_minus_sign(best - next_best)}"
    if best < next_best:
        on_what = "points" if totals[losers[0].side].points > totals[winner.side].points else "boxes"
        margin += f": {losers[0].name} came out ahead on {on_what}, but {winner.name} still won the game"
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


def with_minus_sign(number: int) -> str:
    return str(number).replace("-", "−")


def sum_of(terms: Iterable[tuple[int, str]]) -> str:
    """For example, "13 (West) − 7 (North)"."""
    (first, whose), *rest = terms
    others = "".join(f" {'+−'[term < 0]} {abs(term)} ({whose})" for term, whose in rest)
    return f"{with_minus_sign(first)} ({whose}){others}"


def _netting(index: int, entry: Entry) -> str:
    ahead = entry.winner.side if entry.winner else 0
    terms = [
        (table.points if winner.side == ahead else -table.points, winner.name)
        for table in entry.tables
        if (winner := table.winner)
    ]
    if not terms:
        return f"Nobody scored at any table of round {index + 1}."
    working = f"{round_label(index)} nets {sum_of(sorted(terms, key=lambda term: term[0] < 0))}"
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
    return (f"{debt.from_name} lost {working}{debt.points} to {debt.to_name}." for debt in gap.debts())


def _about_seats(sheet: CheckedSheet) -> Iterator[str]:
    if rounds := [str(number) for number, entry in enumerate(sheet.entries, 1) if entry.opponent_assumed]:
        yield (
            f"The winner of {'round' if len(rounds) == 1 else 'rounds'} {listed(rounds)} was due to sit out, so who "
            "dealt and who sat out is a guess from there on. No score depends on it."
        )


def _about_upcards(sheet: CheckedSheet) -> Iterator[str]:
    rules = sheet.rules
    hands = [(index, table, hand) for index, entry in enumerate(sheet.entries) for table, hand in hands_of(entry)]
    if rules.spades_double:
        for index, table, hand in hands:
            if hand.boxes > 1 and hand.given.first_upcard is None:
                yield f"{round_label(index, table)} names no first upcard, so its extra boxes are not doubled."
    elif not rules.upcard_sets_limit and any(hand.given.first_upcard for _, _, hand in hands):
        yield "The first upcard changes nothing under these rules."
