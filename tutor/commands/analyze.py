"""`stress-tutor analyze`: one recording."""

import atexit
import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from tutor.commands.options import AccentOption
from tutor.commands.output import to_json
from tutor.errors import TutorError
from tutor.messages import printable, say
from tutor.result import Analysis
from tutor.store.outputs import check_output, check_same_kind


def analyze(
    audio: Annotated[Path, typer.Argument(readable=False, help="A sound or video file.")],
    text: Annotated[str, typer.Option(help="What was read. Markup: permit{verb}, permit{2}, *focus*.")],
    accent: AccentOption = "any",
    json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    plot: Annotated[Path | None, typer.Option(help="Save pitch, loudness and syllables as a PNG.")] = None,
    textgrid: Annotated[Path | None, typer.Option(help="Save a TextGrid for Praat.")] = None,
    corrected: Annotated[Path | None, typer.Option(help="Save the voice with its mistakes mended.")] = None,
) -> None:
    """Give feedback on one recording."""
    _check_outputs(audio, plot, textgrid, corrected)
    atexit.register(gc.freeze)  # the last round of collecting would take a twentieth of the run

    import tutor

    # Arguments that are not valid in the terminal's encoding arrive as surrogates, which JSON cannot hold.
    analysis = tutor.analyze(audio, text.encode(errors="replace").decode(), accent=accent)
    if json:
        sys.stdout.buffer.write(to_json(analysis))
        sys.stdout.buffer.flush()
    elif analysis.status == "ok":
        from tutor.commands.feedback import print_feedback

        print_feedback(analysis)
    else:
        print(analysis.message, file=sys.stderr)
    if analysis.status != "ok":
        raise typer.Exit(1)

    if textgrid:
        from tutor.textgrid import write_textgrid

        write_textgrid(analysis, textgrid)
    if plot:
        from tutor.audio.files import read_audio
        from tutor.ui.feedback.export import save_figure

        save_figure(analysis, read_audio(audio), plot)
    if corrected:
        _save_corrected(audio, analysis, corrected)


def _check_outputs(audio: Path, plot: Path | None, textgrid: Path | None, corrected: Path | None) -> None:
    paths = [path for path in (plot, textgrid, corrected) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise TutorError(say("Two outputs have the same name. Give each its own."))
    for path in paths:
        check_output(path, [audio])
    for kept, beginnings in (
        (plot, [b"\x89PNG", b"\xff\xd8"]),
        (textgrid, [b'File type = "ooTextFile"']),
        (corrected, [b"RIFF", b"fLaC"]),
    ):
        if kept:
            check_same_kind(kept, *beginnings)


def _save_corrected(audio: Path, analysis: Analysis, path: Path) -> None:
    from tutor.audio.files import read_audio, write_audio
    from tutor.voice.correction import correct

    correction = correct(read_audio(audio), analysis)
    write_audio(path, correction.recording)
    if not correction.words:
        print(f"Nothing was changed: {printable(path)} holds the recording as it was said.", file=sys.stderr)
    for note in correction.notes:
        print(note, file=sys.stderr)
