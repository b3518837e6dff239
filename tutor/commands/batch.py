"""`stress-tutor batch`: every row of a manifest."""

import os
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from tutor.commands.options import AccentOption
from tutor.messages import printable
from tutor.store.outputs import check_output, check_same_kind

_DEFAULT_JOBS = min(os.cpu_count() or 1, 4)  # each holds its own copy of the models


def batch(
    manifest: Annotated[Path, typer.Argument(help="A CSV, TSV or XLSX table with columns audio and text.")],
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write: one line per row, in order.")],
    jobs: Annotated[int, typer.Option(min=1, max=61, help="Recordings to analyse at once.")] = _DEFAULT_JOBS,
    accent: AccentOption = "any",
) -> None:
    """Analyse every row of a manifest. A bad row gets its status and the run goes on."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from tutor.commands.workers import analyse_rows
    from tutor.tables import audio_path, read_manifest

    check_output(out, chain([manifest], (audio_path(manifest, row) for row in read_manifest(manifest))))
    check_same_kind(out, b"{")
    total = sum(1 for _ in read_manifest(manifest))
    statuses: Counter[str] = Counter()
    console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)
    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, refresh_per_second=2
    )
    with out.open("wb") as file, bar:
        task = bar.add_task("Analysing", total=total)
        for status, line in analyse_rows(manifest, read_manifest(manifest), max(1, min(jobs, total)), accent):
            file.write(line)
            file.flush()  # an interrupted run leaves whole lines
            statuses[status] += 1
            bar.advance(task)
    counts = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    console.print(f"Wrote {printable(out)}: {counts or 'no rows'}.")
