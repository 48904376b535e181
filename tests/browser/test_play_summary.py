"""A finished game's errors, and trying a costly move again."""

import pytest
from playwright.sync_api import expect

import ginrummy
from tests.browser.network import settle
from tests.browser.play_actions import (
    QUICK_KNOCK,
    WON_AT_ONCE,
    card,
    choose,
    hand,
    move_button,
    moves,
    named,
    saved,
    sit_down,
    talk,
)

# Breaking a run, in place of a knock with 2, is a blunder by any measure. The computer throws the card back to you.
BLUNDERED = moves(
    *("non_dealer take", "non_dealer discard 10S", "dealer take", "dealer discard 10S"),
    *("non_dealer take", "non_dealer knock 9H"),
)


@pytest.fixture
def finished(page):
    sit_down(page, QUICK_KNOCK, BLUNDERED, earlier=[WON_AT_ONCE], dealer_rotation="loser", may_discard_taken=True)
    expect(page.locator("#play-over")).to_contain_text("You win the game")
    return saved(page)


def test_the_summary_adds_up_your_errors_in_every_round(page, finished):
    totals = [ginrummy.review(game=finished["record"], round=index).non_dealer for index in range(2)]
    choose(named(page, "See your errors"))
    summary = page.locator("#play-summary")
    expect(summary).to_contain_text(f"in {sum(one.choices for one in totals)} choices")
    figures = [float(text.replace("−", "-")) for text in summary.locator(".swings b").all_text_contents()]
    losses = [sum(getattr(one.loss_by_kind, kind) for one in totals) for kind in ("draw", "discard", "knock")]
    assert figures == pytest.approx([-loss for loss in losses], abs=0.051)
    expect(summary.locator(".slips > li").first).to_contain_text("Round 2, turn 1")
    expect(summary).not_to_contain_text("Better")


def test_a_costly_move_is_tried_again_and_graded_and_the_game_stays_as_it_was(page, finished):
    choose(named(page, "Try it again").first)
    expect(page.locator(".scoreboard")).to_contain_text("Round 2, againAt 58–0.")
    expect(hand(page)).to_have_count(11)
    choose(card(page, "10S"))
    choose(move_button(page, "Discard"))
    expect(talk(page)).to_contain_text("You discarded 10♠︎.Blunder")
    with page.expect_response("**/v1/advice") as advice:
        choose(named(page, "Hint"))
    assert advice.value.request.post_data_json["my_score"] == 58
    choose(page.locator(".moves .hinted"))
    expect(talk(page).locator(".tag")).to_have_text("Best")
    choose(named(page, "Back"))
    expect(page.locator("#play-summary")).to_be_visible()
    assert saved(page) == finished


@pytest.mark.parametrize("way", ["button", "browser", "after a reload"])
def test_back_from_trying_again_returns_to_the_same_place_in_the_list(page, way):
    blundered = WON_AT_ONCE | {"moves": BLUNDERED}
    rules = {"dealer_rotation": "loser", "may_discard_taken": True, "target": 200}
    sit_down(page, QUICK_KNOCK, BLUNDERED, earlier=[blundered] * 3, **rules)
    choose(page.locator("#play-summary summary"))
    last = named(page, "Try it again").last
    last.scroll_into_view_if_needed()
    place = last.bounding_box()
    choose(last)
    expect(hand(page)).to_have_count(11)
    if way == "after a reload":
        page.reload()
    if way == "browser":
        page.go_back()
    else:
        choose(named(page, "Back"))
    expect(page.locator("#play-summary details button").last).to_be_focused()
    assert last.bounding_box() == place


def test_play_again_asks_before_it_erases_the_finished_game(page, finished):
    choose(named(page, "Play again"))
    expect(page.locator(".play-start .notice")).to_contain_text("erases the last one")
    page.go_back()
    expect(named(page, "Try it again").first).to_be_visible()
    settle(page)
    assert saved(page) == finished
