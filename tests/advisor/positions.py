"""Seeded rounds under many rules, for the advisor's tests."""

from dataclasses import replace
from functools import cache
from random import Random

from benchmarks.arena.table import deal_round
from ginrummy import PRESETS

STANDARD = PRESETS["standard"]
TABLES = {
    **PRESETS,
    "round the corner": replace(STANDARD, ace_runs="around", ace_value=15),
    "aces high or low": replace(STANDARD, ace_runs="high_low", layoff_on_gin=True),
    "seven cards": replace(PRESETS["modern"], hand_size=7),
    "eight cards": replace(PRESETS["modern"], hand_size=8, knock_limit=25),
    "eleven-card deal": replace(PRESETS["oklahoma"], eleven_card_deal=True, knock_bonus=10),
    "throwing back": replace(PRESETS["straight"], may_discard_taken=True, last_discard_knock=True),
    "huge stakes": replace(STANDARD, gin_bonus=10_000, undercut_bonus=0, target=100_000),
    "boxes count": replace(PRESETS["modern"], boxes_count_toward_target=True, gin_extra_boxes=2),
}


@cache
def positions_under(table, seed=0):
    """Those of one round that is played mostly for the least deadwood, and to the end of the stock."""
    random, rules = Random(f"{table} {seed}"), TABLES[table]
    state, positions = deal_round(rules, random), []
    while state.phase != "over":
        scores = [random.randrange(rules.target) for _ in range(2)] if random.random() < 0.5 else []
        positions.append(state.position(*scores))
        moves = [move for move in state.legal_moves() if move.action not in ("knock", "big_gin")]
        idle = random.random() < 0.25
        state = state.apply(moves[-1 if state.phase != "discard" and not idle else 0])
    return positions
