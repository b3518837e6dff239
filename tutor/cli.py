"""The `stress-tutor` command: opens the window or runs a command, and turns failures into messages."""

import gc
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.errors import TutorError
from tutor.messages import printable, say

if TYPE_CHECKING:
    import typer

_YOUNG_OBJECTS = 20_000
_TRAIN_EXTRA = {
    "huggingface_hub",
    "matplotlib",
    "onnx",
    "pocketsphinx",
    "safetensors",
    "sklearn",
    "threadpoolctl",
    "torch",
}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console has no IPA or ticks
    # Nearly all that the imports make is kept, so collecting it often only takes time.
    gc.set_threshold(_YOUNG_OBJECTS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and its idle threads spin
    arguments = sys.argv[1:]
    try:
        # The window does not wait for typer to load. A bare word is a command, even if a folder has its name.
        if all(Path(argument).stem != argument and os.path.exists(argument) for argument in arguments):
            sys.exit(_open_window([Path(argument) for argument in arguments]))
        _commands()(prog_name="stress-tutor")
    except TutorError as error:
        sys.exit(str(error))
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _TRAIN_EXTRA:
            raise
        advice = 'This command needs the train extra. In the source folder, run: pip install ".[train]"'
        sys.exit(f"{advice}\n({error})")
    except OSError as error:
        if error.strerror is None:
            raise
        sys.exit(
            f"{printable(error.filename)}: {error.strerror}." if error.filename else f"{error.strerror}."
        )


def _open_window(files: list[Path]) -> int:
    # Qt would abort, with advice about reinstalling.
    if sys.platform == "linux" and not any(map(os.getenv, ["DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"])):
        raise TutorError(say("There is no screen for the window. For the commands, run: stress-tutor --help"))
    from tutor.ui.shell.app import run

    return run(files)


def _commands() -> typer.Typer:
    import typer

    from tutor.commands import analyze, batch, classroom, doctor, lookup, reproduce, training

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    def show_version(asked: bool) -> None:
        if asked:
            from importlib.metadata import version

            print("stress-tutor", version("stress-tutor"))
            raise typer.Exit

    @app.callback(context_settings={"help_option_names": ["-h", "--help"]})
    def stress_tutor(
        version: bool = typer.Option(False, "--version", callback=show_version, help="Show the version."),
    ) -> None:
        """An offline tutor for English stress, sounds, melody and rhythm.

        With no command it opens the window, and in it any recordings, assignments, hand-ins or feedback
        files that you name.
        """

    commands: dict[str, Callable[..., None]] = {
        "analyze": analyze.analyze,
        "batch": batch.batch,
        "lookup": lookup.lookup,
        "doctor": doctor.doctor,
        "assign": classroom.assign,
        "import": classroom.import_files,
        "report": classroom.report,
        "train": training.train,
        "evaluate": training.evaluate,
        "reproduce": reproduce.reproduce,
        "import-corpus": reproduce.import_corpus,
    }
    for name, command in commands.items():
        app.command(name)(command)
    return app
