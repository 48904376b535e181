"""Where the advisor's training ends."""

from ginrummy.rules.options import Rules
from ginrummy.scoring.points import WINS, bonus_for
from ginrummy.turns.position import Position

MOST_BONUSES = (25, 50, 75, 50)
_MOST_LIMIT = 15


def bonuses_of(rules: Rules) -> list[int]:
    return [bonus_for(outcome, rules) for outcome in WINS]


def unfamiliar(position: Position) -> list[str]:
    """The rules that bear on this position, and that self-play met seldom or never."""
    rules = position.round_rules.rules
    odd_aces = (rules.ace_runs, rules.ace_value) != ("low", 1)
    found = {
        "bonuses this large": any(bonus > most for bonus, most in zip(bonuses_of(rules), MOST_BONUSES, strict=True)),
        "a knock limit this high": position.round_rules.knock_limit > _MOST_LIMIT,
        "aces of this value": rules.ace_value not in (1, 10, 11, 15),
        "these aces in a short hand": odd_aces and rules.hand_size < 10,
        "throwing back a taken card": rules.may_discard_taken,
        "three games at once": rules.three_games and position.my_score is not None,
    }
    return [name for name, applies in found.items() if applies]
