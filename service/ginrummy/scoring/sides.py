"""The two sides of a round: as a caller declares them, and as they were played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from ginrummy.asking import alone_means, items_of, read_part
from ginrummy.deck.card import Card
from ginrummy.deck.hand import Hand
from ginrummy.deck.notation import CardLike, CardsLike, parse_cards
from ginrummy.deck.spelling.names import MOST_CARDS
from ginrummy.declaring import AtMost, Between, Loose, ReadBy
from ginrummy.errors import read_each, step_at
from ginrummy.scoring.declared_melds import MeldsLike, melds_in_text
from ginrummy.solver.defense import Defense, Layoff, PlacedLayoff
from ginrummy.solver.melds import Meld
from ginrummy.values import is_number, switch


def _side_in_full(given: object) -> object:
    if isinstance(given, Mapping) and isinstance(text := given.get("melds"), str):
        return {**given, "melds": step_at(("melds",), melds_in_text, text)}
    return {"deadwood": given} if is_number(given) else alone_means("hand", given)


def _read_big_gin(given: object) -> bool:
    return bool(given) if type(given) is int and given in (0, 1) else switch(given)  # As a database returns it.


def _read_layoffs(given: object) -> tuple[Layoff, ...]:
    items = parse_cards(given) if isinstance(given, str) else items_of(given, "layoffs", Between(0, MOST_CARDS))
    return tuple(read_each(items, partial(read_part, Layoff)))


_Unmatched = Annotated[CardsLike | None, "The cards neither melded nor laid off. Checked, if given."]


@dataclass(frozen=True, slots=True, kw_only=True)
class Knocker:
    """The player who went out: a `hand`, or only a count of `deadwood`. Either alone is accepted too."""

    hand: Annotated[CardsLike | None, "Ten cards, or eleven with the discard."] = None
    melds: Annotated[MeldsLike | None, "The melds as laid. If left out, those of `/v1/analyze` are assumed."] = None
    unmatched: _Unmatched = None
    deadwood: Annotated[int | None, "The knocker's count. With a hand, it is checked against the cards."] = None
    discard: Annotated[CardLike | None, "The card thrown to knock. If left out of eleven, the best is assumed."] = None
    big_gin: Annotated[bool | None, "Whether all eleven cards melded, where that is played.", ReadBy(_read_big_gin)] = (
        None
    )

    in_full = staticmethod(_side_in_full)


@dataclass(frozen=True, slots=True, kw_only=True)
class Defender:
    """The other player: a `hand`, or only a count of `deadwood`. Either alone is accepted too."""

    hand: Annotated[CardsLike | None, "Ten cards, before any layoffs."] = None
    melds: Annotated[MeldsLike | None, "The melds as laid. If left out, the best are assumed."] = None
    layoffs: Annotated[
        Loose[Sequence[Layoff]] | None,
        "The layoffs as made; `[]` means none. If left out, the best are assumed. A reply has them in playable order.",
        ReadBy(_read_layoffs),
        AtMost(MOST_CARDS),
    ] = None
    unmatched: _Unmatched = None
    deadwood: Annotated[int | None, "The count after layoffs. With a hand, it is checked against the cards."] = None

    in_full = staticmethod(_side_in_full)


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedKnocker(Knocker):
    hand: Hand | None = None
    melds: tuple[Meld, ...] | None = None
    unmatched: Hand | None = None
    deadwood: int = 0
    discard: Card | None = None
    big_gin: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedDefender(Defender):
    hand: Hand | None = None
    melds: tuple[Meld, ...] | None = None
    layoffs: tuple[PlacedLayoff, ...] | None = None
    unmatched: Hand | None = None
    deadwood: int = 0


def played_defender(hand: int, defense: Defense) -> PlayedDefender:
    if not hand:
        return PlayedDefender(deadwood=defense.deadwood)
    return PlayedDefender(
        hand=Hand(hand),
        melds=defense.melds,
        layoffs=defense.layoffs,
        unmatched=Hand(defense.unmatched),
        deadwood=defense.deadwood,
    )
