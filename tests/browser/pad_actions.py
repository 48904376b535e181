"""What a player does on the score pad."""

from playwright.sync_api import expect


def add_by_count(page, seat, knocker, defender):
    before = page.locator(".sheet tbody tr").count()
    page.check(f"[name=seat][value='{seat}']")
    page.get_by_label("Knocker's deadwood").fill(str(knocker))
    page.get_by_label("Defender's deadwood").fill(str(defender))
    page.get_by_role("button", name="Add round").click()
    expect(page.locator(".sheet tbody tr")).to_have_count(before + 1)


def expect_totals(page, *totals):
    expect(page.locator(".player strong")).to_have_text([str(total) for total in totals])
