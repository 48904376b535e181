"""A round's score, and a ruling on it."""

from collections.abc import Iterator

from ginrummy.words import result
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.text import Lines, headline, meld_symbols, styled, symbols, table, working


def show_score(reply: Reply) -> Lines:
    outcome = reply["outcome"].replace("_", " ").capitalize()
    if reply["winner"]:
        yield headline(f"{outcome}: the {reply['winner']} scores {reply['points']}")
    else:
        yield headline(f"{outcome}: nobody scores", good=False)
    yield from _sides(reply)
    yield from working(reply)


def _sides(score: Reply) -> Lines:
    return table([row for role in ("knocker", "defender") for row in _side(role, score[role])])


def _side(role: str, side: Reply) -> Iterator[tuple[str, str]]:
    yield role.capitalize(), f"deadwood {side['deadwood']}"
    if side["hand"]:
        yield "  Melds", meld_symbols(side["melds"])
        if side.get("layoffs"):
            yield "  Lays off", symbols(layoff["card"] for layoff in side["layoffs"])
        yield "  Unmatched", symbols(side["unmatched"])


def show_dispute(reply: Reply) -> Lines:
    ruling, declared, (verdict, *findings) = reply["ruling"], reply["as_declared"], reply["explanation"]
    yield headline(verdict, good=bool(ruling["winner"]))
    yield from map(styled, findings)
    yield ""
    yield from _sides(ruling)
    yield from working(ruling)
    if declared:
        yield f"As declared, it would have been {result(declared['outcome'], declared['winner'], declared['points'])}."
    for irregularity in (each for each in reply["irregularities"] if each["remedy"]):
        yield ""
        yield headline(irregularity["code"].replace("_", " ").capitalize(), good=False)
        yield styled(f"  {irregularity['remedy']}")
    for number, claim in enumerate(reply["claims"], 1):
        if claim["causes"]:
            yield ""
            which = f"the claim by {claim['by']}" if claim["by"] else f"claim {number}"
            yield headline(f"What would give {which}", good=False)
            yield from (styled(f"  {' '.join(cause['explanation'])}") for cause in claim["causes"])
