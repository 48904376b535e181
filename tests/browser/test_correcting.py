"""On Hand, a slip can be put right, and costs nothing else that was entered."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_rules, notices, start_with_rules, store, tap
from tests.browser.network import settle, unreachable
from tests.browser.test_following import FIXTURES, HAND, KEY, answer, last, pick, question
from tests.samples import DEFENDER, KNOCKER

FOUR_MOVES = json.loads((FIXTURES / "hand-v2.json").read_text())["entry"]
TAKE_AND_KNOCK = [
    {"player": "non_dealer", "action": action, "card": card} for action, card in (("take", "AC"), ("knock", "5C"))
]
YOU_KNOCKED = FOUR_MOVES | {"text": KNOCKER, "upcard": "AC", "moves": TAKE_AND_KNOCK}
THROWN = [{"card": card, "place": "threw"} for card in ("KH", "KD")]


def open_with(page, entry):
    store(page, KEY, {"version": 3, "entry": entry})
    page.goto("/")
    settle(page)


def logged(page):
    settle(page)
    return [text.replace("\ufe0e", "") for text in page.locator("#hand-moves li > span").all_text_contents()]


def test_the_moves_after_a_corrected_card_stay(page):
    open_with(page, FOUR_MOVES)
    before = logged(page)
    page.get_by_text("The first cards and the score").click()
    page.fill("#hand-text", HAND.replace("9D", "8D"))
    expect(page.locator("#hand-refused")).to_contain_text("You do not hold the card named")
    pick(page, "8D")
    assert logged(page) == [before[0], "You discarded 8♦.", *before[2:]]
    answer(page, "They took it")
    expect(question(page)).to_have_text("What did you draw?")
    assert logged(page) == [move.replace("9♦", "8♦") for move in before]
    answer(page, "Undo")
    answer(page, "Undo")
    assert logged(page) == before


def test_the_moves_that_other_rules_need_go_before_those_entered(page):
    open_with(page, FOUR_MOVES)
    before = logged(page)
    choose_rules(page, "modern")
    answer(page, "I passed")
    answer(page, "They passed")
    expect(question(page)).to_have_text("What did you draw?")
    assert logged(page) == ["You passed.", "They passed.", *before]
    choose_rules(page, "standard")
    for _ in range(2):
        settle(page)
        expect(page.locator("#hand-refused")).to_contain_text("passed.” That cannot come next. Remove it, or answer if")
        answer(page, "Remove it")
    assert logged(page) == before


def test_a_wrong_move_is_removed_and_asked_for_again(page):
    open_with(page, FOUR_MOVES)
    before = logged(page)
    page.get_by_text("The moves so far").click()
    answer(page, "Remove move 1")
    settle(page)
    pick(page, "2H")
    assert logged(page) == ["You drew 2♥.", *before[1:]]
    expect(page.locator("#hand-refused")).to_have_count(0)


def test_with_eleven_cards_a_tap_on_the_deck_is_the_discard_unless_it_was_a_correction(page):
    open_with(page, {"text": f"{HAND} AH"})
    tap(page, "9D")
    expect(page.locator("#hand-table .facts")).to_contain_text("Stock 31Pile 9♦")
    answer(page, "Take it out")
    expect(page.locator("#hand-text-field .count")).to_have_text("10 of 10")


def test_the_last_marked_discard_is_taken_and_may_not_be_thrown_back(page, positions):
    open_with(page, {"text": HAND, "marks": THROWN})
    tap(page, "KD")
    expect(page.locator("#hand-held").get_by_label("king of diamonds")).to_be_disabled()
    sent = last(page, positions)
    assert (sent["taken"], sent["discard_pile"]) == ("KD", ["KH"])
    page.get_by_label("Just taken").select_option("")
    expect(page.locator("#hand-advice h3")).to_contain_text("Discard K♦")


def test_the_card_just_taken_stays_so_when_the_marks_change(page, positions):
    open_with(page, {"text": HAND, "marks": THROWN})
    page.fill("#hand-text", f"{HAND} KD")
    page.get_by_label("They threw", exact=True).check()
    tap(page, "KH QC")
    sent = last(page, positions)
    assert (sent.get("taken"), sent["discard_pile"]) == ("KD", ["QC"])
    page.get_by_label("Just taken").select_option("")
    tap(page, "QC")
    expect(page.get_by_label("Just taken")).to_have_value("")


def test_the_card_taken_on_an_earlier_turn_is_not_the_one_just_taken(page, positions):
    open_with(page, {"text": f"{HAND} KD", "marks": THROWN, "marking": "threw"})
    tap(page, "QC")
    kept = " ".join([*HAND.split()[1:], "KD"])
    page.fill("#hand-text", kept)
    settle(page)
    tap(page, "3D")
    page.fill("#hand-text", f"{kept} 3D")
    assert last(page, positions)["taken"] == "3D"


def test_a_wrong_mark_is_corrected_after_play_has_gone_on(page, positions):
    open_with(page, {"text": HAND, "faceUp": "KS", "marks": [{"card": "4D", "place": "took"}]})
    pick(page, "AH")
    page.get_by_text("The first cards and the score").click()
    answer(page, "Correct the cards and marks")
    page.get_by_label("They took", exact=True).check()
    tap(page, "4D 5D")
    answer(page, "Back to the round")
    sent = last(page, positions)
    assert (sent["opponent_known"], "AH" in sent["hand"]) == (["5D"], True)


def test_each_move_stays_its_players_whatever_is_corrected_about_the_first_upcard(page):
    start_with_rules(page, upcard_offer=True)
    open_with(page, {"text": HAND, "faceUp": "KS", "offer": "dealer"})
    answer(page, "I took")
    pick(page, "9D")
    answer(page, "They drew")
    before = logged(page)
    page.get_by_text("The first cards and the score").click()

    def corrected(change):
        answer(page, "Correct the cards and marks")
        change()
        answer(page, "Back to the round")
        assert logged(page) == before
        answer(page, "Undo")
        answer(page, "Back to the round")
        page.get_by_text("The first cards and the score").click()

    def bury_a_card():
        page.get_by_label("Pile", exact=True).check()
        tap(page, "3S")

    def say_they_dealt():
        page.get_by_text("The stock and the score").click()
        page.select_option("#hand-offer", "non_dealer")

    corrected(bury_a_card)
    corrected(say_they_dealt)
    corrected(lambda: page.get_by_label("Face-up card").select_option("KD"))


def test_a_version_2_round_keeps_its_players_though_its_offer_did_not_apply(page):
    entry = FOUR_MOVES | {"fromDeal": False, "seat": "", "faceUp": "KS", "offer": "dealer"}
    store(page, KEY, {"version": 2, "entry": entry})
    page.goto("/")
    expect(question(page)).to_have_text("What did you draw?")
    assert logged(page)[0] == "You drew A♥."


def test_who_dealt_is_corrected_and_each_move_stays_its_players(page):
    open_with(page, FOUR_MOVES)
    before = logged(page)
    page.get_by_text("The first cards and the score").click()
    page.get_by_label("Who dealt").select_option(label="I dealt")
    answer(page, "They drew")
    pick(page, "KH")
    assert logged(page) == ["They drew from the stock.", "They discarded K♥.", *before]
    expect(question(page)).to_have_text("What did you draw?")


def test_a_tap_on_a_held_card_at_the_first_draw_changes_nothing(page):
    open_with(page, FOUR_MOVES | {"moves": []})
    tap(page, "2C")
    expect(notices(page).last).to_contain_text("is in your hand")
    expect(page.locator("#hand-text")).to_have_value(HAND)
    answer(page, "Take it out")
    expect(question(page)).to_have_text("Which cards were you dealt?")
    answer(page, "Undo")
    expect(page.locator("#hand-table .facts")).to_contain_text("Pile K♠")


@pytest.mark.parametrize(
    ("shown", "words", "mine"),
    [(DEFENDER, "You knocked with 4, and scored 22.", "57"), ("", "the opponent's cards were not shown", "35")],
)
def test_the_review_agrees_with_the_score_and_the_next_round_keeps_the_scores(page, shown, words, mine):
    open_with(page, YOU_KNOCKED | {"shown": shown.split(), "myScore": "35", "theirScore": "60"})
    expect(page.locator("#hand-review")).to_contain_text(words)
    expect(page.locator("#hand-review")).not_to_contain_text("dealer")
    answer(page, "Next round")
    expect(page.locator("#hand-my-score")).to_have_value(mine)
    expect(page.locator("#hand-their-score")).to_have_value("60")


@pytest.mark.parametrize(
    ("rules", "before", "after"),
    [
        ({}, 90, 112),
        ({"preset": "hollywood"}, 90, 112),
        ({"boxes_count_toward_target": True, "box_bonus": 25}, 60, 107),
    ],
    ids=["standard", "hollywood", "by a box"],
)
def test_the_round_that_ends_the_game_says_so_and_a_new_game_follows(page, rules, before, after):
    start_with_rules(page, upcard_offer=False, **rules)
    open_with(page, YOU_KNOCKED | {"shown": DEFENDER.split(), "myScore": str(before), "theirScore": "20"})
    expect(page.locator("#hand-question")).to_contain_text(f"The game is over.You have {after}, and they have 20.")
    answer(page, "New game")
    expect(question(page)).to_have_text("Who dealt?")
    for field in ("#hand-my-score", "#hand-their-score"):
        expect(page.locator(field)).to_have_value("0")


def test_a_wrong_card_among_those_shown_is_corrected_after_the_last(page):
    open_with(page, YOU_KNOCKED | {"shown": DEFENDER.replace("10S", "2S").split()})
    expect(notices(page)).to_contain_text("Knock: you score 14.")
    tap(page, "2S 10S")
    expect(notices(page)).to_contain_text("Knock: you score 22.")


@pytest.mark.parametrize(
    ("shown", "words"),
    [
        ("9D 10D JD AC 2H 3H 4H 5H 6H 7H", "7♥︎ is in your hand, so the opponent cannot hold it."),
        ("9D 10D JD AC 2H 3H 4H KH QC JC", "They cannot have gone out with these cards. That leaves"),
        ("QD 10D JD AC 2H 3H 4H 5H 6H AD", "They have just taken 9♦︎, so it must be among their cards."),
    ],
    ids=["your own card", "over the limit", "without the card taken"],
)
def test_shown_cards_that_cannot_be_are_refused_in_sight_and_in_the_players_words(page, failing_requests, shown, words):
    knock = {"player": "dealer", "action": "knock", "card": None}
    open_with(page, FOUR_MOVES | {"moves": [*FOUR_MOVES["moves"][:3], knock]})
    tap(page, shown)
    expect(notices(page)).to_contain_text(words)
    expect(notices(page)).to_be_in_viewport(ratio=1)


def test_a_lost_network_only_holds_the_round_up(page, failing_requests):
    open_with(page, FOUR_MOVES)
    with unreachable(page):
        pick(page, "4D")
        expect(question(page)).to_contain_text("goes on once there is a connection")
    expect(question(page)).to_have_text("What did you throw?")


def test_a_version_2_round_is_undone_move_by_move(page):
    store(page, KEY, json.loads((FIXTURES / "hand-v2.json").read_text()))
    page.goto("/")
    answer(page, "Undo")
    expect(question(page)).to_have_text("What did they throw?")
