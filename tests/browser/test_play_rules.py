"""Playing the computer under each rule that changes the play or the score."""

import pytest
from playwright.sync_api import expect

from tests.browser.play_actions import (
    BIG_GIN,
    PLAIN,
    QUICK_KNOCK,
    WON_AT_ONCE,
    card,
    choose,
    hand,
    idle_turns,
    knock_at_once,
    move_button,
    moves,
    named,
    rounds,
    sit_down,
    talk,
    your_moves,
)


@pytest.mark.parametrize(("preset", "points"), [("classic", 58), ("oklahoma", 116)])
def test_a_knock_is_scored_and_the_next_round_is_dealt(page, preset, points):
    knock_at_once(page, preset=preset)
    expect(page.locator("#play-verdict")).to_contain_text(f"{points} pointsYour knock wins")
    with page.expect_response("**/v1/play/game") as dealt:
        choose(named(page, "Next round"))
    assert dealt.value.json()["views"][0]["seat"] == "dealer"
    assert rounds(page)[0]["result"]["knocker_name"] == "You"


def test_hollywood_announces_a_game_that_is_won_once_and_plays_on_for_the_next(page):
    knock_at_once(page, preset="hollywood", target=50, dealer_rotation="loser")
    expect(page.get_by_role("alert")).to_have_text("You win game 1You 58 · Computer 0The series goes on.")
    expect(page.locator(".sheet [scope=colgroup]")).to_have_text(["Game 1You won", "Game 2", "Game 3"])
    choose(named(page, "Next round"))
    expect(page.locator(".scoreboard")).to_contain_text("Round 2Game 2 to 50You 0 Club 0")


def test_a_game_that_was_won_earlier_in_the_series_is_not_announced_again(page):
    rules = {"preset": "hollywood", "target": 50, "dealer_rotation": "loser"}
    sit_down(page, QUICK_KNOCK, WON_AT_ONCE["moves"], earlier=[WON_AT_ONCE], **rules)
    expect(page.locator(".game-won strong")).to_have_text(["You win game 2"])


def test_the_end_of_a_game_adds_its_bonuses(page):
    knock_at_once(page, preset="classic", target=50)
    expect(page.locator("#play-over")).to_contain_text("You win the gameYou 278 · Computer 0, with bonuses")
    rows = ["Points580", "Boxes200", "Game bonus1000", "Shutout1000", "Total2780"]
    expect(page.locator(".sheet tfoot tr")).to_have_text(rows)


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


def test_after_both_pass_the_upcard_only_the_stock_is_on_offer(page):
    sit_down(page, PLAIN, moves("non_dealer pass", "dealer pass"), upcard_offer=True)
    expect(talk(page)).to_have_text("The computer passed.Draw from the stock.")
    expect(page.locator("#play-pile")).to_be_disabled()


def test_a_dead_hand_is_warned_of_as_the_stock_runs_down(page):
    sit_down(page, PLAIN, idle_turns(PLAIN, 28), knock_limit=0)
    expect(talk(page)).to_contain_text("One draw is left before the hand is dead.")
    choose(move_button(page, "Draw"))
    expect(talk(page)).to_contain_text("No draws are left")
    card(page, "KS").dblclick()
    expect(page.locator("#play-verdict")).to_contain_text("A dead handThe stock ran down")


def test_passing_the_last_discard_is_a_dead_hand(page):
    sit_down(page, PLAIN, idle_turns(PLAIN, 29), dealer="You", last_discard_knock=True)
    expect(talk(page)).to_contain_text("You cannot go out with 3♥︎, so pass.")
    choose(named(page, "Pass"))
    expect(page.locator("#play-verdict")).to_contain_text("A dead hand")
    expect(page.locator(".onward")).to_contain_text("You 0 · Computer 0")


def test_the_last_discard_is_a_last_chance_where_it_lets_you_go_out(page):
    sit_down(page, 85, idle_turns(85, 29), dealer="You", last_discard_knock=True, knock_limit=25)
    expect(talk(page)).to_contain_text("Last chance: take 4♥︎ to go out, or pass.")
    assert your_moves(page)[-1].startswith("discard")
    choose(move_button(page, "Take"))
    expect(move_button(page, "Knock")).to_be_enabled()


def test_the_card_just_taken_is_thrown_back_where_the_rules_allow(page):
    played = moves("non_dealer take", "non_dealer discard 5D", "dealer take")
    sit_down(page, PLAIN, played, dealer="You", may_discard_taken=True)
    expect(talk(page)).to_contain_text("back too, the hand is dead")
    card(page, "5D").dblclick()
    expect(page.locator("#play-verdict")).to_contain_text("A dead handEach player in turn took the face-up card")


def test_an_extra_card_dealt_starts_with_an_empty_pile_and_may_be_big_gin(page):
    sit_down(page, BIG_GIN, preset="modern", hand_size=7, eleven_card_deal=True)
    expect(hand(page)).to_have_count(8)
    expect(page.locator("#play-pile")).to_have_accessible_name("Pile: empty")
    choose(named(page, "Big gin"))
    expect(page.locator("#play-verdict")).to_contain_text("90 pointsBig gin!")
    expect(page.locator(".onward")).to_contain_text("You 90 · Computer 0")
    expect(page.locator(".chart")).to_be_visible()
