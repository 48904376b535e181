"""Each screen's main job in WebKit, the engine of every browser on an iPhone.

Playwright cannot drive Debian's WebKitGTK, so these tests use Selenium. It has no headless mode, so they start Xvfb.
"""

import json
import os
import shutil
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.play_actions import KEY, LOSING, QUICK_KNOCK
from tests.samples import DEFENDER, KNOCKER

PATIENCE_S = 60
# The page drops a tap on the same spot within half a second of one that changed what is there.
BETWEEN_TAPS_S = 0.6


@pytest.fixture(scope="module")
def display():
    if not all(map(shutil.which, ("Xvfb", "WebKitWebDriver"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These need Debian's webkit2gtk-driver and xvfb.")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture(scope="module")
def webkit(display):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
    with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
        driver.set_window_size(400, 800)
        yield driver


class Player:
    """Each step waits until it can be done."""

    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def _until(self, condition, what):
        return WebDriverWait(self.driver, PATIENCE_S, 0.1, [WebDriverException]).until(condition, what)

    def open(self, screen):
        self.driver.get(f"{self.url}/#{screen}")
        self.sees(f"#{screen}-view", "")

    def _tap(self, by, selector):
        def tapped(driver):
            element = driver.find_element(by, selector)
            driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
            return element.is_enabled() and element.click() is None

        time.sleep(BETWEEN_TAPS_S)
        self._until(tapped, f"Could not tap {selector}")

    def tap(self, selector):
        self._tap(By.CSS_SELECTOR, selector)

    def press(self, label):
        self._tap(By.XPATH, f'//*[self::button or self::summary][starts-with(normalize-space(), "{label}")]')

    def choose(self, label, value):
        self._tap(By.XPATH, f'//select[@id = //label[. = "{label}"]/@for]/option[@value = "{value}"]')

    def type(self, selector, text):
        self.tap(selector)
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(text)

    def sees(self, selector, text):
        def shown(driver):
            return text in driver.find_element(By.CSS_SELECTOR, selector).get_property("textContent")

        self._until(shown, f"{selector} never showed {text!r}")


@pytest.fixture
def player(webkit, server):
    yield Player(webkit, server.url)
    assert (
        webkit.execute_script("const main = document.querySelector('main'); return main.scrollWidth - main.clientWidth")
        == 0
    )
    webkit.execute_script("localStorage.clear(); sessionStorage.clear()")
    webkit.get("about:blank")


def test_hand_gives_advice_and_follows_a_turn(player):
    player.open("hand")
    player.type("#hand-text", "2C 3C 4C 7D 7H QS JS 9D 5S 6S")
    player.choose("Face-up card on offer", "KS")
    player.sees(".answer:not(.stale) #hand-advice", "Take K♠")
    player.press("I took")
    player.tap("#hand-held [data-card='9D']")
    player.sees("#hand-question", "Did they take 9♦")


def test_round_rules_on_a_miscount_and_sends_the_score_to_the_pad(player):
    player.open("round")
    player.type("#knocker-text", KNOCKER)
    player.type("#defender-text", DEFENDER)
    player.sees(".answer:not(.stale) #round-verdict", "18 pointsThe knocker scores")
    player.press("A wrong layoff")
    player.type("#knocker-count", "7")
    player.sees(".answer:not(.stale) #round-irregularities", "A miscount")
    player.press("Add to the score pad")
    player.sees("#pad-form", "Knock: 18 points to the knocker")


def test_the_pad_keeps_a_game_under_chosen_rules_over_a_reload(player):
    player.open("pad")
    player.tap("#open-rules")
    player.choose("Preset", "hollywood")
    player.press("Done")
    player.sees("#open-rules", "Hollywood")
    player.type("#pad-knocker", "0")
    player.type("#pad-defender", "80")
    player.press("Add round")
    player.sees(".board:not(.old) .won", "Won")
    player.driver.refresh()
    player.sees(".pad-payments", "Player 2 pays Player 1 335 points")


def test_history_takes_a_spreadsheet_and_keeps_it_over_a_reload(player):
    player.open("history")
    player.press("Add a spreadsheet")
    player.type("#history-text", Keys.ENTER.join(["North,South", "110,40", "95,105"]))
    player.sees("#history-reading", "It was read as 2 games")
    player.press("Add 2 games")
    player.driver.refresh()
    player.sees(".history-pairs", "North is up 60 points")


def test_play_deals_and_a_knock_is_scored_and_reviewed(player):
    player.open("play")
    player.press("Deal")
    player.sees("#play-hand button", "")
    # A real deal is random, so the saved game is given one that can knock at once.
    player.driver.execute_script(
        """const [key, seed] = arguments;
        const game = JSON.parse(localStorage.getItem(key));
        Object.assign(game.record, { first_dealer_name: "Computer", rounds: [{ seed, moves: [] }] });
        localStorage.setItem(key, JSON.stringify(game));""",
        KEY,
        QUICK_KNOCK,
    )
    player.driver.refresh()
    player.sees("#play-hand [data-card='9H']", "9")
    player.tap("#play-pile")
    player.press("Knock")
    player.sees("#play-verdict", "58")
    player.sees(".chart", "")


def test_a_game_that_the_computer_ends_is_reviewed_and_summed_up(player):
    player.open("play")
    assert player.driver.execute_script("return matchMedia('(prefers-reduced-motion: no-preference)').matches")
    player.driver.execute_script("localStorage.setItem(...arguments)", KEY, json.dumps(LOSING))
    player.driver.refresh()
    player.tap("#play-hand [data-card='JD']")
    player.press("Discard")
    player.sees("#play-over", "The computer wins")
    player.sees("#play-review", "Luck against error")
    player.sees("#play-summary", "You gave up about")
