"""On Hand and Round, what is entered stays until it is removed, and Undo restores the state before the last action."""

import json
import random
from collections import Counter

import pytest

from tests.browser.actions import choose_rules, store
from tests.browser.network import settle
from tests.samples import DEFENDER, KNOCKER

ACTIONS = 28
# These say what the next tap will mean, or where a link came from. They hold nothing that was entered.
AIMS = ("marking", "picking", "correcting", "opened", "mayBeCut")
CARD_BOXES = ("text", "knocker", "defender")
FRESH_STARTS = ("Clear", "Try an example", "Deal me a hand")
# What else a field may change: a choice that it contradicts, when a count was made, or the seats in the moves.
CHANGES_TOO = {
    "faceUp": {"taken", "offer"},
    "taken": {"faceUp", "marks"},
    "stock": {"countedBeforeDraw"},
    "seat": {"moves"},
    "offer": {"moves"},
}
RULES = [("standard", {}), ("modern", {}), ("oklahoma", {}), ("standard", {"hand_size": 7}), ("classic", {})]
# The second is refused, as it would be after a card was corrected.
PLAYED = ["draw AH", "discard 6C", "take 6C", "discard 8C", "draw 4D", "discard 4D", "draw", "discard 2S"]
MOVES = [
    {"player": "dealer" if index % 4 > 1 else "non_dealer", "action": action, "card": card or None}
    for index, (action, _, card) in enumerate(move.partition(" ") for move in PLAYED)
]
MARKS = [{"card": "3S", "place": "pile"}, {"card": "4C", "place": "took"}, {"card": "QH", "place": "threw"}]
STARTS = {
    "dealt": ("hand", {"text": KNOCKER, "fromDeal": True, "seat": "non_dealer", "upcard": "9C", "moves": MOVES}),
    "joined": ("hand", {"text": KNOCKER, "marks": MARKS, "faceUp": "9C", "myScore": "35"}),
    "settled": ("round", {"knocker": KNOCKER, "defender": DEFENDER, "claim": "23", "layoffs": "6H 9S"}),
}

CONTROLS = """() => [...document.querySelectorAll(':is(.view, #notices) :is(button, summary, select, input)')]
    .filter(control => control.checkVisibility() && !control.readOnly)
    .filter(control => !control.closest('[inert], .camera, :disabled, [aria-disabled=true]'))
    .filter(control => !['Copy', 'Add to the score pad'].includes(control.textContent))"""
DESCRIBE = """controls => controls.map(control => ({
    kind: control.dataset.card ? 'card' : control.matches('input, select') ? control.type : 'button',
    name: control.dataset.card ?? control.textContent,
    options: control.options?.length,
    numeric: control.inputMode === 'numeric',
}))"""
ON_SHOW = """() => [...document.querySelectorAll('.entry :is(input[id], select, [data-card], section, ol)')]
    .map(part => [part.id, part.value || part.textContent, part.dataset.badge?.replace(/.*%/, '') || ''].join())"""


def entered(entry):
    """Each card, mark, move and value, as (field, what)."""
    found = Counter()
    for field, value in entry.items():
        if field not in AIMS and value:
            parts = value.upper().split() if field in CARD_BOXES else value if isinstance(value, list) else [value]
            found.update((field, json.dumps(part)) for part in parts)
    return found


def without_seats(moves):
    return [move | {"player": None} for move in moves]


class Player:
    """Taps what is on the screen, and remembers every state that Undo and Redo must bring back."""

    def __init__(self, page, screen, seed):
        self.page, self.key, self.chance = page, f"gin-rummy.{screen}", random.Random(seed)
        self.module = f"./static/js/{screen}/state.js"
        self.earlier, self.later, self.log = [], [], []

    def entry(self):
        settle(self.page)
        return self.page.evaluate("key => import(key).then(({ store }) => store.get())", self.module)

    def state(self):
        return self.entry(), self.page.evaluate(ON_SHOW)

    def travel(self, name):
        self.page.get_by_role("button", name=name, exact=True).press("Enter")

    def reload(self):
        before = self.state()
        self.page.reload()
        self.page.locator(".view").wait_for()
        assert self.state() == before, self.log

    def change_rules(self):
        before, (preset, numbers) = self.entry(), self.chance.choice(RULES)
        choose_rules(self.page, preset, **{"hand_size": 10} | numbers)
        assert self.entry() == before, self.log

    def tap(self):
        controls = self.page.evaluate_handle(CONTROLS)
        found = list(enumerate(controls.evaluate(DESCRIBE)))
        # By kind first, or the deck would get nearly every tap. Buttons are of many sorts, so they count twice.
        kinds = sorted({about["kind"] for _, about in found})
        kind = self.chance.choice([*kinds, *(kind for kind in kinds if kind in ("card", "button"))])
        index, about = self.chance.choice([each for each in found if each[1]["kind"] == kind])
        control, name = controls.get_property(str(index)).as_element(), about["name"]
        self.log.append(name if kind in ("card", "button") else control.get_attribute("id"))
        before = self.state()
        refused = self.page.locator("#hand-refused").count()
        self.page.keyboard.press("Shift")  # Or a tap on the spot of the last would be dropped as a double tap.
        if kind == "text":
            self.type_in(control, about["numeric"])
        elif kind == "select-one":
            control.select_option(index=self.chance.randrange(about["options"]))
        else:
            control.click(force=True)
        self.page.get_by_role("button", name="Dealing…").wait_for(state="detached")
        if name in ("Undo", "Redo"):
            self.check_travel(before[0], name)
        elif entered(before[0]) != entered(self.entry()) or self.steps() > len(self.earlier):
            self.check_losses(before[0], kind, name, refused)
            self.check_undo(before, typed=kind == "text")
            if name in FRESH_STARTS:  # Or few taps would meet a screen with much to lose.
                after = self.entry()
                self.travel("Undo")
                self.check_travel(after, "Undo")

    def type_in(self, box, numeric):
        box.focus()
        self.page.keyboard.press("End")
        if not numeric and self.chance.random() < 0.5:
            self.page.keyboard.type(" " + self.chance.choice(["3C", "JD", "6S"]))
        else:
            for key in [self.chance.choice("123")] if numeric else ["Backspace"] * 3:
                self.page.keyboard.press(key)
        box.evaluate("box => box.blur()")

    def steps(self):
        return self.page.evaluate("key => JSON.parse(sessionStorage[key] ?? '{}').earlier?.length ?? 0", self.key)

    def check_travel(self, before, name):
        source, other = (self.earlier, self.later) if name == "Undo" else (self.later, self.earlier)
        assert entered(self.entry()) == entered(source.pop()), self.log
        other.append(before)

    def check_losses(self, before, kind, name, refused):
        after = self.entry()
        lost = list((entered(before) - entered(after)).elements())
        changed = {field for field in before if field not in AIMS and before[field] != after[field]}
        if name in FRESH_STARTS:
            return
        if name in ("Follow a round", "Next round", "New game"):
            assert after["myScore"] or not before["myScore"], self.log
        elif kind in ("text", "select-one", "radio"):
            assert any(changed <= {field, *CHANGES_TOO.get(field, ())} for field in changed), self.log
            assert without_seats(after.get("moves", [])) == without_seats(before.get("moves", [])), self.log
        elif name in ("Remove", "Remove it", "Take it out", "Lay off too") or refused:
            assert max(Counter(field for field, _ in lost).values(), default=0) <= 1, self.log
        else:
            assert all(name in what for _, what in lost), (lost, self.log)

    def check_undo(self, before, typed):
        after = self.state()
        self.earlier.append(before[0])
        self.later.clear()
        if self.page.locator("#notices").get_by_text("Take it out").count() and self.chance.random() < 0.5:
            return  # Undo would take the offer away.
        self.travel("Undo")
        if typed:  # Entering a box may have changed what the next tap means.
            assert entered(self.entry()) == entered(before[0]), self.log
        else:
            assert self.state() == before, self.log
        self.travel("Redo")
        assert self.state() == after, self.log


@pytest.mark.parametrize(("start", "seed"), [("dealt", 1), ("joined", 2), ("settled", 3)])
def test_nothing_entered_is_lost_and_every_action_can_be_undone(page, failing_requests, start, seed):
    screen, entry = STARTS[start]
    store(page, f"gin-rummy.{screen}", {"version": 3, "entry": entry})
    page.route("**/v1/deal", lambda sent: sent.continue_(post_data=sent.request.post_data_json | {"seed": seed}))
    page.goto(f"/#{screen}")
    page.locator(".view").wait_for()
    player = Player(page, screen, seed)
    first = player.entry()
    for _ in range(ACTIONS):
        [action] = player.chance.choices([player.tap, player.reload, player.change_rules], [18, 1, 1])
        player.log.append(action.__name__)
        action()
    assert len(player.earlier) >= 6, player.log
    for _ in player.earlier:
        player.travel("Undo")
    assert entered(player.entry()) == entered(first)
