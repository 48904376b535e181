"""The facts that several reasons share, each as part of a sentence."""

from ginrummy.advisor.evaluation import Evaluation, MoveValue, place_of
from ginrummy.advisor.explain import facts
from ginrummy.advisor.explain.phrases import pair_list, percent, spelled
from ginrummy.advisor.seen import top_on_offer, unseen_in
from ginrummy.deck import Card, bits_of
from ginrummy.turns.position import CARDS_NEVER_DRAWN
from ginrummy.words import card_list

SAFE, RISKY = 0.08, 0.3
_MOST_NAMED = 6


def keeps(evaluation: Evaluation, prospect: MoveValue, outs: int) -> str:
    """For example, "Q♥ Q♠ and J♠ Q♠, which four live cards would meld: Q♣, Q♦, 10♠ and K♠"."""
    pairs, direct = facts.live_combinations(evaluation.position, prospect, outs)
    said = []
    if direct:
        named = f": {card_list(direct)}" if direct.bit_count() <= _MOST_NAMED else ""
        said.append(f"{pair_list(pairs)}, which {spelled(direct.bit_count(), 'live card')} would meld{named}")
    if others := outs & ~direct:
        said.append(f"the chance of {card_list(others, 'or')}, which would rearrange the melds to take in another card")
    return "; and ".join(said)


def danger_of(evaluation: Evaluation, card: Card) -> str:
    """For example, "melds for the opponent 60% of the time, since they took 6♥"."""
    position, chance = evaluation.position, evaluation.opponent.wanted[place_of(card)]
    known = facts.partners(position, card, unseen_in(position) | position.opponent_known)
    if not any(thirds & (unseen_in(position) | position.opponent_known) for thirds in known.values()):
        return "cannot meld for the opponent, since the cards that it needs are all accounted for"
    if card.bit & facts.completing(position, position.opponent_known):
        return f"melds with the opponent's {card_list(facts.neighbors_among(position, card, position.opponent_known))}"
    said = f"melds for the opponent {percent(chance)} of the time"
    if chance >= RISKY and (taken := facts.neighbors_among(position, card, position.opponent_known)):
        return f"{said}, since they took {card_list(taken)}"
    if chance < SAFE and (thrown := facts.neighbors_among(position, card, bits_of(position.opponent_discards))):
        return f"{said}, since they threw {card_list(thrown)}"
    return said


def gin_hopes(evaluation: Evaluation, prospect: MoveValue) -> str:
    said = f"playing on ends in gin {percent(prospect.gin_chance)} of the time"
    cards = facts.gin_cards(evaluation.position, prospect.kept)
    return f"{said}, and {card_list(cards, 'or')} would make it at once" if cards else said


def ends_round(evaluation: Evaluation, card: Card | None) -> bool:
    """Whether this discard leaves a dead hand, or at most one last offer."""
    position = evaluation.position
    throws_back = card is not None and card is (position.taken or top_on_offer(position))
    return position.stock_count <= CARDS_NEVER_DRAWN or (throws_back and position.opponent_threw_back)
