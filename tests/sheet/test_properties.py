"""What holds of every sheet, over random rounds and rules."""

import json
import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from ginrummy import game, match, to_data
from ginrummy_app.operations import OPERATIONS
from tests.sheet.sheets import FORMATS, TWO, random_sheet

every_format = pytest.mark.parametrize("kind", FORMATS)


def sheets(kind, count=30):
    for seed in range(count):
        dice = random.Random(f"{kind} {seed}")
        yield dice, random_sheet(dice, kind)


def nets(debts):
    gains = Counter()
    for debt in debts:
        gains[debt.from_name] -= debt.points
        gains[debt.to_name] += debt.points
    return gains


@every_format
def test_totals_are_the_sum_of_their_parts(kind):
    for _, request in sheets(kind):
        sheet = game(**request)
        for standing in sheet.games:
            totals = {p.name: p.points + p.box_bonus + p.game_bonus + p.shutout_bonus for p in standing.players}
            assert totals == {player.name: player.total for player in standing.players}
            if standing.finished:
                assert standing.margin == totals.pop(standing.winner_name) - max(totals.values())
        if len(sheet.games) == 1:
            for line in sheet.games[0].players:
                assert line.points == sum(r.points for r in sheet.rounds if r.counted and r.winner_name == line.name)


@every_format
def test_each_persons_debts_come_to_the_gaps_between_the_totals(kind):
    settled = 0
    for _, request in sheets(kind):
        request["rules"] |= {"shutout_bonus": 0, "shutout_doubles": "nothing"}
        sides = [team["players"] for team in request.get("teams", ())] or [[name] for name in request["players"]]
        for standing in game(**request).games:
            gains, totals = nets(standing.debts), [line.total for line in standing.players]
            assert all(debt.points > 0 for debt in standing.debts)
            settled += bool(standing.debts)
            for side, total in zip(sides, totals, strict=True):
                shares = max(map(len, sides)) // len(side) if standing.finished else 0
                assert {gains[name] for name in side} == {shares * sum(total - other for other in totals)}
    assert settled > 10


@every_format
def test_a_prefix_of_a_sheet_gives_a_prefix_of_running(kind):
    for dice, request in sheets(kind):
        cut = dice.randint(0, len(request["rounds"]))
        whole, part = game(**request), game(**request | {"rounds": request["rounds"][:cut]})
        assert part.rounds == whole.rounds[:cut]
        assert part.warnings == tuple(warning for warning in whole.warnings if warning.round < cut)
        assert [standing.running for standing in part.games] == [standing.running[:cut] for standing in whole.games]


@every_format
def test_no_counted_win_is_lost_under_hollywood(kind):
    for _, request in sheets(kind):
        request["rules"] |= {"three_games": True, "boxes_count_toward_target": False}
        sheet = game(**request)
        for index, row in enumerate(sheet.rounds):
            for side, line in enumerate(sheet.games[0].players):
                gains = {g.running[index][side] - (g.running[index - 1][side] if index else 0) for g in sheet.games}
                earned = row.points if row.counted and row.winner_name == line.name else 0
                assert gains | {0} == {0, earned}


@every_format
def test_the_library_gives_the_apis_reply(kind):
    for _, request in sheets(kind, 8):
        evening = {"sheets": [request], "stakes": {"per_point": 0.25}}
        for answer, fields in ((game, request), (match, evening)):
            reply = json.loads(json.dumps(OPERATIONS[answer.__name__].answer(fields)))
            del reply["rules"]
            assert to_data(answer(**fields)) == reply


def test_swapping_the_players_mirrors_the_result():
    for _, request in sheets("two"):
        sheet, swapped = game(**request), game(**request | {"players": TWO[::-1]}, first_dealer_name=TWO[0])
        assert (swapped.rounds, swapped.next_dealer_name) == (sheet.rounds, sheet.next_dealer_name)
        assert list(swapped.games) == [
            replace(standing, players=standing.players[::-1], running=tuple(pair[::-1] for pair in standing.running))
            for standing in sheet.games
        ]


def test_two_teams_of_one_equal_two_players():
    teams = [{"name": name, "players": [name]} for name in TWO]
    for _, request in sheets("two"):
        assert game(**request | {"players": None}, teams=teams) == game(**request)


@pytest.mark.parametrize("kind", ["partners", "captain", "sixes"])
def test_the_order_of_a_rounds_tables_changes_no_total(kind):
    for dice, request in sheets(kind):
        before = game(**request)
        for round_ in request["rounds"]:
            dice.shuffle(round_.get("tables", []))
        after = game(**request)
        assert (after.games, after.next_dealer_name) == (before.games, before.next_dealer_name)


def test_nets_sum_to_zero_and_the_payments_leave_everybody_at_zero():
    for seed in range(40):
        dice = random.Random(seed)
        requests = [random_sheet(dice, kind) for kind in dice.choices(list(FORMATS), k=dice.randint(1, 5))]
        per_point, doubles = dice.choice(["0.05", "1000", "0.0001", "0.10"]), dice.choice([False, True])
        evening = match(requests, stakes={"per_point": per_point, "third_game_doubles": doubles})
        standings = [each for request in requests for each in enumerate(game(**request).games)]
        gains = nets(debt for n, standing in standings for debt in standing.debts * (2 if doubles and n == 2 else 1))
        paid = nets(evening.payments)
        assert sum(player.net_points for player in evening.players) == 0
        assert len(evening.payments) < len(evening.players)
        for player in evening.players:
            assert player.net_points == gains[player.name] == paid[player.name]
            assert Decimal(player.net_amount) == player.net_points * Decimal(per_point)
