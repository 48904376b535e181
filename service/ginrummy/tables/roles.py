"""What a column's heading stands for."""

import re
from collections.abc import Mapping

from ginrummy.values import fold

UPCARD = "(first|initial)?(up|knock)card|up|faceup(card)?|turn(ed)?up(card)?"
NOTES = "notes?|comments?|remarks?|time|place|location|venue|where"
NUMBERED = "(no|nr|number|num|#)"


def plain(heading: str) -> str:
    """Alike for "First upcard", "first_upcard" and "firstUpcard (optional)"."""
    return re.sub(r"(?<=.)\(.*\)$|[^\w#♣♦♥♠]|_", "", fold(heading[:100]))


def role_of(heading: str, roles: Mapping[str, str]) -> str | None:
    """`roles` has the pattern of each role's plain headings. The first that fits is taken."""
    name = plain(heading)
    return next((role for role, pattern in roles.items() if re.fullmatch(pattern, name)), None)
