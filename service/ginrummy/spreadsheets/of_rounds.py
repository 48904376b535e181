"""A table with a row for each round: where each game begins, and which rows are sums."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ginrummy.rules.options import Rules
from ginrummy.spreadsheets.cells import count_in, fault_at
from ginrummy.spreadsheets.of_games import check_sum
from ginrummy.spreadsheets.open_game import OpenGame
from ginrummy.spreadsheets.order import counts_down, oldest_first
from ginrummy.spreadsheets.other_figures import refuse_games_as_rounds, refuse_tallies
from ginrummy.spreadsheets.people import players_of
from ginrummy.spreadsheets.rows import Body, ScoreRow, Written

_ROUND_OR_SUM = "this row could be a round or a sum. Number every round, and label a sum Total."


class RoundReader:
    """With `one_game`, rounds after the end stay on their sheet unless something else marks a new game."""

    def __init__(
        self, everybody: Sequence[str], rules: Rules, *, same_players: bool, running: bool, one_game: bool
    ) -> None:
        self._everybody, self._same_players = everybody, same_players
        self._rules, self._running, self._one_game = rules, running, one_game
        self._games: list[OpenGame] = []
        self._all_points = Counter[str]()

    def read(self, body: Body) -> list[Written]:
        scores = body.scores
        if "round" not in body.roles and len({row.game for row in scores}) == len(scores) > 1:
            for row in scores:  # Some people call each round a game.
                row.number, row.game = count_in(row.game or ""), None
        rows = oldest_first(body, by_number=True)
        if not self._running:
            refuse_tallies(rows, self._rules)
            refuse_games_as_rounds(scores, self._rules)
        self._enter(rows)
        played = [game for game in self._games if any(game.totals)] or self._games[:1]
        games = [game.written() for game in played or [OpenGame(self._everybody, self._rules, None)]]
        return games[::-1] if counts_down([game.rows[0] for game in games if game.rows], by_number=False) else games

    def _enter(self, rows: Sequence[ScoreRow]) -> None:
        is_numbered = any(row.number is not None for row in rows)
        for row in rows:
            game = self._games[-1] if self._games else None
            if row.kind == "opening":
                self._open(game, row)
            elif row.kind == "total" or (game and self._is_a_sum(game, row, is_last=row is rows[-1])):
                self._check_total(game, row)
            elif is_numbered and row.number is None and row.scorers:
                raise fault_at(row.line, _ROUND_OR_SUM)
            else:
                if game is None or (game.rows and self._starts_a_game(game, row)):
                    self._games.append(game := OpenGame(self._players(row), self._rules, None))
                game.enter(row, running=self._running)
                self._all_points.update(dict(zip(game.players, game.rounds[-1].scores or (), strict=True)))

    def _players(self, row: ScoreRow) -> Sequence[str]:
        return self._everybody if self._same_players else players_of(row, self._everybody)

    def _open(self, game: OpenGame | None, row: ScoreRow) -> None:
        """After rounds of a game that is still open, it only carries their totals over to the next page."""
        if game and game.rounds and not game.games.is_over:
            if not game.adds_up_to(row.figures | row.totals):
                raise fault_at(row.line, "what is brought forward here is not the total of the rounds before it.")
            game.rows[-1] = replace(game.rows[-1], block=row.block, number=None)
        else:
            self._games.append(OpenGame(self._players(row), self._rules, row))

    def _starts_a_game(self, game: OpenGame, row: ScoreRow) -> bool:
        last = game.rows[-1]
        if row.game != last.game or (row.scorers and set(self._players(row)) != set(game.players)):
            return True
        before = next((each.number for each in reversed(game.rows) if each.number is not None), None)
        if before is not None and row.number is not None and row.number <= before:
            if row.number > 1:
                raise fault_at(row.line, f"round {row.number} comes after round {before}. Put the rows in order.")
            return True
        if game.games.is_over:
            return row.block != last.block if self._one_game else self._follows_the_end(game, row)
        if before is not None and row.number is not None:
            return False
        if row.date and last.date and row.date < last.date:
            raise fault_at(row.line, "this round is dated before the one that it follows. Put the rows in order.")
        return row.block != last.block and row.game is None

    def _follows_the_end(self, game: OpenGame, row: ScoreRow) -> bool:
        """It is refused if it has the same game's number, or carries on its running totals."""
        written = game.in_order(row.totals or row.figures)
        none_falls = all(figure >= total for figure, total in zip(written, game.totals, strict=True) if figure)
        carries_on = self._running and none_falls and max(written) >= max(game.totals)
        if any(written) and (row.game is not None or carries_on):
            line = game.rows[-1].line
            why = f"this game goes on, but it ended at line {line}, with a target of {self._rules.target}."
            raise fault_at(row.line, f"{why} Give the table's rules with --rules or --rule.")
        return True

    def _is_a_sum(self, game: OpenGame, row: ScoreRow, *, is_last: bool) -> bool:
        """For a row that is not labelled as one."""
        if self._running or row.number is not None or row.outcome or not row.scorers or not game.rounds:
            return False
        last, follows_several = game.rows[-1], len(game.rounds) > 1
        if game.adds_up_to(row.figures) or (is_last and self._all_points == Counter(row.figures)):
            cannot_be_a_round = row.scorers > 1 or last.number is not None or game.games.is_over
            if cannot_be_a_round or (row.is_ruled and follows_several):
                return True
            stands_apart = (row.is_bare and not last.is_bare) or (is_last and not row.cells)
            is_doubtful = row.is_ruled or (stands_apart and follows_several)
        else:
            is_doubtful = is_last and row.is_ruled
        if is_doubtful:
            raise fault_at(row.line, _ROUND_OR_SUM)
        return False

    def _check_total(self, game: OpenGame | None, row: ScoreRow) -> None:
        figures = row.totals or row.figures
        if not any(figures.values()):
            return
        if game is None or not game.rounds:
            raise fault_at(row.line, "this total has no rounds above it. If it is a start, label it Brought forward.")
        if len(self._games) > 1 and self._all_points == Counter(figures):
            return
        if figures.keys() <= set(game.players) and not self._rules.three_games:
            game.write_totals(row, figures)
        else:
            check_sum(row, [self._all_points, game.points])
