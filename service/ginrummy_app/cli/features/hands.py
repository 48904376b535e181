"""The commands about hands."""

from dataclasses import replace
from typing import Any

from ginrummy.errors import GinRummyError
from ginrummy_app.cli.command import (
    DEFENDER,
    HAND,
    KNOCKER,
    UPCARD,
    Command,
    Lines,
    joined,
    listed,
    meld_symbols,
    option,
    read_request,
    working,
)
from ginrummy_app.cli.terminal import headline, styled, symbols, table
from ginrummy_app.operations import Reply


def hand_in_brief(analysis: Reply) -> str:
    discard = f"discard {analysis['discard'].symbol}, " if analysis["discard"] else ""
    melds, unmatched = meld_symbols(analysis["melds"]), symbols(analysis["unmatched"])
    return f"{discard}{_verdict(analysis)}; melds {melds}; unmatched {unmatched}"


def _read_one_request(contents: bytes, arguments: dict[str, Any]) -> object:
    """It is easy to give `--file` a file of hands, so its refusal points to `--each`."""
    try:
        return read_request(contents, arguments)
    except GinRummyError as error:
        hint = "--file takes one JSON request. For a CSV or other file of hands, use: gin-rummy analyze --each FILE"
        raise GinRummyError(*(replace(fault, detail=f"{fault.detail} {hint}") for fault in error.faults)) from None


def _analyze(reply: Reply) -> Lines:
    yield headline(_verdict(reply).capitalize(), good=reply["can_knock"])
    yield from table(
        [
            *([("Discard", reply["discard"].symbol)] if reply["discard"] else []),
            ("Melds", meld_symbols(reply["melds"])),
            ("Unmatched", symbols(reply["unmatched"])),
            ("Open to layoffs", symbols(reply["layoff_openings"])),
            *(("Or meld", meld_symbols(other["melds"])) for other in reply["alternatives"]),
        ]
    )
    if reply["discards"]:
        yield ""
        rows = [(row["card"].symbol, row["deadwood"], _goes_out(row)) for row in reply["discards"]]
        yield from table(rows, ("Discard", "Deadwood", ""))
    yield from working(reply)


def _batch(reply: Reply) -> Lines:
    for index, result in enumerate(reply["results"]):
        if result["analysis"]:
            yield styled(f"{index}: {hand_in_brief(result['analysis'])}")
        else:
            yield headline(f"{index}: refused. {' '.join(error['detail'] for error in result['errors'])}", good=False)


def _layoffs(reply: Reply) -> Lines:
    best = reply["best"]
    yield headline(f"Deadwood {best['deadwood']}, or {reply['deadwood_without_layoffs']} without layoffs")
    if reply["options"]:
        melds = [symbols(meld["cards"]) for meld in reply["melds"]]
        rows = [
            (o["card"].symbol, melds[o["meld"]], symbols(o["after"]) if o["after"] else "") for o in reply["options"]
        ]
        yield from table(rows, ("Card", "Goes on", "After"))
    yield from working(reply)


def _draws(reply: Reply) -> Lines:
    yield headline(f"Deadwood {reply['deadwood']}")
    if improving := sorted(reply["stock"]["improving"], key=lambda draw: draw["deadwood"]):
        rows = [
            (d["card"].symbol, d["discard"].symbol if d["discard"] else "big gin", d["deadwood"]) for d in improving
        ]
        yield from table(rows, ("Draw", "Discard", "Deadwood"))
    yield from working(reply)


def _verdict(analysis: Reply) -> str:
    if analysis["gin"]:
        return "big gin" if analysis["big_gin"] else "gin"
    return f"deadwood {analysis['deadwood']}, {'may' if analysis['can_knock'] else 'may not'} knock"


def _goes_out(discard: Reply) -> str:
    return "gin" if discard["gin"] else "may knock" if discard["can_knock"] else ""


COMMANDS = {
    "analyze": Command(
        _analyze,
        [HAND, UPCARD, option("--taken", "CARD", "The card just taken from the discard pile.")],
        [KNOCKER, f"{KNOCKER} 6h --taken 6h --rule knock_limit=5", "--each hands.txt --json"],
        read_file=_read_one_request,
    ),
    "batch": Command(_batch, read_file=_read_one_request),
    "layoffs": Command(
        _layoffs,
        [HAND, option("--meld", "CARDS", "One of the knocker's melds.", "melds", multiple=True, callback=listed)],
        [f'{DEFENDER} --meld "7h 8h 9h 10h" --meld "kc kd ks"'],
    ),
    "draws": Command(
        _draws,
        [
            HAND,
            option("--top-discard", "CARD", "The face-up card that may be taken."),
            option("--seen", "CARDS", "Cards known not to be in the stock.", multiple=True, callback=joined),
            UPCARD,
        ],
        [f'{KNOCKER} --top-discard 6h --seen "jh 3c"'],
    ),
}
