"""Which games each win enters. An ordinary sheet is Hollywood with one game in place of three."""

from collections.abc import Sequence

from ginrummy.rules.options import Rules
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.sides import Party
from ginrummy.sheet.standings import Column


class OpenSheet:
    """A sheet's games, being written up. `counted` is how many rounds came before the end of the last."""

    def __init__(self, sides: Sequence[Party], rules: Rules, start: Sequence[int]) -> None:
        self.columns = [Column(sides, rules, start) for _ in range(3 if rules.three_games else 1)]
        self.counted = 0
        self._reach = [0] * len(sides)

    @property
    def is_over(self) -> bool:
        return all(column.ending for column in self.columns)

    def enter(self, entry: Entry) -> None:
        still_open = [index for index, column in enumerate(self.columns) if not column.ending]
        self.counted += bool(still_open)
        if still_open and (winner := entry.winner):
            # Each win reaches one game further than the side's last, and at least the first open one.
            reach = self._reach[winner.side] = max(self._reach[winner.side], still_open[0]) + 1
            for index in still_open:
                if index < reach:
                    self.columns[index].credit(winner.side, entry.points, entry.boxes)
        for column in self.columns:
            column.close_round()


def enter_wins(sheet: CheckedSheet) -> tuple[list[Column], int]:
    """The sheet's games, and how many of its rounds are counted."""
    games = OpenSheet(sheet.lineup.sides, sheet.rules, sheet.given.final_scores or sheet.opening_scores)
    for entry in sheet.entries:
        games.enter(entry)
    for column in games.columns:
        if sheet.given.final_scores:
            column.stop("final_scores")
        elif sheet.given.stopped and not column.ending:
            column.stop("stopped")
        elif sheet.resigned and not column.ending:
            column.concede_to(1 - sheet.resigned.side)
    return games.columns, games.counted
