import tracemalloc

import pytest

from ginrummy.errors import Fault
from ginrummy.logs.read import read_rounds
from tests.logs.made_up import (
    DEAL,
    HISTORY,
    PLAY,
    damage,
    kaggle,
    line_of,
    numbers,
    only_round,
    played,
    playthrough,
    read,
    saved_state,
)

FILES = {
    "list": str(HISTORY),
    "spaces": " ".join(map(str, HISTORY)),
    "one a line": "\n".join(map(str, HISTORY)),
    "strings": str(list(map(str, HISTORY))),
    "one line of a playthrough": f"History() = {HISTORY}",
    "playthrough": playthrough(),
    "kaggle": kaggle(),
    "saved state": saved_state(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_gives_the_round(name):
    state = played(FILES[name])
    assert (state.knocked_by, state.score.points, state.score.assumed) == ("non_dealer", 21, ())
    assert (only_round(FILES[name]).warnings, only_round(FILES[name]).scores) == ((), {})


@pytest.mark.parametrize("name", FILES)
def test_files_run_together(name):
    between = "\n" if name in ("spaces", "one a line", "one line of a playthrough") else ""
    first, second = read(FILES[name].rstrip() + between + FILES[name])
    assert first.request == second.request == only_round(FILES[name]).request
    assert first.warnings == second.warnings == ()


def test_it_is_scored_as_laid_down():
    assert played(numbers(f"{PLAY} 789TH KKK pass  pass  pass")).score.points == 76 - 4


def test_gin_has_no_pass_for_layoffs():
    deal = DEAL.replace("AS 2C 9C", "6C 7C AS")
    six_to_eight_of_clubs = 137
    history = [*numbers(f"{deal} take knock AS 789TH KKK"), six_to_eight_of_clubs, *numbers("pass QQQ pass")]
    assert (played(history).outcome, played(history).score.points) == ("gin", 25 + 47)


def test_two_cards_thrown_back_are_a_dead_hand():
    assert played(numbers(f"{DEAL} take 8C take 8C")).outcome == "dead"


def test_the_last_discard_is_passed_or_taken_to_knock():
    stock = [card for card in range(52) if card not in numbers(f"{DEAL} AC")]
    drawn = [action for card in [*stock[:27], *numbers("AC")] for action in (53, card, card)]
    start = [*numbers(f"{DEAL} take 8C  draw"), stock[27], stock[27], *drawn]
    assert played([*start, 54]).outcome == "dead"
    assert "as the stock is spent" in damage([*start, 53])
    state = played([*start, *numbers("knock 9C 789TH KKK pass  pass  pass")])
    assert (state.stock_count, state.score.knocker.deadwood) == (2, 4)


def test_open_spiels_cap_on_takes_is_reported():
    turns = numbers(f"{DEAL} take 9C") + numbers("take 5H take 8C take 9C take 5H take 8C take 9C") * 9
    [warning] = only_round(turns[: 23 + 2 * 49 + 1]).warnings
    assert "50th take" in warning


@pytest.mark.parametrize("write", [playthrough, kaggle, saved_state])
@pytest.mark.parametrize(
    ("parameters", "rules"),
    [
        ("knock_card=4,gin_bonus=20", {"knock_limit": 4, "gin_bonus": 20}),
        ("oklahoma=True,knock_card=2", {"upcard_sets_limit": True}),
    ],
    ids=["numbers", "oklahoma"],
)
def test_parameters_become_rules(write, parameters, rules):
    logged = only_round(write(game=f"gin_rummy({parameters})"))
    assert logged.request["rules"] == only_round(HISTORY).request["rules"] | rules


@pytest.mark.parametrize("write", [playthrough, kaggle, saved_state])
@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("chess", "not gin_rummy"),
        ("gin_rummy(num_ranks=10)", "52 cards"),
        ("gin_rummy(hand_size=3)", "hand_size=3"),
        ("gin_rummy(jokers=2)", "jokers"),
        ("gin_rummy(knock_card=x)", "knock_card=x"),
    ],
)
def test_a_game_that_is_not_ours_is_refused(write, game, cause):
    log = write(game=game)
    assert damage(log).startswith(f"Line {line_of(log, game)}: ")
    assert cause in damage(log)


@pytest.mark.parametrize(
    ("at", "action", "cause"),
    [
        pytest.param(3, 52, "Expected a card of the deal", id="no card"),
        pytest.param(12, HISTORY[0], "7H", id="dealt twice"),
        pytest.param(24, HISTORY[10], "cannot draw 5H", id="drawn from a hand"),
        pytest.param(25, 1, "cannot discard 2S", id="not held"),
        pytest.param(26, 54, "Expected a take", id="late pass"),
        pytest.param(32, 241, "but read 241", id="no such meld"),
        pytest.param(32, 56, "cannot knock with AC AD AH and KS KC KD", id="meld not held"),
        pytest.param(37, 8, "cannot be laid off", id="layoff"),
        pytest.param(30, "x", "not the number", id="no number"),
    ],
)
def test_damage_has_its_line_and_cause(at, action, cause):
    history = [*HISTORY[:at], action, *HISTORY[at + 1 :]]
    log = kaggle(history)
    for text, line in ((log, line_of(log, "actionHistory") + at + 1), (str(history), 1)):
        assert damage(text).startswith(f"Line {line}, action {at + 1}: ")
        assert cause in damage(text)


DAMAGED = {
    "a word first": ["x", *HISTORY[1:]],
    "a word in the deal": [*HISTORY[:5], "x", *HISTORY[6:]],
    "a word later": [*HISTORY[:30], "x", *HISTORY[31:]],
    "an action lost": HISTORY[:3] + HISTORY[4:],
    "an illegal move": [*HISTORY[:25], 1, *HISTORY[26:]],
    "cut short": HISTORY[:24],
    "too long": [*HISTORY, 54],
}


@pytest.mark.parametrize("form", ["{}", "[{}]"])
@pytest.mark.parametrize("damaged", DAMAGED.values(), ids=DAMAGED)
def test_histories_one_a_line_are_each_read_by_themselves(damaged, form):
    histories = [damaged, HISTORY, damaged, damaged, HISTORY]
    results = read("\n".join(form.format(", ".join(map(str, history))) for history in histories))
    assert [result.params["line"] for result in results if isinstance(result, Fault)] == [1, 3, 4]
    assert [result.line for result in results if not isinstance(result, Fault)] == [2, 5]


def test_a_history_that_stops_early_does_not_run_into_the_next():
    for between in (" ", "\n"):
        early, whole = read("\n".join(between.join(map(str, history)) for history in (HISTORY[:26], HISTORY)))
        assert ("stops here" in early.warnings[0], whole.request) == (True, only_round(HISTORY).request)


@pytest.mark.parametrize("width", [2, 7, 13, 14, 15, 20, 21, 22, 29])
def test_a_history_may_be_wrapped_at_any_width(width):
    lines = [" ".join(map(str, HISTORY[start : start + width])) for start in range(0, len(HISTORY), width)]
    assert [logged.request for logged in read("\n".join(lines * 2))] == [only_round(HISTORY).request] * 2


def test_many_histories_are_not_all_held_at_once():
    text = f"{FILES['spaces']}\n" * 5000
    only_round(HISTORY)  # The solver's tables are built once.
    tracemalloc.start()
    next(read_rounds(text))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * len(text)


def test_actions_after_the_end_are_damage():
    assert damage([*HISTORY, 54]).startswith(f"Line 1, action {len(HISTORY) + 1}: The round is over")


def test_a_history_may_stop_between_moves_and_says_so():
    for end in range(2, len(HISTORY)):
        [result] = read(HISTORY[:end])
        assert "ends here" in result.detail if isinstance(result, Fault) else "stops here" in result.warnings[0]
    assert played(HISTORY[:26]).turn == "dealer"


@pytest.mark.parametrize("name", ["list", "playthrough", "kaggle"])
def test_a_file_cut_short_is_damage(name):
    text = FILES[name]
    for end in range(30, text.rindex("]") if name != "playthrough" else text.rindex("]\nReturns"), 7):
        assert damage(text[:end])


def test_returns_that_differ_are_reported():
    for log in (playthrough(returns=(-21, 21)), kaggle(rewards=(-21, 21))):
        [warning] = only_round(log).warnings
        assert warning.endswith("gives 21 points to Player 1, but the round scores 21 points to Player 0.")
    assert "not compared" in only_round(kaggle(rewards=(None, 1))).warnings[0]


def test_a_playthrough_that_disagrees_with_itself_is_reported():
    log = playthrough().replace("action: 55", "action: 54")
    assert only_round(log).warnings[0].startswith(f"Line {line_of(playthrough(), 'action: 55')}: ")


def test_a_playthrough_cut_after_its_history_says_so():
    assert "before its Returns()" in only_round(playthrough()[:-5]).warnings[0]
