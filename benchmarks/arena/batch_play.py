"""Rounds of the engine on the advisor's batch table, which plays some hundreds of them a second."""

from collections.abc import Sequence
from random import Random

import numpy as np

from benchmarks.arena.table import deal_round
from ginrummy import Rules
from ginrummy.advisor.batch.arrays import NO_CARD, Array, integers, select
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.advisor.batch.table import Table
from ginrummy.advisor.equity import aims_in
from ginrummy.advisor.evaluation import MoveValue, place_of
from ginrummy.advisor.model.network import shipped_model
from ginrummy.advisor.playout import Turn, choose_turn, play_out_after
from ginrummy.deck.card import DECK
from ginrummy.turns.moves import OPPONENT, Move
from ginrummy.turns.state import RoundState

_BATCH = 4096  # More at once are no quicker.


def table_of(states: Sequence[RoundState]) -> Table:
    """The states must share their ace rules, and know the order of the stock."""
    from_the_other_seat = [state._replace(turn=OPPONENT[state.turn]).position() for state in states]
    seen = PositionBatch.of([state.position() for state in states])
    stock = np.zeros((len(DECK), len(states)), np.intp)
    for column, state in enumerate(states):
        bottom_first = (state.stock_order or ())[::-1]
        stock[: len(bottom_first), column] = [place_of(card) for card in bottom_first]
    return Table(
        seen=seen._replace(mine=PositionBatch.of(from_the_other_seat).theirs),
        other_hand=integers(position.hand for position in from_the_other_seat),
        stock=stock,
    )


def self_play(rules: Rules, rounds: int, seed: str) -> list[list[RoundState]]:
    """For each round, its state before every move, as the networks play both seats for points."""
    random, model = Random(seed), shipped_model(np.float32)
    visited = [[deal_round(rules, random)] for _ in range(rounds)]
    live, table = visited, table_of([states[0] for states in visited])
    solver, aims = batch_solver(live[0][0].round_rules.solver), aims_in([states[0].position() for states in live])
    while live:
        turn = choose_turn(model, solver, table, aims)
        for states, takes, thrown, goes_out in zip(live, *turn, strict=True):
            states.append(states[-1].apply(_pick_up(states[-1], takes)))
            if states[-1].phase == "discard":
                card = None if thrown == NO_CARD else DECK[thrown]
                states.append(states[-1].apply(Move(("knock" if card else "big_gin") if goes_out else "discard", card)))
        ended = table.pick_up(turn.takes).end_turn(solver, turn.thrown, turn.goes_out)
        live = [states for states, goes_on in zip(live, ended.goes_on, strict=True) if goes_on]
        table, aims = ended.table, select(aims, ended.goes_on).opposite()
    return [states[:-1] for states in visited]


def _pick_up(state: RoundState, takes: bool) -> Move:
    return Move("take" if takes else "pass" if state.phase == "offer" else "draw", None)


def played_out(states: Sequence[RoundState], moves: Sequence[MoveValue], stocks: int = 1, seed: int = 0) -> Array:
    """The mover's mean points after each move, against the real other hand, over so many shuffles of the stock.

    The same states and seed get the same stocks, so two moves can be compared with less noise.
    """
    model, solver = shipped_model(np.float32), batch_solver(states[0].round_rules.solver)
    real, aims, turn = table_of(states), aims_in([state.position() for state in states]), Turn.of(moves)
    multipliers = integers(state.round_rules.multiplier for state in states)
    random, points = np.random.default_rng(seed), []
    every = np.arange(len(states)).repeat(stocks)
    for columns in np.array_split(every, 1 + len(every) // _BATCH):
        table = Table.imagined(select(real.seen, columns), real.other_hand[columns], random)
        results = play_out_after(model, solver, table, select(aims, columns), select(turn, columns))
        bonuses = table.seen.rules.bonuses[results.kind, np.arange(len(columns))]
        points.append(results.sign * (results.margin + bonuses) * multipliers[columns])
    means: Array = np.concatenate(points).reshape(len(states), stocks).mean(1)
    return means
