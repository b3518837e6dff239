"""From the corpora to results.md and its plots."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from tutor.errors import TutorError
from tutor.hearing.models import load_models
from tutor.messages import say
from tutor.training.material import REAL
from tutor.training.papers import ablations, kim_beutnagel, li_meng
from tutor.training.papers.plots import save_chart
from tutor.training.papers.shipped import add_shipped_classes
from tutor.training.papers.speech import SYNTHETIC, Speech
from tutor.training.papers.syllables import Syllables, syllable_table
from tutor.training.papers.tasks import accent_task, mix_task, real_task
from tutor.training.papers.validation import Bench, Effort
from tutor.training.work import console

RESULTS = "results.md"


def write_results(syllables: Syllables, bench: Bench, out: Path, preface: str) -> None:
    """Run whatever the syllables allow, and say what they did not."""
    folds = bench.effort.folds
    possible = {
        "Stress on real speech needs words of three or more syllables": real_task(syllables, folds),
        "The mix needs synthetic speech, or labels of moved stress": mix_task(
            syllables, folds, bench.effort.seed
        ),
        "Pitch accent needs a `prominence` column": accent_task(syllables, folds),
    }
    tasks = [task for task in possible.values() if task]
    # The matrices are too small to gain from threads, and with one the sums are the same on every run.
    with threadpool_limits(1):
        tables = [table for task in tasks for table in li_meng.tables(task, bench)]
        charts = list(ablations.charts(tasks, bench))
        patterns = list(kim_beutnagel.tables(syllables, bench))
    if not tasks:
        message = say(
            "There is too little speech to compare on. It needs words of three or more syllables "
            "from at least two speakers, named in the column speaker."
        )
        raise TutorError(message)
    for chart in charts:
        save_chart(chart, out)
    parts = [
        "# The papers' systems compared",
        preface,
        *(f"Left out: {need}, from two or more speakers." for need, task in possible.items() if not task),
        "## Li and Meng",
        *(table.markdown() for table in tables),
        f"Figures 7 to 12 use {bench.effort.ablation_folds} folds by speaker.",
        *(chart.markdown() for chart in charts),
        "## Kim and Beutnagel",
        *([table.markdown() for table in patterns] or ["Left out: there are too few stress patterns."]),
    ]
    (out / RESULTS).write_text("\n\n".join(parts) + "\n", encoding="utf-8")


def reproduce(speech: Speech, model_folders: Sequence[Path], effort: Effort, out: Path) -> None:
    if not speech.has_real_speech:
        message = say(
            "{0} holds no corpus. Give the corpora's folder with --corpora, or your own with --manifest.",
            speech.corpora,
        )
        raise TutorError(message)
    out.mkdir(parents=True, exist_ok=True)
    models = [load_models(folder) for folder in model_folders]
    by_kind = {kind: syllable_table(speech, kind) for kind in (*REAL, *SYNTHETIC)}
    for kind, syllables in by_kind.items():
        add_shipped_classes(syllables, speech, kind, models)
    used = ", ".join(
        f"{len(set(syllables['recording'])):,} of {listed:,} in `{kind}`"
        for kind, syllables in by_kind.items()
        if (listed := len(speech.utterances(kind)))
    )
    preface = f"Recordings read and aligned: {used}."
    console.print(preface, markup=False, highlight=False)
    preface += f" Accuracies are in per cent. Seed: {effort.seed}. "
    preface += f"Models: {', '.join(one.provenance.version for one in models)}."
    if speech.limit:
        preface += "\n\n**A quick run, on a sample and with little training. Its figures mean nothing.**"
    write_results(np.concatenate(list(by_kind.values())), Bench(speech.work, effort), out, preface)
