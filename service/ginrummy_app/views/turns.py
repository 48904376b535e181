"""Deals, and rounds in play."""

from ginrummy.turns.explain import seat_name
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.rounds import show_score
from ginrummy_app.views.sheets import show_game
from ginrummy_app.views.text import Lines, headline, meld_symbols, styled, symbols, table


def show_deal(reply: Reply) -> Lines:
    yield from table([*_hands(reply), ("Upcard", reply["first_upcard"].symbol), ("Stock", symbols(reply["stock"]))])


def show_replay(reply: Reply) -> Lines:
    yield from show_violation(reply)
    yield from _table(reply, _hands(reply))
    yield from _ending(reply)


def show_play(reply: Reply) -> Lines:
    """Only the view of the player on turn, so that a person can play at a terminal without seeing the other hand."""
    yield from show_violation(reply)
    seat = reply["views"]["dealer"]["turn"] or "non_dealer"
    yield from _view(reply["views"][seat])


def show_play_game(reply: Reply) -> Lines:
    """As `show_play`, and then the sheet."""
    yield from show_violation(reply)
    player = next((each for each in reply["views"] if each["seat"] == each["view"]["turn"]), reply["views"][0])
    yield headline(f"Round {len(reply['record']['rounds'])}, as seen by {player['name']} ({seat_name(player['seat'])})")
    yield from _view(player["view"])
    if reply["sheet"]["rounds"]:
        yield ""
        yield from show_game(reply["sheet"])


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
    return f"{move['action'].replace('_', ' ')} {move['card'].symbol if move['card'] else ''}".strip()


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
