"""The Hand screen follows a real round, turn by turn."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import start_with_rules, store, tap
from tests.browser.network import delayed, settle
from tests.browser.play_actions import PLAIN, QUICK_KNOCK, choose, idle_turns, moves

FIXTURES = Path(__file__).parent / "fixtures"
KEY = "gin-rummy.hand"
HAND = "2C 3C 4C 7D 7H QS JS 9D 5S 6S"

YOUR_BUTTONS = {"take": "I took", "pass": "I passed", "knock": "I knocked", "big_gin": "I had big gin"}
THEIR_BUTTONS = {
    "take": "They took it",
    "draw": "They drew",
    "pass": "They passed",
    "knock": "They knocked",
    "big_gin": "They had big gin",
}


def question(page):
    return page.locator("#hand-question h3")


def answer(page, name):
    choose(page.get_by_role("button", name=name))


def pick(page, card):
    choose(page.locator(f"[data-card='{card}']"))


def last(page, positions):
    settle(page)
    return positions[-1]


def ask(page, route, **request):
    reply = page.request.post(f"/v1/{route}", data=request)
    assert reply.ok, reply.text()
    return reply.json()


def follow_from_deal(page, seed, seat, rules):
    deal = ask(page, "deal", seed=seed, rules=rules)
    start_with_rules(page, **rules)
    page.goto("/")
    answer(page, "Follow a round")
    answer(page, "I dealt" if seat == "dealer" else "They dealt")
    page.fill("#hand-text", " ".join(deal[f"{seat}_hand"]))
    if not rules.get("eleven_card_deal"):
        expect(question(page)).to_have_text("Which card was turned up?")
        pick(page, deal["first_upcard"])


def enter(page, move, seat):
    """One move of a view's history, which hides the card that the other player drew."""
    yours = move["player"] == seat
    if name := (YOUR_BUTTONS if yours else THEIR_BUTTONS).get(move["action"]):
        answer(page, name)
    if move["action"] == "discard" or (yours and move["action"] in ("draw", "knock")):
        pick(page, move["card"])
    settle(page)


def wayward_move(view, chance):
    """It takes and throws at random, so that cards go round, and after a while it goes out when it can."""
    legal = view["legal_moves"]
    if view["phase"] != "discard":
        return chance.choice(legal)
    if len(view["history"]) > 16 and legal[0]["action"] != "discard":
        return legal[0]
    return chance.choice([move for move in legal if move["action"] == "discard"])


@pytest.mark.parametrize(
    ("seed", "seat", "rules"),
    [
        (1, "non_dealer", {}),
        (2, "dealer", {"preset": "oklahoma"}),
        (3, "non_dealer", {"upcard_offer": True, "may_discard_taken": True, "hand_size": 7, "knock_limit": 25}),
        (4, "dealer", {"eleven_card_deal": True, "hand_size": 7, "knock_limit": 25}),
    ],
    ids=["standard", "oklahoma", "an offer", "an extra card"],
)
def test_at_every_turn_of_a_seeded_round_the_position_sent_is_that_players_view(page, positions, seed, seat, rules):
    follow_from_deal(page, seed, seat, rules)
    chance, played, compared = random.Random(seed), [], 0
    views = ask(page, "play", seed=seed, rules=rules)["views"]
    while (turn := views[seat]["turn"]) and len(played) < 28:
        if turn == seat:
            assert last(page, positions) == views[seat]["position"] | {"rules": rules}
            compared += 1
        played.append(wayward_move(views[turn], chance) | {"player": turn})
        views = ask(page, "play", seed=seed, rules=rules, moves=played)["views"]
        enter(page, views[seat]["history"][-1], seat)
    assert compared >= 8


def test_a_marked_hand_goes_on_turn_by_turn_and_undo_takes_a_step_back(page, positions):
    page.goto("/")
    page.fill("#hand-text", HAND)
    page.get_by_label("Face-up card").select_option("KS")
    pick(page, "AH")
    pick(page, "9D")
    expect(question(page)).to_have_text("Did they take 9♦︎?")
    expect(page.locator("#hand-advice")).to_have_count(0)
    answer(page, "They took it")
    pick(page, "8C")
    sent = last(page, positions)
    assert (sent["discard_pile"], sent["opponent_known"], sent["stock_count"]) == (["KS", "8C"], ["9D"], 30)

    # A card that they took and later threw is in the pile, and no longer theirs.
    pick(page, "KD")
    pick(page, "KD")
    answer(page, "They drew")
    pick(page, "9D")
    settle(page)
    page.reload()
    sent = last(page, positions)
    assert (sent["discard_pile"], sent["opponent_known"], sent["stock_count"]) == (["KS", "8C", "KD", "9D"], [], 28)
    expect(page.locator("#hand-grid [data-card=KS]")).to_have_attribute("data-badge", "pile")

    answer(page, "Undo")
    expect(question(page)).to_have_text("What did they throw?")
    expect(page.locator("#hand-table .facts")).to_contain_text("They hold 9♦")


def test_what_was_marked_by_hand_stays_true_as_play_goes_on(page, positions):
    page.goto("/")
    page.fill("#hand-text", f"{HAND} AH")
    for place, cards in {"They threw": "KH", "They took": "4D"}.items():
        page.get_by_label(place, exact=True).check()
        tap(page, cards)
    page.get_by_text("The stock and the score").click()
    page.get_by_label("Cards left in the stock").fill("12")
    page.get_by_label("Their score").fill("40")
    settle(page)
    choose(page.locator("#hand-held").get_by_label("9 of diamonds"))
    answer(page, "They drew")
    pick(page, "8C")
    expected = {
        "discard_pile": ["KH", "9D", "8C"],
        "opponent_discards": ["KH", "8C"],
        "opponent_known": ["4D"],
        "stock_count": 11,
        "opponent_score": "40",
    }
    sent = last(page, positions)
    assert {name: sent[name] for name in expected} == expected


def test_a_draw_comes_off_a_stock_that_was_counted_before_it(page, positions):
    store(page, KEY, {"version": 3, "entry": {"text": HAND, "marks": [{"card": "KH", "place": "threw"}]}})
    page.goto("/")
    page.get_by_text("The stock and the score").click()
    stock = page.get_by_label("Cards left in the stock")
    stock.fill("12")
    for card, left in (("KH", "12"), ("AD", "11")):
        page.fill("#hand-text", f"{HAND} {card}")
        expect(stock).to_have_value(left)
        assert last(page, positions)["stock_count"] == left
    stock.fill("9")
    expect(stock).to_have_value("9")
    answer(page, "Undo")
    tap(page, "9D")
    expect(page.locator("#hand-table .facts")).to_contain_text("Stock 11")


def test_a_card_that_cannot_be_is_refused_and_the_next_answer_replaces_it(page, positions):
    follow_from_deal(page, PLAIN, "dealer", {})
    answer(page, "They drew")
    pick(page, "5D")
    expect(page.locator("#hand-question .fault")).to_contain_text("That cannot be.")
    expect(question(page)).to_have_text("What did they throw?")
    pick(page, "KS")
    assert last(page, positions)["discard_pile"] == ["5D", "KS"]
    expect(page.locator("#hand-question .fault")).to_have_count(0)


def test_a_second_answer_waits_until_the_first_has_been_judged(page):
    follow_from_deal(page, PLAIN, "non_dealer", {})
    settle(page)
    with delayed(page, "replay") as held:
        pick(page, "4D")
        held.wait()
        page.locator("[data-card='3C']").press("Enter")
        page.get_by_role("button", name="I took").press("Enter")
    expect(question(page)).to_have_text("What did you throw?")
    expect(page.locator("#hand-held [data-card='4D']")).to_be_visible()


@pytest.mark.parametrize(("seat", "result"), [("non_dealer", "you score"), ("dealer", "they score")])
def test_a_round_ends_with_its_review_and_is_scored_once_their_cards_are_shown(page, seat, result):
    played = [*idle_turns(QUICK_KNOCK, 2), *moves("non_dealer draw", "non_dealer knock QD")]
    rules = {"knock_limit": 25}
    views = ask(page, "play", seed=QUICK_KNOCK, moves=played, rules=rules)["views"]
    follow_from_deal(page, QUICK_KNOCK, seat, rules)
    for move in views[seat]["history"]:
        enter(page, move, seat)
    whole = ask(page, "review", seed=QUICK_KNOCK, moves=played, rules=rules)
    grades = [decision["grade"].title() for decision in whole["decisions"] if decision["player"] == seat]
    expect(page.locator(".graded .tag")).to_have_text(grades)
    expect(page.locator("#hand-score")).to_have_count(0)

    tap(page, " ".join(views["dealer" if seat == "non_dealer" else "non_dealer"]["hand"]))
    expect(page.locator("#hand-score")).to_contain_text(f"{views[seat]['score']['points']} pointsKnock: {result}")
    answer(page, "Next round")
    expect(question(page)).to_have_text("Who dealt?")


def test_a_dead_hand_is_warned_of_and_explained(page):
    view = ask(page, "play", seed=PLAIN, moves=idle_turns(PLAIN, 29))["views"]["non_dealer"]
    *earlier, drawn, thrown = view["history"]
    entry = {"fromDeal": True, "seat": "non_dealer", "text": " ".join(view["hand"]), "upcard": "5D", "moves": earlier}
    store(page, KEY, {"version": 2, "entry": entry})
    page.goto("/")
    expect(page.locator("#hand-question")).to_contain_text("One draw is left")
    for move in (drawn, thrown):
        enter(page, move, "non_dealer")
    expect(page.locator("#hand-score")).to_contain_text("Dead handThe stock ran down")


def test_a_version_1_hand_opens_whole_with_its_undo(page, positions):
    store(page, KEY, json.loads((FIXTURES / "hand-v1.json").read_text()))
    page.goto("/")
    assert last(page, positions) == {
        "hand": HAND.split(),
        "discard_pile": ["AD", "KH", "KS"],
        "opponent_discards": ["KH", "KS"],
        "opponent_known": ["4D"],
        "stock_count": "20",
        "my_score": "35",
        "opponent_score": "60",
        "rules": {},
    }
    answer(page, "Undo")
    expect(page.locator("#hand-text")).to_have_value("7h 8h 2x")


def test_a_version_2_round_opens_where_it_was_left(page, positions):
    store(page, KEY, json.loads((FIXTURES / "hand-v2.json").read_text()))
    page.goto("/")
    sent = last(page, positions)
    assert (sent["discard_pile"], sent["opponent_known"], sent["stock_count"]) == (["KS", "8C"], ["9D"], 30)
    expect(question(page)).to_have_text("What did you draw?")
