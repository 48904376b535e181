"""What a point is worth, in exact decimals."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Context, Decimal
from numbers import Integral
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.errors import excerpt, quote, refusal
from ginrummy.values import switch

HIGHEST_STAKE = 1_000
MOST_PLACES = 4

_PLAIN_DECIMAL = re.compile(rf"[0-9]{{1,20}}|[0-9]{{0,20}}\.[0-9]{{1,{MOST_PLACES}}}").fullmatch
_EXACT = Context(prec=60)  # The caller's own context may round.


@dataclass(frozen=True, slots=True)
class Stakes:
    """`per_point` is a decimal such as "0.05", and amounts have as many places as it has."""

    per_point: str | Decimal | float
    third_game_doubles: bool | None = None


StakesLike = Stakes | Mapping[str, object]


class CheckedStakes(NamedTuple):
    per_point: Decimal | None = None
    third_game_doubles: bool = False

    def amount(self, points: int) -> str | None:
        if self.per_point is None:
            return None
        amount = _EXACT.multiply(points, self.per_point)
        return f"{_EXACT.plus(amount):f}"  # `plus` takes the sign off a zero, as when a loser plays for nothing.


def read_stakes(check: Check, given: object) -> CheckedStakes:
    if given is None or (stakes := check.part(Stakes, given)) is None:
        return CheckedStakes()
    return CheckedStakes(
        check.read(stake, stakes.per_point, ("per_point",)),
        bool(check.optional(switch, stakes.third_game_doubles, ("third_game_doubles",))),
    )


def stake(given: object) -> Decimal:
    if _PLAIN_DECIMAL(text := _spelling(given)) and Decimal(text) <= HIGHEST_STAKE:
        return Decimal(text)
    detail = f'{quote(given)} is not a decimal such as "0.05", from 0 to {HIGHEST_STAKE:,} with four places at most.'
    raise refusal("invalid_value", (), detail, given=excerpt(given), minimum=0, maximum=HIGHEST_STAKE)


def _spelling(given: object) -> str:
    """A number's is its shortest, which has no exponent in the range of stakes."""
    if isinstance(given, str):
        return given.strip()
    if isinstance(given, Decimal):  # A huge exponent would take as many characters to write out.
        return f"{given:f}" if abs(given.adjusted()) <= MOST_PLACES else ""
    if isinstance(given, float):
        return repr(float(given)).removesuffix(".0")
    return str(given) if isinstance(given, Integral) and abs(int(given)) <= HIGHEST_STAKE else ""
