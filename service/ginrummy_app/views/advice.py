"""Advice on a position."""

from collections.abc import Callable
from functools import partial

from ginrummy.advisor.explain.phrases import percent
from ginrummy.words import rounded
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.text import Lines, headline, signed, styled, symbols, table
from ginrummy_app.views.turns import move_words


def _chance(chance: float, *, never: str = "none", always: str = "sure", digits: int = 0) -> str:
    """Only what the rules make sure is 0 or 1, and that gets a word."""
    return {0.0: never, 1.0: always}.get(chance) or percent(chance, digits)


_COLUMNS: dict[str, tuple[str, Callable[..., str]]] = {
    "expected_points": ("Points", signed),
    "win_chance": ("Game", partial(_chance, never="lost", always="won", digits=1)),
    "endings": ("Gin", lambda endings: _chance(endings["my_gin"])),
    "deadwood": ("Deadwood", str),
    "then_discard": ("Then", lambda card: card.symbol),
    "undercut_chance": ("Undercut", _chance),
    "danger": ("Danger", _chance),
    "outs": ("Outs", symbols),
}


def show_advice(reply: Reply) -> Lines:
    move, options, (instruction, *reasons) = reply["move"], reply["options"], reply["explanation"]
    if move_words(move) == move_words(options[0]):
        yield headline(instruction)
    else:
        yield headline(f"This level would {move_words(move)}.", good=False)
        yield styled(f"The best move: {instruction}")
    yield from map(styled, reasons)
    yield ""
    if reply["comparison"]:
        yield from _comparison(reply["comparison"])
        yield ""
    columns = {field: column for field, column in _COLUMNS.items() if any(o[field] is not None for o in options)}
    rows = [
        (move_words(o), *("" if o[field] is None else write(o[field]) for field, (_, write) in columns.items()))
        for o in options
    ]
    yield from table(rows, ("Move", *(heading for heading, _ in columns.values())))
    yield ""
    endings = ", ".join(f"{name} {_chance(chance)}" for name, chance in options[0]["endings"].items() if chance)
    yield f"How the round ends after the best move: {endings.replace('my_', 'your ').replace('_', ' ')}."
    likely = ", ".join(
        f"{card['card'].symbol} {_chance(card['chance'])}" for card in reply["opponent"]["likely_cards"][:5]
    )
    yield styled(
        f"The opponent: about {rounded(reply['opponent']['expected_deadwood'], 0)} deadwood; likeliest cards {likely}."
    )


def _comparison(comparison: Reply) -> Lines:
    verdicts = {"best": "as good as any", "good": "nearly as good", "inaccuracy": "an inaccuracy"}
    grade = comparison["grade"]
    yield headline(f"Your move is {verdicts.get(grade, f'a {grade}')}.", good=grade in ("best", "good"))
    yield from map(styled, comparison["explanation"])
