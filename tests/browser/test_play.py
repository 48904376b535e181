"""Playing the computer: the table, the rules, the score and the review."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, press, start_with_rules
from tests.browser.network import settle
from tests.browser.play_actions import (
    BIG_GIN,
    PLAIN,
    QUICK_KNOCK,
    card,
    choose,
    hand,
    idle_turns,
    knock_at_once,
    move_button,
    moves,
    named,
    saved,
    sit_down,
    talk,
    your_moves,
)


def test_a_new_game_is_dealt_at_the_chosen_level_under_the_tables_rules_and_keeps_them(page):
    start_with_rules(page, preset="classic", hand_size=7)
    page.goto("/#play")
    page.get_by_label("Beginner").check()
    with page.expect_request("**/v1/play") as sent:
        press(page, "Deal")
    assert sent.value.post_data_json["computer"]["level"] == "beginner"
    expect(hand(page)).to_have_count(7)
    choose_rules(page, "straight")
    page.reload()
    expect(page.locator(".scoreboard")).to_contain_text("Classic + 1")
    assert saved(page)["rules"] == {"preset": "classic", "hand_size": 7}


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
    sit_down(page, PLAIN, moves("non_dealer draw"), knock_limit=0)
    page.emulate_media(reduced_motion="no-preference")
    card(page, "KS").click()
    page.click("#play-pile")
    expect(page.locator("#play-computer .card")).to_have_count(11)
    page.keyboard.press("d")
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
    expect(hand(page)).to_have_count(10)


@pytest.mark.parametrize(("preset", "points"), [("classic", 58), ("oklahoma", 116)])
def test_a_knock_is_scored_and_the_next_round_is_played_for_the_game(page, preset, points):
    knock_at_once(page, preset=preset)
    expect(page.locator("#play-verdict")).to_contain_text(f"{points} pointsYour knock wins")
    with page.expect_request("**/v1/play") as sent:
        choose(named(page, "Next round"))
    request = sent.value.post_data_json
    assert (request["dealer_score"], request["non_dealer_score"]) == (points, 0)
    assert saved(page)["rounds"][1]["dealer"] == "You"


def test_hollywood_plays_on_for_the_first_game_that_is_still_open(page):
    knock_at_once(page, preset="hollywood", target=50, dealer_rotation="loser")
    expect(page.locator(".play-sheet caption")).to_have_text(["Game 1: you won", "Game 2", "Game 3"])
    choose(named(page, "Next round"))
    expect(page.locator("h2")).to_have_text("Round 2")
    second = saved(page)["rounds"][1]
    assert (second["scores"], second["dealer"]) == ([0, 0], "Computer")


def test_the_end_of_a_game_adds_its_bonuses(page):
    knock_at_once(page, preset="classic", target=50)
    expect(page.locator("#play-over")).to_contain_text("You win the gameYou 278 · Computer 0")
    rows = ["1. Knock: review58", "Boxes200", "Game1000", "Shutout1000"]
    expect(page.locator(".play-sheet tbody tr")).to_have_text(rows)


def test_oklahoma_shows_its_limit_and_doubling_and_offers_only_legal_knocks(page):
    sit_down(page, QUICK_KNOCK, preset="oklahoma")
    expect(page.locator(".gauge").first).to_have_text("Knock on 66♠︎♠︎Double")
    expect(page.locator("#play-stock")).to_be_disabled()
    choose(move_button(page, "Take"))
    expect(move_button(page, "Knock")).to_have_text("Knock 9♥︎")
    card(page, "2S").click()
    expect(move_button(page, "Knock")).to_be_disabled()
    card(page, "6S").click()
    expect(talk(page)).to_contain_text("so it must stay")
    expect(move_button(page, "Discard")).to_be_disabled()


def test_a_second_tap_does_not_throw_away_a_knock(page):
    sit_down(page, QUICK_KNOCK, moves("non_dealer take"))
    card(page, "9H").dblclick()
    assert your_moves(page) == ["take"]


def test_after_both_pass_the_upcard_only_the_stock_is_on_offer(page):
    sit_down(page, PLAIN, moves("non_dealer pass", "dealer pass"), upcard_offer=True)
    expect(talk(page)).to_have_text("The computer passed.Draw from the stock.")
    expect(page.locator("#play-pile")).to_be_disabled()


def test_passing_the_last_discard_is_a_dead_hand(page):
    sit_down(page, PLAIN, idle_turns(PLAIN, 29), dealer="You", last_discard_knock=True)
    expect(talk(page)).to_contain_text("Last chance")
    choose(named(page, "Pass"))
    expect(page.locator("#play-verdict")).to_contain_text("A dead hand")
    expect(page.locator(".onward")).to_contain_text("You 0 · Computer 0")


def test_the_card_just_taken_is_thrown_back_where_the_rules_allow(page):
    played = moves("non_dealer take", "non_dealer discard 5D", "dealer take")
    sit_down(page, PLAIN, played, dealer="You", may_discard_taken=True)
    card(page, "5D").dblclick()
    expect(page.locator("#play-verdict")).to_contain_text("A dead hand")


def test_an_extra_card_dealt_starts_with_an_empty_pile_and_may_be_big_gin(page):
    sit_down(page, BIG_GIN, preset="modern", hand_size=7, eleven_card_deal=True)
    expect(hand(page)).to_have_count(8)
    expect(page.locator("#play-pile")).to_have_accessible_name("Pile: empty")
    choose(named(page, "Big gin"))
    expect(page.locator("#play-verdict")).to_contain_text("90 pointsBig gin!")
    expect(page.locator(".onward")).to_contain_text("You 90 · Computer 0")
    expect(page.locator(".play-chart")).to_be_visible()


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
