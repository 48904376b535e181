"""`make arena`: mirrored games from fixed seeds, each figure with its 95% interval."""

import os

from benchmarks.arena import calibration, review, strength
from benchmarks.report import run_parts

if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    run_parts(
        {
            "baseline": strength.against_baseline,
            "openspiel": strength.against_open_spiel,
            "levels": strength.between_levels,
            "rules": strength.under_other_rules,
            "calibration": calibration.measure,
            "review": review.measure,
        }
    )
