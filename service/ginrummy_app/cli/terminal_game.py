"""`gin-rummy play` at a terminal: a game against the computer, as a client of the operations."""

from collections.abc import Sequence

import click

from ginrummy.advisor.levels import LEVELS
from ginrummy.checking import Check
from ginrummy.deck.notation import parse_card
from ginrummy.errors import GinRummyError, quote
from ginrummy.turns.moves import ACTIONS, GOING_OUT
from ginrummy.words import listed
from ginrummy_app.cli.call import Call, answer_request
from ginrummy_app.cli.saved_game import SavedGame
from ginrummy_app.cli.terminal import at_a_terminal, show
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.review import shown_cost
from ginrummy_app.views.rounds import show_score
from ginrummy_app.views.sheets import show_game
from ginrummy_app.views.text import Lines, headline, meld_symbols, styled, symbols, table
from ginrummy_app.views.turns import move_words

_YOU, _COMPUTER = "You", "Computer"
_HOST = OPERATIONS["play_game"].answer
_FEW_DRAWS = 4  # From here on, the player is warned that the hand may die.

_HELP = [
    ("t, take", "Take the top card of the discard pile."),
    ("d, draw", "Draw from the stock."),
    ("p, pass", "Decline the card that is offered."),
    ("7h, qs, 10d ...", "Discard that card."),
    ("k, knock, gin", "Go out with the best discard. To choose the discard, write knock 7h."),
    ("h, hint", "Ask what an expert would do, and why."),
    ("pile", "Show the whole discard pile."),
    ("s, sheet", "Show the score sheet."),
    ("resign", "Give the game up."),
    ("quit", "Leave. The game is saved, to go on with next time."),
]
_IN_FULL = {
    **{word[0]: word for word in ("take", "draw", "pass", "knock", "hint", "sheet", "quit")},
    "gin": "knock",
    "big gin": "big_gin",
    "exit": "quit",
    "?": "help",
}
_VERBS = {"pass": "passes", "take": "takes", "draw": "draws", "discard": "discards"}
_DEAD_REASONS = {
    "stock": "the stock has run out",
    "thrown_back": "both players threw back the card that they took",
    "move_limit": "the round has gone on too long",
    None: "nobody went out",
}


def play_here_or_answer(call: Call) -> None:
    if call.fields or call.file or call.as_json or not at_a_terminal():
        return answer_request(call)
    new_game = {"players": [_YOU, _COMPUTER], "first_dealer_name": _COMPUTER, "rules": call.rules()}
    _HOST(new_game)  # Bad rules are refused before any question is asked.
    show(["Gin Rummy against the computer. Type help for the commands, or hint for advice."])
    saved = SavedGame()
    try:
        game = saved.open()
        if not game or _choose(_go_on_question(game), ("yes", "no"), default="yes") == "no":
            level = _choose("Level", LEVELS, default="club")
            game = _HOST(new_game | {"computer": {"name": _COMPUTER, "level": level}})
        _play(game, saved)
    except click.Abort:  # The player typed quit, Ctrl-C or Ctrl-D.
        show(["You left the game." + (" It is saved: run gin-rummy play to go on." if saved.is_kept else "")])
    return None


def _go_on_question(game: Reply) -> str:
    you, computer = (line["points"] for line in game["sheet"]["games"][0]["players"])
    return f"Go on with the saved game, at {you}–{computer} in round {len(game['record']['rounds'])}?"


def _choose(question: str, choices: Sequence[str], default: str) -> str:
    while True:
        typed = click.prompt(f"{question} ({', '.join(choices)})", default=default).strip().lower()
        if meant := [choice for choice in choices if choice.startswith(typed)]:
            return meant[0] if typed else default
        if _IN_FULL.get(typed, typed) == "quit":
            raise click.Abort
        show(table(_HELP) if typed in ("help", "h", "?") else [f"Type {listed(choices, 'or')}."])


def _play(game: Reply, saved: SavedGame) -> None:
    while True:
        game = _play_round(game, saved)
        show([*_ending(game), *_worst_move(game), "", *_sheet(game)])
        if game["finished"]:
            return
        game = _after_your_move(game, "\nPress Enter to deal")


def _play_round(game: Reply, saved: SavedGame) -> Reply:
    show(_opening(game))
    moves_told = 0
    while True:
        saved.keep(game)
        view = _your_view(game)
        show([*_news(game, moves_told), *(_table(view) if view["turn"] else ())])
        if not view["turn"]:
            return game
        moves_told = len(view["history"])
        game = _after_your_move(game, _question(view))


def _after_your_move(game: Reply, question: str) -> Reply:
    """Ask until the player makes a legal move, and answer whatever else they ask on the way."""
    while True:
        typed = " ".join(click.prompt(question, default="", show_default=False).lower().split())
        if typed == "q" and _your_view(game)["phase"] == "discard":
            show(["For a queen, add its suit, as in qh. To leave, type quit."])
            continue
        typed = _IN_FULL.get(typed, typed)
        if typed == "quit":
            raise click.Abort
        if typed in _ASIDES:
            show(_ASIDES[typed](game))
            continue
        try:
            if (move := _read_move(typed, _your_view(game))) is None:
                show([f"{quote(typed)} is no card or command. Type help for the commands."] if typed else [])
                continue
            after = _HOST(game["record"] | {"move": move | {"name": _YOU}})
        except GinRummyError as error:
            show([headline(str(error), good=False)])
            continue
        if not after["violation"]:
            return after
        show([headline(after["violation"]["detail"], good=False)])


def _read_move(typed: str, view: Reply) -> Reply | None:
    if typed == "resign":
        return {"action": typed}
    if not view["turn"]:
        return {"action": "deal"} if typed in ("", "deal", "draw") else None
    if Check().attempt(parse_card, typed):
        return {"action": "discard", "card": typed}
    word, _, card = typed.partition(" ")
    action = "discard" if word == "d" else _IN_FULL.get(word, word)
    if action == "knock" and not card:
        return _best_way_out(view)
    if action in ACTIONS:
        return {"action": action, "card": card or None}
    return None


def _best_way_out(view: Reply) -> Reply:
    """Where no knock is legal, the nearest one, so that the player is told why not."""
    best: Reply = view["legal_moves"][0]
    if best["action"] in GOING_OUT:
        return best
    return {"action": "knock", "card": best["card"] or view["hand"][0]}


def _your_view(game: Reply) -> Reply:
    view: Reply = game["views"][0]["view"]
    return view


def _opening(game: Reply) -> Lines:
    view = _your_view(game)
    dealer = "You deal" if game["views"][0]["seat"] == "dealer" else "The computer deals"
    limit = f"Knock with {view['knock_limit']} or less." if view["knock_limit"] else "Only gin goes out."
    upcard = f" The first upcard is {view['first_upcard'].symbol}." if view["first_upcard"] else ""
    yield ""
    yield headline(f"Round {len(game['record']['rounds'])}")
    if position := view["position"]:
        scores = f"You have {position['my_score']} and the computer has {position['opponent_score']}"
        yield f"{scores}, in a game to {target}." if (target := game["rules"]["target"]) else f"{scores}."
    yield styled(f"{dealer}.{upcard} {limit}" + (" Points count double." if view["multiplier"] > 1 else ""))


def _news(game: Reply, moves_told: int) -> Lines:
    """The card that the player drew, and the computer's moves."""
    for move in _your_view(game)["history"][moves_told:]:
        card = f" {move['card'].symbol}" if move["card"] else ""
        if move["player"] == game["views"][0]["seat"]:
            if move["action"] == "draw":
                yield styled(f"You draw{card}.")
        elif move["action"] in _VERBS:
            yield styled(f"The computer {_VERBS[move['action']]}{card}.")


def _table(view: Reply) -> Lines:
    rows = [
        ("Your melds", meld_symbols(view["melds"])),
        ("Unmatched", f"{symbols(view['unmatched'])} (deadwood {view['deadwood']})"),
    ]
    if view["phase"] != "discard":
        rows.append(("Top discard", symbols(view["discard_pile"][-1:])))
        rows.append(("Stock", f"{view['stock_count']} cards"))
        if view["draws_left"] <= _FEW_DRAWS:
            rows.append(("Draws left", f"{view['draws_left']}, and then the hand is dead"))
    if view["opponent_known"]:
        rows.append(("Computer has", symbols(view["opponent_known"])))
    yield ""
    yield from table(rows)


def _question(view: Reply) -> str:
    best = view["legal_moves"][0]
    if view["phase"] != "discard":
        choices = {"take": "take (t)", "draw": "draw (d)", "pass": "pass (p)"}
        return " or ".join(choices[move["action"]] for move in view["legal_moves"]).capitalize()
    if best["action"] == "discard":
        return "Discard a card"
    deadwood = 0 if best["action"] == "big_gin" else view["discard_choices"][0]["deadwood"]
    return f"Discard a card, or {f'knock with {deadwood}' if deadwood else 'go gin'} (k)"


def _ending(game: Reply) -> Lines:
    view = _your_view(game)
    yield ""
    if game["record"]["resigned_name"]:
        yield headline("You resign.", good=False)
        return
    if not view["score"]:
        yield headline(f"Dead hand: {_DEAD_REASONS[view['dead_reason']]}, so nobody scores.", good=False)
        return
    if view["knocked_by"] == game["views"][0]["seat"]:
        yield "You go out, so you are the knocker."
    else:
        yield "The computer goes out, so you are the defender."
    yield from show_score(view["score"])


def _worst_move(game: Reply) -> Lines:
    rounds = game["record"]["rounds"]
    if not rounds[-1]["result"]:
        return
    decisions = OPERATIONS["review"].answer({"game": game["record"], "round": len(rounds) - 1})["decisions"]
    yours = [each for each in decisions if each["player"] == game["views"][0]["seat"] and each["explanation"]]
    yield ""
    if not yours:
        yield "None of your moves was worse than good."
        return
    worst = max(yours, key=shown_cost)
    yield headline(f"Your worst move: {move_words(worst['played'])} ({worst['grade']})", good=False)
    yield from map(styled, worst["explanation"])


def _hint(game: Reply) -> Lines:
    if (position := _your_view(game)["position"]) is None:
        yield "The round is over."
        return
    yield from map(styled, OPERATIONS["advice"].answer(position | {"rules": game["rules"]})["explanation"])


def _pile(game: Reply) -> Lines:
    yield styled(f"The discard pile, top card last: {symbols(_your_view(game)['discard_pile'])}")


def _sheet(game: Reply) -> Lines:
    """The sheet's sentences say who deals next, so they are left out in the middle of a round."""
    sheet = game["sheet"] | {"explanation": []} if _your_view(game)["turn"] else game["sheet"]
    yield from show_game(sheet)


_ASIDES = {"help": lambda _: table(_HELP), "hint": _hint, "pile": _pile, "sheet": _sheet}
