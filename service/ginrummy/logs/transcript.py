"""A round as a log tells it, with the place where each thing was said."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ginrummy.deck.card import Card
from ginrummy.errors import Fault, Path
from ginrummy.rules.options import Rules
from ginrummy.turns.moves import Action, Seat

Data = dict[str, Any]
PointsByPlayer = tuple[int, int]  # Of players 0 and 1.
RulesFor = Callable[[Data], Rules]  # From a log's own rules, those to play it by.


class Place(NamedTuple):
    """`within` is for formats that put a whole round on one line."""

    line: int
    within: str = ""

    def says(self, sentence: str) -> str:
        return f"Line {self.line}{self.within and ', '}{self.within}: {sentence}"


class Damage(Exception):
    """Why a round cannot be read."""

    def __init__(self, place: Place, cause: str) -> None:
        self.fault = Fault("invalid_log", (), place.says(cause), {"line": place.line})


@dataclass
class Transcript:
    """`request` is for `replay`, as plain data. A damaged transcript holds what was read before the damage."""

    start: Place
    request: Data = field(default_factory=dict)
    non_dealer: int = 0
    places: dict[Path, Place] = field(default_factory=dict)
    scores_before: PointsByPlayer | None = None
    stated: tuple[PointsByPlayer, Place] | None = None
    ends_at: Place | None = None  # Where the log holds the round to be over.
    warnings: list[str] = field(default_factory=list)
    damage: Damage | None = None

    def seat(self, player: int) -> Seat:
        return "non_dealer" if player == self.non_dealer else "dealer"

    def put(self, name: str, value: object, place: Place) -> None:
        self.request[name] = value
        self.places[name,] = place

    def add(self, path: Path, item: object, place: Place) -> None:
        """Append to the list at this path of the request."""
        items: Any = self.request
        for step in path:
            items = items[step]
        self.places[(*path, len(items))] = place
        items.append(item)

    def deal(self, player: int, card: Card, place: Place) -> None:
        if card in self.request.get("dealer_hand", []) + self.request.get("non_dealer_hand", []):
            raise Damage(place, f"{card} is dealt for the second time.")
        self.request.setdefault(f"{self.seat(player)}_hand", []).append(card)

    def move(self, player: int, action: Action, card: Card | None, place: Place) -> Data:
        move = {"player": self.seat(player), "action": action} | ({"card": card} if card else {})
        self.add(("moves",), move, place)
        return move

    def place_of(self, path: Path) -> Place:
        while path and path not in self.places:
            path = path[:-1]
        return self.places.get(path, self.start)
