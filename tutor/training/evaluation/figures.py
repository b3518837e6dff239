"""Measured figures, with 95% confidence intervals from resampling whole speakers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

type Values = NDArray[np.float64]
_RESAMPLES = 500


@dataclass(frozen=True)
class Estimate:
    group: str
    name: str
    count: int
    value: float
    low: float
    high: float
    baselines: dict[str, float]


def share(rows: Values) -> float:
    return float(rows[:, 0].mean())


def auc(rows: Values) -> float:
    """Of (score, is positive) rows: the chance that a positive outscores a negative, ties counting half."""
    positives, negatives = rows[rows[:, 1] == 1, 0], np.sort(rows[rows[:, 1] == 0, 0])
    if not len(positives) or not len(negatives):
        return float("nan")
    below = np.searchsorted(negatives, positives, "left") + np.searchsorted(negatives, positives, "right")
    return float(below.mean() / 2 / len(negatives))


def balanced_accuracy(rows: Values) -> float:
    """Of (is right, class) rows."""
    return float(np.mean([rows[rows[:, 1] == kind, 0].mean() for kind in np.unique(rows[:, 1])]))


def figure(
    group: str,
    name: str,
    cases: Iterable[tuple[str, *tuple[float, ...]]],
    statistic: Callable[[Values], float] = share,
    baselines: dict[str, Sequence[tuple[float, ...]]] | None = None,
) -> list[Estimate]:
    """The statistic of (speaker, values...) cases, or nothing if there are none.

    With a single speaker, the cases themselves are resampled.
    """
    cases = list(cases)
    rows = np.array([case[1:] for case in cases], float)
    if not cases or np.isnan(statistic(rows)):
        return []
    speakers = np.unique([case[0] for case in cases], return_inverse=True)[1]
    units = speakers if speakers.any() else np.arange(len(cases))
    rng, count = np.random.default_rng(0), units.max() + 1
    draws = (np.bincount(rng.integers(count, size=count), minlength=count) for _ in range(_RESAMPLES))
    low, high = np.nanquantile(
        [statistic(rows.repeat(draw[units], axis=0)) for draw in draws], [0.025, 0.975]
    )
    others = {key: statistic(np.array(values, float)) for key, values in (baselines or {}).items() if values}
    return [Estimate(group, name, len(cases), statistic(rows), float(low), float(high), others)]


def as_table(figures: Sequence[Estimate]) -> str:
    """A Markdown table, padded so that it also reads well in a terminal."""
    rows = [("Group", "Figure", "Cases", "Value", "95% interval", "Baselines")]
    for one in figures:
        form = ".3f" if one.name.startswith(("AUC", "r, ")) else ".1%"
        baselines = "; ".join(f"{name} {value:{form}}" for name, value in one.baselines.items())
        interval = f"{one.low:{form}} to {one.high:{form}}"
        rows.append((one.group, one.name, str(one.count), f"{one.value:{form}}", interval, baselines))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [*rows[:1], ["-" * width for width in widths], *rows[1:]]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths, strict=True)) + " |" for line in lines)
