"""`make arena`: mirrored games from fixed seeds, each figure with its 95% interval."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are small, so more threads only get in the way.

from benchmarks.arena import calibration, kinds, review, strength
from benchmarks.report import run_parts

if __name__ == "__main__":
    run_parts(
        {
            "baseline": strength.against_baseline,
            "patient": strength.against_patience,
            "openspiel": strength.against_open_spiel,
            "levels": strength.between_levels,
            "rules": strength.under_other_rules,
            "calibration": calibration.measure,
            "kinds": kinds.measure,
            "late-knocks": kinds.late_knocks,
            "review": review.measure,
        }
    )
