"""The commands that score a round."""

from collections.abc import Iterator

import click

from ginrummy.words import result
from ginrummy_app.cli.command import (
    DEFENDER,
    KNOCKER,
    UPCARD,
    Command,
    Lines,
    meld_symbols,
    option,
    working,
)
from ginrummy_app.cli.terminal import headline, styled, symbols, table
from ginrummy_app.operations import Reply


def show_score(reply: Reply) -> Lines:
    outcome = reply["outcome"].replace("_", " ").capitalize()
    if reply["winner"]:
        yield headline(f"{outcome}: the {reply['winner']} scores {reply['points']}")
    else:
        yield headline(f"{outcome}: nobody scores", good=False)
    yield from table([row for role in ("knocker", "defender") for row in _side(role, reply[role])])
    yield from working(reply)


def _side(role: str, side: Reply) -> Iterator[tuple[str, str]]:
    yield role.capitalize(), f"deadwood {side['deadwood']}"
    if side["hand"]:
        yield "  Melds", meld_symbols(side["melds"])
        if side.get("layoffs"):
            yield "  Lays off", symbols(layoff["card"] for layoff in side["layoffs"])
        yield "  Unmatched", symbols(side["unmatched"])


def _dispute(reply: Reply) -> Lines:
    ruling, declared = reply["ruling"], reply["as_declared"]
    yield from show_score(ruling)
    for irregularity in reply["irregularities"]:
        yield ""
        yield headline(irregularity["code"].replace("_", " ").capitalize(), good=False)
        yield from (styled(f"  {said}") for said in (irregularity["detail"], irregularity["remedy"]) if said)
    if declared:
        yield ""
        yield f"As declared, it would have been {result(declared['outcome'], declared['winner'], declared['points'])}."
    for number, claim in enumerate(reply["claims"], 1):
        yield ""
        yield from _judged(claim["by"] or f"Claim {number}", claim, ruling)


def _judged(label: str, claim: Reply, ruling: Reply) -> Lines:
    said = ", ".join(f"{name} {claim[name]}" for name in ("outcome", "winner", "points") if claim[name] is not None)
    correct = claim["verdict"] == "correct"
    yield headline(f"{label} ({said}): {claim['verdict']}", good=correct)
    if ruling["winner"] and claim["points"] == ruling["points"] and claim["winner"] != ruling["winner"]:
        yield f"  The points go to the {ruling['winner']}."
    elif not correct and not claim["causes"]:
        yield "  No common slip or house rule gives that."
    yield from (styled(f"  {' '.join(cause['explanation'])}") for cause in claim["causes"])


def _cards_or_count(_: click.Context, __: click.Parameter, text: str | None) -> object:
    return {"deadwood": text} if text and text.strip().removeprefix("-").isdecimal() else text


def _claims(_: click.Context, __: click.Parameter, claims: tuple[str, ...]) -> list[dict[str, str]] | None:
    return list(map(_claim, claims)) or None


def _claim(text: str) -> dict[str, str]:
    side, colon, points = text.rpartition(":")
    return {"winner": side, "points": points} if colon else {"points": points}


_ROUND: list[click.Parameter] = [
    option(
        "--knocker", "CARDS|COUNT", "The knocker's hand in quotes, or a count of deadwood.", callback=_cards_or_count
    ),
    option(
        "--defender",
        "CARDS|COUNT",
        "The defender's hand in quotes, or a count after layoffs.",
        callback=_cards_or_count,
    ),
    UPCARD,
]
_CLAIM = option(
    "--claim",
    "[SIDE:]POINTS",
    "What somebody says, such as 29 or defender:29. May be repeated.",
    "claims",
    multiple=True,
    callback=_claims,
)
_BOTH = f'--knocker "{KNOCKER}" --defender "{DEFENDER}"'

COMMANDS = {
    "score": Command(show_score, _ROUND, [_BOTH, "--knocker 9 --defender 5 --rules classic"]),
    "dispute": Command(
        _dispute,
        [*_ROUND, _CLAIM],
        [f"{_BOTH} --claim 23", "--knocker 9 --defender 5 --claim knocker:29 --claim defender:29"],
    ),
}
