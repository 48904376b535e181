"""The named sets of rules, and reading rules as a preset with changes."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from types import MappingProxyType
from typing import Annotated, Any

from ginrummy.asking import unknown_among
from ginrummy.checking import Check, conflict
from ginrummy.declaring import Loose, ReadBy
from ginrummy.errors import MOST_FAULTS, GinRummyError
from ginrummy.rules.options import OPTIONS, Rules
from ginrummy.values import choose, fold, unknown_field, wrong_type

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
_FIELDS = ("preset", *(option.name for option in OPTIONS))


def read_rules(given: object) -> Rules:
    """`Rules` check their own values, so this reads only the names."""
    if isinstance(given, Rules):
        return given
    if isinstance(given, str):
        return PRESETS[choose(given, PRESETS)]
    if not isinstance(given, Mapping):
        raise wrong_type(given, "a preset's name or an object of rules")
    check, written = Check(), _by_field(given)
    check.add(*(unknown_field(name, _FIELDS) for name in islice(unknown_among(written, _FIELDS), MOST_FAULTS)))
    preset = check.within("preset").attempt(choose, written.pop("preset", "standard"), PRESETS) or "standard"
    changes = {name: value for name, value in written.items() if name in _FIELDS}
    return check.finish(check.attempt(partial(replace, PRESETS[preset], **changes)) if changes else PRESETS[preset])


def changed_rules(rules: object, changes: Mapping[str, object]) -> object:
    """A request's `rules`, whether a preset's name or an object, with some options changed."""
    if not changes:
        return rules
    return {**(rules if isinstance(rules, dict) else {"preset": rules}), **changes}


def _by_field(rules: Mapping[Any, object]) -> dict[str, Any]:
    """The rules that are not null, each under its field's own spelling."""
    spelt: dict[str, object] = {}
    for written, value in rules.items():
        if value is not None:
            name = folded if (folded := fold(str(written))) in _FIELDS else str(written)
            if name in spelt:
                raise GinRummyError(conflict((written,), f'"{name}" is given twice, in two spellings.'))
            spelt[name] = value
    return spelt


RulesLike = Annotated[Loose[Rules], "The table's rules; the preset `standard` if left out.", ReadBy(read_rules)]
AppliedRules = Annotated[Rules, "The whole rule set as applied."]
