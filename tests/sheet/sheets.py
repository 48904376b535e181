"""Score sheets in every format, written out or at random."""

import pytest

from ginrummy import PRESETS, GinRummyError

TWO = ["North", "South"]
THREE = ["North", "South", "East"]
PARTNERS = [{"name": "We", "players": ["North", "South"]}, {"name": "They", "players": ["East", "West"]}]
CAPTAIN = [{"name": "North", "players": ["North"]}, {"name": "They", "players": ["East", "South", "West"]}]
SIXES = [{"name": team, "players": [f"{team} {seat}" for seat in range(6)]} for team in ("We", "They")]
FORMATS = {
    "two": {"players": TWO},
    "three": {"players": THREE},
    "partners": {"teams": PARTNERS},
    "captain": {"teams": CAPTAIN},
    "sixes": {"teams": SIXES},
}
DEAD = {"outcome": "dead"}


def won(name, points, **more):
    return {"winner_name": name, "final_points": points, **more}


def knocked(name, knocker, defender, **more):
    return {"knocker_name": name, "knocker": {"deadwood": knocker}, "defender": {"deadwood": defender}, **more}


def tables(*hands, **more):
    return {"tables": list(hands), **more}


def owed(debts):
    return [(debt.from_name, debt.to_name, debt.points) for debt in debts]


def faults(answer, *arguments, **fields):
    with pytest.raises(GinRummyError) as refused:
        answer(*arguments, **fields)
    return [(fault.code, fault.pointer) for fault in refused.value.faults]


def random_sheet(dice, kind):
    lineup = FORMATS[kind]
    sides = [[team["name"], *team["players"]] for team in lineup.get("teams", ())]
    sides = sides or [[player] for player in lineup["players"]]
    rounds = [
        tables(*(_hand(dice, sides) for _ in range(dice.randint(1, 6))))
        if "teams" in lineup and dice.random() < 0.6
        else _hand(dice, sides)
        for _ in range(dice.randint(0, 16))
    ]
    return {"players": None, **lineup, "rounds": rounds, "rules": _rules(dice)}


def _hand(dice, sides):
    name, opponent = (dice.choice(side) for side in dice.sample(sides, 2))
    more = {"first_upcard": dice.choice(["AS", "9S", "9H", "KD"])}
    if len(sides) == 3 or dice.random() < 0.3:
        more["opponent_name"] = opponent
    outcome = dice.choice(["knock", "gin", "undercut"])
    forms = [
        knocked(name, dice.randint(0, 11), dice.randint(0, 30), **more),
        won(name, dice.randint(1, 70), outcome=outcome, **more),
        {"winner_name": name, "outcome": outcome, "points_before_bonus": dice.randint(1, 40), **more},
        {"outcome": dice.choice(["dead", "tie"])},
    ]
    return dice.choices(forms, (3, 3, 3, 1))[0]


def _rules(dice):
    choices = {
        **{"preset": list(PRESETS), "target": [30, 100, 150], "box_bonus": [0, 25, 90], "knock_bonus": [0, 10]},
        **{"gin_extra_boxes": [0, 2], "undercut_extra_boxes": [0, 1], "shutout_bonus": [0, 100]},
        **dict.fromkeys(["boxes_count_toward_target", "three_games", "spades_double"], (False, True)),
        "shutout_doubles": ["nothing", "points", "points_and_game_bonus", "everything"],
        "dealer_rotation": ["alternate", "winner", "loser"],
    }
    return {name: dice.choice(values) for name, values in choices.items()}
