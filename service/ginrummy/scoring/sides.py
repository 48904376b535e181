"""The two sides of a round: as a caller declares them, and as they were played."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ginrummy.deck import Card, CardLike, CardsLike
from ginrummy.deck.hand import Hand
from ginrummy.scoring.declared_melds import MeldLike
from ginrummy.solver.defense import Defense, Layoff, PlacedLayoff
from ginrummy.solver.melds import Meld


@dataclass(frozen=True, slots=True, kw_only=True)
class Knocker:
    """The player who went out: a `hand`, or only a count of `deadwood`. What is left out is assumed."""

    hand: CardsLike | None = None
    melds: Iterable[MeldLike] | None = None
    unmatched: CardsLike | None = None
    deadwood: int | None = None
    discard: CardLike | None = None
    big_gin: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Defender:
    """The other player: a `hand`, or only a count of `deadwood` after layoffs. What is left out is assumed."""

    hand: CardsLike | None = None
    melds: Iterable[MeldLike] | None = None
    layoffs: str | Iterable[Layoff | CardLike] | None = None
    unmatched: CardsLike | None = None
    deadwood: int | None = None


KnockerLike = Knocker | Mapping[str, object] | CardsLike
DefenderLike = Defender | Mapping[str, object] | CardsLike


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
