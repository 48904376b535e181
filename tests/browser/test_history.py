"""The history: filing an evening, what the games come to, correcting one, and keeping them all."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ginrummy
from tests.browser.actions import notices, store
from tests.browser.history_actions import (
    KEY,
    club,
    end_evening,
    expect_standings,
    filed,
    fill_storage,
    final,
    game,
    open_history,
    refuse_to_store,
)
from tests.browser.network import settle
from tests.browser.pad_actions import KEY as PAD_KEY
from tests.browser.pad_actions import (
    VERSION_1,
    add_by_points,
    downloaded,
    edit_round,
    expect_totals,
    fill_points,
    import_file,
    open_pad,
    push,
    saved_games,
    stored,
)

FIXTURES = Path(__file__).parent / "fixtures"
THREE_YEARS = [final(1, "2025-06-01", 110, 40), final(2, "2023-06-01", 20, 105), final(3, "2024-06-01", 101, 91)]


def go(page, screen):
    page.locator(f"#to-{screen}").press("Enter")


def test_a_new_evening_files_the_games_with_their_dates_and_undo_takes_them_back(page):
    page.clock.set_fixed_time("2026-03-09T12:00")
    open_pad(page)
    add_by_points(page, 0, 110)
    expect_totals(page, 110, 0)
    page.clock.set_fixed_time("2026-03-16T12:00")
    before = saved_games(page)
    assert json.loads(end_evening(page))["history"] == filed(page) == before
    expect_totals(page, 0, 0)
    go(page, "history")
    expect_standings(page, ("1. Player 1", 1, 0, "+110"), ("2. Player 2", 0, 1, "−110"))
    expect(page.locator(".pad-games b")).to_have_text("Mar 9, 2026")
    push(page, "Undo the new evening")
    assert (saved_games(page), filed(page)) == (before, [])


def test_a_browser_that_promises_to_keep_its_storage_saves_no_file(page):
    page.add_init_script("navigator.storage.persist = navigator.storage.persisted = async () => true")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    open_pad(page, VERSION_1, "gin-rummy.pad")
    expect(page.get_by_text("has agreed not to clear it")).to_be_visible()
    push(page, "New evening")
    push(page, "File the games")
    expect_totals(page, 0, 0)
    assert (len(filed(page)), downloads) == (1, [])


def test_the_game_in_play_can_stay_for_the_next_evening(page):
    open_pad(page)
    add_by_points(page, 0, 110)
    push(page, "New game")
    add_by_points(page, 1, 7)
    expect_totals(page, 0, 7)
    end_evening(page, "File all but the last")
    expect_totals(page, 0, 7)
    assert len(filed(page)) == 1


def test_games_count_by_date_within_the_chosen_stretch(page):
    open_history(page, THREE_YEARS)
    expect_standings(page, ("1. North", 2, 1, "−5"), ("2. South", 1, 2, "+5"))
    expect(page.get_by_role("group", name="The streaks").locator("tbody tr").first).to_have_text("NorthWon 2270")
    expect(page.locator(".history-pairs li")).to_contain_text("North 2–1 SouthSouth is up 5 points.Could be luck")
    page.fill("#history-to", "2024-06-01")
    expect_standings(page, ("1. South", 1, 1, "+75"), ("2. North", 1, 1, "−75"))
    page.fill("#history-from", "2024-06-01")
    expect_standings(page, ("1. North", 1, 0, "+10"), ("2. South", 0, 1, "−10"))
    assert len(json.loads(downloaded(page, "Export, then remove 1 game"))["history"]) == 3
    assert [game["id"] for game in filed(page)] == ["game-1", "game-2"]


def test_the_standings_are_the_engines_for_every_kind_of_game(page):
    def wins(*winners_and_points):
        return [
            {"winner_seat": seat, "outcome": "knock", "final_points": points} for seat, points in winners_and_points
        ]

    captain = [{"name": "", "seats": [0]}, {"name": "Rest", "seats": [1, 2]}]
    three = ("North", "South", "East")
    kinds = [
        game(1, rules={"preset": "hollywood"}, rounds=wins((0, 60), (1, 5), (0, 60), (0, 60), (1, 110), (1, 110))),
        game(2, three, rules={"preset": "classic"}, rounds=wins((0, 40), (2, 10), (2, 95))),  # A shutout is owed.
        game(3, three, rounds=wins((1, 40), (2, 10), (2, 95))),
        game(4, three, teams=captain, rounds=wins((1, 120))),
        game(5, rules={"box_bonus": 50}, rounds=wins((1, 30), (1, 30), (1, 30), (0, 101))),  # Its margin is below 0.
        game(6, rounds=wins((0, 30), (1, 30)), stopped=True),
        game(7, rounds=wins((0, 30))),
    ]
    sheets = []
    for one in kinds:
        names = one["players"]
        rounds = [
            ginrummy.Round(winner_name=names[r["winner_seat"]], final_points=r["final_points"]) for r in one["rounds"]
        ]
        teams = one["teams"] and [ginrummy.Team("North", ["North"]), ginrummy.Team("Rest", ["South", "East"])]
        sides = {"teams": teams} if teams else {"players": names}
        sheets.append(ginrummy.Game(**sides, rounds=rounds, rules=one["rules"], stopped=one.get("stopped")))
        for number, round_ in enumerate(one["rounds"]):
            round_["id"] = str(number)
    players = sorted(ginrummy.match(sheets).players, key=lambda player: player.rank)
    open_history(page, kinds)
    cells = [(f"{p.rank}. {p.name}", p.games_won, p.games_lost, f"{p.net_points:+}".replace("-", "−")) for p in players]
    expect_standings(page, *cells)
    expect(page.locator("#history-standings tbody td:last-child")).to_have_text([str(p.rating) for p in players])
    biggest = page.get_by_role("group", name="The streaks").locator("td:last-child")
    expect(biggest).to_have_text([str(p.biggest_win or "–") for p in players])


def test_a_past_game_is_corrected_and_tonights_game_is_left_alone(page):
    open_pad(page)
    add_by_points(page, 0, 110)
    end_evening(page)
    add_by_points(page, 1, 7)
    go(page, "history")
    page.get_by_role("button", name="Won by Player 1, by 110").press("Enter")
    edit_round(page, 1)
    page.fill("#pad-points", "120")
    go(page, "pad")
    expect_totals(page, 0, 7)
    expect(notices(page)).to_contain_text("has an edit that is not saved")
    push(page, "Show")
    push(page, "Save round")
    expect_totals(page, 120, 0)
    push(page, "Back")
    page.reload()
    expect_standings(page, ("1. Player 1", 1, 0, "+120"), ("2. Player 2", 0, 1, "−120"))


def test_a_game_is_added_by_its_final_score_and_names_stay_text(page):
    open_history(page)
    push(page, "Add a final score")
    page.fill("#pad-name-1", "<b>Zoë</b>")
    page.fill("#pad-final_scores-0", "35")
    page.fill("#pad-final_scores-1", "104")
    page.fill("#pad-date", "2019-12-31")
    push(page, "Back")
    expect_standings(page, ("1. <b>Zoë</b>", 1, 0, "+69"), ("2. Player 1", 0, 1, "−69"))
    expect(page.locator(".pad-games")).to_contain_text("Dec 31, 2019")


def test_a_game_that_cannot_be_scored_holds_up_the_standings_and_can_be_opened(page, failing_requests):
    open_history(page, [*THREE_YEARS, final(4, "2025-07-01", 101, 101)])
    push(page, "Open it")
    page.fill("#pad-final_scores-1", "1")
    push(page, "Back")
    expect_standings(page, ("1. North", 3, 1, "+95"), ("2. South", 1, 3, "−95"))


def test_2000_games_are_scored_once_and_only_a_few_are_drawn(page):
    open_history(page, club(2000, ["North", "South", "East", "West"]))
    expect(page.locator("#history-standings")).to_be_visible(timeout=90_000)
    expect(page.locator(".pad-games li")).to_have_count(30)
    standings, requests = page.locator("#history-standings").inner_text(), []
    page.on("request", lambda request: request.method == "POST" and requests.append(request.post_data))
    page.reload()
    expect(page.locator("#history-standings")).to_have_text(standings, use_inner_text=True)
    assert len([body for body in requests if "sheets" in body]) == 1


def test_with_a_full_storage_the_evening_stays_and_is_saved_as_a_file(page):
    open_pad(page)
    add_by_points(page, 0, 46)
    expect_totals(page, 46, 0)
    refuse_to_store(page, KEY)
    before = saved_games(page)
    assert json.loads(end_evening(page))["games"] == before
    expect(notices(page)).to_contain_text("no room")
    page.reload()
    expect_totals(page, 46, 0)


def test_a_game_that_cannot_be_written_back_to_the_pad_stays_in_the_history(page):
    open_pad(page)
    add_by_points(page, 0, 110)
    end_evening(page)
    refuse_to_store(page, PAD_KEY)
    push(page, "Undo the new evening")
    expect(notices(page)).to_contain_text("no room")
    assert len(filed(page)) == 1


def test_the_kept_replies_give_way_to_a_round_when_storage_is_full(page):
    open_history(page, THREE_YEARS)
    go(page, "pad")
    add_by_points(page, 0, 10)
    expect_totals(page, 10, 0)
    settle(page)
    fill_storage(page)
    add_by_points(page, 0, 20)
    expect_totals(page, 30, 0)
    page.reload()
    expect_totals(page, 30, 0)
    assert len(filed(page)) == 3


@pytest.mark.parametrize("text", ['{"version": 1, "games": [{"id', '{"version": 99, "games": []}'])
def test_a_history_that_cannot_be_read_is_reported_and_kept(page, text):
    store(page, KEY, text)
    open_history(page)
    push(page, "Add a final score")
    page.fill("#pad-final_scores-0", "35")
    push(page, "Back")
    assert downloaded(page, "Save a copy") == stored(page, KEY) == text
    assert len(json.loads(stored(page, f"{KEY}.2"))["games"]) == 1


@pytest.mark.parametrize("way", ["storage", "file"])
def test_the_history_and_the_pad_of_1_3_open_whole(page, way):
    storage = json.loads((FIXTURES / "storage-1.3.json").read_text(encoding="utf-8"))
    for key, value in storage.items() if way == "storage" else ():
        store(page, key, value)
    open_history(page)
    if way == "file":
        import_file(page, (FIXTURES / "pad-file-v3.json").read_text(encoding="utf-8"))
    expect_standings(page, ("1. South", 2, 1, "+31"), ("2. North", 1, 2, "−31"))
    go(page, "pad")
    expect_totals(page, 530, 400)
    expect(page.locator("#pad-form-title")).to_have_text("Add the settled round")


def test_on_paper_there_are_the_standings_and_no_controls(page):
    open_history(page, THREE_YEARS)
    expect(page.locator(".history-charts svg")).to_have_count(2)
    page.emulate_media(media="print")
    expect(page.locator(":is(button, input, nav):visible")).to_have_count(0)
    assert page.locator("main").evaluate("main => main.scrollHeight === main.clientHeight")


def test_more_games_than_a_match_takes_are_counted_from_the_latest(page):
    open_history(
        page, [final(0, "2019-01-01", 0, 999), *(final(number, "2020-01-01", 1, 0) for number in range(1, 2001))]
    )
    expect_standings(page, ("1. North", 2000, 0, "+2000"), ("2. South", 0, 2000, "−2000"))
    expect(page.locator("#history-standings")).to_contain_text("Only the latest 2000 games")


def test_an_unfinished_game_takes_a_round_of_its_own_and_can_go_back_to_the_pad(page):
    open_history(page, [game(1, rounds=[{"id": "1", "outcome": "dead"}])])
    go(page, "pad")
    fill_points(page, 1, 33)
    go(page, "history")
    page.get_by_role("button", name="Not finished after 1 round").press("Enter")
    push(page, "Add a round")
    add_by_points(page, 0, 20)
    expect_totals(page, 20, 0)
    push(page, "Play on at the pad")
    push(page, "Add round")
    expect_totals(page, 20, 33)
    assert filed(page) == []


def test_a_record_at_hollywood_is_no_test_of_luck(page):
    sweep = [{"id": str(at), "winner_seat": 0, "outcome": "knock", "final_points": 110} for at in range(3)]
    open_history(page, [game(number, rules={"preset": "hollywood"}, rounds=sweep) for number in range(2)])
    expect(page.locator(".history-pairs li")).to_contain_text("North 6–0 South")
    expect(page.locator(".history-pairs small")).to_contain_text("no test of luck")
