"""Means with their 95% intervals."""

from collections.abc import Sequence
from statistics import fmean, stdev


def mean_and_margin(samples: Sequence[float]) -> tuple[float, float]:
    """The samples must be independent, so a mirrored pair is one sample."""
    return fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5
