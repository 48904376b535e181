"""One game's column of the sheet: running scores, the end of the game, and its bonuses."""

from collections.abc import Sequence
from dataclasses import dataclass

from ginrummy.rules.options import Rules
from ginrummy.sheet.debts import Debt, Gap, gaps
from ginrummy.sheet.sides import Party


@dataclass(frozen=True, slots=True)
class PlayerTotal:
    """One line of the sheet, which in a partnership game is a team's.

    `shutout_owed` is what one of three players owes the winner for being shut out, which is in no total.
    """

    name: str
    points: int
    boxes: int
    box_bonus: int
    game_bonus: int
    shutout_bonus: int
    total: int
    shutout_owed: int = 0


@dataclass(frozen=True, slots=True)
class Standing:
    finished: bool
    winner_name: str | None
    margin: int | None
    players: tuple[PlayerTotal, ...]
    running: tuple[tuple[int, ...], ...]
    debts: tuple[Debt, ...]


def toward_target(points: int, boxes: int, rules: Rules) -> int:
    """What a win adds to the running score."""
    return points + (boxes * rules.box_bonus if rules.boxes_count_toward_target else 0)


class Column:
    """A game being written up, round by round."""

    def __init__(self, sides: Sequence[Party], rules: Rules) -> None:
        self.sides = sides
        self.winner: int | None = None
        self._rules = rules
        self._points = [0] * len(sides)
        self._boxes = [0] * len(sides)
        self._toward_target = [0] * len(sides)
        self._running: list[tuple[int, ...]] = []

    def credit(self, side: int, points: int, boxes: int) -> None:
        rules = self._rules
        self._points[side] += points
        self._boxes[side] += boxes
        self._toward_target[side] += toward_target(points, boxes, rules)
        if self._toward_target[side] >= rules.target:
            self.winner = side

    def close_round(self) -> None:
        self._running.append(tuple(self._toward_target))

    def standing(self) -> Standing:
        totals = self.totals()
        if self.winner is None:
            return Standing(False, None, None, totals, tuple(self._running), ())
        winner = totals[self.winner]
        margin = winner.total - max(other.total for other in totals if other is not winner)
        debts = tuple(debt for gap in self.gaps() for debt in gap.debts())
        return Standing(True, winner.name, margin, totals, tuple(self._running), debts)

    def totals(self) -> tuple[PlayerTotal, ...]:
        return tuple(self._total(side.side, side.name) for side in self.sides)

    def shutouts(self) -> list[int]:
        """What each side pays the winner for having no points."""
        if (winner := self.winner) is None:
            return [0] * len(self.sides)
        rules, points = self._rules, self._points[winner]
        paid_again = {
            "nothing": 0,
            "points": points,
            "points_and_game_bonus": points + rules.game_bonus,
            "everything": points + rules.game_bonus + self._boxes[winner] * rules.box_bonus,
        }
        price = rules.shutout_bonus + paid_again[rules.shutout_doubles]
        return [price if side != winner and not scored else 0 for side, scored in enumerate(self._points)]

    def gaps(self) -> list[Gap]:
        if self.winner is None:
            return []
        lines = self.totals()
        return list(
            gaps(self.sides, [line.total for line in lines], self.winner, [line.shutout_owed for line in lines])
        )

    @property
    def _shutout_is_in_the_total(self) -> bool:
        """Not among three players, where it would be charged to the one who did score."""
        return len(self.sides) == 2

    def _total(self, side: int, name: str) -> PlayerTotal:
        rules, points, boxes, won = self._rules, self._points[side], self._boxes[side], side == self.winner
        box_bonus = boxes * rules.box_bonus if self.winner is not None or rules.boxes_count_toward_target else 0
        game_bonus = rules.game_bonus if won else 0
        shutout = sum(self.shutouts()) if won and self._shutout_is_in_the_total else 0
        return PlayerTotal(
            name=name,
            points=points,
            boxes=boxes,
            box_bonus=box_bonus,
            game_bonus=game_bonus,
            shutout_bonus=shutout,
            total=points + box_bonus + game_bonus + shutout,
            shutout_owed=0 if self._shutout_is_in_the_total else self.shutouts()[side],
        )
