"""Replies, laid out for people to read. Each view takes the API's reply."""

from collections.abc import Callable, Iterator

from ginrummy_app.cli.terminal import headline, styled, symbols, table
from ginrummy_app.operations import Reply

Lines = Iterator[str]


def hand_in_brief(analysis: Reply) -> str:
    discard = f"discard {analysis['discard'].symbol}, " if analysis["discard"] else ""
    return (
        f"{discard}{_verdict(analysis)}; melds {_melds(analysis['melds'])}; unmatched {symbols(analysis['unmatched'])}"
    )


def _analyze(reply: Reply) -> Lines:
    yield headline(_verdict(reply).capitalize(), good=reply["can_knock"])
    yield from table(
        [
            *([("Discard", reply["discard"].symbol)] if reply["discard"] else []),
            ("Melds", _melds(reply["melds"])),
            ("Unmatched", symbols(reply["unmatched"])),
            ("Open to layoffs", symbols(reply["layoff_openings"])),
            *(("Or meld", _melds(other["melds"])) for other in reply["alternatives"]),
        ]
    )
    if reply["discards"]:
        yield ""
        rows = [(row["card"].symbol, row["deadwood"], _goes_out(row)) for row in reply["discards"]]
        yield from table(rows, ("Discard", "Deadwood", ""))
    yield from _working(reply)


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
    yield from _working(reply)


def _score(reply: Reply) -> Lines:
    outcome = reply["outcome"].replace("_", " ").capitalize()
    if reply["winner"]:
        yield headline(f"{outcome}: the {reply['winner']} scores {reply['points']}")
    else:
        yield headline(f"{outcome}: nobody scores", good=False)
    yield from table([row for role in ("knocker", "defender") for row in _side(role, reply[role])])
    yield from _working(reply)


def _side(role: str, side: Reply) -> Iterator[tuple[str, str]]:
    yield role.capitalize(), f"deadwood {side['deadwood']}"
    if side["hand"]:
        yield "  Melds", _melds(side["melds"])
        if side.get("layoffs"):
            yield "  Lays off", symbols(layoff["card"] for layoff in side["layoffs"])
        yield "  Unmatched", symbols(side["unmatched"])


def _dispute(reply: Reply) -> Lines:
    yield from _score(reply["ruling"])
    for number, claim in enumerate(reply["claims"], 1):
        said = ", ".join(f"{name} {claim[name]}" for name in ("outcome", "winner", "points") if claim[name] is not None)
        yield ""
        yield headline(
            f"{claim['by'] or f'Claim {number}'} ({said}): {claim['verdict']}", good=claim["verdict"] == "correct"
        )
        yield from (styled(f"  {' '.join(cause['explanation'])}") for cause in claim["causes"])
        if claim["verdict"] != "correct" and not claim["causes"]:
            yield "  No common slip or house rule gives that."


def _game(reply: Reply) -> Lines:
    games = reply["games"]
    names = "–".join(player["name"] for player in games[0]["players"])
    rows = [
        (
            index + 1,
            row["outcome"].replace("_", " ") + ("" if row["counted"] else " (not counted)"),
            row["winner_name"] or "",
            row["points"],
            *("{}–{}".format(*game["running"][index]) for game in games),
        )
        for index, row in enumerate(reply["rounds"])
    ]
    totals = [names] if len(games) == 1 else [f"Game {number}: {names}" for number in (1, 2, 3)]
    yield from table(rows, ("Round", "Outcome", "Winner", "Points", *totals))
    yield from _working(reply)


def _draws(reply: Reply) -> Lines:
    yield headline(f"Deadwood {reply['deadwood']}")
    if improving := sorted(reply["stock"]["improving"], key=lambda draw: draw["deadwood"]):
        rows = [
            (d["card"].symbol, d["discard"].symbol if d["discard"] else "big gin", d["deadwood"]) for d in improving
        ]
        yield from table(rows, ("Draw", "Discard", "Deadwood"))
    yield from _working(reply)


def _deal(reply: Reply) -> Lines:
    yield from table([*_hands(reply), ("Upcard", reply["first_upcard"].symbol), ("Stock", symbols(reply["stock"]))])


def _replay(reply: Reply) -> Lines:
    if violation := reply["violation"]:
        yield headline(f"The move at index {violation['move']} is illegal. {violation['detail']}", good=False)
    rows = [
        *_hands(reply),
        ("Discard pile", symbols(reply["discard_pile"])),
        ("Stock", f"{reply['stock_count']} cards"),
    ]
    if reply["turn"]:
        moves = (
            f"{move['action']} {move['card'].symbol if move['card'] else ''}".strip() for move in reply["legal_moves"]
        )
        rows += [("To move", reply["turn"].replace("_", "-")), ("Legal moves", ", ".join(moves))]
    yield from table(rows)
    if reply["score"]:
        yield ""
        yield styled(f"The {reply['knocked_by'].replace('_', '-')} went out.")
        yield from _score(reply["score"])
    elif reply["outcome"]:
        yield headline("Dead hand: nobody scores", good=False)


def _rules(reply: Reply) -> Lines:
    yield from table((name, preset["description"]) for name, preset in reply["presets"].items())
    yield ""
    default = reply["presets"][reply["default"]]["rules"]
    rows = [(o["name"], str(default[o["name"]]).lower(), _values(o)) for o in reply["options"]]
    yield from table(rows, ("--rule", reply["default"], "Values"))


def _values(option: Reply) -> str:
    if option["kind"] == "integer":
        return f"{option['minimum']} to {option['maximum']}"
    return ", ".join(option["choices"] or ("true", "false"))


def _hands(reply: Reply) -> list[tuple[str, str]]:
    return [("Non-dealer", symbols(reply["non_dealer_hand"])), ("Dealer", symbols(reply["dealer_hand"]))]


def _verdict(analysis: Reply) -> str:
    if analysis["gin"]:
        return "big gin" if analysis["big_gin"] else "gin"
    return f"deadwood {analysis['deadwood']}, {'may' if analysis['can_knock'] else 'may not'} knock"


def _goes_out(discard: Reply) -> str:
    return "gin" if discard["gin"] else "may knock" if discard["can_knock"] else ""


def _melds(melds: list[Reply]) -> str:
    return " | ".join(symbols(meld["cards"]) for meld in melds) or "none"


def _working(reply: Reply) -> Lines:
    yield ""
    yield from map(styled, reply["explanation"])


VIEWS: dict[str, Callable[[Reply], Lines]] = {
    "analyze": _analyze,
    "batch": _batch,
    "layoffs": _layoffs,
    "score": _score,
    "dispute": _dispute,
    "game": _game,
    "draws": _draws,
    "deal": _deal,
    "replay": _replay,
    "rules": _rules,
}
