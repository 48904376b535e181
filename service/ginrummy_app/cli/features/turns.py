"""The commands that deal and referee."""

from ginrummy_app.cli.command import Command, Lines, option
from ginrummy_app.cli.features.rounds import show_score
from ginrummy_app.cli.terminal import headline, styled, symbols, table
from ginrummy_app.operations import Reply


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
        yield from show_score(reply["score"])
    elif reply["outcome"]:
        yield headline("Dead hand: nobody scores", good=False)


def _hands(reply: Reply) -> list[tuple[str, str]]:
    return [("Non-dealer", symbols(reply["non_dealer_hand"])), ("Dealer", symbols(reply["dealer_hand"]))]


COMMANDS = {
    "deal": Command(_deal, [option("--seed", "NUMBER", "The same seed gives the same deal.")], ["--seed 1"]),
    "replay": Command(_replay),
}
