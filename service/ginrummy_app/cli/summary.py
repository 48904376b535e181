"""Each player's errors over the rounds of a game or a log."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import nlargest
from typing import Any

from ginrummy_app.cli.terminal import show
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.review import shown_cost
from ginrummy_app.views.text import Lines, headline, styled, table

_COSTLIEST_SHOWN = 3
_KINDS = ("draw", "discard", "knock")
_HEADINGS = ("Player", "Choices", "Mistakes", "Loss a choice", "Drawing", "Discarding", "Knocking", "Layoffs", "Luck")


@dataclass
class _Player:
    sums: Counter[str] = field(default_factory=Counter)
    costliest: list[tuple[int, Reply]] = field(default_factory=list)  # Each decision, with its round's number.


class GameSummary:
    def __init__(self) -> None:
        self._rounds = 0
        self._players: dict[str, _Player] = defaultdict(_Player)

    def add(self, number: int, names: Mapping[Any, str], reply: Reply) -> None:
        """`names` has the player in each seat of this round."""
        self._rounds += 1
        for seat, name in names.items():
            player, totals = self._players[name], reply[seat]
            player.sums.update({total: totals[total] for total in ("choices", "mistakes", "loss", "luck")})
            player.sums.update(totals["loss_by_kind"])
            errors = [(number, each) for each in reply["decisions"] if each["player"] == seat and each["explanation"]]
            player.costliest = nlargest(
                _COSTLIEST_SHOWN, player.costliest + errors, key=lambda each: shown_cost(each[1])
            )

    def show(self) -> None:
        if self._rounds > 1:
            show(self._lines())

    def _lines(self) -> Lines:
        players = sorted(self._players.items())
        yield ""
        yield headline(f"Over {self._rounds} rounds")
        yield from table((_row(name, player.sums) for name, player in players), _HEADINGS)
        yield "The loss is in estimated points, and the next three columns are its parts. Layoffs and luck are totals."
        for name, player in players:
            yield ""
            yield styled(f"The costliest moves of {name}:{'' if player.costliest else ' none worse than good.'}")
            for number, decision in player.costliest:
                where = f"Round {number}, move {decision['move']} ({decision['grade']})"
                yield styled(f"  {where}: {decision['explanation'][0]}")


def _row(name: str, sums: Counter[str]) -> tuple[object, ...]:
    for_each_choice = (f"{sums[kind] / max(sums['choices'], 1):.2f}" for kind in ("loss", *_KINDS))
    return name, sums["choices"], sums["mistakes"], *for_each_choice, sums["layoff"], f"{sums['luck']:+.1f}"
