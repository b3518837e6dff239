"""`stress-tutor train` and `evaluate`. Both need the train extra."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from tutor.errors import TutorError
from tutor.messages import say


def _shipped() -> Path:
    return Path(str(files("tutor.models")))


def train(
    corpora: Annotated[
        Path,
        typer.Option(help="A folder with learners and readers, and best words and prominence too."),
    ] = Path("corpora"),
    manifest: Annotated[
        list[Path] | None, typer.Option(exists=True, help="More learners, such as a teacher's labels.")
    ] = None,
    adapt: Annotated[
        bool,
        typer.Option(help="Only adapt the present stress detector to --manifest: minutes, and no corpora."),
    ] = False,
    out: Annotated[Path, typer.Option(help="Where to write the new models.")] = Path("trained-models"),
    install: Annotated[
        bool, typer.Option(help="Replace the program's own models, instead of writing to --out.")
    ] = False,
    work: Annotated[
        Path | None, typer.Option(help="For caches and fold models. By default, in your cache.")
    ] = None,
    seed: int = 0,
) -> None:
    """Train the detectors. A stopped run goes on where it was; other inputs start a new one."""
    from platformdirs import user_cache_path

    from tutor.training import adaptation, recipe
    from tutor.training.material import Material

    out = _shipped() if install else out
    if adapt:
        print(adaptation.adapt(manifest or [], _shipped(), out))
        return
    for name in ("learners", "readers"):
        if not (corpora / name / "manifest.tsv").exists():
            message = say(
                "{0} was not found. Give the corpora's folder with --corpora.",
                corpora / name / "manifest.tsv",
            )
            raise TutorError(message)
    work = work or user_cache_path("stress-tutor") / "training"
    recipe.train(Material(corpora, work, manifest or (), seed), out)
    print(f"The models are in {out}. The fold models and the synthetic test corpora are in {work}.")


def evaluate(
    manifest: Annotated[Path, typer.Argument(help="A table with audio, text, speaker and any labels.")],
    models: Annotated[
        list[Path] | None,
        typer.Option(exists=True, file_okay=False, help="A folder of models. Repeat it to cross-validate."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Measure the whole pipeline beside baselines. Speakers whom the models have met are left out."""
    import msgspec

    from tutor.training.evaluation import run
    from tutor.training.evaluation.figures import as_table

    report = run.evaluate(manifest, models or [_shipped()])
    if json:
        print(msgspec.json.encode(report).decode())
        return
    print(f"Recordings: {report.recordings}. Speakers: {report.speakers}.")
    if report.left_out:
        print(f"Left out, as their speakers trained these models or set a threshold: {report.left_out}.")
    print(f"\n{as_table(report.figures)}")
