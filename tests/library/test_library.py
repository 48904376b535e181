"""The public Python surface, which later releases must keep."""

import doctest
import pickle
import subprocess
import sys
from dataclasses import asdict

import pytest

import ginrummy
from tests.samples import DEFENDER, KNOCKER

CONTEST = {"tie_undercuts": True, "target": 100, "upcard_offer": True}
MODERN = CONTEST | {"big_gin_bonus": 31, "game_bonus": 100, "box_bonus": 25, "shutout_doubles": "points"}
CLASSIC = {"gin_bonus": 20, "undercut_bonus": 10, "game_bonus": 100, "box_bonus": 20, "shutout_bonus": 100}


def test_a_presets_values_never_change():
    standard = asdict(ginrummy.Rules())
    assert {name: value for name, value in standard.items() if value} == {
        **{"hand_size": 10, "knock_limit": 10, "ace_runs": "low", "ace_value": 1, "gin_bonus": 25, "target": 101},
        **{"undercut_bonus": 25, "shutout_doubles": "nothing", "dealer_rotation": "alternate"},
    }
    assert {name: dict(asdict(rules).items() - standard.items()) for name, rules in ginrummy.PRESETS.items()} == {
        "standard": {},
        "classic": CONTEST | CLASSIC | {"dealer_rotation": "winner"},
        "modern": MODERN,
        "oklahoma": MODERN | {"upcard_sets_limit": True, "spades_double": True, "target": 150},
        "hollywood": MODERN | {"three_games": True},
        "straight": MODERN | {"knock_limit": 0},
        "eaai": CONTEST,
    }


@pytest.mark.parametrize("name", [name for name in ginrummy.__all__ if name.islower()] + ["Card", "Hand", "Rules"])
def test_the_example_in_each_docstring(name):
    public = getattr(ginrummy, name)
    names = vars(sys.modules[public.__module__]) | vars(ginrummy)
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(public.__doc__, names, name, None, 0))
    assert (results.failed, results.attempted > 0) == (0, True)


def test_the_engine_needs_only_the_standard_library():
    code = "import sys; before = set(sys.modules); import ginrummy; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"ginrummy"}


def test_results_and_errors_can_cross_between_processes():
    scored = ginrummy.score(KNOCKER, DEFENDER)
    assert pickle.loads(pickle.dumps(scored)) == scored
    with pytest.raises(ginrummy.GinRummyError) as refused:
        ginrummy.analyze("1H")
    assert pickle.loads(pickle.dumps(refused.value)).faults == refused.value.faults


def test_mistakes_in_a_call_are_named():
    with pytest.raises(ginrummy.GinRummyError, match="11 cards at most"):
        ginrummy.deadwood(f"{KNOCKER} {DEFENDER}")
    with pytest.raises(TypeError, match=r"Hand\.parse"):
        ginrummy.Hand(KNOCKER)
    with pytest.raises(ginrummy.GinRummyError, match="a preset's name"):
        ginrummy.analyze(KNOCKER, rules=5)
