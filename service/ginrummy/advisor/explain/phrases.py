"""The phrases that the advisor's sentences share."""

from typing import Protocol

from ginrummy.advisor.evaluation import MoveValue
from ginrummy.deck.card import Card, cards_in, symbols_of
from ginrummy.words import rounded

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


class Reason(Protocol):
    def sentence(self) -> str: ...


def percent(chance: float, digits: int = 0) -> str:
    """An estimate, which is never rounded to 0% or 100%."""
    step, chance = 10**-digits, round(chance, digits + 3)  # As a reply has it, or the two could round apart.
    if 100 * chance < step:
        return f"under {step:g}%"
    return f"over {100 - step:g}%" if 100 * chance > 100 - step else f"{rounded(100 * chance, digits)}%"


def spelled(count: int, noun: str) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}{'' if count == 1 else 's'}"


def together(cards: int) -> str:
    return symbols_of(cards_in(cards))


def verb(cards: int, one: str, many: str) -> str:
    return one if cards.bit_count() == 1 else many


def capitalized(text: str) -> str:
    return text[0].upper() + text[1:]


def instruction(move: MoveValue, *, could_go_out: bool = False) -> str:
    """For example, "Discard 9♦."."""
    card, thrown = _symbol(move.card), _symbol(move.thrown)
    if could_go_out and not move.goes_out:
        plainly = instruction(move)
        return f"Do not knock: {plainly[0].lower()}{plainly[1:]}"
    going_out = f"{'go gin' if move.is_gin else 'knock'}, discarding {thrown}" if thrown else "go big gin"
    if move.action == "take":
        return f"Take {card}, and then {going_out if move.goes_out else f'discard {thrown}'}."
    if move.goes_out:
        return f"{capitalized(going_out)}."
    return {"discard": f"Discard {card}.", "draw": "Draw from the stock.", "pass": "Pass."}[move.action]


def doing(move: MoveValue, beside: MoveValue | None = None) -> str:
    """For example, "discarding 9♦". The words are those that tell it from the move that it is set `beside`."""
    card = _symbol(move.card)
    if move.action == "discard":
        if not (beside and beside.goes_out):
            return f"discarding {card}"
        return f"discarding {card} for a dead hand" if move.kills_the_hand else f"playing on by discarding {card}"
    if move.action == "knock":
        knocking = "going gin" if move.is_gin else f"knocking with {move.deadwood}"
        return f"{knocking} (discarding {card})" if beside and beside.action == "knock" else knocking
    if move.action == "take":
        return f"taking {card} to go gin" if move.is_gin else f"taking {card}"
    return {"draw": "drawing from the stock", "pass": "passing", "big_gin": "going big gin"}[move.action]


def _symbol(card: Card | None) -> str:
    return card.symbol if card else ""
