"""Reading a hand from a photo, on Hand and on Round."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.actions import press, tap, verdict
from tests.samples import DEFENDER, KNOCKER, ROOT

EXAMPLES = ROOT / "docs/examples"


def cards_in(box):
    return sorted(box.input_value().split())


def photograph(page, box, name):
    page.locator(f"#{box}-text-photo").set_input_files(EXAMPLES / f"{name}.jpg")
    expect(page.locator("#photo .shot")).to_be_visible()


def toggle(page, card):
    page.locator(f"#photo-grid [data-card='{card}']").click()


def overlap(first, second):
    return all(abs(first[axis] - second[axis]) < first[side] for axis, side in (("x", "width"), ("y", "height")))


def test_a_round_is_settled_from_two_photos_once_their_cards_have_been_seen(page):
    page.goto("/#round")
    for side, cards in (("knocker", KNOCKER), ("defender", DEFENDER)):
        page.locator(f"#{side}-text-photo").set_input_files(EXAMPLES / f"{side}.jpg")
        expect(page.locator("#photo .sighting:not(.unsure)")).to_have_count(10)
        labels = [label.bounding_box() for label in page.locator("#photo .sighting rect").all()]
        assert not any(overlap(*pair) for pair in combinations(labels, 2))
        expect(page.locator(f"#{side}-text")).to_have_value("")
        press(page, "Use them")
        assert cards_in(page.locator(f"#{side}-text")) == sorted(cards.split())
    expect(verdict(page)).to_contain_text("18")
    assert "data:image" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_the_cards_can_be_corrected_and_a_second_photo_adds_to_the_first(page):
    page.goto("/#hand")
    page.locator("#hand-text-photo").set_input_files(EXAMPLES / "knocker.jpg")
    expect(page.locator("#photo-count")).to_contain_text("10 cards")
    page.locator("#photo-grid").get_by_role("button", name="7 of hearts").click()
    expect(page.locator("#photo-count")).to_contain_text("1 still missing")
    page.get_by_role("button", name="Add the 7 of hearts").click()
    page.locator("#photo-more").set_input_files(EXAMPLES / "defender.jpg")
    expect(page.locator("#photo-count")).to_contain_text("20 cards for your hand, which is too many")
    expect(page.get_by_role("button", name="Use them")).to_be_disabled()
    press(page, "Cancel")
    expect(page.locator("#hand-text")).to_have_value("")


def test_a_photo_adds_to_a_hand_that_is_short_and_replaces_one_that_is_whole(page):
    page.goto("/#hand")
    page.fill("#hand-text", "7H 6S")
    photograph(page, "hand", "knocker")
    page.get_by_label("Keep the 2 cards").uncheck()
    expect(page.locator("#photo-count")).to_have_text("10 cards for your hand.")
    page.get_by_label("Keep the 2 cards").check()
    press(page, "Use them")
    assert cards_in(page.locator("#hand-text")) == sorted([*KNOCKER.split(), "6S"])
    photograph(page, "hand", "defender")
    expect(page.locator("#photo")).to_contain_text("The photo replaces the hand.")
    press(page, "Use them")
    assert cards_in(page.locator("#hand-text")) == sorted(DEFENDER.split())


def test_a_card_taken_out_stays_out_and_the_deck_goes_on_with_the_hand_that_is_short(page):
    page.goto("/#round")
    photograph(page, "knocker", "knocker")
    toggle(page, "7H")
    page.locator("#photo-more").set_input_files(EXAMPLES / "knocker.jpg")
    expect(page.locator("#photo .shot")).to_have_count(2)
    expect(page.locator("#photo-count")).to_contain_text("1 still missing")
    press(page, "Use them")
    tap(page, "6S 4S")
    assert cards_in(page.locator("#knocker-text")) == sorted(KNOCKER.replace("7H", "6S").split())
    expect(page.locator("#defender-text")).to_have_value("4S")


def test_an_eleventh_card_is_too_many_for_the_defender_and_back_closes_the_dialog(page):
    page.goto("/#hand")
    page.click("#to-round")
    photograph(page, "defender", "defender")
    toggle(page, "2S")
    expect(page.locator("#photo-count")).to_contain_text("11 cards for the defender's hand, which is too many")
    expect(page.get_by_role("button", name="Use them")).to_be_disabled()
    page.go_back()
    expect(page.locator("#photo")).to_have_count(0)


def test_a_file_that_is_no_photo_is_named_as_such(page):
    page.goto("/#hand")
    page.locator("#hand-text-photo").set_input_files(EXAMPLES / "club.csv")
    expect(page.locator("#photo")).to_contain_text("cannot open that file")
