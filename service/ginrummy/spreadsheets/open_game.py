"""One game of a table with a row for each round, and what its totals should be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ginrummy.deck.notation import parse_card
from ginrummy.errors import quote
from ginrummy.rules.options import Rules
from ginrummy.scoring.points import toward_target
from ginrummy.sheet.figures import check_round_of_scores
from ginrummy.sheet.hollywood import OpenSheet
from ginrummy.sheet.reading import Game
from ginrummy.sheet.rounds import Round
from ginrummy.sheet.sides import Lineup, Party
from ginrummy.spreadsheets.cells import fault_at
from ginrummy.spreadsheets.people import check_winner, named
from ginrummy.spreadsheets.rows import ScoreRow, Written, at_line
from ginrummy.words import listed


class ReadRound(Round):
    """Its nulls are left out of a reply, so that a long record still fits in a request."""

    omits_nulls = True


class OpenGame:
    """A game whose rows are being read. The engine keeps its score."""

    def __init__(self, players: Sequence[str], rules: Rules, opening: ScoreRow | None) -> None:
        self.players, self.rules = players, rules
        self.rows: list[ScoreRow] = []
        self.rounds: list[ReadRound] = []
        self.points = Counter[str]()
        self._opening = opening
        self._opening_scores = opening and self.in_order(opening.figures | opening.totals)
        self.totals = list(self._opening_scores or [0] * len(players))  # They go on after the end, as on paper.
        self._lineup = Lineup([Party(side, name, (name,)) for side, name in enumerate(players)])
        self.games = OpenSheet(self._lineup.sides, rules, self.totals)

    def in_order(self, figures: Mapping[str, int]) -> tuple[int, ...]:
        return tuple(figures.get(name, 0) for name in self.players)

    def enter(self, row: ScoreRow, *, running: bool) -> None:
        gains = self._gains(row) if running else self.in_order(row.figures)
        if len(scorers := [name for name, gain in zip(self.players, gains, strict=True) if gain]) > 1:
            why = f"{listed([quote(name) for name in scorers])} each score, but a round has one winner."
            advice = "If the figures are running totals, add --running. If this row adds up the others, label it Total."
            raise fault_at(row.line, f"{why} {'Give each round its own row.' if running else advice}", option="running")
        check_winner(row, self.players, scorers[0] if scorers else None)
        upcard = row.cells.get("upcard")
        round_ = ReadRound(
            scores=gains,
            outcome=row.outcome,
            dealer_name=named(row, "dealer", self.players),
            opponent_name=named(row, "loser", self.players) if scorers else None,
            first_upcard=at_line(row, lambda _: parse_card(upcard)) if upcard else None,
            id=row.cells.get("id"),
        )
        entry = at_line(row, lambda check: check_round_of_scores(check, round_, self._lineup, self.rules))
        if running and (for_boxes := toward_target(0, entry.boxes, self.rules)):
            if entry.points <= for_boxes:
                raise fault_at(row.line, f"the total rises by {entry.points}, and its boxes alone are {for_boxes}.")
            entry = entry._replace(points=entry.points - for_boxes)
            round_ = replace(round_, scores=tuple(gain and entry.points for gain in gains))
        self.games.enter(entry)
        if entry.winner:
            self.totals[entry.winner.side] += toward_target(entry.points, entry.boxes, self.rules)
            self.points[entry.winner.name] += entry.points
        self.rows.append(row)
        self.rounds.append(round_)
        if row.totals and not running:
            self.write_totals(row, row.totals)

    def _gains(self, row: ScoreRow) -> tuple[int, ...]:
        """What each running total rose by. People often write only the one that changed."""
        gains, written = [], row.totals or row.figures
        for name, before in zip(self.players, self.totals, strict=True):
            if (now := written.get(name, before)) < before and name not in row.dashes:
                why = f"the total of {quote(name)} falls from {before} to {now}."
                raise fault_at(row.line, f"{why} If the figures are each round's points, leave out --running.")
            gains.append(max(now - before, 0))
        return tuple(gains)

    def adds_up_to(self, figures: Mapping[str, int]) -> bool:
        with_bonuses = [line.total for line in self.games.columns[0].totals()]
        return list(self.in_order(figures)) in (self.totals, with_bonuses) or self.points == Counter(figures)

    def write_totals(self, row: ScoreRow, figures: Mapping[str, int]) -> None:
        """They go to the engine to be checked. Of two for one round, it is the wrong one that needs reporting."""
        totals = tuple(figures.get(name, total) for name, total in zip(self.players, self.totals, strict=True))
        earlier = self.rounds[-1].written_totals
        if earlier in (None, totals, tuple(self.totals)):
            self.rounds[-1] = replace(self.rounds[-1], written_totals=totals)
        elif not self.adds_up_to(figures):
            raise fault_at(row.line, "these totals agree neither with the ones before them nor with the rounds.")

    def written(self) -> Written:
        label = self.rows[0].game if self.rows else None
        game = Game(tuple(self.players), tuple(self.rounds), opening_scores=self._opening_scores, id=label)
        return Written(game, self.rows, self._opening)
