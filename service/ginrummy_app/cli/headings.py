"""What a column's heading, or a key of a JSON line, stands for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ginrummy.rules.options import OPTIONS
from ginrummy.values import fold

SUIT_HEADINGS = {
    name: names[0]
    for names in (
        ["♣", "club", "clubs"],
        ["♦", "diamond", "diamonds"],
        ["♥", "heart", "hearts"],
        ["♠", "spade", "spades"],
    )
    for name in names
}
# A column called "Target" is more often a label than a rule, and that rule has no bearing on a hand.
RULE_FIELDS = [option.name for option in OPTIONS if option.name != "target"]
# For each field, the surer names come first.
_NAMES = {
    "first_upcard": ["(first|initial)?(up|knock)card", "up|faceup(card)?|turn(ed)?up(card)?"],
    "taken": ["taken|takencard|cardtaken"],
    "rules": ["(house)?rules?|ruleset|preset"],
    "id": ["id", "(hand|deal|round|game|row)(id|no|number|#)|#|no|number|deal|round|game"],
    "player": ["player", "player(name|id|initials)|name|initials|who"],
    **{option: [option.replace("_", "")] for option in RULE_FIELDS},
}
_NUMBERED = re.compile(r"(\D*)(\d{1,2})(\D*)").fullmatch
SMALLEST_HAND = 7


def plain(heading: str) -> str:
    """Alike for "First upcard", "first_upcard" and "firstUpcard (optional)"."""
    return re.sub(r"\(.*\)$|[^\w#♣♦♥♠]|_", "", fold(heading[:100]))


def field_columns(names: Sequence[str], hand_column: str | None) -> dict[str, list[int]]:
    """The columns, by index, of each field but the hand."""
    if hand_column:
        names = ["" if name == plain(hand_column) else name for name in names]
    found = {}
    for field, patterns in _NAMES.items():
        for pattern in reversed(patterns):
            if columns := _matching(names, pattern):
                found[field] = columns
    return found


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
