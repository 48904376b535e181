"""Playing the computer: the table, the hint and the review."""

import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, press, start_with_rules, store
from tests.browser.network import settle
from tests.browser.play_actions import (
    KEY,
    LOSING,
    PLAIN,
    QUICK_KNOCK,
    WON_AT_ONCE,
    card,
    choose,
    hand,
    idle_turns,
    move_button,
    moves,
    named,
    saved,
    sit_down,
    spelled,
    talk,
    your_moves,
)


def test_a_new_game_is_dealt_at_the_chosen_level_under_the_tables_rules_and_keeps_them(page):
    start_with_rules(page, preset="classic", hand_size=7, knock_limit=0)
    page.goto("/#play")
    expect(page.locator(".play-start")).to_contain_text("Hand size: 7; Knock limit: 0.")
    page.get_by_label("Beginner").check()
    with page.expect_request("**/v1/play/game") as sent:
        press(page, "Deal")
    assert sent.value.post_data_json["computer"]["level"] == "beginner"
    expect(hand(page)).to_have_count(7)
    choose_rules(page, "straight")
    page.reload()
    expect(page.locator("#open-rules")).to_have_text("This game: Classic + 2")
    assert saved(page)["rules"] == {"preset": "classic", "hand_size": 7, "knock_limit": 0}
    page.click("#to-hand")
    expect(page.locator("#open-rules")).to_contain_text("Rules: Straight")


def test_taps_draw_and_discard_and_the_table_fits_a_small_phone(page):
    page.set_viewport_size({"width": 360, "height": 560})
    sit_down(page, PLAIN)
    page.click("#play-stock")
    expect(card(page, "4D")).to_have_accessible_name("4 of diamonds, in a set, new")
    melded = page.locator("#play-hand .melded").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert sorted(melded) == ["10D", "4D", "4H", "4S", "9D", "JD"]
    assert page.locator("main").evaluate("m => [m.scrollWidth - m.clientWidth, m.scrollHeight - m.clientHeight]") == [
        0,
        0,
    ]
    gliding = "Promise.all(document.querySelector('main').getAnimations({subtree: true}).map(a => a.finished))"
    page.evaluate(gliding)
    # The cards overlap, so what counts is how much of each a finger can reach.
    out_of_reach = """buttons => buttons.filter(button => {
        const {left, top} = button.getBoundingClientRect();
        return [[43, 22], [22, 43]].some(([x, y]) => !button.contains(document.elementFromPoint(left + x, top + y)));
    }).map(button => button.textContent)"""
    assert page.locator(".card-table button").evaluate_all(out_of_reach) == []

    card(page, "KS").click()
    expect(page.locator(".gauge").last).to_have_text("Leaves 24")
    card(page, "KS").click()
    expect(talk(page)).to_contain_text("The computer")
    expect(hand(page)).to_have_count(10)
    assert your_moves(page) == ["draw", "discard KS"]


def test_the_computers_move_is_played_out_before_you_may_make_yours(page):
    page.clock.install(time=0)
    sit_down(page, PLAIN, moves("non_dealer draw"))
    page.clock.pause_at(3600)
    card(page, "KS").click()
    page.click("#play-pile")
    settle(page)
    expect(page.locator("#play-pile")).to_have_accessible_name("Pile: king of spades")
    page.clock.run_for(700)
    expect(page.locator("#play-computer .card")).to_have_count(11)
    page.keyboard.press("d")
    page.clock.run_for(700)
    expect(talk(page)).to_contain_text("and discarded")
    expect(page.locator("#play-computer .card")).to_have_count(10)
    assert your_moves(page) == ["draw", "discard KS"]


def test_what_the_computer_took_is_told_and_lies_face_up_and_what_it_drew_does_not(page):
    played = moves("non_dealer draw", "non_dealer discard KS", "dealer take", "dealer discard QH")
    sit_down(page, PLAIN, played)
    expect(talk(page)).to_contain_text("The computer took K♠︎ and discarded Q♥︎.")
    expect(page.locator("#play-computer")).to_have_accessible_name(
        "The computer holds 10 cards, among them the king of spades"
    )
    expect(page.locator("#play-computer .back")).to_have_count(9)


def test_a_turn_can_be_played_by_the_keyboard_alone_as_soon_as_the_page_opens(page):
    sit_down(page, PLAIN)
    page.click("#open-rules")
    page.keyboard.press("d")
    page.reload()
    expect(page.locator(".your-turn")).to_be_visible()
    page.keyboard.press("t")
    expect(card(page, "5D")).to_be_focused()
    for key in ("End", "ArrowLeft", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#play-stock")).to_be_focused()
    assert your_moves(page) == ["take", "discard JH"]


def test_a_game_is_played_to_its_end_on_hints_which_are_advice_on_the_position(page):
    sit_down(page, PLAIN, hand_size=7, knock_limit=25, target=1)
    while True:
        expect(page.locator(".your-turn, #play-over, .onward .primary")).to_be_visible()
        if page.locator("#play-over").is_visible():
            break
        if page.locator(".onward").is_visible():
            choose(named(page, "Next round"))
            continue
        with page.expect_response("**/v1/advice") as advice:
            choose(named(page, "Hint"))
        expect(page.locator(".tip li:visible")).to_have_count(min(2, len(advice.value.json()["explanation"]) - 1))
        choose(page.locator(".moves .hinted"))
        move = advice.value.json()["move"]
        assert your_moves(page)[-1] == spelled(move)
        assert advice.value.request.post_data_json["my_score"] == 0
    choose(named(page, "Play again"))
    choose(named(page, "Erase that game and deal"))
    expect(page.locator("h2")).to_have_text("Round 1")
    assert saved(page)["rules"] == {}


def test_a_second_tap_does_not_throw_away_a_knock(page):
    sit_down(page, QUICK_KNOCK, moves("non_dealer take"))
    card(page, "9H").dblclick()
    assert your_moves(page) == ["take"]


@pytest.mark.parametrize("first", ["Draw", "Take"])
def test_slow_second_taps_on_a_draw_never_end_the_turn(page, first):
    sit_down(page, QUICK_KNOCK, knock_limit=25)
    box = move_button(page, first).bounding_box()
    spots = [(box["x"] + across, box["y"] + box["height"] / 2) for across in (2, box["width"] - 2)]
    page.mouse.click(*spots[0])
    expect(move_button(page, "Knock")).to_be_enabled()
    page.wait_for_timeout(600)
    for spot in (*spots, *spots):  # A tap elsewhere ends the guard against double taps.
        page.mouse.click(*spot)
    assert your_moves(page) == [first.lower()]


def test_a_slow_second_tap_on_discard_does_not_take_the_computers_card(page):
    sit_down(page, PLAIN, moves("non_dealer draw"), knock_limit=0)
    card(page, "KS").click()
    box, devtools, start = page.locator("#play-pile").bounding_box(), page.context.new_cdp_session(page), time.time()

    def tap_pile(seconds_in):
        """The tap carries its own time, so a busy machine changes nothing."""
        tap = {"x": box["x"] + 30, "y": box["y"] + 30, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", tap | {"type": kind, "timestamp": start + seconds_in})

    tap_pile(0)
    expect(talk(page)).to_contain_text("or draw from the stock")
    tap_pile(0.6)
    assert your_moves(page) == ["draw", "discard KS"]
    tap_pile(1.1)
    assert your_moves(page) == ["draw", "discard KS", "take"]


@pytest.mark.parametrize("notch", [0, 44])
def test_on_its_side_a_phone_shows_the_whole_table_clear_of_the_notch(page, notch):
    page.set_viewport_size({"width": 740, "height": 304})
    insets = {"left": notch, "right": notch, "bottom": notch // 2}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    sit_down(page, QUICK_KNOCK, moves("non_dealer take"), preset="oklahoma")
    for hinting in (False, True):
        if hinting:
            press(page, "Hint")
            expect(page.locator(".tip li").first).to_be_visible()
        assert page.locator("main").evaluate("main => main.scrollHeight - main.clientHeight") == 0
        for control in page.locator(".card-table button, nav a, #open-rules").all():
            box = control.bounding_box()
            assert notch <= box["x"] <= 740 - notch - box["width"]
            assert box["y"] + box["height"] <= 304 - insets["bottom"]


@pytest.mark.parametrize(("width", "height"), [(320, 500), (320, 568), (360, 600)])
@pytest.mark.parametrize("turns", [2, 26], ids=["early", "with a warning"])
def test_a_short_phone_shows_the_whole_table_with_a_hint_and_without(page, width, height, turns):
    page.set_viewport_size({"width": width, "height": height})
    sit_down(page, PLAIN, idle_turns(PLAIN, turns))
    for hinting in (False, True):
        if hinting:
            page.keyboard.press("h")
            expect(page.locator(".endings")).to_be_visible()
        assert page.locator("main").evaluate("main => main.scrollHeight - main.clientHeight") == 0
        for control in page.locator(".moves button").all():
            expect(control).to_be_in_viewport(ratio=0.99)


def test_a_hint_shows_how_the_round_may_end_after_its_move(page):
    sit_down(page, PLAIN, moves("non_dealer draw"))
    with page.expect_response("**/v1/advice") as advice:
        press(page, "Hint")
    endings = advice.value.json()["options"][0]["endings"]
    order = ("my_gin", "my_knock", "my_undercut", "no_score", "their_gin", "their_knock", "their_undercut")
    cells = page.locator(".endings td")
    expect(cells).to_have_count(len(endings))
    shown = [int(text.strip("<>%")) for text in cells.all_text_contents()]
    assert shown == pytest.approx([100 * endings[name] for name in order], abs=1)


def test_escape_lowers_a_card_whether_a_hint_raised_it_or_a_tap(page):
    sit_down(page, PLAIN, moves("non_dealer draw"))
    raised = page.locator("#play-hand [aria-pressed='true']")
    for tapped in (None, "2H"):
        page.keyboard.press("h")
        expect(raised).to_have_count(1)
        if tapped:
            card(page, tapped).click()
        page.keyboard.press("Escape")
        expect(raised).to_have_count(0)
        expect(talk(page)).to_contain_text("Pick a card to discard.")


def test_with_large_text_the_tables_words_cover_nothing(page):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    sit_down(page, PLAIN, idle_turns(PLAIN, 26))
    rows = [row.bounding_box() for row in page.locator(".middle, #play-talk > p, #play-hand, .moves").all()]
    assert all(upper["y"] + upper["height"] <= lower["y"] + 1 for upper, lower in pairwise(rows))
    named(page, "Hint").scroll_into_view_if_needed()
    expect(named(page, "Hint")).to_be_in_viewport(ratio=0.99)


def test_back_from_the_sheet_or_a_review_stays_in_the_game(page):
    sit_down(page, PLAIN, earlier=[WON_AT_ONCE], dealer="Computer", dealer_rotation="loser")
    page.click("#play-score")
    choose(page.get_by_role("button", name="Review round 1"))
    expect(page.locator("#play-verdict")).to_contain_text("58 points")
    page.reload()
    expect(page.locator("#play-verdict")).to_contain_text("58 points")
    page.go_back()
    expect(page.locator("h2")).to_have_text("The game")
    choose(named(page, "Back"))
    expect(hand(page)).to_have_count(10)
    page.goto("/#play/round/9")
    expect(page.locator("h2")).to_have_text("Round 2")


def test_a_game_that_the_computer_ends_is_reviewed_and_summed_up_once_its_moves_have_been_shown(page):
    store(page, KEY, LOSING)
    page.goto("/#play")
    card(page, "JD").dblclick()
    expect(page.get_by_text("Luck against error")).to_be_visible()
    expect(page.locator("#play-summary")).to_contain_text("You gave up about")


def test_the_review_draws_your_moves_and_names_the_better_ones(page):
    # Passing up a card that knocks at once, and breaking a meld, are mistakes by any measure.
    played = moves("non_dealer draw", "non_dealer discard 10S", "dealer draw", "dealer discard AS")
    played += idle_turns(QUICK_KNOCK, 29)[4:]
    with page.expect_response("**/v1/review") as reviewed:
        sit_down(page, QUICK_KNOCK, played)
    reply = reviewed.value.json()
    yours = [decision for decision in reply["decisions"] if decision["player"] == "non_dealer"]
    slips = [one for one in yours if one["grade"] not in ("best", "good")]
    slips.sort(key=lambda one: (-one["win_loss"], -one["loss"]))
    expect(page.locator(".chart circle:is(.sound, .slip)")).to_have_count(len(yours))
    expect(page.locator(".slips > li")).to_have_count(len(slips))
    worst = page.locator(".slips li").first
    expect(worst).to_contain_text(f"Better: {slips[0]['best']['action']}")
    assert slips[0]["explanation"][-1] in worst.text_content().replace("\ufe0e", "")
    figures = [float(text.replace("−", "-")) for text in page.locator(".swings b").all_text_contents()]
    you, computer = reply["non_dealer"], reply["dealer"]
    assert figures == pytest.approx([you["luck"], -you["loss"], computer["luck"], -computer["loss"]], abs=0.051)
    settle(page)
    assert page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth") == 0
