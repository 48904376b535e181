"""How often the advisor wins: against other programs, against its own levels, and under other rules."""

from dataclasses import replace

from benchmarks.arena.intervals import mean_and_margin
from benchmarks.arena.open_spiel import RULES, open_spiel_bot
from benchmarks.arena.players import advisor, eaai_baseline, least_deadwood, waits_for_gin
from benchmarks.arena.table import Player, mirrored_games, mirrored_rounds
from ginrummy import PRESETS, Rules

SEED = "arena 1"  # Training never sees these deals. Tune on another seed.
_ROUNDS = 1000
_TABLES = {
    **PRESETS,
    "round the corner": replace(PRESETS["standard"], ace_runs="around", ace_value=15),
    "seven cards": replace(PRESETS["standard"], hand_size=7),
}


def against_baseline() -> None:
    _games("against the EAAI baseline", advisor(), eaai_baseline, PRESETS["eaai"], 4000)


def against_patience() -> None:
    _games("against a player who waits for gin", advisor(), waits_for_gin, PRESETS["eaai"], 200)


def against_open_spiel() -> None:
    _games("against OpenSpiel's bot", advisor(), open_spiel_bot, RULES, 1000)


def between_levels() -> None:
    _games("club against expert", advisor("club"), advisor(), PRESETS["eaai"], 600)
    _games("beginner against expert", advisor("beginner"), advisor(), PRESETS["eaai"], 600)


def under_other_rules() -> None:
    for name, rules in _TABLES.items():
        points, margin = mean_and_margin(mirrored_rounds(advisor(), least_deadwood, rules, _ROUNDS, SEED))
        figures = f"{points:+.1f} ± {margin:.1f} in {_ROUNDS:,} rounds"
        print(f"  points a round against least-deadwood play, {name}: {figures}", flush=True)


def _games(what: str, player: Player, opponent: Player, rules: Rules, games: int) -> None:
    share, margin = mean_and_margin(mirrored_games(player, opponent, rules, games, SEED))
    print(f"  {what}: {share:.1%} ± {margin:.1%} of {games:,} games", flush=True)
