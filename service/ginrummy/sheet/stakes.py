"""What a point is worth, in exact decimals."""

import re
from dataclasses import dataclass
from decimal import Context, Decimal
from numbers import Integral
from typing import Annotated

from ginrummy.declaring import ReadBy
from ginrummy.errors import excerpt, quote, refusal

HIGHEST_STAKE = 1_000
MOST_PLACES = 4

_PLAIN_DECIMAL = re.compile(rf"[0-9]{{1,20}}|[0-9]{{0,20}}\.[0-9]{{1,{MOST_PLACES}}}").fullmatch
_EXACT = Context(prec=60)  # The caller's own context may round.


def _read_stake(given: object) -> Decimal:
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


@dataclass(frozen=True, slots=True)
class Stakes:
    per_point: Annotated[
        str | Decimal | float,
        f'What a point is worth, such as `"0.05"`: up to {HIGHEST_STAKE:,}, with four places at most. Amounts have as '
        "many places as it has. A number is accepted too, and read by its shortest spelling.",
        ReadBy(_read_stake),
    ]
    third_game_doubles: Annotated[bool | None, "Whether the debts of Hollywood's third game are doubled."] = None


def worth(points: int, stakes: Stakes | None) -> str | None:
    if stakes is None:
        return None
    amount = _EXACT.multiply(points, Decimal(stakes.per_point))
    return f"{_EXACT.plus(amount):f}"  # `plus` takes the sign off a zero, as when a loser plays for nothing.


def as_money(amount: str) -> str:
    """For a person, who expects two places at least."""
    whole, _, places = amount.partition(".")
    return f"{whole}.{places:0<2}"
