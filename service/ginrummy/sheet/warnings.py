"""Entries that are scored as given, but are probably slips."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from ginrummy.declaring import one_of_codes
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import rules_of_round
from ginrummy.scoring.declared import most_deadwood
from ginrummy.scoring.points import bonus_for
from ginrummy.sheet.audit import audit
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.standings import Column

WARNING_CODES = (
    "illegal_knock",
    "after_the_end",
    "win_without_points",
    "less_than_bonus",
    "impossible_points",
    "tie_not_played",
    "total_differs",
)


@dataclass(frozen=True, slots=True)
class SheetWarning:
    """`round` and `table` count from 0, as pointers do. Later releases may add codes."""

    code: Annotated[str, one_of_codes(WARNING_CODES)]
    round: Annotated[int, "The index of its round."]
    table: Annotated[int | None, "The index of its table; null where it is about a whole round."]
    detail: Annotated[str, "The warning as a sentence. Later releases may reword it."]


def find_warnings(sheet: CheckedSheet, columns: Sequence[Column], counted: int) -> tuple[SheetWarning, ...]:
    found = []
    most = most_points(sheet.rules)
    wrong_totals = dict(audit(sheet, columns[0], counted))
    for index, entry in enumerate(sheet.entries):
        if index >= counted:
            detail = f"{round_label(index)} came after the end of the game, so it is not counted."
            found.append(SheetWarning("after_the_end", index, None, detail))
        for table, hand in hands_of(entry):
            for code, said in _slips(hand, sheet.rules, most):
                found.append(SheetWarning(code, index, table, f"{round_label(index, table)} {said}."))
        if index in wrong_totals:
            found.append(SheetWarning("total_differs", index, None, f"{round_label(index)} {wrong_totals[index]}."))
    return tuple(found)


def hands_of(entry: Entry) -> list[tuple[int | None, Entry]]:
    """A round's tables with their indexes, or else the round itself."""
    return list(enumerate(entry.tables)) or [(None, entry)]


def round_label(index: int, table: int | None = None) -> str:
    return f"Round {index + 1}" if table is None else f"Table {table + 1} of round {index + 1}"


def most_points(rules: Rules) -> int:
    """The most that any round can score under these rules."""
    worst_hand = most_deadwood(rules_of_round(rules))
    wins = [worst_hand + max(rules.gin_bonus, rules.big_gin_bonus)]
    if rules.knock_limit:
        wins += [worst_hand - 1 + rules.knock_bonus, rules.knock_limit + rules.undercut_bonus]
    return max(wins) * (2 if rules.spades_double else 1)


def _slips(hand: Entry, rules: Rules, most: int) -> Iterator[tuple[str, str]]:
    if hand.outcome == "illegal_knock":
        count = ""
        if checked := hand.played:
            count = f" ({checked.played.knock.laydown.deadwood} deadwood, limit {checked.round_rules.knock_limit})"
        yield "illegal_knock", f"is an illegal knock{count}, so it scores nothing"
    if hand.outcome == "tie" and rules.tie_undercuts:
        yield "tie_not_played", "is a tie, but under these rules equal deadwood is an undercut"
    if hand.winner is None:
        return
    if not hand.points:
        yield "win_without_points", "is a win of 0 points, which still counts as a round won"
    outcome = "gin" if hand.outcome == "big_gin" and not rules.big_gin_bonus else hand.outcome
    if hand.points < (bonus := bonus_for(outcome, rules) * hand.multiplier):
        kind = "doubled " * (hand.multiplier > 1) + outcome.replace("_", " ")
        yield "less_than_bonus", f"scores {hand.points}, which is less than the {kind} bonus of {bonus} alone"
    if hand.points > most:
        yield "impossible_points", f"scores {hand.points}, though no round can score more than {most}"
