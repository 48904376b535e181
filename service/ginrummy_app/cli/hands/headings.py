"""What a column's heading, or a key of a JSON line, stands for."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from ginrummy.checking import Check
from ginrummy.deck.card import Card
from ginrummy.deck.checks import SMALLEST_HAND
from ginrummy.deck.notation import parse_card
from ginrummy.deck.spelling.names import SUIT_SYMBOLS, SUIT_WORDS
from ginrummy.rules.options import OPTIONS, Rules
from ginrummy.rules.presets import PRESETS
from ginrummy.tables.roles import NOTES, NUMBERED, UPCARD, plain, role_of

SUIT_HEADINGS = {
    name: sign for sign, word in zip(SUIT_SYMBOLS, SUIT_WORDS, strict=True) for name in (sign, word, f"{word}s")
}
# A column called "Target" is more often a label than a rule, and that rule has no bearing on a hand.
RULE_FIELDS = [option.name for option in OPTIONS if option.name != "target"]
_ROLES = {
    "first_upcard": UPCARD,
    "taken": "(card)?(taken|took|pick(ed)?up)(card)?",
    "rules": "(house)?rules?|ruleset|preset|variant|variation",
    "knock_limit": "(knock|deadwood)?limit|maxdeadwood",
    "id": "id",
    "number": f"(hand|deal|round|game|row)(id|{NUMBERED})|{NUMBERED}|deal|round|game",
    "player": "player",
    "name": "player(name|id|initials)|name|initials|who",
    **{option: option.replace("_", "") for option in RULE_FIELDS if option != "knock_limit"},
}
_FAILING = {"number": "id", "name": "player"}  # Each stands for that field, where no column has its own name.
_IS_HARMLESS = re.compile(f"{NOTES}|.*(discard|deadwood|melds?|unmatched)|(can|may|is|expected|best).*").fullmatch
_NAMES_A_RULE = re.compile("knock(value|max|at)|limit|rule|variant|upcard|taken|picked|^aces?|oklahoma").search
_NUMBERED = re.compile(r"(\D*)(\d{1,2})(\D*)").fullmatch


def field_columns(names: Sequence[str], hand_column: str | None) -> dict[str, list[int]]:
    """The columns, by index, of each field but the hand."""
    found = defaultdict(list)
    for index, name in enumerate(names):
        if (role := role_of(name, _ROLES)) and name != plain(hand_column or ""):
            found[role].append(index)
    return {_FAILING.get(role, role): columns for role, columns in found.items() if _FAILING.get(role) not in found}


def may_bear_on_the_answer(heading: str, value: object, hand: Collection[Card], rules: Rules) -> bool:
    """For a column that has no role. A card under it could be the upcard, or the one that was just taken."""
    name = plain(heading)
    if _IS_HARMLESS(name):
        return False
    if _NAMES_A_RULE(name) or get_close_matches(name, [plain(role) for role in _ROLES if len(role) > 4], cutoff=0.85):
        return True
    card = Check().attempt(parse_card, value)
    could_be_taken = len(hand) > rules.hand_size and card in hand
    return names_a_preset(value) or could_be_taken or (card is not None and rules.upcard_sets_limit)


def names_a_preset(value: object) -> bool:
    return isinstance(value, str) and any(name in plain(value) for name in PRESETS)


def hand_columns(names: Sequence[str], hand_column: str | None) -> list[int]:
    """Beside "Card 1" to "Card 10", or "Cards", a column called "Hand" holds the hand's number."""
    if hand_column:
        return [index for index, name in enumerate(names) if name and name == plain(hand_column)]
    series = list(_series(names))
    one_each = [columns for stem, columns in series if re.fullmatch("(hand)?(cards?|c|)(no|#)?|hand", stem)]
    suits = [index for index, name in enumerate(names) if name in SUIT_HEADINGS]
    repeated = _matching(names, "card|(first|second|third|[a-z]+th)card")
    choices = [
        *one_each,
        _matching(names, "cards|handcards|cardsinhand"),
        repeated if len(repeated) >= SMALLEST_HAND else [],
        suits if len(suits) == 4 else [],
        _matching(names, "hands?|holding"),
        _matching(names, "(my|your|starting|initial|dealt|final)(hand|cards)|cards(dealt|held)"),
        # Alone, "Player Hand" may be two headings with a space between them.
        _matching(names, "players?(hand|cards)") if len(names) > 1 else [],
        *(columns for _, columns in series),  # In another language: "Karte 1" to "Karte 10".
    ]
    return next(filter(None, choices), [])


def _series(names: Sequence[str]) -> Iterator[tuple[str, list[int]]]:
    """Headings that differ only in a number, which counts from 0 or 1 to the size of a hand."""
    numbered: dict[str, dict[int, int]] = defaultdict(dict)
    for index, name in enumerate(names):
        if match := _NUMBERED(name):
            numbered[match[1] + re.sub("^(st|nd|rd|th)", "", match[3])][index] = int(match[2])
    for stem, numbers in numbered.items():
        first = min(numbers.values())
        in_order = sorted(numbers.values()) == list(range(first, first + len(numbers)))
        if first <= 1 and in_order and len(numbers) >= SMALLEST_HAND:
            yield stem, list(numbers)


def _matching(names: Sequence[str], pattern: str) -> list[int]:
    return [index for index, name in enumerate(names) if re.fullmatch(pattern, name)]
