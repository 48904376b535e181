"""Over random taps on the pad and in History, what was entered stays, and Undo takes back exactly one action."""

import json
import re
from random import Random

import pytest

from tests.browser.actions import type_hands
from tests.browser.history_actions import KEY, final, open_history
from tests.browser.network import settle
from tests.browser.pad_actions import KEY as PAD_KEY
from tests.browser.pad_actions import add_by_points, expect_totals, push, stored
from tests.samples import DEFENDER, KNOCKER

CONTROLS = "main :is(button, input, select):enabled:not([type=file], [inert] *), #to-pad, #to-history"
REMOVES = re.compile(r"Delete|Discard|Undo|Redo|Export, then remove|Enter only the final score")
LEAVES_THE_PAGE = re.compile(r"Import a file|Choose a CSV|Print")
# It opens every fold, and gives each control's kind and name.
LIST = """selector => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  window.controls = [...document.querySelectorAll(selector)];
  return controls.map(control => [control.type, (control.labels?.[0] ?? control).textContent]);
}"""
USE = """([at, text]) => {
  const control = controls[at];
  control.focus();
  if (control.options) control.selectedIndex = Number(text) % control.options.length;
  else if (["text", "date", "textarea"].includes(control.type)) control.value = text;
  else return control.click();
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}"""


def entered(page):
    pad = json.loads(stored(page, PAD_KEY))
    return {name: pad[name] for name in ("games", "stakes", "waiting")} | {
        "history": json.loads(stored(page, KEY))["games"]
    }


def rounds_and_scores(state):
    games = state["games"] + state["history"]
    by_final_score = {game["id"] for game in games if any(game.get("final_scores", ()))}
    return {round_["id"] for game in games for round_ in game["rounds"]} | by_final_score


def last_step(page):
    return [step["id"] for step in json.loads(stored(page, PAD_KEY))["undo"][-1:]]


def travel(page, word):
    page.locator(".pad-undo button", has_text=word).evaluate("button => button.click()")
    settle(page)


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_entered_is_lost_and_undo_is_exact(page, failing_requests, seed):
    random = Random(seed)
    open_history(page, [final(1, "2025-06-01", 110, 40)])
    page.goto("/#pad")
    add_by_points(page, 0, 60)
    expect_totals(page, 60, 0)
    type_hands(page, KNOCKER, DEFENDER)
    push(page, "Add to the score pad")
    page.wait_for_selector(".pad-cards")
    undone = 0
    for tap in range(120):
        if tap % 40 == 39:
            page.reload()
            settle(page)
        before, step = entered(page), last_step(page)
        controls = [
            (at, *each) for at, each in enumerate(page.evaluate(LIST, CONTROLS)) if not LEAVES_THE_PAGE.match(each[1])
        ]
        weights = [
            8 if kind == "submit" or re.search("deadwood|^Points|File the", name) else 1 for _, kind, name in controls
        ]
        [(at, kind, name)] = random.choices(controls, weights)
        page.evaluate(USE, [at, f"202{random.randrange(6)}-01-01" if kind == "date" else str(random.randint(1, 10))])
        settle(page)
        after = entered(page)
        if not REMOVES.match(name):
            assert rounds_and_scores(after) >= rounds_and_scores(before), name
            gained = len(rounds_and_scores(after)) - len(rounds_and_scores(before))
            assert len(after["waiting"]) >= len(before["waiting"]) or gained or name == "Save round", name
        if after != before and last_step(page) != step and not name.startswith(("Undo", "Redo")):
            travel(page, "Undo")
            assert entered(page) == before, name
            travel(page, "Redo")
            assert entered(page) == after, name
            undone += 1
    assert undone >= 15
