"""What a player does on the page."""

import json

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


def store(page, key, value):
    """Puts text, or a value as JSON, in the page's storage before its first visit, as an earlier visit would have."""
    text = value if isinstance(value, str) else json.dumps(value)
    key, text = json.dumps(key), json.dumps(text)
    page.add_init_script(
        f"location.host && localStorage.getItem({key}) === null && localStorage.setItem({key}, {text})"
    )


def start_with_rules(page, **rules):
    store(page, "gin-rummy.rules", {"version": 1, "rules": rules})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def double_tap(page, control):
    """Two taps on one spot, with time between them for the page to put something else there."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    page.mouse.click(*spot)


def notices(page):
    """What the strip above the navigation shows."""
    return page.locator("#notices .strip")


def type_hands(page, knocker, defender):
    page.goto("/#round")
    page.fill("#knocker-text", knocker)
    page.fill("#defender-text", defender)
