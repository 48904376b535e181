"""The commands that deal, referee and host."""

import click

from ginrummy.turns.explain import seat_name
from ginrummy_app.cli.command import Command, Lines, meld_symbols, option
from ginrummy_app.cli.features.rounds import show_score
from ginrummy_app.cli.terminal import headline, styled, symbols, table
from ginrummy_app.operations import Reply


def _deal(reply: Reply) -> Lines:
    yield from table([*_hands(reply), ("Upcard", reply["first_upcard"].symbol), ("Stock", symbols(reply["stock"]))])


def _replay(reply: Reply) -> Lines:
    yield from show_violation(reply)
    yield from _table(reply, _hands(reply))
    yield from _ending(reply)


def _play(reply: Reply) -> Lines:
    """Only the view of the player on turn, so that a person can play at a terminal without seeing the other hand."""
    yield from show_violation(reply)
    seat = reply["views"]["dealer"]["turn"] or "non_dealer"
    view = reply["views"][seat]
    if view["history"]:
        rows = [(index, seat_name(move["player"]), move_words(move)) for index, move in enumerate(view["history"])]
        yield from table(rows, ("Index", "Player", "Move"))
        yield ""
    if view["turn"]:
        unmatched = f"{symbols(view['unmatched'])} ({view['deadwood']})"
        yield from _table(view, [("Melds", meld_symbols(view["melds"])), ("Unmatched", unmatched)])
    yield from _ending(view)


def show_violation(reply: Reply) -> Lines:
    if violation := reply["violation"]:
        yield headline(f"The move at index {violation['move']} is illegal. {violation['detail']}", good=False)


def move_words(move: Reply) -> str:
    return f"{move['action']} {move['card'].symbol if move['card'] else ''}".strip()


def _table(state: Reply, hands: list[tuple[str, str]]) -> Lines:
    rows = [*hands, ("Discard pile", symbols(state["discard_pile"])), ("Stock", f"{state['stock_count']} cards")]
    if state["turn"]:
        rows += [
            ("To move", seat_name(state["turn"])),
            ("Legal moves", ", ".join(map(move_words, state["legal_moves"]))),
        ]
    yield from table(rows)


def _ending(state: Reply) -> Lines:
    if state["score"]:
        yield ""
        yield styled(f"The {seat_name(state['knocked_by'])} went out.")
        yield from show_score(state["score"])
    elif state["outcome"]:
        yield headline("Dead hand: nobody scores", good=False)


def _hands(reply: Reply) -> list[tuple[str, str]]:
    return [("Non-dealer", symbols(reply["non_dealer_hand"])), ("Dealer", symbols(reply["dealer_hand"]))]


def _computer(_: click.Context, __: click.Parameter, given: str | None) -> dict[str, str] | None:
    return (
        None if given is None else dict(zip(("player", "level"), given.replace("-", "_").split(":", 1), strict=False))
    )


def _moves(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[dict[str, str]] | None:
    words = (move.replace("non-dealer", "non_dealer").split(maxsplit=2) for move in given)
    return [dict(zip(("player", "action", "card"), move, strict=False)) for move in words] or None


_SEED = option("--seed", "NUMBER", "The same seed gives the same deal.")
SCORES = [
    option("--dealer-score", "POINTS", "The dealer's points toward the target before this round."),
    option("--non-dealer-score", "POINTS", "The other player's."),
]

COMMANDS = {
    "deal": Command(_deal, [_SEED], ["--seed 1"]),
    "replay": Command(_replay),
    "play": Command(
        _play,
        [
            _SEED,
            option("--move", '"PLAYER ACTION [CARD]"', "Each move so far.", "moves", multiple=True, callback=_moves),
            option("--computer", "PLAYER[:LEVEL]", "The computer's seat, and its level.", callback=_computer),
            *SCORES,
        ],
        ['--seed 1 --computer dealer:club --move "non_dealer draw" --move "non_dealer discard 10c"'],
    ),
}
