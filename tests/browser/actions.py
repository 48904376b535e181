"""What a player does on the page."""

from playwright.sync_api import expect


def tap(page, cards):
    for card in cards.split():
        page.locator(f".view:visible [data-card='{card}']").click()


def verdict(page):
    return page.locator(".view:visible .verdict")


def fault_beside(page, control):
    return page.locator(f".field:has({control}) .fault")


def choose_rules(page, preset, **numbers):
    page.click("#open-rules")
    page.get_by_label("Preset").select_option(preset)
    for name, value in numbers.items():
        page.fill(f"#rule-{name}", str(value))
    page.get_by_role("button", name="Done").click()
    expect(page.locator("#rules")).to_be_hidden()


def add_by_count(page, seat, knocker, defender):
    before = page.locator(".sheet tbody tr").count()
    page.check(f"[name=seat][value='{seat}']")
    page.get_by_label("Knocker's deadwood").fill(str(knocker))
    page.get_by_label("Defender's deadwood").fill(str(defender))
    page.get_by_role("button", name="Add round").click()
    expect(page.locator(".sheet tbody tr")).to_have_count(before + 1)


def expect_totals(page, *totals):
    expect(page.locator(".player strong")).to_have_text([str(total) for total in totals])
