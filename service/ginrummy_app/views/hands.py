"""Hands, layoffs and draws."""

from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.text import Lines, headline, meld_symbols, styled, symbols, table, working


def hand_in_brief(analysis: Reply) -> str:
    discard = f"discard {analysis['discard'].symbol}, " if analysis["discard"] else ""
    melds, unmatched = meld_symbols(analysis["melds"]), symbols(analysis["unmatched"])
    return f"{discard}{_verdict(analysis)}; melds {melds}; unmatched {unmatched}"


def show_analysis(reply: Reply) -> Lines:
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


def show_batch(reply: Reply) -> Lines:
    for index, result in enumerate(reply["results"]):
        if result["analysis"]:
            yield styled(f"{index}: {hand_in_brief(result['analysis'])}")
        else:
            yield headline(f"{index}: refused. {' '.join(error['detail'] for error in result['errors'])}", good=False)


def show_layoffs(reply: Reply) -> Lines:
    best = reply["best"]
    yield headline(f"Deadwood {best['deadwood']}, or {reply['deadwood_without_layoffs']} without layoffs")
    if reply["options"]:
        melds = [symbols(meld["cards"]) for meld in reply["melds"]]
        rows = [
            (o["card"].symbol, melds[o["meld"]], symbols(o["after"]) if o["after"] else "") for o in reply["options"]
        ]
        yield from table(rows, ("Card", "Goes on", "After"))
    yield from working(reply)


def show_draws(reply: Reply) -> Lines:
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
