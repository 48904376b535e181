"""Advice on a position."""

from collections.abc import Callable
from functools import partial

from ginrummy.advisor.explain.phrases import percent
from ginrummy_app.operations import Reply
from ginrummy_app.views.text import Lines, headline, styled, symbols, table


def _chance(chance: float, *, never: str = "none", always: str = "sure", digits: int = 0) -> str:
    """Only what the rules make sure is 0 or 1, and that gets a word."""
    return {0.0: never, 1.0: always}.get(chance) or percent(chance, digits)


_COLUMNS: dict[str, tuple[str, Callable[..., str]]] = {
    "expected_points": ("Points", "{:+.1f}".format),
    "win_chance": ("Game", partial(_chance, never="lost", always="won", digits=1)),
    "endings": ("Gin", lambda endings: _chance(endings["my_gin"])),
    "deadwood": ("Deadwood", str),
    "then_discard": ("Then", lambda card: card.symbol),
    "undercut_chance": ("Undercut", _chance),
    "danger": ("Danger", _chance),
    "outs": ("Outs", symbols),
}
_ENDINGS = {
    "my_gin": "you go gin",
    "my_knock": "you win by a knock",
    "my_undercut": "you undercut",
    "their_gin": "they go gin",
    "their_knock": "they win by a knock",
    "their_undercut": "they undercut",
    "no_score": "nobody scores",
}


def _named(move: Reply) -> str:
    return f"{move['action'].replace('_', ' ')} {move['card'].symbol if move['card'] else ''}".strip()


def show_advice(reply: Reply) -> Lines:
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
    endings = (f"{_ENDINGS[name]} {_chance(chance)}" for name, chance in options[0]["endings"].items() if chance)
    yield f"How the round ends after the best move: {', '.join(endings)}."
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
