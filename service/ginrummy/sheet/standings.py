"""One game's column of the sheet: running scores, the end of the game, and its bonuses."""

from collections.abc import Sequence
from dataclasses import dataclass

from ginrummy.rules.options import Rules


@dataclass(frozen=True, slots=True)
class PlayerTotal:
    name: str
    points: int
    boxes: int
    box_bonus: int
    game_bonus: int
    shutout_bonus: int
    total: int


@dataclass(frozen=True, slots=True)
class Standing:
    finished: bool
    winner_name: str | None
    margin: int | None
    players: tuple[PlayerTotal, PlayerTotal]
    running: tuple[tuple[int, int], ...]


class Column:
    """A game being written up, round by round. Players are seats, 0 and 1."""

    def __init__(self, rules: Rules) -> None:
        self.winner: int | None = None
        self._rules = rules
        self._points = [0, 0]
        self._boxes = [0, 0]
        self._running: list[tuple[int, int]] = []

    def credit(self, seat: int, points: int, boxes: int) -> None:
        self._points[seat] += points
        self._boxes[seat] += boxes
        if self._toward_target(seat) >= self._rules.target:
            self.winner = seat

    def close_round(self) -> None:
        self._running.append((self._toward_target(0), self._toward_target(1)))

    def standing(self, names: Sequence[str]) -> Standing:
        totals = self._total(0, names[0]), self._total(1, names[1])
        if self.winner is None:
            return Standing(False, None, None, totals, tuple(self._running))
        margin = totals[self.winner].total - totals[1 - self.winner].total
        return Standing(True, names[self.winner], margin, totals, tuple(self._running))

    def _toward_target(self, seat: int) -> int:
        rules = self._rules
        return self._points[seat] + (self._boxes[seat] * rules.box_bonus if rules.boxes_count_toward_target else 0)

    def _total(self, seat: int, name: str) -> PlayerTotal:
        rules, points, boxes = self._rules, self._points[seat], self._boxes[seat]
        box_bonus = boxes * rules.box_bonus if self.winner is not None or rules.boxes_count_toward_target else 0
        game_bonus = shutout = 0
        if seat == self.winner:
            game_bonus = rules.game_bonus
            if self._points[1 - seat] == 0:
                paid_again = {
                    "nothing": 0,
                    "points": points,
                    "points_and_game_bonus": points + game_bonus,
                    "everything": points + game_bonus + box_bonus,
                }
                shutout = rules.shutout_bonus + paid_again[rules.shutout_doubles]
        total = points + box_bonus + game_bonus + shutout
        return PlayerTotal(name, points, boxes, box_bonus, game_bonus, shutout, total)
