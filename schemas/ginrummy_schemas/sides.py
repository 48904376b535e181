"""Melds, layoffs and the two sides of a round. What a reply writes of them, a request may send back."""

from typing import Any, get_args

from marshmallow import post_load

from ginrummy.deck import MOST_CARDS, parse_cards
from ginrummy.scoring import sides
from ginrummy.scoring.declared import count_for_a_side, is_count, is_layoff_object
from ginrummy.scoring.declared_melds import MOST_MELDS, DeclaredMeld
from ginrummy.solver.defense import Layoff as DeclaredLayoff
from ginrummy.solver.melds import MeldKind
from ginrummy_schemas.reply import ReplySchema, flag, number, one_of, parts, text, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Cards, Choice, MeldCards, OneCard, Part, Several, Switch, WholeNumber

_KINDS = get_args(MeldKind)
_LARGEST_HAND = 10


class MeldRequest(RequestSchema):
    """A meld as laid. Its cards alone are accepted too, and `type` for `kind`."""

    shorthand = "cards"
    kind = Choice("Checked against the cards, if given.", _KINDS)
    type = Choice("Another name for `kind`.", _KINDS)
    cards = MeldCards("Three cards or more, in any order.", required=True)

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> DeclaredMeld:
        return DeclaredMeld(**fields)


def melds_field(description: str, **options: Any) -> Several:
    return Several(Part(MeldRequest), description, most=MOST_MELDS, **options)


class LayoffRequest(RequestSchema):
    """A layoff as made. Its card alone is accepted too."""

    card = OneCard("The card laid off.", required=True)
    meld = WholeNumber("The index of the knocker's meld that took it. Honored where those melds are declared.")

    def as_object(self, given: object) -> dict[str, Any]:
        return given if isinstance(given, dict) and is_layoff_object(given) else {"card": given}

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> DeclaredLayoff:
        return DeclaredLayoff(**fields)


class LayoffsField(Several):
    def __init__(self) -> None:
        description = "The layoffs as made, in any order; `[]` means none. If left out, the best are assumed."
        super().__init__(Part(LayoffRequest), description, most=MOST_CARDS, allow_none=True)

    def read(self, given: object) -> list[Any]:
        if isinstance(given, str):
            return list(parse_cards(given))
        # More than a hand holds cannot stand. Such a list is left to the engine, or a sheet could ask for 52,000 loads.
        return items if len(items := self.within_limits(given)) > _LARGEST_HAND else super().read(given)

    def read_item(self, item: object) -> Any:
        return super().read_item({} if item is None else item)  # Null is a card left out.


class _SideRequest(RequestSchema):
    shorthand = "hand"

    def as_object(self, given: object) -> dict[str, Any]:
        if is_count(given):
            raise count_for_a_side(given)
        return super().as_object(given)


class KnockerRequest(_SideRequest):
    """The player who went out: a `hand`, or only a count of `deadwood`. Cards alone are accepted too."""

    hand = Cards("Ten cards, or eleven with the discard.", allow_none=True)
    melds = melds_field("The melds as laid. If left out, those of `/v1/analyze` are assumed.", allow_none=True)
    unmatched = Cards("The cards left over. Checked, if given.", allow_none=True)
    deadwood = WholeNumber("The knocker's count. With a hand, it is checked against the cards.")
    discard = OneCard("The card thrown to knock. If left out of eleven, the best is assumed.", allow_none=True)
    big_gin = Switch("Whether all eleven cards melded. It needs rules that play big gin.")

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> sides.Knocker:
        return sides.Knocker(**fields)


class DefenderRequest(_SideRequest):
    """The other player: a `hand`, or only a count of `deadwood`. Cards alone are accepted too."""

    hand = Cards("Ten cards, before any layoffs.", allow_none=True)
    melds = melds_field("The melds as laid. If left out, the best are assumed.", allow_none=True)
    layoffs = LayoffsField()
    unmatched = Cards("The cards left over. Checked, if given.", allow_none=True)
    deadwood = WholeNumber("The defender's count after layoffs. With a hand, it is checked against the cards.")

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> sides.Defender:
        return sides.Defender(**fields)


class Meld(ReplySchema):
    kind = one_of(_KINDS, "A run is of one suit, and a set of one rank.")
    cards = texts("A set in suit order, or a run from its first card to its last.")


class Layoff(ReplySchema):
    card = text("The card laid off.")
    meld = number("The index of the knocker's meld that takes it.")


class Knocker(ReplySchema):
    """The knocker's play. A side given by count has null for its cards."""

    hand = texts("The whole hand, with the discard.", null=True)
    melds = parts(Meld, "The melds laid down.", null=True)
    unmatched = texts("The cards kept and not melded.", null=True)
    deadwood = number("What the unmatched cards count.")
    discard = text("The card thrown to knock, where it is known.", null=True)
    big_gin = flag("Whether all eleven cards melded.")


class Defender(ReplySchema):
    """The defender's play. A side given by count has null for its cards."""

    hand = texts("The whole hand, with the cards laid off.", null=True)
    melds = parts(Meld, "The defender's own melds.", null=True)
    layoffs = parts(Layoff, "The layoffs, in an order in which they can be played.", null=True)
    unmatched = texts("The cards neither melded nor laid off.", null=True)
    deadwood = number("What the unmatched cards count.")
