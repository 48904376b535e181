"""A record, written out in any layout with any clutter, gives the same standings or a refusal."""

import csv
import datetime
import io
import random
from contextlib import suppress

import pytest

from ginrummy import GinRummyError, match, spreadsheet

NAMES = ["North", "South"]
RULES = {"preset": "modern", "gin_extra_boxes": 2}
DATES = ["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%y", "%d %b %Y", "%A, %B %d, %Y"]


def random_games(chooser):
    """Each is its day and its rounds: the winner's side, the points and the outcome."""
    games, day = [], datetime.date(2025, 12, 1)
    for _ in range(chooser.randint(1, 5)):
        rounds, totals = [], [0, 0]
        while max(totals) < 100:
            side, outcome = chooser.randrange(2), chooser.choice(["knock", "knock", "gin", "undercut"])
            points = chooser.choice([26, 26, 52, chooser.randint(26, 70)])  # So that a round often looks like a sum.
            totals[side] += points
            rounds.append((side, points, outcome))
        games.append((day := day + datetime.timedelta(chooser.choice([0, 1, 13])), rounds))
    return games


class Layout:
    def __init__(self, chooser):
        self.chooser = chooser
        self.kind = chooser.choice(["points", "points", "running", "both", "winner", "games", "names"])
        self.labels = [label for label in ("Game", "Hand", "Date", "Notes") if chooser.random() < 0.5]
        self.blank, self.date = chooser.choice(["", "0", "-"]), chooser.choice(DATES)
        self.of_games = self.kind in ("games", "names")
        self.labels = [label for label in self.labels if label != "Hand" or not self.of_games]
        self.outcome = [] if self.of_games or chooser.random() < 0.5 else ["Outcome"]
        self.total = chooser.choice([None, None, "Total", ""]) if self.kind == "points" else None
        self.blocks = not self.of_games and chooser.random() < 0.3
        self.newest_first = not self.blocks and bool({"Game", "Hand"} & {*self.labels}) and chooser.random() < 0.4

    def headings(self):
        both = [f"{name} {what}" for name in NAMES for what in ("points", "total")]
        special = {
            "both": both,
            "winner": ["Winner", "Points"],
            "names": ["Player 1", "Player 2", "Score 1", "Score 2"],
        }
        return [*self.labels, *special.get(self.kind, NAMES), *self.outcome]

    def game(self, number, day, rounds):
        rows, totals = [], [0, 0]
        for hand, (side, points, outcome) in enumerate(rounds, 1):
            totals[side] += points
            scores = [points if each == side else self.blank for each in (0, 1)]
            figures = {
                "points": scores,
                "both": [scores[0], totals[0], scores[1], totals[1]],
                "winner": [NAMES[side], points],
                "names": [*NAMES, *totals],
            }.get(self.kind, totals)
            note = self.chooser.choice(["", "", "tea, 2 cups", "what a gin"])
            labels = {"Game": number, "Hand": hand, "Date": f"{day:{self.date}}", "Notes": note}
            rows.append([*map(labels.get, self.labels), *figures, *[outcome] * len(self.outcome)])
        rows = rows[-1:] if self.of_games else rows[:: -1 if self.newest_first else 1]
        if self.total is not None:
            label = [self.total, *[""] * len(self.labels)][: len(self.labels)]
            rows += [["-----"]] * self.chooser.randrange(2) + [[*label, *totals]]
        return rows

    def text(self, games):
        blocks = [self.game(number, *game) for number, game in enumerate(games, 1)]
        rows = self.chooser.choice([[], [["Our games"], []], [["Place", "Kitchen"], ["Year", "2026"]]])
        for number, block in enumerate(blocks[:: -1 if self.newest_first else 1], 1):
            if self.blocks:
                rows += [[], [f"Game {number}"]]
            rows += [self.headings()] if self.blocks or number == 1 else []
            rows += block + self.chooser.choice([[], [], [[]], [["Supper break"]]])
        text = io.StringIO()
        csv.writer(text, delimiter=self.chooser.choice(",;\t")).writerows(rows)
        return text.getvalue()

    def sheet(self, rounds):
        if self.of_games:
            return {"players": NAMES, "final_scores": [sum(p for side, p, _ in rounds if side == s) for s in (0, 1)]}
        rows = [{"winner_name": NAMES[side], "final_points": points, "outcome": how} for side, points, how in rounds]
        return {"players": NAMES, "rounds": rows if self.outcome else [row | {"outcome": None} for row in rows]}


def standings(sheets):
    settled = match(sheets, rules=RULES)
    return (
        sorted(settled.players, key=lambda each: each.name),
        [game.debts for game in settled.games],
        settled.unfinished,
    )


@pytest.mark.parametrize("count", [400, pytest.param(20_000, marks=pytest.mark.long)])
def test_the_standings_are_the_same_or_the_table_is_refused(count):
    read = 0
    for seed in range(count):
        chooser = random.Random(seed)
        games, layout = random_games(chooser), Layout(chooser)
        text, order = layout.text(games), "mdy" if "%m/" in layout.date else "dmy"
        with suppress(GinRummyError):
            sheets = spreadsheet(text, running=layout.kind == "running", dates=order, rules=RULES).sheets
            assert standings(sheets) == standings([layout.sheet(rounds) for _, rounds in games]), f"{seed}\n{text}"
            if "Date" in layout.labels:
                assert [sheet.date for sheet in sheets] == [day.isoformat() for day, _ in games], text
            read += 1
    assert read > 0.85 * count
