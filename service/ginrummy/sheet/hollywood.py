"""Which games each win enters. An ordinary sheet is Hollywood with one game in place of three."""

from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.standings import Column


def enter_wins(sheet: CheckedSheet) -> tuple[list[Column], int]:
    """The sheet's games, and how many of its rounds came before the end of the last."""
    sides = sheet.lineup.sides
    columns = [Column(sides, sheet.rules) for _ in range(3 if sheet.rules.three_games else 1)]
    reach = [0] * len(sides)
    counted = 0
    for entry in sheet.entries:
        still_open = [index for index, column in enumerate(columns) if column.winner is None]
        counted += bool(still_open)
        if still_open and (winner := entry.winner):
            # Each win reaches one game further than the side's last, and at least the first open one.
            reach[winner.side] = max(reach[winner.side], still_open[0]) + 1
            for index in still_open:
                if index < reach[winner.side]:
                    columns[index].credit(winner.side, entry.points, entry.boxes)
        for column in columns:
            column.close_round()
    return columns, counted
