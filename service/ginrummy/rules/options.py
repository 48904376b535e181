"""A table's rules as one frozen value."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, TypeVar

from ginrummy.checking import Check
from ginrummy.solver.tables import AceRuns
from ginrummy.values import MOST_POINTS, choose, switch, whole_number

_T = TypeVar("_T")


class Option(NamedTuple):
    """What one rule is called and may be set to. The schemas, the spec and the page are built from these."""

    name: str
    kind: Literal["integer", "boolean", "choice"]
    label: str
    description: str
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str, ...] | None = None


def _option(default: _T, **about: Any) -> _T:
    return field(default=default, metadata=about)


def _number(default: int, label: str, description: str, least: int = 0, most: int = MOST_POINTS) -> int:
    return _option(default, kind="integer", label=label, description=description, minimum=least, maximum=most)


def _switch(label: str, description: str) -> bool:
    return _option(False, kind="boolean", label=label, description=description)


def _choice(label: str, description: str, *choices: Any) -> Any:
    return _option(choices[0], kind="choice", label=label, description=description, choices=choices)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are the preset `standard`. Change a preset with `dataclasses.replace`.

    >>> Rules(undercut_bonus=10).undercut_bonus, PRESETS["modern"].big_gin_bonus
    (10, 31)
    """

    hand_size: int = _number(10, "Hand size", "The cards dealt to each player.", 7, 10)
    knock_limit: int = _number(10, "Knock limit", "The most deadwood that may knock; 0 means gin only.", 0, 25)
    upcard_sets_limit: bool = _switch("Upcard sets the limit", "The first upcard's value also caps the knock limit.")
    ace_upcard_limit: int = _number(0, "Limit on an ace upcard", "That cap when the first upcard is an ace.", 0, 1)
    spades_double: bool = _switch(
        "Spades double", "A spade first upcard doubles the round's points, bonus included, and its extra boxes."
    )
    ace_runs: AceRuns = _choice(
        "Aces in runs", "Low allows A-2-3; high or low adds Q-K-A; around adds K-A-2 too.", "low", "high_low", "around"
    )
    ace_value: int = _number(1, "Ace value", "What an unmatched ace counts.", 1, 15)
    gin_bonus: int = _number(25, "Gin bonus", "Added to the defender's deadwood on gin.")
    big_gin_bonus: int = _number(
        0, "Big gin bonus", "Replaces the gin bonus when all 11 cards meld; 0 means that big gin is not played."
    )
    undercut_bonus: int = _number(25, "Undercut bonus", "Added to the difference when the defender undercuts.")
    tie_undercuts: bool = _switch("A tie undercuts", "Equal deadwood is an undercut; otherwise nobody scores.")
    layoff_on_gin: bool = _switch("Layoffs against gin", "The defender may lay off against gin; the gin stands.")
    target: int = _number(101, "Target", "The game ends at this score or more.", 1, 100_000)
    game_bonus: int = _number(0, "Game bonus", "To the player who reaches the target.")
    box_bonus: int = _number(0, "Box bonus", "For each box, to both players at the end. A round won is one box.")
    boxes_count_toward_target: bool = _switch("Boxes count toward the target", "Box bonuses are credited at once.")
    gin_extra_boxes: int = _number(0, "Extra boxes for gin", "Boxes added for gin or big gin.", 0, 10)
    undercut_extra_boxes: int = _number(0, "Extra boxes for an undercut", "Boxes added for an undercut.", 0, 10)
    shutout_bonus: int = _number(0, "Shutout bonus", "Added when the loser of the game has no points.")
    shutout_doubles: Literal["nothing", "points", "points_and_game_bonus", "everything"] = _choice(
        "A shutout doubles",
        "What a shutout pays a second time; everything is the points, the game bonus and the box bonus.",
        *("nothing", "points", "points_and_game_bonus", "everything"),
    )
    three_games: bool = _switch("Three games at once", "Hollywood scoring: wins enter up to three games.")
    dealer_rotation: Literal["alternate", "winner", "loser"] = _choice(
        "Next dealer", "Who deals after a round that somebody won.", "alternate", "winner", "loser"
    )
    upcard_offer: bool = _switch(
        "Upcard offer", "The first upcard is offered to the non-dealer, then the dealer, before any draw."
    )
    last_discard_knock: bool = _switch(
        "Knock on the last discard", "With two cards left in the stock, the last discard may still be taken to knock."
    )
    knock_bonus: int = _number(0, "Knock bonus", "Added to the difference when a knock that is not gin wins.")
    eleven_card_deal: bool = _switch(
        "Eleven-card deal", "The non-dealer is dealt eleven cards and discards first; no card starts the pile."
    )
    may_discard_taken: bool = _switch(
        "Throwing back", "The card just taken may be thrown back; if both players do so in turn, the hand is dead."
    )

    def __post_init__(self) -> None:
        check = Check()
        for option in OPTIONS:
            object.__setattr__(
                self, option.name, check.read(read_option, getattr(self, option.name), (option.name,), option)
            )
        if check.passed and 0 < self.big_gin_bonus < self.gin_bonus:
            detail = (
                f"The big gin bonus replaces the gin bonus, so {self.big_gin_bonus} would pay less than gin's "
                f"{self.gin_bonus}. Give the whole bonus, or 0 if big gin is not played."
            )
            check.refuse(
                "invalid_value", ("big_gin_bonus",), detail, given=str(self.big_gin_bonus), minimum=self.gin_bonus
            )
        check.finish(self)


OPTIONS = tuple(Option(name=rule.name, **rule.metadata) for rule in fields(Rules))


def read_option(given: object, option: Option) -> object:
    if option.choices:
        return choose(given, option.choices)
    return switch(given) if option.minimum is None else whole_number(given, option.minimum, option.maximum)
