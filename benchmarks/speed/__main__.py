"""`make bench`: each figure beside its baseline, in one run."""

from benchmarks.report import run_parts
from benchmarks.speed import advice, batch_solver, game, match, photo, solver, start, throughput

if __name__ == "__main__":
    run_parts(
        {
            "solver": solver.measure,
            "http": throughput.measure,
            "start": start.measure,
            "array": batch_solver.measure,
            "advice": advice.measure,
            "game": game.measure,
            "match": match.measure,
            "photo": photo.measure,
        }
    )
