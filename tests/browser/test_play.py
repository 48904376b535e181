"""Playing the computer: the table, the hint and the review."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, press, start_with_rules
from tests.browser.network import settle
from tests.browser.play_actions import (
    PLAIN,
    QUICK_KNOCK,
    card,
    choose,
    hand,
    idle_turns,
    moves,
    named,
    saved,
    sit_down,
    talk,
    your_moves,
)


def test_a_new_game_is_dealt_at_the_chosen_level_under_the_tables_rules_and_keeps_them(page):
    start_with_rules(page, preset="classic", hand_size=7, knock_limit=0)
    page.goto("/#play")
    expect(page.locator(".play-start")).to_contain_text("Hand size: 7; Knock limit: 0.")
    page.get_by_label("Beginner").check()
    with page.expect_request("**/v1/play") as sent:
        press(page, "Deal")
    assert sent.value.post_data_json["computer"]["level"] == "beginner"
    expect(hand(page)).to_have_count(7)
    choose_rules(page, "straight")
    page.reload()
    expect(page.locator(".scoreboard")).to_contain_text("Classic + 2")
    assert saved(page)["rules"] == {"preset": "classic", "hand_size": 7, "knock_limit": 0}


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
    page.emulate_media(reduced_motion="no-preference")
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


def test_a_turn_can_be_played_by_the_keyboard_alone(page):
    sit_down(page, PLAIN)
    page.focus("#play-stock")
    page.keyboard.press("t")
    expect(card(page, "5D")).to_be_focused()
    for key in ("End", "ArrowLeft", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#play-stock")).to_be_focused()
    assert your_moves(page) == ["take 5D", "discard JH"]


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
        expect(talk(page)).to_contain_text("Hint:")
        choose(page.locator(".moves .hinted"))
        move = advice.value.json()["move"]
        assert your_moves(page)[-1] == f"{move['action']} {move['card'] or ''}".strip()
        assert advice.value.request.post_data_json["my_score"] == 0
    choose(named(page, "Play again"))
    choose(named(page, "Deal"))
    expect(page.locator("h2")).to_have_text("Round 1")
    assert saved(page)["rules"] == {}


def test_a_second_tap_does_not_throw_away_a_knock(page):
    sit_down(page, QUICK_KNOCK, moves("non_dealer take"))
    card(page, "9H").dblclick()
    assert your_moves(page) == ["take"]


def test_the_review_draws_your_moves_and_names_the_better_ones(page):
    # Passing up a card that knocks at once, and breaking a meld, are mistakes by any measure.
    played = moves("non_dealer draw", "non_dealer discard 10S", "dealer draw", "dealer discard AS")
    played += idle_turns(QUICK_KNOCK, 29)[4:]
    with page.expect_response("**/v1/review") as reviewed:
        sit_down(page, QUICK_KNOCK, played, scores=(30, 10))
    reply, request = reviewed.value.json(), reviewed.value.request.post_data_json
    assert (request["non_dealer_score"], request["dealer_score"]) == (30, 10)
    yours = [decision for decision in reply["decisions"] if decision["player"] == "non_dealer"]
    slips = sorted((one for one in yours if one["explanation"]), key=lambda one: -one["win_loss"])
    expect(page.locator(".play-chart circle:is(.sound, .slip)")).to_have_count(len(yours))
    expect(page.locator(".slips li")).to_have_count(len(slips))
    worst = page.locator(".slips li").first
    expect(worst).to_contain_text(f"Better: {slips[0]['best']['action']}")
    assert slips[0]["explanation"][-1] in worst.text_content().replace("\ufe0e", "")
    figures = [float(text.replace("−", "-")) for text in page.locator(".swings b").all_text_contents()]
    you, computer = reply["non_dealer"], reply["dealer"]
    assert figures == pytest.approx([you["luck"], -you["loss"], computer["luck"], -computer["loss"]], abs=0.051)
    settle(page)
    assert page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth") == 0
