"""The library takes what the API takes, gives what it gives, and refuses the rest by name."""

import copy
import inspect
import json
from collections.abc import Set
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from decimal import Decimal
from itertools import repeat
from typing import get_args, get_type_hints

import numpy as np
import pytest

import ginrummy
from ginrummy import Claim, Defender, GinRummyError, Hand, Knocker, Move, Round, Rules, to_data
from ginrummy_app.operations import OPERATIONS
from tests.library.consumer import summary
from tests.samples import DEFENDER, KNOCKER, ROOT

DEALT = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}
FUNCTIONS = {operation.path: getattr(ginrummy, name) for name, operation in OPERATIONS.items() if name != "batch"}
EXAMPLES = [
    pytest.param(operation, request, id=f"{operation.name}: {title}")
    for operation in OPERATIONS.values()
    if operation.path in FUNCTIONS
    for title, request in operation.examples.items()
]
JUNK = [object(), 5, -1.5, True, "x", b"7H", [object()], [[]], {1: 2}, {"hand": 5}, 10**5000, np.zeros(3), Decimal(1)]


def call(function, request):
    """A required argument that the request leaves out is None, as in `game(None, rounds, teams=...)`."""
    required = [p.name for p in inspect.signature(function).parameters.values() if p.default is p.empty]
    return function(**dict.fromkeys(required) | request)


def places(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(min(len(node), 2)):
            yield node, key
            yield from places(node[key])


@pytest.mark.parametrize("file", sorted((ROOT / "tests/cases").glob("*.jsonl")), ids=lambda file: file.stem)
def test_a_request_as_arguments_gives_the_reply_as_data(file):
    by_path = {operation.path: operation for operation in OPERATIONS.values()}
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    for case in (case for case in cases if case["path"] in FUNCTIONS):
        if case["path"] == "/v1/play/game" and not case["body"].get("seed"):  # Each call deals anew.
            continue
        if case["status"] == 200:
            reply = json.loads(json.dumps(by_path[case["path"]].answer(case["body"])))
            del reply["rules"]
            assert to_data(call(FUNCTIONS[case["path"]], case["body"])) == reply, case["name"]
        elif "too_many" not in json.dumps(case["expect"]):  # Only the service limits the length of a list.
            with pytest.raises((GinRummyError, TypeError)):
                call(FUNCTIONS[case["path"]], case["body"])


@pytest.mark.parametrize(("operation", "request_"), EXAMPLES)
def test_each_example_gives_plain_data(operation, request_):
    data = to_data(call(FUNCTIONS[operation.path], request_))
    reply = json.loads(json.dumps(operation.answer(request_)))
    assert data | {"rules": reply["rules"]} == reply
    assert {type(node[key]) for node, key in places(data)} <= {dict, list, str, int, float, bool, type(None)}


@pytest.mark.parametrize(("operation", "request_"), EXAMPLES)
def test_a_wrong_type_anywhere_is_refused_by_name(operation, request_):
    function = FUNCTIONS[operation.path]
    request_ = dict.fromkeys(inspect.signature(function).parameters) | copy.deepcopy(request_)
    for node, key in list(places(request_)):
        sound = node[key]
        for node[key] in JUNK:
            with suppress(GinRummyError, TypeError):
                function(**request_)
        node[key] = sound
    with pytest.raises((GinRummyError, TypeError)):
        function(**request_ | {next(iter(request_)): object()})


def test_every_type_in_a_result_is_exported():
    def classes(hint):
        if isinstance(hint, type) and hint.__module__.startswith("ginrummy"):
            yield hint
            for field in fields(hint) if is_dataclass(hint) else ():
                yield from classes(get_type_hints(hint)[field.name]) if field.repr else ()
        for inner in get_args(hint):
            yield from classes(inner)

    found = {kind for function in FUNCTIONS.values() for kind in classes(get_type_hints(function)["return"])}
    assert len(found) > 25
    assert {kind.__name__ for kind in found if getattr(ginrummy, kind.__name__, None) is not kind} == set()


def test_numpy_numbers_and_any_letter_case():
    rules = Rules(undercut_bonus=np.int64(10), ace_runs="Around", tie_undercuts=np.True_)
    assert rules == Rules(undercut_bonus=10, ace_runs="around", tie_undercuts=True)
    sides = Knocker(deadwood=np.uint8(9)), Defender(deadwood=np.int32(5))
    (claim,) = ginrummy.dispute(*sides, [Claim(winner="Defender", points=np.int64(14))], rules=rules).claims
    assert (claim.verdict, claim.winner, type(claim.points)) == ("correct", "defender", int)
    sheet = ginrummy.game(["North", "South"], [Round(winner_name="north", outcome="GIN", final_points=np.int16(40))])
    assert json.dumps(to_data(sheet)["games"][0]["running"]) == "[[40, 0]]"
    assert ginrummy.deal(seed=np.uint64(1)) == ginrummy.deal(seed=1)
    assert ginrummy.replay(**DEALT, moves=[Move("Take", player="NON_DEALER")]).phase == "discard"


def test_a_dict_is_refused_as_the_api_would():
    with pytest.raises(GinRummyError) as refused:
        ginrummy.replay(**DEALT, moves=[{"action": "take", "crd": "AC"}, {}], rules={"knock_limit": 99})
    assert [(fault.code, fault.pointer) for fault in refused.value.faults] == [
        ("unknown_field", "/moves/0/crd"),
        ("missing_field", "/moves/1/action"),
        ("invalid_value", "/rules/knock_limit"),
    ]


def test_a_hand_is_a_set():
    hand, cards = Hand.parse("AC KD 7H"), {"AC", "KD", "7H"}
    assert isinstance(hand, Set)
    assert (hand == cards, hash(hand) == hash(frozenset(cards)), hand != {"AC"}) == (True, True, True)
    assert Hand.parse("AC") < hand <= cards
    assert (hand ^ {"AC", "2S"}, {"AC", "2S"} - hand) == (Hand.parse("KD 7H 2S"), Hand.parse("2S"))
    assert (hand.isdisjoint(["2S"]), hand.isdisjoint("kd")) == (True, False)
    assert Hand(np.uint64(1)) == Hand.parse("AC")


@pytest.mark.parametrize("bits", [-1, 2**52])
def test_a_hand_has_no_bits_outside_the_deck(bits):
    with pytest.raises(GinRummyError, match="bits"):
        Hand(bits)


def test_the_typed_consumer_runs():
    assert summary() == [5, 18, ["6♥", "5♥", "J♥"], "C", "South", "invalid_card"]


def test_an_endless_iterator_is_refused():
    with pytest.raises(GinRummyError, match="more than"):
        ginrummy.replay(**DEALT, moves=repeat(Move("take")))


def test_a_results_parts_can_be_changed_and_sent_back():
    move = replace(ginrummy.replay(**DEALT, moves=[]).legal_moves[0], player="non_dealer")
    assert to_data(move) == {"action": "take", "card": "AC", "melds": None, "player": "non_dealer"}
    assert ginrummy.layoffs([ginrummy.Meld("run", ("7h", "8h", "9h"))], DEFENDER).options[0].card == "5H"
