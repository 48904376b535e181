"""One game's column of the sheet: running scores, the end of the game, and its bonuses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from ginrummy.rules.options import Rules
from ginrummy.scoring.points import toward_target
from ginrummy.sheet.debts import Debt, Gap, gaps
from ginrummy.sheet.sides import Party


@dataclass(frozen=True, slots=True)
class PlayerTotal:
    """One line of the sheet, which in a partnership game is a team's.

    `shutout_owed` is what one of three players owes the winner for being shut out, which is in no total.
    """

    name: Annotated[str, "The player or team."]
    points: Annotated[int, "The rounds' points alone."]
    boxes: Annotated[int, "One for each round won, and any extra boxes."]
    box_bonus: Annotated[int, "What the boxes pay: at the end, or at once under `boxes_count_toward_target`."]
    game_bonus: Annotated[int, "The bonus for reaching the target."]
    shutout_bonus: Annotated[
        int, "All that a shutout added. Among three players it is 0, and the shutout is in `debts`."
    ]
    total: Annotated[int, "The points and the three bonuses."]
    shutout_owed: Annotated[
        int, "What one of three players owes the winner for being shut out, beyond the totals; else 0."
    ]


@dataclass(frozen=True, slots=True)
class Standing:
    finished: Annotated[bool, "Whether the game is over."]
    winner_name: Annotated[str | None, "The player or team that won it."]
    margin: Annotated[int | None, "The winner's total less the best of the others. Their boxes can make it negative."]
    players: Annotated[tuple[PlayerTotal, ...], "Each player or team, in the order of the request."]
    running: Annotated[
        tuple[tuple[int, ...], ...], "After each round of the request, the scores that count toward the target."
    ]
    debts: Annotated[tuple[Debt, ...], "Who owes whom for this game; empty until it is finished."]


class Column:
    """A game being written up, round by round."""

    def __init__(self, sides: Sequence[Party], rules: Rules, opening_scores: Sequence[int]) -> None:
        self.sides, self._rules = sides, rules
        self.ending: Literal["target", "resigned", "stopped", "final_scores"] | None = None
        self.winner: int | None = None  # A game that is stopped may have none.
        self.toward_target = list(opening_scores)
        self._points = list(opening_scores)
        self._boxes = [0] * len(sides)
        self._running: list[tuple[int, ...]] = []

    def credit(self, side: int, points: int, boxes: int) -> None:
        self._points[side] += points
        self._boxes[side] += boxes
        self.toward_target[side] += toward_target(points, boxes, self._rules)
        if self._rules.wins_the_game(self.toward_target[side]):
            self.ending, self.winner = "target", side

    def concede_to(self, side: int) -> None:
        self.credit(side, max(self._rules.target - self.toward_target[side], 0), boxes=0)
        self.ending, self.winner = "resigned", side

    def stop(self, ending: Literal["stopped", "final_scores"]) -> None:
        lead = max(self.toward_target)
        self.ending = ending
        self.winner = self.toward_target.index(lead) if self.toward_target.count(lead) == 1 else None

    def close_round(self) -> None:
        self._running.append(tuple(self.toward_target))

    def standing(self) -> Standing:
        totals = self.totals()
        debts = tuple(debt for gap in self.gaps() for debt in gap.debts())
        if self.winner is None:
            return Standing(self.ending is not None, None, None, totals, tuple(self._running), debts)
        winner = totals[self.winner]
        margin = winner.total - max(other.total for other in totals if other is not winner)
        return Standing(True, winner.name, margin, totals, tuple(self._running), debts)

    def totals(self) -> tuple[PlayerTotal, ...]:
        return tuple(self._total(side.side, side.name) for side in self.sides)

    def shutouts(self) -> list[int]:
        """What each side pays the winner for having no points."""
        if (winner := self._earns_bonuses) is None:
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
        if self.ending is None:
            return []
        lines = self.totals()
        return list(
            gaps(self.sides, [line.total for line in lines], self.winner, [line.shutout_owed for line in lines])
        )

    @property
    def _earns_bonuses(self) -> int | None:
        """The side that the game bonus and any shutout go to."""
        return self.winner if self.ending in ("target", "resigned") else None

    @property
    def _shutout_is_in_the_total(self) -> bool:
        """Not among three players, where it would be charged to the one who did score."""
        return len(self.sides) == 2

    def _total(self, side: int, name: str) -> PlayerTotal:
        rules, points, boxes, won = self._rules, self._points[side], self._boxes[side], side == self._earns_bonuses
        box_bonus = boxes * rules.box_bonus if self.ending or rules.boxes_count_toward_target else 0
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
