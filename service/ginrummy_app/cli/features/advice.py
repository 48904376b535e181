"""Advice on a position."""

import re
from collections.abc import Callable
from functools import partial

import click

from ginrummy.advisor.explain.phrases import percent
from ginrummy.checking import Check
from ginrummy.deck import parse_card
from ginrummy.turns.moves import ACTIONS
from ginrummy_app.cli.command import HAND, UPCARD, Command, Lines, joined, option
from ginrummy_app.cli.terminal import headline, styled, symbols, table
from ginrummy_app.operations import Reply


def _chance(chance: float, *, never: str = "none", always: str = "sure", digits: int = 0) -> str:
    """Only what the rules make sure is 0 or 1, and that gets a word."""
    return {0.0: never, 1.0: always}.get(chance) or percent(chance, digits)


_COLUMNS: dict[str, tuple[str, Callable[..., str]]] = {
    "expected_points": ("Points", "{:+.1f}".format),
    "win_chance": ("Game", partial(_chance, never="lost", always="won", digits=1)),
    "deadwood": ("Deadwood", str),
    "then_discard": ("Then", lambda card: card.symbol),
    "undercut_chance": ("Undercut", _chance),
    "danger": ("Danger", _chance),
    "outs": ("Outs", symbols),
}


def _named(move: Reply) -> str:
    return f"{move['action'].replace('_', ' ')} {move['card'].symbol if move['card'] else ''}".strip()


def _advice(reply: Reply) -> Lines:
    move, options, (instruction, *reasons) = reply["move"], reply["options"], reply["explanation"]
    if _named(move) == _named(options[0]):
        yield headline(instruction)
    else:
        yield headline(f"This level would {_named(move)}.", good=False)
        yield styled(f"The best move: {instruction}")
    yield from map(styled, reasons)
    yield ""
    if reply["comparison"]:
        yield from _comparison(reply["comparison"])
        yield ""
    columns = {field: column for field, column in _COLUMNS.items() if any(o[field] is not None for o in options)}
    rows = [
        (_named(o), *("" if o[field] is None else write(o[field]) for field, (_, write) in columns.items()))
        for o in options
    ]
    yield from table(rows, ("Move", *(heading for heading, _ in columns.values())))
    yield ""
    likely = ", ".join(
        f"{card['card'].symbol} {_chance(card['chance'])}" for card in reply["opponent"]["likely_cards"][:5]
    )
    yield styled(
        f"The opponent: about {reply['opponent']['expected_deadwood']:.0f} deadwood; likeliest cards {likely}."
    )


def _comparison(comparison: Reply) -> Lines:
    verdicts = {"best": "as good as any", "good": "nearly as good", "inaccuracy": "an inaccuracy"}
    grade = comparison["grade"]
    yield headline(f"Your move is {verdicts.get(grade, f'a {grade}')}.", good=grade in ("best", "good"))
    yield from map(styled, comparison["explanation"])


def _move(_: click.Context, __: click.Parameter, given: str | None) -> dict[str, str | None] | None:
    """An action and any card. A card alone is a discard."""
    if given is None:
        return None
    action, *card = re.sub(r"^big[ -]gin", "big_gin", given.strip().lower()).split(maxsplit=1) or [""]
    if action not in ACTIONS and Check().read(parse_card, given, ()) is not None:
        return {"action": "discard", "card": given}
    return {"action": action, "card": card[0] if card else None}


def _cards(flag: str, about: str) -> click.Option:
    return option(flag, "CARDS", about, multiple=True, callback=joined)


def _switch(flags: str, about: str) -> click.Option:
    return click.Option([flags], default=None, help=about)


COMMANDS = {
    "advice": Command(
        _advice,
        [
            HAND,
            _cards("--discard-pile", "The pile, top card last."),
            _cards("--opponent-known", "The cards that the opponent took and still holds."),
            _cards("--opponent-discards", "The opponent's discards, oldest first."),
            option("--taken", "CARD", "The card just taken from the discard pile."),
            option("--stock-count", "N", "The cards in the stock, if part of the pile is forgotten."),
            option("--phase", "PHASE", "offer, draw or discard; by default, by the size of the hand."),
            _switch("--may-take/--may-not-take", "The latter, after both players passed the upcard."),
            _switch("--is-dealer/--not-dealer", "Whether you dealt."),
            _switch("--opponent-threw-back/--no-throw-back", "Whether they just threw back the card that they took."),
            option("--my-score", "N", "With both scores, it plays to win the game."),
            option("--opponent-score", "N", "The opponent's points toward the target."),
            option("--level", "LEVEL", "beginner, club or expert (the default)."),
            UPCARD,
            option("--compare", '"ACTION [CARD]"', "Grade the move that you had in mind.", callback=_move),
        ],
        [
            "2c 3c 4c 7d 7h 7s qs js qh 9d as",
            '2c 3c 4c 7d 7h 7s qs js qh 9d as --compare "discard qs"',
            '2c 3c 4c 7d 7h 7s qs js qh 9d --discard-pile "kh 8d" --my-score 88 --opponent-score 61',
        ],
    )
}
