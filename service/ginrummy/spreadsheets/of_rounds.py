"""A table with a row for each round: where each game begins, and what its totals should be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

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
from ginrummy.spreadsheets.of_games import check_sum
from ginrummy.spreadsheets.people import check_winner, named, players_of
from ginrummy.spreadsheets.rows import ScoreRow, Written, at_line
from ginrummy.words import listed

_ROUND_OR_SUM = "this row could be a round or a sum. Number every round, and label a sum Total."


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadRound(Round):
    """Its nulls are left out of a reply, so that a long record still fits in a request."""

    omits_nulls: ClassVar[bool] = True


class _OpenGame:
    """A game whose rows are being read. The engine keeps its score."""

    def __init__(self, players: Sequence[str], rules: Rules, opening: ScoreRow | None) -> None:
        self.players, self.rules = players, rules
        self.rows: list[ScoreRow] = []
        self.rounds: list[ReadRound] = []
        self.points = Counter[str]()
        self._opening = opening and self.in_order(opening.figures | opening.totals)
        self.totals = list(self._opening or [0] * len(players))  # They go on after the end, as on paper.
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
        round_ = ReadRound(
            scores=gains,
            outcome=row.outcome,
            dealer_name=named(row, "dealer", self.players),
            opponent_name=named(row, "loser", self.players) if scorers else None,
            first_upcard=at_line(row, lambda _: parse_card(upcard)) if (upcard := row.cells.get("upcard")) else None,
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
        return Written(Game(tuple(self.players), tuple(self.rounds), opening_scores=self._opening, id=label), self.rows)


class RoundReader:
    """With `one_game`, rounds after the end stay on their sheet unless something else marks a new game."""

    def __init__(
        self, everybody: Sequence[str], rules: Rules, *, same_players: bool, running: bool, one_game: bool
    ) -> None:
        self._everybody, self._same_players = everybody, same_players
        self._rules, self._running, self._one_game = rules, running, one_game
        self._games: list[_OpenGame] = []
        self._all_points = Counter[str]()

    def read(self, rows: Sequence[ScoreRow]) -> list[Written]:
        is_numbered = any(row.number is not None for row in rows)
        for row in rows:
            game = self._games[-1] if self._games else None
            if row.kind == "opening":
                self._open(row)
            elif row.kind == "total" or (game and self._is_a_sum(game, row, is_last=row is rows[-1])):
                self._check_total(game, row)
            elif is_numbered and row.number is None and any(row.figures.values()):
                raise fault_at(row.line, _ROUND_OR_SUM)
            else:
                if game is None or (game.rows and self._starts_a_game(game, row)):
                    game = self._start(row, None)
                game.enter(row, running=self._running)
                self._all_points.update(dict(zip(game.players, game.rounds[-1].scores or (), strict=True)))
        played = [game for game in self._games if any(game.totals)] or self._games[:1]
        return [game.written() for game in played or [_OpenGame(self._everybody, self._rules, None)]]

    def _start(self, row: ScoreRow, opening: ScoreRow | None) -> _OpenGame:
        self._games.append(game := _OpenGame(self._players(row), self._rules, opening))
        return game

    def _players(self, row: ScoreRow) -> Sequence[str]:
        return self._everybody if self._same_players else players_of(row, self._everybody)

    def _open(self, row: ScoreRow) -> None:
        """After rounds of a game that is still open, it only carries their totals over to the next page."""
        game = self._games[-1] if self._games else None
        if game and game.rounds and not game.games.is_over:
            if not game.adds_up_to(row.figures | row.totals):
                raise fault_at(row.line, "what is brought forward here is not the total of the rounds before it.")
            game.rows[-1] = replace(game.rows[-1], block=row.block, number=None)
        else:
            self._start(row, row)

    def _starts_a_game(self, game: _OpenGame, row: ScoreRow) -> bool:
        last = game.rows[-1]
        before = next((each.number for each in reversed(game.rows) if each.number is not None), None)
        numbers = None if None in (before, row.number) else (before or 0, row.number or 0)
        if row.game != last.game or (any(row.figures.values()) and set(self._players(row)) != set(game.players)):
            return True
        if numbers and numbers[1] <= numbers[0]:
            if numbers[1] > 1:
                raise fault_at(row.line, f"round {numbers[1]} comes after round {numbers[0]}. Put the rows in order.")
            return True
        if not game.games.is_over:
            if row.date and last.date and row.date < last.date and not numbers:
                raise fault_at(row.line, "this round is dated before the one that it follows. Put the rows in order.")
            return row.block != last.block and not numbers and row.game is None
        if self._one_game:
            return row.block != last.block
        written = game.in_order(row.totals or row.figures)
        goes_on = all(figure >= total for figure, total in zip(written, game.totals, strict=True) if figure)
        if any(written) and (row.game is not None or (self._running and goes_on and max(written) >= max(game.totals))):
            why = f"this game goes on, but it ended at line {last.line}, with a target of {self._rules.target}."
            raise fault_at(row.line, f"{why} Give the table's rules with --rules or --rule.")
        return True

    def _is_a_sum(self, game: _OpenGame, row: ScoreRow, *, is_last: bool) -> bool:
        """For a row that is not labelled as one."""
        scorers = sum(map(bool, row.figures.values()))
        if self._running or row.number is not None or row.outcome or not scorers or not game.rounds:
            return False
        is_numbered = game.rows[-1].number is not None
        stands_apart = row.is_ruled or (row.is_bare and not game.rows[-1].is_bare and len(game.rounds) > 1)
        if game.adds_up_to(row.figures) or (is_last and self._sums()[0] == Counter(row.figures)):
            if scorers > 1 or is_numbered or game.games.is_over or (row.is_ruled and len(game.rounds) > 1):
                return True
            is_doubtful = stands_apart or (is_last and len(game.rounds) > 1 and not row.cells)
        else:
            is_doubtful = is_last and row.is_ruled
        if is_doubtful:
            raise fault_at(row.line, _ROUND_OR_SUM)
        return False

    def _sums(self) -> list[Counter[str]]:
        """Of all the games, and of the last."""
        return [self._all_points, self._games[-1].points]

    def _check_total(self, game: _OpenGame | None, row: ScoreRow) -> None:
        figures = row.totals or row.figures
        if not any(figures.values()):
            return
        if game is None or not game.rounds:
            raise fault_at(row.line, "this total has no rounds above it. If it is a start, label it Brought forward.")
        if len(self._games) > 1 and self._sums()[0] == Counter(figures):
            return
        if figures.keys() <= set(game.players) and not self._rules.three_games:
            game.write_totals(row, figures)
        else:
            check_sum(row, self._sums())
