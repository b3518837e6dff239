"""`stress-tutor reproduce` and `import-corpus`."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

_CORPORA = Path("corpora")
_QUICK_WORDS = 200


def reproduce(
    corpora: Annotated[
        Path, typer.Option(help="A folder with any of learners, readers, words and prominence.")
    ] = _CORPORA,
    manifest: Annotated[
        list[Path] | None, typer.Option(exists=True, dir_okay=False, help="Your own labelled recordings.")
    ] = None,
    out: Annotated[
        Path, typer.Option(file_okay=False, help="Where to write results.md and the plots.")
    ] = Path("reproduction"),
    work: Annotated[
        Path | None, typer.Option(file_okay=False, help="For caches. By default, in your cache.")
    ] = None,
    train_work: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            file_okay=False,
            help="The --work of train: reuse its alignments, synthetic speech and fold models.",
        ),
    ] = None,
    synthesise: Annotated[
        bool, typer.Option(help="Make synthetic speech with moved stress. This downloads the voices.")
    ] = False,
    ablation_folds: Annotated[int, typer.Option(min=2, max=10, help="Folds for Figures 7 to 12.")] = 2,
    quick: Annotated[
        bool, typer.Option("--quick", help="Only check that every step runs, on a small sample.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
) -> None:
    """Train and compare every system of both papers. A stopped run goes on where it was."""
    from platformdirs import user_cache_path

    from tutor.training.papers import run
    from tutor.training.papers.speech import Speech
    from tutor.training.papers.validation import Effort

    shipped = Path(str(files("tutor.models")))
    fold_models = (
        sorted(path.parent for path in train_work.glob("fold*/provenance.json")) if train_work else []
    )
    work = work or user_cache_path("stress-tutor") / "reproduce"
    limit = _QUICK_WORDS if quick else None
    speech = Speech(corpora, work, shipped, train_work, manifest or (), synthesise, limit, seed)
    effort = (
        Effort(folds=2, epochs=1, seed=seed) if quick else Effort(ablation_folds=ablation_folds, seed=seed)
    )
    run.reproduce(speech, [shipped, *fold_models], effort, out)
    print(f"The tables and plots are in {out / run.RESULTS}.")


def import_corpus(
    downloads: Annotated[
        list[Path],
        typer.Argument(exists=True, file_okay=False, help="Unpacked LibriSpeech or speechocean762."),
    ],
    corpora: Annotated[Path, typer.Option(file_okay=False, help="Where to write the manifests.")] = _CORPORA,
) -> None:
    """List public speech downloads as the corpora readers and learners, for train and reproduce."""
    from tutor.training.papers.downloads import import_downloads

    for manifest, count in import_downloads(downloads, corpora).items():
        print(f"Wrote {manifest}: {count} recordings.")
