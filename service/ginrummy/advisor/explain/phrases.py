"""The phrases that the advisor's sentences share."""

from ginrummy.advisor.evaluation import MoveValue
from ginrummy.advisor.options import Option
from ginrummy.advisor.seen import pile_of
from ginrummy.deck import cards_in
from ginrummy.turns.position import Position
from ginrummy.words import card_list, listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def percent(chance: float) -> str:
    if chance == 1:
        return "100%"
    return "under 1%" if chance < 0.005 else "over 99%" if chance >= 0.995 else f"{chance:.0%}"


def spelled(count: int, one: str) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {one}{'' if count == 1 else 's'}"


def together(cards: int) -> str:
    return " ".join(card.symbol for card in cards_in(cards))


def pair_list(pairs: list[int]) -> str:
    return listed([together(pair) for pair in pairs])


def verb(cards: int, one: str, many: str) -> str:
    return one if cards.bit_count() == 1 else many


def whereabouts(position: Position, cards: int) -> str:
    """For example, "K♣ is in the pile and K♥ is in the opponent's hand"."""
    places = (pile_of(position), "in the pile"), (position.opponent_known, "in the opponent's hand")
    found = [(cards & there, name) for there, name in (*places, (position.hand, "already in the hand"))]
    return listed([f"{card_list(some)} {verb(some, 'is', 'are')} {name}" for some, name in found if some])


def doing(option: MoveValue | Option) -> str:
    """For example, "discarding 9♦"."""
    card = option.card.symbol if option.card else ""
    if option.action == "knock":
        return (
            f"knocking with {option.deadwood} (discarding {card})"
            if option.deadwood
            else f"going gin (discarding {card})"
        )
    phrases = {"discard": f"discarding {card}", "take": f"taking {card}", "draw": "drawing from the stock"}
    return phrases.get(option.action, "passing" if option.action == "pass" else "going big gin")


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
