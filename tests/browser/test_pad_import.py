"""An evening goes out to a file and comes back, and no game is paid twice."""

import json

import pytest
from playwright.sync_api import expect

from ginrummy import PRESETS
from tests.browser.actions import notices, start_with_rules
from tests.browser.history_actions import end_evening, filed, game
from tests.browser.network import unreachable
from tests.browser.pad_actions import (
    KEY,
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
    stored,
)


def pad_of_1_1(players, round_id, points, stake=""):
    """A pad as 1.1 saved it, where every pad's first game had the same id."""
    win = {"winner_seat": 0, "outcome": "knock", "final_points": points, "id": round_id}
    game = {"id": "first", "players": players, "teams": None, "first_dealer_seat": 0, "rules": {}, "rounds": [win]}
    return json.dumps({"version": 2, "games": [game], "stakes": {"per_point": stake, "third_game_doubles": False}})


def test_an_evening_goes_out_to_a_file_and_comes_back(page):
    open_pad(page, VERSION_2)
    exported = downloaded(page, "Export a file")
    evening = {name: json.loads(VERSION_2)[name] for name in ("games", "stakes")}
    assert json.loads(exported) == {"version": 3, **evening, "waiting": [], "history": []}
    page.evaluate("key => localStorage.removeItem(key)", KEY)
    page.dispatch_event("body", "pageshow")
    expect_totals(page, 0, 0)
    for text, said in [("[1]", "is damaged"), ('{"version": 99}', "newer version")]:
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


def file_of(*games, history=()):
    stakes = {"per_point": "", "third_game_doubles": False}
    return json.dumps({"version": 3, "games": games, "stakes": stakes, "history": history})


def won(number, *points, **fields):
    rounds = [
        {"id": f"{number}-{at}", "winner_seat": 0, "outcome": "knock", "final_points": each}
        for at, each in enumerate(points)
    ]
    return game(number, rounds=rounds, **fields)


@pytest.mark.parametrize("ours", [(), (30,)], ids=["empty", "begun"])
def test_a_later_export_finishes_the_pads_copy_and_its_game_in_play_is_in_play(page, ours):
    open_pad(page, file_of(won(1, 110), won(2, *ours)))
    import_file(page, file_of(won(1, 110), won(2, 30, 90), won(3, 7)))
    expect(page.locator("[name=pad-keep-1][value=theirs]")).to_be_checked()
    push(page, "Merge them")
    expect_totals(page, 7, 0)
    assert [len(game["rounds"]) for game in saved_games(page)] == [1, 2, 1]


def test_an_earlier_export_does_not_take_back_the_pads_rounds(page):
    open_pad(page, file_of(won(1, 30, 40)))
    import_file(page, file_of(won(1, 30)))
    push(page, "Merge them")
    expect_totals(page, 70, 0)


def test_a_game_that_is_still_being_played_follows_one_that_is_over(page):
    open_pad(page, file_of(won(1, 110)))
    expect_totals(page, 110, 0)
    import_file(page, file_of(won(2, 7)))
    push(page, "Add 1 game")
    expect_totals(page, 7, 0)


def test_a_game_that_is_in_the_history_is_not_added_again(page):
    open_pad(page, VERSION_2)
    end_evening(page)
    import_file(page, VERSION_2)
    expect(notices(page)).to_contain_text("The file is on the pad")
    assert len(filed(page)) == len(json.loads(VERSION_2)["games"])
    assert [game["rounds"] for game in saved_games(page)] == [[]]


def test_rules_that_cannot_be_used_never_become_the_tables(page, failing_requests):
    open_pad(page)
    import_file(page, file_of(won(1, 30, rules={"preset": "klassic"})))
    expect(page.locator("#pad-asking")).to_contain_text("They cannot be used")
    expect(page.locator("#pad-asking button")).to_have_text(["This table's rules", "Cancel"])
    push(page, "This table's rules")
    push(page, "Rescore this game")
    expect_totals(page, 30, 0)


def test_a_presets_name_in_a_file_may_have_capitals(page):
    open_pad(page)
    import_file(page, file_of(won(1, 30, rules={"preset": "Oklahoma"})))
    push(page, "The file's rules")
    expect(page.locator(".board .about")).to_have_text(f"First to {PRESETS['oklahoma'].target}")
    assert json.loads(stored(page, "gin-rummy.rules"))["rules"] == {"preset": "oklahoma"}
    expect(page.locator("#pad-rules")).to_be_hidden()


def test_a_game_that_the_file_has_filed_is_not_settled_again(page):
    open_pad(page, file_of(won(1, 110)))
    import_file(page, file_of(won(2, 115), history=[won(1, 110, date="2026-03-09")]))
    push(page, "Add 1 game")
    expect(payments(page)).to_have_text("South pays North 115 points")
    assert [game["date"] for game in filed(page)] == ["2026-03-09"]


def test_undoing_an_import_takes_back_the_rules_that_it_brought(page):
    start_with_rules(page)
    open_pad(page)
    import_file(page, VERSION_1)
    push(page, "The file's rules")
    page.reload()
    push(page, "Undo the import")
    expect(page.locator(".board .about")).to_have_text("First to 101")
    push(page, "Redo the import")
    push(page, "New game")
    expect(page.locator(".board .about")).to_have_text("Game 2 · First to 250")
