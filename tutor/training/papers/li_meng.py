"""Li and Meng's Tables 3 to 6, and the shipped detector beside their systems."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tutor.training.papers.baselines import Commonest, Dictionary
from tutor.training.papers.mixtures import Mixtures
from tutor.training.papers.networks import published
from tutor.training.papers.report import NOT_GIVEN, Table, percent
from tutor.training.papers.scores import Criterion, confusions, criteria, over_folds, share, with_interval
from tutor.training.papers.syllables import Ints, Mask
from tutor.training.papers.tasks import ACCENT, MIX, REAL_SPEECH, Task, draw_mix, is_moved, is_synthetic
from tutor.training.papers.validation import Bench, System

SHIPPED = "Shipped detector"
# Accuracy by syllable (P-S-N for stress), from sections 6.4 and 6.6.
PAPER = {
    REAL_SPEECH: {"GMM": 72.1, "PM": 76.3, "MD-DNN": 82.2},
    MIX: {"Dictionary": 83.7, "GMM": 72.1, "PM": 76.3, "MD-DBN": 85.0, "MD-DNN": 87.9},
    ACCENT: {"GMM": 80.6, "PM": 83.3, "MD-DBN": 87.1, "MD-DNN": 90.2},
}
_PAPER_ROWS: list[tuple[str, ...]] = [
    ("Paper's PM", "76.3", NOT_GIVEN, NOT_GIVEN, "37.9", NOT_GIVEN, "76.9", NOT_GIVEN),
    (
        "Paper's MD-DNN",
        "87.9 ± 1.1",
        "92.5 ± 1.0",
        "93.4 ± 0.8",
        "66.8 ± 2.5",
        "74.6 ± 3.0",
        "84.8 ± 1.6",
        NOT_GIVEN,
    ),
]


def baseline(task: Task) -> tuple[str, System]:
    """On real speech the dictionary is the label, so no system there may see it."""
    if task.name == REAL_SPEECH:
        return "Commonest pattern", Commonest()
    return "Content words" if task.is_accent else "Dictionary", Dictionary()


def approaches(task: Task, bench: Bench) -> dict[str, Ints]:
    """Each system's cross-validated classes, the baseline's first."""
    network = replace(published(task), lexical=task.name != REAL_SPEECH)
    systems: list[tuple[str, System]] = [
        baseline(task),
        ("GMM", Mixtures()),
        ("PM", Mixtures(with_prominence=True)),
        ("MD-DBN", replace(network, generative=True)),
        ("MD-DNN", network),
    ]
    return {name: bench.cross_validate(system, task, name) for name, system in systems}


def _size(task: Task, rows: Mask) -> str:
    own = task.syllables[rows]
    size = (
        f"{len(own):,} syllables in {own['starts_word'].sum():,} words by {len(set(own['person']))} speakers"
    )
    if task.name == MIX:
        size += f"; {is_synthetic(own).mean():.0%} synthetic, {is_moved(own).sum():,} words with moved stress"
    return size


def _cross_validated(task: Task, results: dict[str, Ints]) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            name,
            *(over_folds(task, classes, one) for one in criteria(task)),
            percent(PAPER[task.name].get(name)),
        )
        for name, classes in results.items()
    ]
    unlabelled = "" if task.is_accent else f" {(~task.scored).sum():,} more syllables only pretrain."
    return Table(
        f"{task.title}: {task.folds.max() + 1}-fold cross-validation by speaker",
        ("System", *map(str, criteria(task)), "Paper, by syllable"),
        rows + (_PAPER_ROWS if task.name == MIX else []),
        f"{_size(task, task.scored)}.{unlabelled}",
    )


def _confusions(task: Task, classes: Ints) -> Table:
    names = np.array(["unaccented", "accented"] if task.is_accent else ["NS", "PS", "SS"])
    order = names if task.is_accent else names[[1, 2, 0]]
    labels, found = (names[values[task.scored]].tolist() for values in (task.labels, classes))
    return confusions(f"{task.title}: the MD-DNN's confusions", labels, found, order.tolist())


def _beside_shipped(task: Task, results: dict[str, Ints], seed: int) -> Iterator[Table]:
    shipped = task.syllables["shipped_accent" if task.is_accent else "shipped_stress"].astype(np.int64)
    rows = task.scored & (shipped >= 0)
    if task.name == MIX:
        rows = draw_mix(task.syllables, rows, seed)
    if not rows.any():
        return
    syllables, labels = task.syllables[rows], task.labels[rows]
    first, *others = criteria(task)
    header = ["System", f"{first} (95% interval)", *map(str, others)]
    lines = []
    for name, classes in (results | {SHIPPED: shipped}).items():
        line = [
            name,
            with_interval(first.right(classes[rows], labels, syllables), syllables["person"].tolist()),
        ]
        line += [share(criterion.right(classes[rows], labels, syllables)) for criterion in others]
        if task.name == MIX:
            right, moved = (
                Criterion("P-N", by_word=True).right(classes[rows], labels, syllables),
                is_moved(syllables),
            )
            line += [share(right[moved]), share(right[~moved])]
        lines.append(line)
    header += ["P-N, moved words", "P-N, other words"] if task.name == MIX else []
    yield Table(
        f"{task.title}: speakers whom the shipped detector never met", header, lines, f"{_size(task, rows)}."
    )


def tables(task: Task, bench: Bench) -> list[Table]:
    results = approaches(task, bench)
    return [
        _cross_validated(task, results),
        _confusions(task, results["MD-DNN"]),
        *_beside_shipped(task, results, bench.effort.seed),
    ]
