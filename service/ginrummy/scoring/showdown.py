"""Playing a round out: what is declared stands, and the rest is assumed."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ginrummy.checking import conflict
from ginrummy.deck.card import Card, bits_of, cards_in
from ginrummy.errors import Fault, GinRummyError, refusal
from ginrummy.rules.laydowns import is_big_gin, ranked_laydowns
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared, layoff_card_faults
from ginrummy.scoring.points import Tally, count_points
from ginrummy.solver.defense import Defense, PlacedLayoff, defend, find_chains, place
from ginrummy.solver.melds import Meld, melded
from ginrummy.solver.preference import ranked_discards
from ginrummy.solver.search import Laydown


class Knock(NamedTuple):
    """How the knocker went out. `hand` includes the discard, and is 0 for a side given by count."""

    hand: int
    discard: Card | None
    laydown: Laydown
    big_gin: bool

    @property
    def kept(self) -> int:
        return self.hand ^ self.discard.bit if self.discard else self.hand


class Showdown(NamedTuple):
    knock: Knock
    defense: Defense
    tally: Tally


class Misfit(NamedTuple):
    """Why a card cannot be laid off."""

    code: str
    words: str


def show_down(round_rules: RoundRules, knocker: Declared, defender: Declared) -> Showdown:
    """The round, or a refusal if its cards do not bear out what is declared."""
    played = lay_out(round_rules, knocker, defender)
    faults = _contradictions("knocker", knocker, played.knock.laydown)
    # A count made after layoffs that do not stand contradicts nothing.
    if played.tally.outcome != "illegal_knock" or not defender.layoffs:
        faults += _contradictions("defender", defender, played.defense)
    faults += big_gin_faults(knocker, played.knock)
    if faults:
        raise GinRummyError(*faults)
    return played


def lay_out(round_rules: RoundRules, knocker: Declared, defender: Declared) -> Showdown:
    """The round as its cards have it, whatever count is declared beside them."""
    knock = next(knocks(round_rules, knocker))
    legal = knock.laydown.deadwood <= round_rules.knock_limit
    if not defender.hand:
        defense = Defense(defender.deadwood or 0, (), (), 0)
    elif not knocker.hand and round_rules.allows_layoffs(knock.laydown.deadwood):
        detail = "The defender may lay off, which takes the knocker's cards. Send those, or the defender's count."
        raise refusal("knocker_cards_required", ("knocker",), detail)
    else:
        layoffs: tuple[PlacedLayoff, ...] | None = None if defender.layoffs is None else ()
        if defender.layoffs and legal:
            knock, layoffs = _knock_taking_layoffs(round_rules, knocker, defender)
        defense = _defense(round_rules, knock, defender, layoffs)
    return Showdown(knock, defense, count_points(round_rules, knock.laydown.deadwood, defense.deadwood, knock.big_gin))


def big_gin_faults(knocker: Declared, knock: Knock) -> list[Fault]:
    if knocker.big_gin in (None, knock.big_gin):
        return []
    detail = f"These cards are {'' if knock.big_gin else 'not '}big gin, which melds every card with no discard."
    return [conflict(("knocker", "big_gin"), detail, actual=knock.big_gin)]


def open_melds(round_rules: RoundRules, laydown: Laydown) -> tuple[Meld, ...]:
    """The melds that the defender may lay off on."""
    return laydown.melds if round_rules.allows_layoffs(laydown.deadwood) else ()


def knocks(round_rules: RoundRules, knocker: Declared) -> Iterator[Knock]:
    """The least-deadwood ways to go out that agree with what is declared, the one to assume first."""
    if not knocker.hand:
        return iter([Knock(0, None, Laydown(knocker.deadwood or 0, (), 0), bool(knocker.big_gin))])
    ways = _ways_out(round_rules, knocker)
    if knocker.unmatched is None:
        return ways
    return iter(sorted(ways, key=lambda knock: knock.laydown.unmatched != knocker.unmatched))


def _ways_out(round_rules: RoundRules, knocker: Declared) -> Iterator[Knock]:
    hand = knocker.hand
    for discard in _discards(round_rules, knocker):
        kept = hand ^ discard.bit if discard else hand
        big_gin = kept.bit_count() > round_rules.rules.hand_size
        if knocker.melds is not None:
            yield Knock(hand, discard, round_rules.solver.laid(kept, knocker.melds), big_gin)
        else:
            for laydown in ranked_laydowns(kept, hand, round_rules):
                yield Knock(hand, discard, laydown, big_gin)


def _defense(
    round_rules: RoundRules, knock: Knock, defender: Declared, layoffs: tuple[PlacedLayoff, ...] | None
) -> Defense:
    """The best reply within what is declared. Among equals, the one that leaves the declared cards unmatched."""
    melds, left = open_melds(round_rules, knock.laydown), defender.unmatched
    best = defend(defender.hand, melds, round_rules.solver, defender.melds, layoffs)
    if left is None or left == best.unmatched or round_rules.solver.value(left) != best.deadwood:
        return best
    free = defender.hand & ~melded(defender.melds or ()) & ~bits_of(layoff.card for layoff in layoffs or ())
    if (
        left & free == left
        and not (rest := defend(defender.hand ^ left, melds, round_rules.solver, defender.melds, layoffs)).deadwood
    ):
        return rest._replace(deadwood=best.deadwood, unmatched=left)
    return best


def _discards(round_rules: RoundRules, knocker: Declared) -> list[Card | None]:
    if knocker.discard or knocker.hand.bit_count() == round_rules.rules.hand_size:
        return [knocker.discard]
    if knocker.melds is None:
        if knocker.big_gin is not False and is_big_gin(knocker.hand, round_rules):
            return [None]
        ranked = ranked_discards(knocker.hand, round_rules.solver)
        return [card for deadwood, card in ranked if deadwood == ranked[0][0]]
    if unmatched := knocker.hand & ~melded(knocker.melds):
        # A card that was laid in a false meld is on the table, so it was not the discard.
        spare = cards_in(unmatched & ~knocker.falsely_melded or unmatched)
        return [max(spare, key=lambda card: (round_rules.solver.card_value(card), card.rank, card.bit))]
    if round_rules.rules.big_gin_bonus:
        return [None]
    detail = "Every card is melded, but big gin is not played under these rules: leave one out as the discard."
    raise refusal("discard_required", ("knocker", "discard"), detail)


def _knock_taking_layoffs(
    round_rules: RoundRules, knocker: Declared, defender: Declared
) -> tuple[Knock, tuple[PlacedLayoff, ...]]:
    if faults := layoff_card_faults(defender):
        raise GinRummyError(*faults)
    declared = defender.layoffs or ()
    # An index into melds that we assumed would be a guess about our order.
    wanted = {} if knocker.melds is None else defender.named_melds
    for knock in knocks(round_rules, knocker):
        placed = place_layoffs(round_rules, knock.laydown, defender.laid_off, wanted)
        if len(placed) == len(declared):
            return knock, placed
        if not faults:
            fitted = {layoff.card for layoff in placed}
            faults = [
                _misfit(index, (card, wanted.get(card)), round_rules, knock.laydown, defender.hand)
                for index, (card, _) in enumerate(declared)
                if card not in fitted
            ]
    raise GinRummyError(*faults)


def place_layoffs(
    round_rules: RoundRules, laydown: Laydown, cards: int, wanted: Mapping[Card, int] | None = None
) -> tuple[PlacedLayoff, ...]:
    """As many of these cards as will go on this lay-down, each on its `wanted` meld if it has one."""
    melds = open_melds(round_rules, laydown)
    return place(cards, find_chains(melds, cards, round_rules.solver), melds, wanted)


def why_no_layoff(
    layoff: tuple[Card, int | None], round_rules: RoundRules, laydown: Laydown, hand: int, spell: Callable[[Card], str]
) -> Misfit:
    """Faults `spell` cards by their codes, and explanations by their symbols."""
    card, meld = layoff
    if not round_rules.allows_layoffs(laydown.deadwood):
        return Misfit("gin", "there are no layoffs against gin under these rules")
    for index, chain in find_chains(laydown.melds, hand, round_rules.solver):
        if meld in (None, index) and card in chain[1:]:
            return Misfit("no_fit", f"{spell(chain[chain.index(card) - 1])} must go on the run before it")
    melds = [" ".join(map(spell, each.cards)) for each in laydown.melds]
    if meld is None:
        return Misfit("no_fit", f"it fits none of the knocker's melds ({', '.join(melds) or 'none laid'})")
    if meld in range(len(melds)):
        return Misfit("no_fit", f"it does not fit {melds[meld]}")
    return Misfit("no_such_meld", f"the knocker has no meld {meld}, counting from 0")


def _misfit(index: int, layoff: tuple[Card, int | None], round_rules: RoundRules, laydown: Laydown, hand: int) -> Fault:
    card, why = layoff[0], why_no_layoff(layoff, round_rules, laydown, hand, spell=str)
    detail = f"{card} cannot be laid off: {why.words}."
    return Fault("invalid_layoff", ("defender", "layoffs", index), detail, {"card": card, "reason": why.code})


def _contradictions(role: str, side: Declared, played: Laydown | Defense) -> list[Fault]:
    faults = []
    fix = "Leave it out, or declare the cards as they were played."
    if side.deadwood is not None and side.deadwood != played.deadwood:
        detail = f"The {role}'s cards leave {played.deadwood} deadwood, not the count given. {fix}"
        faults.append(conflict((role, "deadwood"), detail, actual=played.deadwood))
    if side.unmatched is not None and side.unmatched != played.unmatched:
        actual = cards_in(played.unmatched)
        detail = f"The {role}'s cards leave {' '.join(actual) or 'nothing'} unmatched, not the cards given. {fix}"
        faults.append(conflict((role, "unmatched"), detail, actual=actual))
    return faults
