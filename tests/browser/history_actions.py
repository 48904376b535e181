"""What a player does in History, and histories to start from."""

import json
from datetime import date, timedelta
from random import Random

from playwright.sync_api import expect

from tests.browser.actions import store
from tests.browser.pad_actions import push, stored

KEY = "gin-rummy.history"


def game(number, players=("North", "South"), **fields):
    blank = {"id": f"game-{number}", "players": players, "teams": None, "first_dealer_seat": 0, "rules": {}}
    return {**blank, "rounds": [], **fields}


def final(number, day, *scores, players=("North", "South")):
    return game(number, players, date=day, final_scores=[str(score) for score in scores])


def club(games, people, seed=1):
    """Games of ten rounds by count, a day apart. Each is finished by its rounds, or else stopped."""
    random = Random(seed)

    def round_(at):
        counts = {"knocker": {"deadwood": random.randint(1, 10)}, "defender": {"deadwood": random.randint(11, 24)}}
        return {"id": f"{random.random()}"[2:12], "knocker_seat": random.randrange(2), **counts}

    return [
        game(
            number,
            random.sample(people, 2),
            date=str(date(2020, 1, 1) + timedelta(number)),
            rounds=[round_(at) for at in range(10)],
            stopped=True,
        )
        for number in range(games)
    ]


def open_history(page, games=None):
    if games is not None:
        store(page, KEY, json.dumps({"version": 1, "games": games}, separators=(",", ":")))
    page.goto("/#history")


def filed(page):
    return json.loads(stored(page, KEY) or '{"games": []}')["games"]


def expect_standings(page, *rows, within="#history-standings"):
    """Each row's rank and name, wins, losses and net points."""
    cells = page.locator(f"{within} tbody tr > :not(:last-child)")
    expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def end_evening(page, answer="File the games"):
    """Gives the file that a browser with no promise to keep its storage saves."""
    push(page, "New evening")
    with page.expect_download() as download:
        push(page, answer)
    return download.value.path().read_text(encoding="utf-8")


def fill_storage(page):
    page.evaluate(
        """() => {
          for (let size = 1 << 22, count = 0; size >= 1; size >>= 1) {
            try { while (true) localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch {}
          }
        }"""
    )


def refuse_to_store(page, key):
    page.evaluate(
        """key => {
          const { setItem } = Storage.prototype;
          window.allowStoring = () => Object.assign(Storage.prototype, { setItem });
          Storage.prototype.setItem = function (name, text) {
            if (name === key) throw new DOMException("Full", "QuotaExceededError");
            setItem.call(this, name, text);
          };
        }""",
        key,
    )
