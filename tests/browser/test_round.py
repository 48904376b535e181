import pytest
from playwright.sync_api import expect

from tests.browser.actions import fault_beside, notices, press, tap, type_hands, verdict
from tests.browser.network import delayed
from tests.browser.pad_actions import choose, expect_totals, push
from tests.samples import DEFENDER, GIN, KNOCKER, TWO_WAYS


def lay_down(page, melds):
    page.get_by_text("How did the knocker lay down?").click()
    page.fill("#laydown-text", melds)


def test_tapping_both_hands_settles_the_round_and_a_claim(page):
    page.goto("/#round")
    tap(page, KNOCKER)
    tap(page, "7H")
    expect(notices(page)).to_contain_text("is in the knocker's hand")
    tap(page, DEFENDER)
    expect(verdict(page)).to_contain_text("18 pointsThe knocker scoresKnock: 26 − 8 = 18")
    run = page.locator(".fan:has(.laid-off) .card")
    expect(run.locator("b")).to_have_text(["5", "6", "7", "8", "9", "10", "J"])
    expect(run.first).to_have_attribute("aria-label", "5 of hearts, laid off")

    judgment = page.locator("#claim-verdict")
    page.get_by_label("They say it's").fill("23")
    expect(judgment).to_contain_text("No: the knocker scores 18.Where 23 points may come from:")
    expect(judgment).to_contain_text("is not laid off")
    expect(notices(page)).to_contain_text("The claim is wrong.")
    page.get_by_label("They say it's").fill("18")
    expect(judgment).to_have_text("That is right.")
    with delayed(page, "dispute"):
        page.select_option("#claim-winner", "defender")
        expect(judgment.locator(".stale [inert]")).to_have_text("That is right.")
    expect(judgment).to_have_text("The points are right, but they go to the knocker.")


def test_a_card_typed_into_both_hands_is_refused(page):
    type_hands(page, KNOCKER, "7h 2d")
    expect(fault_beside(page, "#defender-text")).to_contain_text("knocker's hand too")


def test_saying_how_the_knocker_laid_down_changes_the_winner(page, failing_requests):
    type_hands(page, **TWO_WAYS)
    expect(verdict(page)).to_contain_text("3 pointsThe knocker scores")
    page.get_by_label("Undercut: 28 points to the defender").check()
    expect(verdict(page)).to_contain_text("28 pointsThe defender scores")
    page.fill("#laydown-text", "2d 3d kd")
    expect(fault_beside(page, "#laydown-text")).to_contain_text("not in the hand")
    expect(page.locator(".stale:has([inert] .verdict) .pending")).to_have_text("No ruling yet")
    page.get_by_label("(assumed)").check()
    expect(verdict(page)).to_contain_text("3 points")


def test_the_strip_follows_the_lay_down_and_does_not_follow_to_the_pad(page):
    type_hands(page, **TWO_WAYS)
    page.get_by_label("Undercut: 28 points to the defender").check()
    expect(page.locator("#notices")).to_contain_text("28 points")
    page.get_by_label("(assumed)").check()
    page.evaluate("new Promise(done => setTimeout(done, 50))")  # The strip is drawn again just after a click.
    expect(page.locator("#notices")).to_contain_text("Knock: 3 points")
    page.click("#to-pad")
    expect(page.locator("#pad-form")).to_be_visible()
    page.evaluate("new Promise(done => setTimeout(done, 50))")
    expect(page.locator("#notices")).to_have_text("")


@pytest.mark.parametrize(
    ("knocker", "typed", "headings", "said", "points"),
    [
        pytest.param(
            KNOCKER,
            {"defender-melds": "qc qd qs, 9s 10s jh", "defender-layoffs": "6h 5h"},
            ["A false meld"],
            "What tables usually do: The score is corrected",
            28,
            id="the defender's false meld",
        ),
        pytest.param(
            KNOCKER,
            {"laydown-text": "7h 8h 9h 10h, kc kd ks, as 2c 5c"},
            ["A false meld"],
            "it would have been: Gin",
            18,
            id="the knocker's false meld",
        ),
        pytest.param(
            KNOCKER,
            {"defender-layoffs": "6h 5h jh 9s", "knocker-count": "7"},
            ["A layoff that does not fit", "A miscount"],
            "The knocker declared 7 deadwood",
            18,
            id="a wrong layoff and a miscount",
        ),
        pytest.param(GIN, {"defender-layoffs": "jh"}, ["A layoff that does not fit"], "gin", 72, id="against gin"),
    ],
)
def test_an_irregular_round_is_ruled_on_and_goes_to_the_pad_mended(page, knocker, typed, headings, said, points):
    type_hands(page, knocker, DEFENDER)
    page.get_by_text("How did the knocker lay down?").click()
    page.get_by_text("A wrong layoff, meld or count?").click()
    for field, text in typed.items():
        page.fill(f"#{field}", text)
    found = page.locator(".answer:not(.stale) #round-irregularities")
    expect(found).to_contain_text(said)
    assert sorted(found.locator("h3").all_text_contents()) == headings
    expect(verdict(page)).to_contain_text(f"{points} pointsThe knocker scores")
    push(page, "Add to the score pad")
    choose(page, "seat", 0)
    push(page, "Add round")
    expect_totals(page, points, 0)


def test_an_illegal_knock_says_what_happens_next_and_a_typo_shows_at_its_field(page, failing_requests):
    type_hands(page, KNOCKER.replace("AS", "6C"), DEFENDER)
    expect(page.locator("#round-irregularities .remedy")).to_contain_text("play usually goes on")
    page.get_by_text("A wrong layoff, meld or count?").click()
    page.fill("#defender-count", "lots")
    expect(fault_beside(page, "#defender-count")).to_contain_text("lots")
    expect(fault_beside(page, "#defender-text")).to_have_count(0)


def test_an_old_ruling_cannot_be_copied_or_saved_and_the_new_one_shows_at_the_field(page):
    type_hands(page, KNOCKER, DEFENDER)
    keeping = [page.get_by_role("button", name=name) for name in ("Copy", "Add to the score pad")]
    for route, change in [
        ("cards", lambda: page.fill("#defender-text", DEFENDER.replace("3D", "2♦"))),
        ("dispute", lambda: lay_down(page, "kc kd ks")),
    ]:
        expect(keeping[1]).to_be_enabled()
        with delayed(page, route):
            change()
            assert [button.is_disabled() for button in keeping] == [True, True]
            expect(page.get_by_label("Link to this ruling")).to_have_value("")
            expect(page.locator(".stale [inert] .verdict")).to_have_count(1)
    expect(page.locator("#laydown-text-hint")).to_have_text("Illegal knock: no score")
    expect(page.locator("#laydown-text-hint")).to_be_in_viewport()


def test_changing_a_card_keeps_the_declared_melds(page, failing_requests):
    type_hands(page, KNOCKER, DEFENDER)
    lay_down(page, "kc kd ks, 7h 8h 9h 10h")
    with delayed(page, "dispute"):
        page.get_by_label("Tap the knocker's").check()
        tap(page, "5C 3C")
    expect(verdict(page)).to_contain_text("20 points")
    expect(page.locator("#laydown-text")).to_have_value("kc kd ks, 7h 8h 9h 10h")
    tap(page, "KS 4C")
    expect(notices(page)).to_contain_text("not in the hand")
    expect(fault_beside(page, "#knocker-text")).to_have_count(0)


def test_the_card_that_the_knocker_threw_can_be_said_and_goes_in_the_link(page):
    type_hands(page, f"{KNOCKER} 3C", DEFENDER)
    expect(verdict(page)).to_contain_text("20 points")
    with delayed(page, "dispute"):
        page.get_by_label("The card that the knocker threw").select_option("AS")
        expect(page.get_by_role("button", name="Copy")).to_be_disabled()
    expect(verdict(page)).to_contain_text("16 points")
    link = page.get_by_label("Link to this ruling").input_value()
    press(page, "Clear")
    expect(page).to_have_url("/#round")
    page.goto(link)
    expect(verdict(page)).to_contain_text("16 points")


def test_a_half_entered_round_with_a_typo_outlives_a_reload_and_clear_can_be_undone(page):
    with delayed(page):
        type_hands(page, KNOCKER, "5h 6x")
        page.reload()
        expect(page.locator("#defender-text")).to_have_value("5h 6x")
        press(page, "Clear")
        expect(page.locator("#knocker-text")).to_have_value("")
        press(page, "Undo")
    expect(page.locator("#knocker-text")).to_have_value(KNOCKER)
    expect(fault_beside(page, "#defender-text")).to_contain_text("6x")


def test_melds_need_no_commas_and_a_doubt_about_them_is_said(page, failing_requests):
    type_hands(page, KNOCKER, DEFENDER)
    lay_down(page, "7h 8h 9h kc kd as")
    expect(fault_beside(page, "#laydown-text")).to_contain_text("not clear where each meld ends")
    page.fill("#laydown-text", "7h 8h 9h 10h and kc kd ks")
    expect(page.locator("#laydown-text-hint")).to_have_text("Knock: 18 points to the knocker")


def test_the_layoffs_start_as_the_best_play_and_good_ones_are_not_dropped_unseen(page):
    type_hands(page, KNOCKER, DEFENDER)
    page.get_by_text("A wrong layoff, meld or count?").click()
    box, result = page.locator("#defender-layoffs"), page.locator("#declared-result")
    box.press("End")
    box.press_sequentially(" 9s")
    expect(result).to_have_text("A layoff that does not fit. Knock: 18 points to the knocker")
    box.clear()
    box.press_sequentially("9s")
    expect(result).to_contain_text("39 points")
    press(page, "Lay off too")
    expect(result).to_have_text("A layoff that does not fit. Knock: 18 points to the knocker")
