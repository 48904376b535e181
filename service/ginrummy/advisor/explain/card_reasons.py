"""The reasons that lie in the player's own cards. All of them are exact."""

from typing import Literal, NamedTuple

from ginrummy.advisor.evaluation import MoveValue
from ginrummy.advisor.explain.phrases import capitalized, doing, spelled, together, verb
from ginrummy.deck.card import Card
from ginrummy.solver.melds import Meld
from ginrummy.solver.search import Laydown
from ginrummy.words import card_list, listed, meld_list

_MOST_CARDS_NAMED = 5  # A longer list is given as a count.
_MOST_PAIRS_NAMED = 3


def _live(cards: int) -> str:
    """For example, "K♣ or K♥", or "seven live cards"."""
    count = cards.bit_count()
    return card_list(cards, "or") if 0 < count <= _MOST_CARDS_NAMED else spelled(count, "live card")


def a_draw_of(cards: int) -> str:
    return f"a draw of {'any of ' if cards.bit_count() > _MOST_CARDS_NAMED else ''}{_live(cards)}"


def _pairs(pairs: tuple[int, ...]) -> str:
    if len(pairs) > _MOST_PAIRS_NAMED:
        return spelled(len(pairs), "combination")
    return listed([together(pair) for pair in pairs])


class Idle(NamedTuple):
    """A discard that is in no meld, and in no combination with another unmatched card."""

    card: Card
    deadwood: int
    is_least: bool

    def sentence(self) -> str:
        leaves = f"leaves {self.deadwood} deadwood{', the least possible' if self.is_least else ''}"
        return f"{self.card.symbol} goes with no other unmatched card, and discarding it {leaves}."


class Spare(NamedTuple):
    """A discard from a meld whose other cards all stay melded."""

    card: Card
    meld: Meld
    deadwood: int

    def sentence(self) -> str:
        return f"{self.card.symbol} can be spared from {self.meld.symbols}, which leaves {self.deadwood} deadwood."


class Leaves(NamedTuple):
    """The deadwood after a discard, and any meld that it `breaks`."""

    move: MoveValue
    breaks: Meld | None
    is_least: bool

    def sentence(self) -> str:
        breaks = f"breaks up {self.breaks.symbols} and " if self.breaks else ""
        least = ", the least possible" if self.is_least else ""
        return f"{capitalized(doing(self.move))} {breaks}leaves {self.move.deadwood} deadwood{least}."


class LeavesMore(NamedTuple):
    """The deadwood after two discards, and any meld that the worse one `breaks`."""

    worse: Card
    worse_deadwood: int
    breaks: Meld | None
    better: Card
    better_deadwood: int

    def sentence(self) -> str:
        breaks = f"break up {self.breaks.symbols} and " if self.breaks else ""
        worse = f"Discarding {self.worse.symbol} would {breaks}leave {self.worse_deadwood} deadwood"
        return f"{worse}, while discarding {self.better.symbol} leaves {self.better_deadwood}."


class Competes(NamedTuple):
    """A card's `meld` needs cards that the `rivals` cannot spare."""

    card: Card
    meld: Meld
    rivals: tuple[Meld, ...]
    contested: int

    def sentence(self) -> str:
        rivalry = f"competes with {meld_list(self.rivals)} for {card_list(self.contested)}"
        return f"{self.card.symbol} fits {self.meld.symbols}, but that meld {rivalry}."


class WeakPairs(NamedTuple):
    """A discard's combinations, and where the cards are that would complete them."""

    card: Card
    pairs: tuple[int, ...]
    live: int
    in_pile: int
    with_opponent: int

    def sentence(self) -> str:
        places = ((self.in_pile, "in the pile"), (self.with_opponent, "in the opponent's hand"))
        gone = listed([f"{card_list(cards)} {verb(cards, 'is', 'are')} {place}" for cards, place in places if cards])
        if not self.live:
            return f"{capitalized(_pairs(self.pairs))} {'is' if len(self.pairs) == 1 else 'are'} dead: {gone}."
        only = "only " if gone or self.live.bit_count() == 1 else ""
        said = f"Discarding {self.card.symbol} gives up {_pairs(self.pairs)}, which {only}{_live(self.live)} would meld"
        return f"{said}: {gone}." if gone else f"{said}."


class Outs(NamedTuple):
    """Combinations in the cards `kept`, and the unseen cards that would meld them and so lower the deadwood.

    The `rearranging` cards lower it too, by freeing a melded card for another meld.
    """

    move: MoveValue
    effect: Literal["keeps", "adds", "would give up", "has"]
    kept: int
    pairs: tuple[int, ...]
    outs: int
    rearranging: int

    def sentence(self) -> str:
        subject = "The hand" if self.effect == "has" else capitalized(doing(self.move))
        if self.effect == "would give up":
            subject += " instead"
        if self.outs:
            return f"{subject} {self.effect} {_pairs(self.pairs)}, which {_live(self.outs)} would meld."
        chance = f"the chance of {_live(self.rearranging)}"
        return f"{subject} {self.effect} {chance}, which would rearrange the melds to take in another card."


class Finishers(NamedTuple):
    """The draws that would bring the deadwood within `limit` after a move, and after an `other`."""

    move: MoveValue
    limit: int
    cards: int
    other: MoveValue | None = None
    other_cards: int = 0

    def sentence(self) -> str:
        said = f"{a_draw_of(self.cards)} would {'allow a knock' if self.limit else 'make gin'}"
        if self.move.action in ("draw", "pass"):
            return f"{capitalized(said)}."
        if self.other is None:
            return f"After {doing(self.move)}, {said}."
        fewer = f"only {_live(self.other_cards)}" if self.other_cards else "no card"
        return f"After {doing(self.move)}, {said}; after {doing(self.other)}, {fewer} would."


class NoFinishers(NamedTuple):
    limit: int

    def sentence(self) -> str:
        return f"No single draw would {'allow a knock' if self.limit else 'make gin'}."


class AllMelded(NamedTuple):
    def sentence(self) -> str:
        return "Every card is in a meld, so any draw makes gin."


class Takes(NamedTuple):
    """What taking a card does to the deadwood, with the discard after it."""

    card: Card
    meld: Meld | None
    thrown: Card | None
    before: int
    after: int

    def sentence(self) -> str:
        change = f"{'falls' if self.after < self.before else 'rises'} from {self.before} to {self.after}"
        if self.after == self.before:
            change = f"stays at {self.after}"
        if self.meld:
            return f"{self.card.symbol} makes {self.meld.symbols}, and the deadwood {change}."
        swap = f" in place of {self.thrown.symbol}" if self.thrown else ""
        return f"With {self.card.symbol}{swap}, the deadwood {change}."


class FaceUp(NamedTuple):
    """The most that the card left on the pile would do. `costs_draw` is false where it is only on offer."""

    card: Card
    meld: Meld | None
    saved: int
    costs_draw: bool

    def sentence(self) -> str:
        does = f"{self.card.symbol} would {f'make {self.meld.symbols}' if self.meld else 'meld nothing'}"
        if self.saved <= 0:
            return f"{does}, {'but' if self.meld else 'and'} would not lower the deadwood."
        price = "giving up a draw" if self.costs_draw else "showing the opponent a card of yours"
        return f"{does}, {'but' if self.meld else 'and'} saving {self.saved} deadwood is not worth {price}."


class Lays(NamedTuple):
    laydown: Laydown

    def sentence(self) -> str:
        deadwood, melds, unmatched = self.laydown
        left = f"; {together(unmatched)} {verb(unmatched, 'counts', 'count')} {deadwood}" if unmatched else ""
        return f"Lay {meld_list(melds)}{left}."


class BlocksLayoffs(NamedTuple):
    """The cards that could be laid off on the `other` melds, but not on those `laid`."""

    laid: tuple[Meld, ...]
    other: tuple[Meld, ...]
    cards: int

    def sentence(self) -> str:
        return f"Laying {meld_list(self.other)} instead would let the opponent lay off {card_list(self.cards, 'or')}."
