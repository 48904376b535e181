"""The commands that deal, referee and host."""

import click

from ginrummy.turns.explain import seat_name
from ginrummy_app.cli.command import Command, Lines, listed, meld_symbols, option
from ginrummy_app.cli.features import sheets
from ginrummy_app.cli.features.rounds import show_score
from ginrummy_app.cli.features.terminal_game import play_at_terminal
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
    yield from _view(reply["views"][seat])


def _play_game(reply: Reply) -> Lines:
    """As `_play`, and then the sheet."""
    yield from show_violation(reply)
    player = next((each for each in reply["views"] if each["seat"] == each["view"]["turn"]), reply["views"][0])
    yield headline(f"Round {len(reply['record']['rounds'])}, as seen by {player['name']} ({seat_name(player['seat'])})")
    yield from _view(player["view"])
    if reply["sheet"]["rounds"]:
        yield ""
        yield from sheets.COMMANDS["game"].view(reply["sheet"])


def _view(view: Reply) -> Lines:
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
    elif state["knocked_by"]:
        yield ""
        yield f"The {seat_name(state['knocked_by'])} went out. For the score, give the hidden hand with --shown."
    elif state["outcome"] == "dead":
        yield headline("Dead hand: nobody scores", good=False)


def _hands(reply: Reply) -> list[tuple[str, str]]:
    hands = {"Non-dealer": reply["non_dealer_hand"], "Dealer": reply["dealer_hand"]}
    return [(seat, "hidden" if hand is None else symbols(hand)) for seat, hand in hands.items()]


def _computer(_: click.Context, __: click.Parameter, given: str | None) -> dict[str, str] | None:
    return (
        None if given is None else dict(zip(("player", "level"), given.replace("-", "_").split(":", 1), strict=False))
    )


def _moves(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[dict[str, str]] | None:
    words = (move.replace("non-dealer", "non_dealer").split(maxsplit=2) for move in given)
    return [dict(zip(("player", "action", "card"), move, strict=False)) for move in words] or None


def _game_computer(_: click.Context, __: click.Parameter, given: str | None) -> dict[str, str] | None:
    return None if given is None else dict(zip(("name", "level"), given.rsplit(":", 1), strict=False))


def _game_move(_: click.Context, __: click.Parameter, given: str | None) -> dict[str, str] | None:
    if given is None:
        return None
    name, _colon, move = given.rpartition(":")
    return dict(zip(("action", "card"), move.split(maxsplit=1), strict=False)) | ({"name": name} if name else {})


SEED = option("--seed", "NUMBER", "The same seed gives the same deal.")
SHOWN = option("--shown", "CARDS", "The hidden player's cards at the end.")
SCORES = [
    option("--dealer-score", "POINTS", "The dealer's points toward the target before this round."),
    option("--non-dealer-score", "POINTS", "The other player's."),
]

COMMANDS = {
    "deal": Command(_deal, [SEED], ["--seed 1"]),
    "replay": Command(_replay, [SEED, SHOWN]),
    "play": Command(
        _play,
        [
            SEED,
            option("--move", '"PLAYER ACTION [CARD]"', "Each move so far.", "moves", multiple=True, callback=_moves),
            option("--computer", "PLAYER[:LEVEL]", "The computer's seat, and its level.", callback=_computer),
            *SCORES,
        ],
        ['--seed 1 --computer dealer:club --move "non_dealer draw" --move "non_dealer discard 10c"'],
        at_terminal=play_at_terminal,
    ),
    "play_game": Command(
        _play_game,
        [
            option("--player", "NAME", "A player's name. Give it twice.", "players", multiple=True, callback=listed),
            option("--first-dealer", "NAME", "Who deals first.", "first_dealer_name"),
            option("--computer", "NAME[:LEVEL]", "The computer's player, and its level.", callback=_game_computer),
            option("--seed", "NUMBER", "The same seed gives the same deals."),
            option("--move", '"NAME: ACTION [CARD]"', 'The move to make, or "deal".', callback=_game_move),
        ],
        ['--player North --player South --computer North:club --seed 1 --move "South: draw"'],
    ),
}
