"""A whole game through `/v1/play/game`."""

import random
from dataclasses import replace

import pytest

from ginrummy import GameMove, advice, deal, play_game, to_data
from tests.hosting.games import PLAYERS, TABLES, ask, move, new_game, next_move, on_turn, play_round


def won(name, points):
    return {"result": {"winner_name": name, "final_points": points}}


def play_and_compare(rules, seed):
    """Play a game with some random moves, and hold each round to `/v1/play` and the sheet to `/v1/game`."""
    chooser, reply = random.Random(seed), new_game(rules=to_data(rules), seed=seed, first_dealer_name="South")
    for _ in range(60):
        seats = {player["seat"]: player["name"] for player in reply["views"]}
        assert seats["dealer"] == reply["sheet"]["next_dealer_name"]
        reply = play_round(reply, chooser)
        record, row = reply["record"], reply["sheet"]["rounds"][-1]
        last = record["rounds"][-1]
        views = ask("play", {"seed": last["seed"], "moves": last["moves"], "rules": record["rules"]})["views"]
        assert {player["seat"]: player["view"] for player in reply["views"]} == views
        assert (row["outcome"], row["dealer_name"]) == (views["dealer"]["outcome"], seats["dealer"])
        if score := views["dealer"]["score"]:
            knocker = seats[views["dealer"]["knocked_by"]]
            winners = {"knocker": knocker, "defender": PLAYERS[1 - PLAYERS.index(knocker)], None: None}
            assert (row["points"], row["winner_name"]) == (score["points"], winners[score["winner"]])
        sheet = {name: record[name] for name in ("players", "first_dealer_name", "rules")}
        assert reply["sheet"] == ask("game", sheet | {"rounds": [round_["result"] for round_ in record["rounds"]]})
        assert ask("play_game", record) == reply
        if reply["finished"]:
            return
        reply = move(reply, "deal")
        assert reply["sheet"]["rounds"][-1] == row
        assert reply["record"]["rounds"][:-1] == record["rounds"]


@pytest.mark.parametrize("name", [name for name in TABLES if name != "straight"])
def test_a_short_random_game(name):
    play_and_compare(replace(TABLES[name], target=15), seed=3)


@pytest.mark.long
@pytest.mark.parametrize("name", TABLES)
def test_a_whole_random_game(name):
    play_and_compare(TABLES[name], seed=4)


def test_a_deal_with_no_seed_is_random_and_kept_whole():
    first, second = (new_game(seed=None) for _ in range(2))
    [dealt] = first["record"]["rounds"]
    assert (dealt["seed"], len(dealt["stock"]), dealt["dealer_hand"]) == (None, 31, first["views"][0]["view"]["hand"])
    assert first["views"] != second["views"]
    assert ask("play_game", first["record"]) == first


DEALT_AND_WON = won("North", 1) | {"moves": [{"player": "non_dealer", "action": "draw"}]}


def test_no_two_seeded_games_share_a_deal():
    def seeds(seed):
        return [each["seed"] for each in new_game(seed=seed, rounds=[DEALT_AND_WON] * 5 + [{}])["record"]["rounds"]]

    assert len({seed for game in range(5) for seed in seeds(game)}) == 30


def test_an_illegal_move_changes_nothing():
    start = new_game()
    over = play_round(start)
    finished = new_game(rounds=[won("North", 101)])
    attempts = [
        (start, {"action": "deal"}, "round_not_over"),
        (start, {"action": "draw", "name": "North"}, "out_of_turn"),
        (start, {"action": "knock", "name": "south", "card": "AS"}, "wrong_phase"),
        (over, {"action": "draw", "name": "North"}, "round_over"),
        (finished, {"action": "deal"}, "game_over"),
        (finished, {"action": "draw", "name": "South"}, "game_over"),
    ]
    for before, attempt, code in attempts:
        after = move(before, **attempt)
        assert (after["violation"]["code"], after | {"violation": None}) == (code, before)
        assert after["violation"]["move"] == len(before["record"]["rounds"][-1]["moves"])


@pytest.mark.parametrize("guess", ["10C", "nonsense", 7])
def test_a_draws_card_is_never_read(guess):
    assert move(new_game(), "draw", "South", card=guess) == move(new_game(), "draw", "South")


def test_the_computer_opens_and_answers_for_the_first_game_still_open():
    rounds = [won("North", 60), won("South", 20), won("North", 45), {}]
    table = {"rules": "hollywood", "rounds": rounds, "first_dealer_name": "South"}
    position = new_game(**table)["views"][1]["view"]["position"]
    assert (position["my_score"], position["opponent_score"]) == (0, 45)
    hosted = new_game(**table, computer={"name": "south", "level": "club"})
    advised = advice(**position, level="club", rules="hollywood").move
    assert hosted["record"]["rounds"][-1]["moves"][0]["action"] == advised.action
    assert hosted["record"]["computer"] == {"name": "South", "level": "club"}
    for _ in range(4):
        assert on_turn(hosted)["name"] == "North"
        hosted = move(hosted, **next_move(hosted))
    assert on_turn(new_game(computer={"name": "South"}))["name"] == "North"


def test_a_result_stands_and_its_round_is_not_played_again():
    nonsense = [{"player": "dealer", "action": "big_gin"}]
    reply = new_game(rounds=[{"seed": 7, "moves": nonsense} | won("South", 30)])
    assert reply["sheet"]["games"][0]["running"] == [[0, 30]]
    assert [(each["view"]["turn"], each["view"]["outcome"]) for each in reply["views"]] == [(None, "knock")] * 2
    assert on_turn(move(reply, "deal"))["view"]["position"]["opponent_score"] == 30


def test_a_last_round_that_its_moves_end_gets_its_result():
    over = play_round(new_game())
    [round_] = over["record"]["rounds"]
    assert (round_["result"]["knocker_name"] in PLAYERS, round_["result"]["first_upcard"]) == (True, None)
    assert ask("play_game", over["record"] | {"rounds": [round_ | {"result": None}]}) == over


def test_a_client_may_send_an_empty_list_for_each_that_is_null():
    def emptied(node):
        if isinstance(node, dict):
            lists = ("melds", "dealer_hand", "non_dealer_hand", "stock")
            return {key: [] if value is None and key in lists else emptied(value) for key, value in node.items()}
        return list(map(emptied, node)) if isinstance(node, list) else node

    reply = new_game()
    while on_turn(reply):
        reply = move(reply, **next_move(reply) | {"melds": None})
    assert reply["record"]["rounds"][0]["moves"][-1]["action"] == "knock"
    assert ask("play_game", emptied(reply["record"])) == reply


def test_the_library_takes_its_own_results_back():
    table = play_game(PLAYERS, rules="modern", rounds=[to_data(deal(seed=2))])
    while not table.sheet.rounds:
        player = next(player for player in table.views if player.view.legal_moves)
        legal = player.view.legal_moves[0 if player.view.phase == "discard" else -1]
        record, made = table.record, GameMove(legal.action, legal.card, legal.melds, name=player.name)
        table = play_game(record.players, rounds=record.rounds, rules=record.rules, move=made)
    assert play_game(PLAYERS, rounds=table.record.rounds, rules="modern") == table == play_game(**to_data(table.record))
    assert to_data(table) | {"rules": to_data(table.record.rules)} == ask("play_game", to_data(table.record))
