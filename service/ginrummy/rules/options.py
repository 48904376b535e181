"""A table's rules as one frozen value."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, TypeVar

from ginrummy.asking import reader_of
from ginrummy.checking import Check
from ginrummy.deck.checks import SMALLEST_HAND
from ginrummy.declaring import Between, shapes_of
from ginrummy.solver.tables import AceRuns
from ginrummy.values import MOST_POINTS

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class RuleOption:
    """What one rule is called and may be set to."""

    name: Annotated[str, "The field in `rules`."]
    kind: Annotated[Literal["integer", "boolean", "choice"], "What sort of value it takes."]
    label: Annotated[str, "A short name for a settings screen."]
    description: Annotated[str, "What the rule does."]
    minimum: Annotated[int | None, "An integer's least value."]
    maximum: Annotated[int | None, "An integer's greatest value."]
    choices: Annotated[tuple[str, ...] | None, "A choice's values."]


def _rule(default: _T, label: str, *notes: object) -> _T:
    return field(default=default, metadata={"label": label, "notes": notes})


def _number(default: int, label: str, description: str, least: int = 0, most: int = MOST_POINTS) -> int:
    return _rule(default, label, description, Between(least, most))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are the preset `standard`. Change a preset with `dataclasses.replace`.

    >>> Rules(undercut_bonus=10).undercut_bonus, PRESETS["modern"].big_gin_bonus
    (10, 31)
    """

    hand_size: int = _number(10, "Hand size", "The cards dealt to each player.", SMALLEST_HAND, 10)
    knock_limit: int = _number(10, "Knock limit", "The most deadwood that may knock; 0 means gin only.", 0, 25)
    upcard_sets_limit: bool = _rule(
        False, "Upcard sets the limit", "The first upcard's value also caps the knock limit."
    )
    ace_upcard_limit: int = _number(0, "Limit on an ace upcard", "That cap when the first upcard is an ace.", 0, 1)
    spades_double: bool = _rule(
        False, "Spades double", "A spade first upcard doubles the round's points, bonus included, and its extra boxes."
    )
    ace_runs: AceRuns = _rule("low", "Aces in runs", "Low allows A-2-3; high or low adds Q-K-A; around adds K-A-2 too.")
    ace_value: int = _number(1, "Ace value", "What an unmatched ace counts.", 1, 15)
    gin_bonus: int = _number(25, "Gin bonus", "Added to the defender's deadwood on gin.")
    big_gin_bonus: int = _number(
        0, "Big gin bonus", "Replaces the gin bonus when all 11 cards meld; 0 means that big gin is not played."
    )
    undercut_bonus: int = _number(25, "Undercut bonus", "Added to the difference when the defender undercuts.")
    tie_undercuts: bool = _rule(False, "A tie undercuts", "Equal deadwood is an undercut; otherwise nobody scores.")
    layoff_on_gin: bool = _rule(False, "Layoffs against gin", "The defender may lay off against gin; the gin stands.")
    target: int = _number(101, "Target", "The game ends at this score or more; 0 means that it has no end.", 0, 100_000)
    game_bonus: int = _number(0, "Game bonus", "To the player who reaches the target.")
    box_bonus: int = _number(0, "Box bonus", "For each box, to both players at the end. A round won is one box.")
    boxes_count_toward_target: bool = _rule(False, "Boxes count toward the target", "Box bonuses are credited at once.")
    gin_extra_boxes: int = _number(0, "Extra boxes for gin", "Boxes added for gin or big gin.", 0, 10)
    undercut_extra_boxes: int = _number(0, "Extra boxes for an undercut", "Boxes added for an undercut.", 0, 10)
    shutout_bonus: int = _number(0, "Shutout bonus", "Added when the loser of the game has no points.")
    shutout_doubles: Literal["nothing", "points", "points_and_game_bonus", "everything"] = _rule(
        "nothing",
        "A shutout doubles",
        "What a shutout pays a second time; everything is the points, the game bonus and the box bonus.",
    )
    three_games: bool = _rule(False, "Three games at once", "Hollywood scoring: wins enter up to three games.")
    dealer_rotation: Literal["alternate", "winner", "loser"] = _rule(
        "alternate", "Next dealer", "Who deals after a round that somebody won."
    )
    upcard_offer: bool = _rule(
        False, "Upcard offer", "The first upcard is offered to the non-dealer, then the dealer, before any draw."
    )
    last_discard_knock: bool = _rule(
        False,
        "Knock on the last discard",
        "With two cards left in the stock, the last discard may still be taken to knock.",
    )
    knock_bonus: int = _number(0, "Knock bonus", "Added to the difference when a knock that is not gin wins.")
    eleven_card_deal: bool = _rule(
        False, "Eleven-card deal", "The non-dealer is dealt eleven cards and discards first; no card starts the pile."
    )
    may_discard_taken: bool = _rule(
        False,
        "Throwing back",
        "The card just taken may be thrown back; if both players do so in turn, the hand is dead.",
    )

    def __post_init__(self) -> None:
        check = Check()
        for name, reader in _READERS.items():
            object.__setattr__(self, name, check.within(name).attempt(reader, getattr(self, name)))
        if check.passed and 0 < self.big_gin_bonus < self.gin_bonus:
            detail = (
                f"The big gin bonus replaces the gin bonus, so {self.big_gin_bonus} would pay less than gin's "
                f"{self.gin_bonus}. Give the whole bonus, or 0 if big gin is not played."
            )
            check.refuse(
                "invalid_value", ("big_gin_bonus",), detail, given=str(self.big_gin_bonus), minimum=self.gin_bonus
            )
        check.stop_if_failed()

    def wins_the_game(self, score: int) -> bool:
        return 0 < self.target <= score


def _option(name: str, label: str) -> RuleOption:
    shape = shapes_of(Rules)[name]
    kind: Any = {int: "integer", bool: "boolean", str: "choice"}[shape.kind]
    least, most = shape.between or (None, None)
    return RuleOption(name, kind, label, shape.description, least, most, shape.choices or None)


OPTIONS = tuple(_option(rule.name, rule.metadata["label"]) for rule in fields(Rules))
_READERS = {name: reader_of(name, shape) for name, shape in shapes_of(Rules).items()}
