"""Checking the running totals that somebody wrote down, and naming the slip that would explain a wrong one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ginrummy.rules.options import Rules
from ginrummy.scoring.points import bonus_for, toward_target
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.sides import Party
from ginrummy.sheet.standings import Column
from ginrummy.words import listed

_FOR = {"knock": "the knock", "gin": "gin", "big_gin": "big gin", "undercut": "an undercut"}


class _Line(NamedTuple):
    """A line of totals, as the paper has it and as it should be. `rounds` is how many come before it."""

    rounds: int
    written: tuple[int, ...]
    right: tuple[int, ...]

    @property
    def errors(self) -> list[int]:
        return [written - right for written, right in zip(self.written, self.right, strict=True)]


def audit(sheet: CheckedSheet, game: Column, counted: int) -> Iterator[tuple[int, str]]:
    """Each round where the written totals go newly wrong, with the rest of a sentence that begins with its number."""
    sides = sheet.lineup.sides
    previous = _Line(rounds=0, written=sheet.opening_scores, right=sheet.opening_scores)
    for line in _written_lines(sheet):
        carried = previous.errors
        is_over = game.ending and line.rounds >= counted
        if is_over and line.errors != carried and _shows_the_result(line, carried, game):
            continue
        if wrong := [side for side in sides if line.errors[side.side] not in (0, carried[side.side])]:
            written = listed([f"{line.written[side.side]} for {side.name}" for side in wrong])
            right = listed([str(line.right[side.side]) for side in wrong])
            slip = _likely_slip(sheet, previous, line, wrong)
            yield line.rounds - 1, f"has {written} written down, which should be {right}. The likely slip is {slip}"
        previous = line


def _written_lines(sheet: CheckedSheet) -> Iterator[_Line]:
    """Rounds after the end of the game are added too: players who play on can still add up wrongly."""
    totals = list(sheet.opening_scores)
    for rounds, entry in enumerate(sheet.entries, 1):
        if entry.winner:
            totals[entry.winner.side] += _gain(entry, sheet.rules)
        if entry.written_totals:
            yield _Line(rounds=rounds, written=entry.written_totals, right=tuple(totals))


def _shows_the_result(line: _Line, carried: Sequence[int], game: Column) -> bool:
    """Once the game is over, the paper may have its last scores instead, with or without the closing bonuses."""
    standing = game.standing()
    results = (standing.running[-1], tuple(player.total for player in standing.players))
    without_old_slips = tuple(written - error for written, error in zip(line.written, carried, strict=True))
    return line.written in results or without_old_slips in results


def _likely_slip(sheet: CheckedSheet, previous: _Line, line: _Line, wrong: Sequence[Party]) -> str:
    sides = sheet.lineup.sides
    new_errors = [now - before for now, before in zip(line.errors, previous.errors, strict=True)]
    for index in reversed(range(previous.rounds, line.rounds)):
        entry = sheet.entries[index]
        if entry.winner is None or (short := -new_errors[entry.winner.side]) <= 0:
            continue
        if short == _gain(entry, sheet.rules) and short in new_errors:
            credited = sides[new_errors.index(short)]
            return f"the wrong column: the {short} of round {index + 1} went to {credited.name}"
        if len(wrong) == 1 and (bonus := _bonuses(entry, sheet.rules).get(short)):
            return f"a forgotten bonus: {short} for {bonus} in round {index + 1}"

    entries = sheet.entries[previous.rounds : line.rounds]
    return f"in the sum: {listed([_sum(side, previous.written[side.side], entries, sheet.rules) for side in wrong])}"


def _sum(side: Party, before: int, entries: Sequence[Entry], rules: Rules) -> str:
    """The addition that this side's total called for, starting from the last one on the paper."""
    gains = [_gain(entry, rules) for entry in entries if entry.winner and entry.winner.side == side.side]
    if not gains:
        return f"there was nothing to add to {before}"
    terms = gains if not before and len(gains) > 1 else [before, *gains]
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"


def _gain(entry: Entry, rules: Rules) -> int:
    return toward_target(entry.points, entry.boxes, rules)


def _bonuses(entry: Entry, rules: Rules) -> dict[int, str]:
    """What each bonus in this win is worth, and what it is for."""
    outcomes: list[str] = [hand.outcome for hand in entry.tables or (entry,) if hand.winner]
    if entry.given.final_points is not None and entry.given.outcome is None:
        outcomes = ["gin", "undercut", "knock"]  # A bare figure does not say how it was won.
    bonuses: dict[int, list[str]] = {}
    for outcome in dict.fromkeys(outcomes):
        if (bonus := bonus_for(outcome, rules) * entry.multiplier) <= entry.points:
            bonuses.setdefault(bonus, []).append(_FOR[outcome])
    if rules.boxes_count_toward_target:
        bonuses.setdefault(entry.boxes * rules.box_bonus, []).append("its boxes")
    if entry.multiplier > 1:
        bonuses.setdefault(entry.points // 2, []).append("the spade")
    return {bonus: listed(reasons, "or") for bonus, reasons in bonuses.items()}
