"""More than two players, several games, and settling up."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import fault_beside, start_with_rules, type_hands
from tests.browser.network import delayed
from tests.browser.pad_actions import (
    VERSION_2,
    add_by_count,
    add_by_points,
    choose,
    downloaded,
    edit_round,
    expect_totals,
    fill_count,
    fill_points,
    open_pad,
    payments,
    push,
    rows,
)
from tests.samples import DEFENDER, KNOCKER


def test_three_players_take_turns_to_sit_out(page):
    open_pad(page)
    choose(page, "kind", "three")
    expect(page.locator(".player").last).to_contain_text("Sits out")
    add_by_count(page, 0, 2, 22)
    expect_totals(page, 20, 0, 0)
    expect(page.locator(".player .tag")).to_have_text(["", "Sits out", "Deals next"])
    add_by_count(page, 1, 0, 80)
    expect(page.locator("#pad-form .fault")).to_have_text("Choose who they played against.")
    choose(page, "opponent", 2)
    push(page, "Add round")
    expect_totals(page, 20, 105, 0)
    expect(rows(page).last).to_contain_text("Player 1 out")
    expect(payments(page)).to_have_text(["Player 3 pays Player 2 125 points", "Player 1 pays Player 2 65 points"])


def test_a_shutout_among_three_is_shown_where_it_is_paid(page):
    start_with_rules(page, shutout_bonus=100)
    open_pad(page)
    choose(page, "kind", "three")
    expect(page.locator(".player").last).to_contain_text("Sits out")
    add_by_points(page, 1, 10)
    expect_totals(page, 0, 10, 0)
    add_by_points(page, 2, 110)
    expect(page.locator(".sheet .owed td")).to_have_text(["100", "", ""])
    expect(payments(page)).to_have_text(["Player 1 pays Player 3 220 points", "Player 2 pays Player 3 90 points"])
    assert '"Shutout owed","Player 1",100,,,"Player 3"' in downloaded(page, "Export CSV")


@pytest.mark.parametrize(
    ("names", "key"),
    [
        (["Michael", "Michelle"], []),
        (["Christopher", "Christophe"], ["Chr: Christopher · Che: Christophe"]),
        (["Michael", "Michelle", "Mick"], ["Ml: Michael · Me: Michelle · Mk: Mick"]),
    ],
)
def test_hollywood_cuts_no_figure_or_name_on_a_phone(page, names, key):
    wins = [{"winner_seat": 1, "opponent_seat": 0, "outcome": "gin", "final_points": 115, "id": "a"}]
    game = {"id": "a", "players": names, "teams": None, "first_dealer_seat": 0, "rules": {"preset": "hollywood"}}
    open_pad(page, json.loads(VERSION_2) | {"games": [game | {"rounds": wins}], "undo": []})
    expect(page.locator(".sheet tfoot")).to_be_visible()
    expect(payments(page).first).to_be_visible()
    expect(page.locator(".sheet caption")).to_have_text(key)
    cut = """things => things.filter(thing => thing.scrollWidth > thing.clientWidth && thing.clientWidth > 1)
        .map(thing => thing.textContent)"""
    assert page.locator(".pad :is(th, td, bdi, .name, .segments span), #open-rules").evaluate_all(cut) == []


def test_partners_tables_are_netted_and_one_may_be_a_settled_round(page, failing_requests):
    open_pad(page)
    choose(page, "kind", "partners")
    fill_points(page, 0, 16)
    fill_count(page, 0, 3, 99, table="-2")
    push(page, "Add round")
    expect(page.locator("#pad-objection")).to_contain_text("Player 1 is at two tables.")
    choose(page, "seat-2", 2)
    push(page, "Add round")
    expect(fault_beside(page, "#pad-defender-2")).to_contain_text("98")
    page.fill("#pad-defender-2", "15")
    push(page, "Add round")
    expect_totals(page, 28, 0)

    fill_points(page, 0, 7)
    type_hands(page, KNOCKER, DEFENDER)
    push(page, "Add to the score pad")
    choose(page, "seat-2", 3)
    push(page, "Add round")
    expect_totals(page, 28, 11)
    expect(rows(page).last).to_contain_text("Player 1 +7 · Player 4 +18")
    edit_round(page, 1)
    push(page, "Leave out table 2")
    push(page, "Save round")
    expect_totals(page, 16, 11)
    push(page, "Change partners")
    expect(page.locator(".player .name")).to_have_text(["Player 1 & Player 4", "Player 3 & Player 2"])


def test_an_undercut_is_credited_to_the_partner_who_made_it(page):
    open_pad(page)
    choose(page, "kind", "partners")
    fill_count(page, 0, 9, 3)
    fill_count(page, 2, 1, 5, table="-2")
    push(page, "Add round")
    expect(page.locator("#pad-doubt")).to_contain_text("Who undercut Player 1 in round 1?")
    expect(page.locator("#pad-doubt button")).to_have_text(["Player 2", "Player 4", "Leave it"])
    push(page, "Player 4")
    edit_round(page, 1)  # The answer outlasts an edit.
    fill_count(page, 0, 9, 2)
    fill_points(page, 1, 90, table="-2")
    push(page, "Save round")
    expect_totals(page, 0, 32 + 90)
    expect(page.locator("#pad-doubt")).to_have_count(0)
    tally = page.locator("#pad-tally:not(.old) tbody")
    expect(tally.locator("th")).to_have_text(["Player 2", "Player 4", "Player 1", "Player 3"])
    expect(tally.locator("td:nth-of-type(4)")).to_have_text(["0", "1", "0", "0"])


def test_a_newcomer_is_not_asked_about_again_and_keeps_their_own_account(page):
    open_pad(page)
    add_by_points(page, 0, 110)
    expect_totals(page, 110, 0)
    push(page, "New game")
    page.get_by_label("Second player").fill("Cy")
    expect(page.get_by_text("Did Cy play earlier as Player 2?")).to_be_visible()
    push(page, "No")
    page.reload()
    expect(payments(page)).to_have_text(["Player 2 pays Player 1 110 points"])
    expect(page.get_by_text("play earlier as")).to_have_count(0)


def test_a_captain_settles_with_each_opponent_at_the_stake(page, failing_requests):
    start_with_rules(page, target=50)
    open_pad(page)
    choose(page, "kind", "captain")
    add_by_points(page, 2, 10)
    add_by_points(page, 0, 60)
    expect_totals(page, 60, 10)
    page.fill("#pad-stake", "five")
    expect(fault_beside(page, "#pad-stake")).to_be_visible()
    with delayed(page, "match"):
        page.fill("#pad-stake", "0,05")
        expect(page.locator("#pad-tally.old")).to_contain_text("Last tally")
    expect(payments(page)).to_have_text(["Player 2 pays Player 1 2.50", "Player 3 pays Player 1 2.50"])
    push(page, "Next captain")
    expect(page.locator(".player .name")).to_have_text(["Player 2", "Player 3 & Player 1"])
    page.get_by_label("The captain").fill("West")
    push(page, "Yes, rename in every game")
    expect(payments(page).first).to_have_text("West pays Player 1 2.50")


def test_csv_has_the_rounds_totals_and_payments_and_no_formula(page):
    name = '=1+1,\\"x\\";@A1'
    open_pad(page, VERSION_2.replace("North", name))
    expect(payments(page)).to_have_count(2)
    table = list(csv.DictReader(io.StringIO(downloaded(page, "Export CSV").removeprefix("\ufeff"))))
    safe = "'=1+1,\"x\";'@A1"
    said = [(row["Game"], row["Round"], row["Entry"], row["Name"], row["Points"]) for row in table]
    assert ("1", "2", "Gin", safe, "55") in said
    assert ("2", "", "Winning total", "East", "60") in said
    assert ("3", "", "Total so far", "They", "0") in said
    assert [(row["Name"], row["Paid to"], row["Amount"]) for row in table if row["Entry"] == "Payment"] == [
        ("South", safe, "5.25"),
        ("South", "East", "5.00"),
    ]
