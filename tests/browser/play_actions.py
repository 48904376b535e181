"""What a player does at the card table.

A seed's deal never changes, and a saved game may hold the computer's moves too. So a test scripts the moves that
matter to it, and none depends on what the advisor thinks best.
"""

import json

from playwright.sync_api import expect

import ginrummy
from tests.browser.actions import store
from tests.browser.network import settle

KEY = "gin-rummy.play"

# The non-dealer holds 9D 10D JD 2H 4H 5H 7H JH 4S KS. The upcard is 5D, and the stock starts 4D 3C.
PLAIN = 5
# The non-dealer takes 6S, and can knock with 9H for a count of 2 against 60, or with 2S for 9.
QUICK_KNOCK = 5665
# With seven cards and the eleven-card deal, the non-dealer's eight all meld.
BIG_GIN = 6432


def moves(*turns):
    """From "dealer take", "dealer discard 7S" and the like."""
    return [dict(zip(("player", "action", "card"), turn.split(), strict=False)) for turn in turns]


# A finished round in which the computer dealt, and you won 58 points.
WON_AT_ONCE = {
    "seed": QUICK_KNOCK,
    "moves": moves("non_dealer take", "non_dealer knock 9H"),
    "result": {"knocker_name": "You", "knocker": {"deadwood": 2}, "defender": {"deadwood": 60}},
}


def idle_turns(seed, count):
    """Each player in turn throws the card that they drew."""
    seats = ("non_dealer", "dealer")
    drawn = enumerate(ginrummy.deal(seed=seed).stock[:count])
    return moves(*(f"{seats[turn % 2]} {move}" for turn, card in drawn for move in ("draw", f"discard {card}")))


def game_at(seed, played=(), *, dealer="Computer", earlier=(), **rules):
    """`earlier` holds the rounds that are over, and `dealer` dealt the first."""
    record = {
        "players": ["You", "Computer"],
        "first_dealer_name": dealer,
        "computer": {"name": "Computer", "level": "club"},
        "rules": rules,
        "rounds": [*earlier, {"seed": seed, "moves": played}],
    }
    return {"version": 2, "rules": rules, "record": record}


# You discard JD, and the computer goes out, which ends the game.
LOSING = game_at(1287, moves("non_dealer draw"), target=1)


def sit_down(page, seed, played=(), **game):
    store(page, KEY, game_at(seed, played, **game))
    if page.url.endswith("#play"):
        page.reload()
    else:
        page.goto("/#play")
    expect(page.locator("#play-hand button, #play-verdict").first).to_be_visible()
    settle(page)


def saved(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))


def rounds(page):
    settle(page)
    return saved(page)["record"]["rounds"]


def your_moves(page):
    """In the last round. Only a discard or a knock names its card."""
    settle(page)
    record = saved(page)["record"]
    seat = ginrummy.play_game(**record | {"computer": None}).views[0].seat
    yours = [move for move in record["rounds"][-1]["moves"] if move["player"] == seat]
    return [spelled(move) for move in yours]


def spelled(move):
    return f"{move['action']} {move['card']}" if move["action"] in ("discard", "knock") else move["action"]


def card(page, name):
    return page.locator(f"#play-hand [data-card='{name}']")


def hand(page):
    return page.locator("#play-hand button")


def talk(page):
    return page.locator("#play-talk")


def move_button(page, start):
    return page.locator(".moves button", has_text=start)


def choose(control):
    """By the keyboard, since a quick second tap on one spot would be dropped as a double tap."""
    expect(control).to_be_enabled()
    control.press("Enter")


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def knock_at_once(page, **rules):
    sit_down(page, QUICK_KNOCK, moves("non_dealer take"), **rules)
    choose(move_button(page, "Knock"))
    expect(page.locator("#play-verdict")).to_be_visible()
