"""An evening goes out to a file and comes back, and no game is paid twice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import notices, start_with_rules
from tests.browser.network import unreachable
from tests.browser.pad_actions import (
    VERSION_1,
    VERSION_2,
    add_by_points,
    choose,
    downloaded,
    edit_round,
    expect_totals,
    import_file,
    open_pad,
    payments,
    push,
    saved_games,
)


def pad_of_1_1(players, round_id, points, stake=""):
    """A pad as 1.1 saved it, where every pad's first game had the same id."""
    win = {"winner_seat": 0, "outcome": "knock", "final_points": points, "id": round_id}
    game = {"id": "first", "players": players, "teams": None, "first_dealer_seat": 0, "rules": {}, "rounds": [win]}
    return json.dumps({"version": 2, "games": [game], "stakes": {"per_point": stake, "third_game_doubles": False}})


def test_an_evening_goes_out_to_a_file_and_comes_back(page):
    open_pad(page, VERSION_2)
    exported = downloaded(page, "Export a file")
    assert json.loads(exported) == {name: json.loads(VERSION_2)[name] for name in ("version", "games", "stakes")}
    push(page, "New evening")
    push(page, "Clear the pad")
    expect_totals(page, 0, 0)
    for text, said in [("[1]", "is damaged"), ('{"version": 3}', "newer version")]:
        import_file(page, text)
        expect(notices(page)).to_contain_text(said)
    import_file(page, exported)
    expect_totals(page, 11, 0)

    import_file(page, VERSION_1)
    push(page, "Add 1 game")
    expect(page.locator(".pad-games small").nth(2)).to_have_text("North 45, South 71")
    expect_totals(page, 11, 0)  # The game in play is still in play.
    import_file(page, exported)
    expect(page.locator("#pad-asking")).to_contain_text("none that the pad lacks")
    expect(page.locator("#pad-asking button")).to_have_text(["Replace the pad", "Cancel"])
    push(page, "Replace the pad")
    assert [game | {"id": ""} for game in saved_games(page)] == [
        game | {"id": ""} for game in json.loads(VERSION_2)["games"]
    ]
    push(page, "Undo the import")
    assert len(saved_games(page)) == 4


@pytest.mark.parametrize("begun_by_1_1", [False, True], ids=["new pad", "pad of 1.1"])
def test_a_game_that_was_corrected_after_its_export_is_asked_about(page, begun_by_1_1):
    open_pad(page, pad_of_1_1(["Player 1", "Player 2"], "vi28dvcsq9", 110) if begun_by_1_1 else None)
    if not begun_by_1_1:
        add_by_points(page, 0, 110)
    expect_totals(page, 110, 0)
    exported = downloaded(page, "Export a file")
    edit_round(page, 1)
    page.fill("#pad-points", "101")
    push(page, "Save round")
    for keep, owed in [("ours", 101), ("theirs", 110), ("both", 211)]:
        import_file(page, exported)
        expect(page.locator("#pad-asking")).to_contain_text("Round 1: Player 1 scored 101")
        expect(page.locator("#pad-asking")).to_contain_text("Round 1: Player 1 scored 110")
        choose(page, "keep-0", keep)
        push(page, "Merge them")
        expect(payments(page)).to_have_text([f"Player 2 pays Player 1 {owed} points"])
        if keep == "theirs":
            push(page, "Undo the import")
    import_file(page, exported)
    expect(page.locator("#pad-asking button")).to_have_text(["Replace the pad", "Cancel"])


def test_the_first_games_of_two_new_pads_have_different_ids(page):
    ids = set()
    open_pad(page)
    for _ in range(2):
        add_by_points(page, 0, 10)
        ids.add(saved_games(page)[0]["id"])
        page.evaluate("localStorage.clear()")
        page.reload()
    assert len(ids) == 2


def test_another_pads_first_game_is_added_and_a_stake_is_never_dropped_unasked(page):
    open_pad(page, pad_of_1_1(["North", "South"], "vi28dvcsq9", 110))
    import_file(page, pad_of_1_1(["North", "South"], "j94gvm8ipn", 120, stake="0.10"))
    push(page, "Add 1 game")
    expect(payments(page)).to_have_text(["South pays North 23.00"])
    import_file(page, pad_of_1_1(["North", "South"], "k20dmw7xqa", 101))
    push(page, "Add 1 game")
    expect(payments(page)).to_have_text(["South pays North 33.10"])
    import_file(page, pad_of_1_1(["North", "South"], "k20dmw7xqa", 101, stake="1"))
    choose(page, "keep-stake", "theirs")
    push(page, "Merge them")
    expect(payments(page)).to_have_text(["South pays North 331"])


@pytest.mark.parametrize(("answer", "target"), [("The file's rules", 250), ("This table's rules", 101)])
def test_an_imported_evening_changes_its_rules_only_when_told_to(page, answer, target):
    start_with_rules(page)
    open_pad(page)
    import_file(page, VERSION_1)
    push(page, answer)
    expect_totals(page, 45, 71)
    push(page, "New game")
    expect(page.locator(".board .about")).to_have_text(f"Game 2 · First to {target}")


def test_with_no_server_a_replaced_pads_totals_do_not_show_under_the_new_names(page, failing_requests):
    open_pad(page, pad_of_1_1(["North", "South"], "vi28dvcsq9", 110, stake="1"))
    expect(payments(page)).to_have_count(1)
    with unreachable(page):
        import_file(page, pad_of_1_1(["East", "West"], "j94gvm8ipn", 7, stake="1"))
        push(page, "Replace the pad")
        expect(page.locator(".board .news")).to_have_text("No totals yet")
        expect(page.locator("main")).not_to_contain_text("110")
    expect_totals(page, 7, 0)
