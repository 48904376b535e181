import json

import pytest

from ginrummy import play_game, review, to_data
from tests.cli.running import run

HAND = "2c 3c 4c 7d 7h 7s qs js qh 9d as"


@pytest.fixture(scope="module")
def game():
    """Two rounds in which South always makes the last move listed, which is seldom a good one."""
    game = play_game(players=["North", "South"], computer={"name": "North"}, seed=5)
    while len(game.record.rounds) < 2 or game.views[1].view.turn:
        moves = game.views[1].view.legal_moves
        move = to_data(moves[-1]) if moves else {"action": "deal"}
        game = play_game(**to_data(game.record), move=move | {"name": "South"})
    return game


def test_a_record_ends_with_each_players_errors(game):
    shown = run("review", "--file", "-", stdin=json.dumps(to_data(game.record))).stdout
    first, second = (review(game=game.record, round=index) for index in range(2))
    south = first.non_dealer, second.dealer
    choices, loss = (sum(getattr(totals, name) for totals in south) for name in ("choices", "loss"))
    rounds, _, summary = shown.partition("Over 2 rounds")
    assert "Round 2. Dealer: South. Non-dealer: North." in rounds
    row = next(line.split() for line in summary.splitlines() if line.startswith("South"))
    assert row[1:4] == [str(choices), str(sum(totals.mistakes for totals in south)), f"{loss / choices:.2f}"]
    assert "The costliest moves of North: none worse than good." in summary
    assert summary.partition("The costliest moves of South:")[2].count("  Round ") == 3


def test_one_round_of_a_reply_that_holds_a_record(game):
    printed = run("review", "--file", "-", "--round", "1", "--json", stdin=json.dumps(to_data(game))).stdout
    reply = json.loads(printed)
    assert reply["game"] == {"round": 2, "dealer": "South", "non_dealer": "North"}
    assert reply["decisions"] == to_data(review(game=game.record, round=1).decisions)


@pytest.mark.parametrize("move", ["discard 3c", "3C", "Discard three of clubs"])
def test_the_move_to_compare_is_an_action_and_a_card_or_a_card_alone(move):
    shown = run("advice", HAND, "--compare", move).stdout
    assert "Your move is a blunder." in shown
    assert "Discarding 3♣ would break up 2♣ 3♣ 4♣" in shown


def test_the_terminal_shows_no_estimate_as_certain():
    shown = run("advice", HAND, "--my-score", "900", "--opponent-score", "0", "--rule", "target=1000").stdout
    assert "over 99.9%" in shown
    assert "100" not in shown
