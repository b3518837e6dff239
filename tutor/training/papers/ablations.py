"""Li and Meng's Figures 7 to 13. The paper's values are those that its text states."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.training.papers.li_meng import PAPER, approaches, baseline
from tutor.training.papers.networks import Network, published
from tutor.training.papers.report import Chart, Panel, Point
from tutor.training.papers.scores import accuracy
from tutor.training.papers.syllables import PROSODY
from tutor.training.papers.tasks import ACCENT, MIX, REAL_SPEECH, Task
from tutor.training.papers.validation import Bench


@dataclass(frozen=True)
class Ablation:
    number: int
    title: str
    axis: str
    variants: Callable[[Network], dict[str, Network]]
    paper: dict[str, dict[str, float]]  # by task, and so also which tasks it is run on
    ordered: bool = False


_FEATURES = {
    "Duration": ("v_dur",),
    "Loudness": ("v_loud",),
    "Pitch": ("f_m1", "f_m2"),
    "All": PROSODY,
    "All and\nV_pitch": (*PROSODY, "v_pitch"),
}

ABLATIONS = (
    Ablation(
        7,
        "Width",
        "Units in each of three layers",
        lambda base: {str(width): replace(base, hidden=(width,) * 3) for width in (8, 16, 32, 64, 128, 256)},
        {MIX: {"8": 60.2, "16": 86.4, "128": 87.9}, ACCENT: {"8": 67.8}},
        ordered=True,
    ),
    Ablation(
        8,
        "Depth",
        "Hidden layers",
        lambda base: {str(depth): replace(base, hidden=base.hidden[:1] * depth) for depth in (1, 2, 3, 4)},
        {MIX: {"1": 80.3, "3": 87.9}, ACCENT: {"2": 90.2}},
        ordered=True,
    ),
    Ablation(
        9,
        "Context window",
        "Syllables",
        lambda base: {str(2 * side + 1): replace(base, lexical=False, context=side) for side in range(4)},
        {REAL_SPEECH: {"1": 72.6, "3": 80.2, "5": 82.2}, ACCENT: {"5": 85.7}},
        ordered=True,
    ),
    Ablation(
        10,
        "Prosodic features",
        "Features",
        lambda base: {name: replace(base, lexical=False, prosody=names) for name, names in _FEATURES.items()},
        {
            REAL_SPEECH: {"All": 82.2, "All and\nV_pitch": 80.9},
            ACCENT: {"All": 85.7, "All and\nV_pitch": 84.1},
        },
    ),
    Ablation(
        11,
        "Prosodic and lexical features",
        "Features",
        lambda base: {
            "Prosodic": replace(base, lexical=False),
            "Lexical": replace(base, prosody=()),
            "Both": base,
        },
        {
            MIX: {"Prosodic": 82.2, "Lexical": 83.7, "Both": 87.9},
            ACCENT: {"Prosodic": 85.7, "Lexical": 83.0, "Both": 90.2},
        },
    ),
    Ablation(
        12,
        "Pretraining",
        "RBMs trained on",
        lambda base: {
            "Nothing": replace(base, pretraining="none"),
            "Labelled\nsyllables": base,
            "Unlabelled\nones too": replace(base, pretraining="all"),
        },
        {MIX: {"Labelled\nsyllables": 86.9, "Unlabelled\nones too": 87.9}},
    ),
)


def _baseline(task: Task, bench: Bench) -> Point:
    name, system = baseline(task)
    return Point(name, accuracy(task, bench.cross_validate(system, task, name)), PAPER[task.name].get(name))


def _panel(ablation: Ablation, task: Task, bench: Bench) -> Panel:
    # Unlabelled syllables would triple the time of every point; Figure 12 shows what they are worth.
    base, points = replace(published(task), pretraining="labelled"), []
    for name, network in ablation.variants(base).items():
        title = f"Figure {ablation.number}: {' '.join(name.split())}"
        classes = bench.cross_validate(network, task, title, bench.effort.ablation_folds)
        points.append(Point(name, accuracy(task, classes), ablation.paper[task.name].get(name)))
    return Panel(task.title, points, _baseline(task, bench))


def _approaches(task: Task, bench: Bench) -> Panel:
    results = list(approaches(task, bench).items())[1:]
    points = [Point(name, accuracy(task, classes), PAPER[task.name].get(name)) for name, classes in results]
    return Panel(task.title, points, _baseline(task, bench))


def charts(tasks: Sequence[Task], bench: Bench) -> Iterator[Chart]:
    for one in ABLATIONS:
        if panels := [_panel(one, task, bench) for task in tasks if task.name in one.paper]:
            yield Chart(
                f"figure-{one.number}.png", f"Figure {one.number}: {one.title}", one.axis, panels, one.ordered
            )
    if tasks:
        panels = [_approaches(task, bench) for task in tasks]
        yield Chart("figure-13.png", "Figure 13: Approaches", "System", panels, ordered=False)
