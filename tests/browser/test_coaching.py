import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import fault_beside, notices, press, tap
from tests.browser.network import delayed, settle

HAND = "7H 8H 9H KC KD QH QS JS 2C 5C"


def advice_after(page, action):
    with page.expect_response("**/v1/advice") as exchange:
        action()
    return exchange.value.request.post_data_json, exchange.value.json()


def reasons_shown(panel):
    return [text.replace("\ufe0e", "") for text in panel.locator(".working li:visible").all_inner_texts()]


def test_the_advised_move_stands_first_and_the_others_show_their_cost(page):
    page.goto("/")
    _, reply = advice_after(page, lambda: page.fill("#hand-text", f"{HAND} 9D"))
    best, *others = reply["options"]
    first = page.locator("#hand-answer .panel").first
    expect(first.locator("h3")).to_contain_text(f"Discard {best['card'][:-1]}")
    assert reasons_shown(first) == reply["explanation"][1:3]
    for more in first.get_by_text("More reasons").all():
        more.click()
    assert reasons_shown(first) == reply["explanation"][1:]
    page.get_by_text("6 more").click()
    costs = [float(text.replace("−", "-")) for text in page.locator(".costs b").all_inner_texts()]
    for shown, option in zip(costs, others, strict=True):
        assert abs(shown - (option["expected_points"] - best["expected_points"])) < 0.051
    bars = page.locator(".costs .bar").evaluate_all(
        "bars => bars.map(bar => parseFloat(getComputedStyle(bar, '::before').width) / bar.clientWidth)"
    )
    assert bars == pytest.approx(sorted(bars), abs=0.01)  # Widths are rounded, and some costs are nearly equal.
    assert bars[0] < bars[-1]
    lowest = page.locator(".fan.thrown .card b").inner_text() + page.locator(".fan.thrown .card i").inner_text()
    differs = lowest not in first.locator("h3").inner_text()
    expect(page.get_by_text("The advice throws")).to_have_count(int(differs))
    shaded = page.locator("#hand-grid .likely").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert set(shaded) == {guess["card"] for guess in reply["opponent"]["likely_cards"]}


def test_marks_on_the_deck_become_the_position_and_outlive_a_reload(page):
    page.goto("/")
    page.fill("#hand-text", HAND)
    page.get_by_label("Face-up card").select_option("10H")
    for place, cards in {"Pile": "AD 3S 3S", "They threw": "KH", "They took": "4D 7H"}.items():
        page.get_by_label(place, exact=True).check()
        tap(page, cards)
    expect(notices(page).last).to_contain_text("is in your hand")
    settle(page)
    request, _ = advice_after(page, page.reload)
    assert request["discard_pile"] == ["AD", "KH", "10H"]
    assert request["opponent_discards"] == ["KH", "10H"]
    assert request["opponent_known"] == ["4D"]
    page.get_by_label("Mine").check()
    request, _ = advice_after(page, lambda: tap(page, "10H"))
    assert (request["taken"], request["discard_pile"], request["opponent_known"]) == ("10H", ["AD", "KH"], ["4D"])


def test_the_face_up_card_typed_as_the_eleventh_is_a_take_and_another_leaves_it_on_the_pile(page):
    page.goto("/")
    page.fill("#hand-text", HAND)
    page.get_by_label("Face-up card").select_option("6H")
    settle(page)
    request, reply = advice_after(page, lambda: page.fill("#hand-text", f"{HAND} 6h"))
    assert (request["taken"], request["discard_pile"]) == ("6H", [])
    assert "6H" not in [option["card"] for option in reply["options"]]
    request, _ = advice_after(page, lambda: page.fill("#hand-text", f"{HAND} as"))
    assert (request.get("taken"), request["discard_pile"]) == (None, ["6H"])
    expect(page.locator("#hand-answer")).to_contain_text("Already in the pile: 6♥")


def test_tapping_another_move_says_why_not(page):
    page.goto("/")
    page.fill("#hand-text", f"{HAND} 9D")
    page.get_by_text("6 more").click()
    request, reply = advice_after(page, page.get_by_role("button", name="Discard 8 of hearts").click)
    assert request["compare"] == {"action": "discard", "card": "8H"}
    why_not = page.locator(".why-not")
    expect(why_not.locator(".tag")).to_have_text(reply["comparison"]["grade"].title())
    assert reasons_shown(why_not) == reply["comparison"]["explanation"][:2]
    page.fill("#hand-text", f"{HAND} 8D")
    expect(why_not).to_have_count(0)


def test_only_what_is_sure_reads_100_or_0_percent(page):
    page.goto("/")
    script = "chances => import('./static/js/shared/words.js').then(({ percent }) => chances.map(percent))"
    assert page.evaluate(script, [1, 0.9999, 0.994, 0.004, 0]) == ["100%", ">99%", "99%", "<1%", "0%"]


def test_the_advice_on_a_face_up_card_is_on_the_screen_and_never_for_another_card(page):
    page.goto("/")
    page.fill("#hand-text", HAND)
    page.get_by_label("Face-up card").select_option("KS")
    page.locator("main").evaluate("main => main.scrollTo(0, 0)")
    expect(notices(page)).to_contain_text("Advice: Take K♠")
    with delayed(page, "advice"):
        page.get_by_label("Face-up card").select_option("10D")
        expect(page.locator("#notices")).not_to_contain_text("Advice")
        expect(page.locator(".stale [inert] #hand-advice h3")).to_contain_text("Take K♠")
    expect(page.locator("#notices")).to_contain_text(re.compile("Advice: (Draw from the stock|Take 10♦)"))


def test_with_the_scores_it_plays_for_the_game(page, failing_requests):
    page.goto("/")
    press(page, "Try an example")
    page.get_by_text("The stock and the score").click()
    page.get_by_label("Your score").fill("400")
    expect(fault_beside(page, "#hand-my-score")).to_be_visible()
    page.get_by_text("The stock and the score").click()
    expect(notices(page)).to_contain_text("already reached the target")
    press(page, "Show")
    expect(page.get_by_label("Your score")).to_be_focused()
    page.get_by_label("Your score").fill("90")
    expect(page.locator("#hand-advice")).to_contain_text("% chance of the game")
    expect(page.locator(".costs b")).to_contain_text("%")
