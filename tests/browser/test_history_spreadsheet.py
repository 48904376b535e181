"""A spreadsheet, pasted or chosen, is shown as it was read before the history takes it."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import notices
from tests.browser.history_actions import expect_standings, filed, final, open_history
from tests.browser.pad_actions import add_by_points, downloaded, edit_round, expect_totals, import_file, push

GAMES = "Thursday club\nDate\tNorth\tSouth\n2026-03-05\t110\t40\n2026-03-12\t95\t105\n"


@pytest.fixture(autouse=True)
def form(page):
    open_history(page)
    push(page, "Add a spreadsheet")


def choose_file(page, contents):
    page.set_input_files("#history-file", {"name": "scores", "mimeType": "text/csv", "buffer": contents})


def test_nothing_is_added_until_the_reading_is_accepted_and_nothing_twice(page):
    page.fill("#history-text", GAMES)
    page.reload()
    expect(page.locator("#history-reading")).to_contain_text("Date: DateNorth: PlayerSouth: Player")
    expect(page.locator("#history-reading")).to_contain_text("Line 1: Thursday club")
    expect_standings(page, ("1. North", 1, 1, "+60"), ("2. South", 1, 1, "−60"), within="#history-reading")
    assert filed(page) == []
    push(page, "Add 2 games")
    push(page, "Add a spreadsheet")
    page.fill("#history-text", GAMES + "2026-03-19\t0\t101\n")
    push(page, "Add 1 new game")
    expect_standings(page, ("1. South", 2, 1, "+41"), ("2. North", 1, 2, "−41"))
    push(page, "Undo the spreadsheet")
    assert len(filed(page)) == 2


def test_a_sheet_of_rounds_gives_games_that_can_be_corrected(page):
    page.fill("#history-text", "Round,North,South,Outcome\nBrought forward,10,0,\n1,45,,gin\n2,,,dead\n3,,20,\n4,50,,")
    push(page, "Add 1 game")
    page.get_by_role("button", name="Won by North, by 85").press("Enter")
    expect(page.locator(".sheet tbody small")).to_have_text(["Gin", "", "Knock", "Knock"])
    edit_round(page, 4)
    page.fill("#pad-points", "60")
    push(page, "Save round")
    expect_totals(page, 115, 20)


def test_a_refusal_names_the_forms_fields_and_offers_the_way_on(page, failing_requests):
    page.fill("#history-text", "Date,North,South,Boxes\n3/4/2026,110,40,\n3/5/2026,110,50,")
    push(page, "Set “Boxes” aside")
    expect(page.get_by_role("alert")).to_contain_text("Say which with “Dates”.")
    page.select_option("#history-dates", "mdy")
    push(page, "Add 2 games")
    assert [game["date"] for game in filed(page)] == ["2026-03-04", "2026-03-05"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_is_read_in_its_own_alphabet_which_is_never_guessed(page, encoding):
    choose_file(page, GAMES.replace("North", "Łukasz").replace("\n", "\r\n").encode(encoding))
    if encoding == "cp1250":
        page.select_option("#history-encoding", "windows-1250")
    push(page, "Add 2 games")
    assert filed(page)[0]["players"] == ["Łukasz", "South"]


@pytest.mark.parametrize(
    ("contents", "said"), [(b"PK\3\4\0\0", "Copy its cells"), (b"1," * 2**20, "over 1 MiB")], ids=["zip", "large"]
)
def test_a_file_that_is_no_table_is_refused_with_the_way_on(page, contents, said):
    choose_file(page, contents)
    expect(notices(page)).to_contain_text(said)


def test_a_sheet_that_has_grown_adds_only_what_is_new_and_keeps_corrections(page):
    rounds = "North,South\n110,\n,20\n30,\n"
    page.fill("#history-text", rounds)
    push(page, "Add 2 games")
    page.get_by_role("button", name="Won by North").press("Enter")
    edit_round(page, 1)
    page.fill("#pad-points", "115")
    push(page, "Save round")
    expect_totals(page, 115, 0)
    push(page, "Back")
    push(page, "Add a spreadsheet")
    page.fill("#history-text", rounds + ",90\n")
    push(page, "Add the later rounds of 1 game")
    expect_standings(page, ("1. North", 1, 1, "+35"), ("2. South", 1, 1, "−35"))


def test_a_written_total_that_is_not_the_sum_is_shown(page):
    page.fill("#history-text", "Hand,North,South\n1,17,\n2,,38\n3,40,\nTotal,47,38")
    expect(page.locator("#history-reading .doubt")).to_contain_text("47 for North written down, which should be 57")


def test_a_sheet_that_two_browsers_took_in_counts_once(page):
    files = []
    for _ in range(2):
        page.fill("#history-text", "North,South\n60,\n,20\n50,")
        push(page, "Add 1 game")
        files.append(downloaded(page, "Export a file"))
        push(page, "Undo the spreadsheet")
        push(page, "Add a spreadsheet")
    for text in files:
        import_file(page, text)
        expect(notices(page)).to_contain_text("The file is on the pad")
    page.reload()
    expect_standings(page, ("1. North", 1, 0, "+90"), ("2. South", 0, 1, "−90"))


def take_in(page, text, answer):
    page.fill("#history-text", text)
    push(page, answer)
    push(page, "Add a spreadsheet")


def scores(page):
    return [game["final_scores"] for game in filed(page)]


@pytest.mark.parametrize(
    ("answer", "first", "games"),
    [
        ("Correct 1 game, and add 1 new game", "46", 3),
        ("Only add 1 new game", "40", 3),
        ("Keep both, and add 2 games", "40", 4),
    ],
)
def test_a_score_that_was_corrected_in_the_sheet_is_asked_about(page, answer, first, games):
    take_in(page, GAMES, "Add 2 games")
    take_in(page, GAMES.replace("\t40", "\t46") + "2026-03-19\t0\t101\n", answer)
    assert (scores(page)[0], len(scores(page))) == (["110", first], games)


def test_a_game_that_is_held_as_the_sheet_has_it_is_not_added_again(page):
    typed = [final(1, "2026-03-05", 40, 110, players=["south", "north"])]
    page.evaluate("games => localStorage['gin-rummy.history'] = JSON.stringify({version: 1, games})", typed)
    take_in(page, GAMES, "Add 1 new game")
    assert scores(page) == [["40", "110"], ["95", "105"]]


def test_another_sheet_with_one_score_alike_is_no_correction(page):
    take_in(page, "North,South\n101,40\n30,105", "Add 2 games")
    take_in(page, "North,South\n101,60\n110,15", "Add 2 games")
    assert len(scores(page)) == 4


def test_another_sheet_that_begins_like_an_open_game_is_asked_about(page):
    take_in(page, "North,South\n60,\n50,\n25,", "Add 2 games")
    take_in(page, "North,South\n25,\n,40\n,70", "Keep both, and add 1 game")
    assert [len(game["rounds"]) for game in filed(page)] == [2, 1, 3]


DATED, UNDATED = "Date,North,South\n2026-03-05,110,40\n", "North,South\n110,40\n"
ROUNDS = "North,South,Outcome\n20,,\n,15,\n30,,\n"
CORRECTIONS = {
    "the only row": (DATED, DATED.replace("40", "45")),
    "scores swapped": (DATED + "2026-03-12,95,105", DATED + "2026-03-12,105,95"),
    "a date": (DATED + "2026-03-12,95,105", DATED + "2026-03-13,95,105"),
    "sorted, with no dates": (UNDATED + "95,105\n3,120", "North,South\n3,120\n110,40\n96,105"),
    "a forgotten round": (ROUNDS + "60,,", ROUNDS + ",8,\n60,,"),
    "a round that was there twice": (ROUNDS + "30,,\n60,,", ROUNDS + "60,,"),
    "an outcome": (ROUNDS + "60,,knock", ROUNDS + "60,,gin"),
}


@pytest.mark.parametrize(("before", "after"), CORRECTIONS.values(), ids=CORRECTIONS)
def test_a_corrected_game_is_not_added_as_another(page, before, after):
    page.fill("#history-text", before)
    page.locator("#history-reading .primary").press("Enter")
    push(page, "Add a spreadsheet")
    games = len(filed(page))
    take_in(page, after, "Correct 1 game")
    page.fill("#history-text", after)
    expect(page.locator("#history-reading button")).to_have_text([f"Add all {games} anyway"])
    assert len(filed(page)) == games


def test_a_round_that_was_corrected_in_a_sheet_of_one_game_is_asked_about(page):
    take_in(page, "North,South\n60,\n,20\n50,", "Add 1 game")
    page.fill("#history-text", "North,South\n60,\n,25\n50,")
    expect(page.locator(".doubt li")).to_contain_text(["Round 2: South scored 20", "Round 2: South scored 25"])
    push(page, "Correct 1 game")
    assert [[round_["final_points"] for round_ in game["rounds"]] for game in filed(page)] == [[60, 25, 50]]


@pytest.mark.parametrize(("on_the_pad", "answer"), [(40, "Add the later rounds of 1 game"), (45, "Correct 1 game")])
def test_a_round_that_is_both_on_the_pad_and_in_the_sheet_counts_once(page, on_the_pad, answer):
    rounds = "Hand,North,South\n1,25,\n2,,31\n"
    take_in(page, rounds, "Add 1 game")
    page.get_by_role("button", name="Not finished").press("Enter")
    push(page, "Play on at the pad")
    add_by_points(page, 0, on_the_pad)
    expect_totals(page, 25 + on_the_pad, 31)
    page.goto("/#history")
    take_in(page, rounds + "3,40,\n4,,10", answer)
    page.goto("/#pad")
    expect_totals(page, 65, 41)


def test_dates_with_no_year_are_said_not_to_be_kept(page):
    page.fill("#history-text", "Date,North,South\n3 Jan,110,40\n4 Jan,95,105")
    expect(page.locator("#history-reading")).to_contain_text("Date: Not kept")
