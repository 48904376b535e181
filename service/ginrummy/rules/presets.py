"""The named sets of rules, and reading rules as a preset with changes."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from ginrummy.checking import UNREAD, Check, conflict
from ginrummy.errors import GinRummyError, under
from ginrummy.rules.options import OPTIONS, Rules, read_option
from ginrummy.values import choose, fold, unknown_field

RulesLike = Rules | str | Mapping[str, object]

STANDARD = Rules()
_CONTEST = Rules(tie_undercuts=True, target=100, upcard_offer=True)
_MODERN = replace(_CONTEST, big_gin_bonus=31, game_bonus=100, box_bonus=25, shutout_doubles="points")

# Apps store these names, so a preset's values never change.
PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": STANDARD,
        "classic": replace(
            _CONTEST,
            gin_bonus=20,
            undercut_bonus=10,
            game_bonus=100,
            box_bonus=20,
            shutout_bonus=100,
            dealer_rotation="winner",
        ),
        "modern": _MODERN,
        "oklahoma": replace(_MODERN, upcard_sets_limit=True, spades_double=True, target=150),
        "hollywood": replace(_MODERN, three_games=True),
        "straight": replace(_MODERN, knock_limit=0),
        "eaai": _CONTEST,
    }
)

PRESET_DESCRIPTIONS = {
    "standard": "Knock with 10 or less; gin and undercut pay 25; a tie scores nothing; the first past 100 wins.",
    "classic": "Gin pays 20 and an undercut 10; game to 100, with game, box and shutout bonuses; the winner deals.",
    "modern": "Gin and undercut pay 25 and big gin 31; game to 100, with game and box bonuses; a shutout doubles.",
    "oklahoma": "As modern, but the first upcard sets the knock limit, a spade doubles the round, and game is 150.",
    "hollywood": "As modern, with three games scored at once.",
    "straight": "As modern, but only gin goes out.",
    "eaai": "The EAAI research challenge: a tie undercuts, and game is 100 with no bonuses.",
}
_OPTIONS = {option.name: option for option in OPTIONS}
_FIELDS = ("preset", *_OPTIONS)


def changed_preset(preset: str = "standard", **changes: Any) -> Rules:
    return replace(PRESETS[preset], **changes) if changes else PRESETS[preset]


def by_field(rules: Mapping[Any, object]) -> dict[str, object]:
    """The rules that are not null, each under its field's own spelling."""
    spelt: dict[str, object] = {}
    for written, value in rules.items():
        if value is not None:
            name = folded if (folded := fold(str(written))) in _FIELDS else str(written)
            if name in spelt:
                raise GinRummyError(conflict((written,), f'"{name}" is given twice, in two spellings.'))
            spelt[name] = value
    return spelt


def read_rules(check: Check, given: object) -> Rules:
    """A rule that cannot be read keeps its preset's value, and `check.knows` says so."""
    if isinstance(given, Rules):
        return given
    if given is None or given is UNREAD:
        return STANDARD
    if not isinstance(given, str | Mapping):
        raise TypeError(f"rules must be a Rules, a preset's name or a dict of rules, not {type(given).__name__}.")
    changes: dict[str, Any] = {}
    try:
        if isinstance(given, str):
            return PRESETS[choose(given, PRESETS)]
        for name, value in by_field(given).items():
            if value is not UNREAD and not check.full:
                changes |= _read_rule(check, name, value)
        return changed_preset(**changes)
    except GinRummyError as error:
        if not changes or check.understood:  # Rules may clash only because another could not be read.
            check.misread(*under(("rules",), error.faults))
        return PRESETS[changes.get("preset", "standard")]


def _read_rule(check: Check, name: str, given: object) -> dict[str, object]:
    if name not in _FIELDS:
        check.within("rules").misread(unknown_field(name, _FIELDS))
        return {}
    try:
        return {name: choose(given, PRESETS) if name == "preset" else read_option(given, _OPTIONS[name])}
    except GinRummyError as error:
        check.within("rules", name).misread(*error.faults)
        return {}
