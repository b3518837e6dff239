"""`stress-tutor doctor`: tries each part for real, and says what to do about those that fail."""

import platform
import tempfile
from collections.abc import Callable
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from tutor.errors import TutorError
from tutor.messages import say

if TYPE_CHECKING:
    from tutor.audio.devices import Device

_SENTENCE = "I said hospital five times."


def doctor() -> None:
    """Check the sound devices, the models and the data folder."""
    from importlib.metadata import version

    print(
        f"stress-tutor {version('stress-tutor')}, Python {platform.python_version()}, {platform.platform()}"
    )
    # The program still works on files without sound devices or a voice, so those are warnings.
    checks: list[tuple[str, Callable[[], str], str]] = [
        ("Models", _models, "FAILED"),
        ("Data folder", _data_folder, "FAILED"),
        ("Window", _window, "FAILED"),
        ("Microphone", _microphone, "warning"),
        ("Speakers", _speakers, "warning"),
        ("Model voice", _voice, "warning"),
    ]
    failed = False
    for name, check, severity in checks:
        try:
            state, detail = "ok", check()
        except TutorError as error:
            state, detail = severity, str(error)
        except Exception as error:  # reporting a broken installation is this command's job
            state, detail = severity, f"{type(error).__name__}: {error}. Install Stress Tutor again."
        failed |= state == "FAILED"
        print(f"{state:8} {name}: {detail}", flush=True)
    if failed:
        raise typer.Exit(1)


def _models() -> str:
    from tutor.analysis import analyze

    results = [
        analyze(Path(str(resources.files("tutor.assets") / "examples" / f"hospital-{name}.flac")), _SENTENCE)
        for name in ("right", "wrong")
    ]
    verdicts = [result.words[2].verdict if result.words else result.status for result in results]
    if verdicts != ["correct", "wrong"]:
        raise TutorError(
            say("The examples were misjudged ({0}). Install Stress Tutor again.", ", ".join(verdicts))
        )
    return f"version {results[0].model_version}; a right and a wrong example got their verdicts"


def _data_folder() -> str:
    from tutor.store.store import Store

    with Store(shared=True) as store:
        store.check()
        try:
            with tempfile.TemporaryFile(dir=store.folder, buffering=0) as file:
                file.write(bytes(2**20))
        except OSError as error:
            raise TutorError(say("Cannot write in {0}: {1}.", store.folder, error.strerror)) from error
        return str(store.folder)


def _window() -> str:
    try:
        import tutor.ui.shell.app  # noqa: F401
    except ImportError as error:
        raise TutorError(say("A library is missing: {0}. The install guide lists them.", error)) from error
    return "its libraries load"


def _microphone() -> str:
    from tutor.audio.devices import input_devices, no_microphone

    if not (devices := input_devices()):
        raise no_microphone()
    return _listed(devices)


def _speakers() -> str:
    from tutor.audio.devices import output_devices

    if not (devices := output_devices()):
        raise TutorError(say("No speakers were found. Plug in headphones or speakers."))
    return _listed(devices)


def _listed(devices: list[Device]) -> str:
    return "; ".join(device.key + (" (default)" if device.is_default else "") for device in devices)


def _voice() -> str:
    from tutor.voice.speech import speak

    return f"said a test sentence of {speak(_SENTENCE).duration_s:.1f} s"
