"""Finding the model voice's files, and downloading them once."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.home import data_folder

SOURCE = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"
_TIMEOUT_S = 30
_BLOCK_BYTES = 1 << 18


@dataclass(frozen=True)
class VoiceFile:
    name: str
    size_bytes: int
    sha256: str

    def is_in(self, folder: Path) -> bool:
        path = folder / self.name
        return path.is_file() and path.stat().st_size == self.size_bytes


FILES = (
    VoiceFile(
        "en_US-ljspeech-medium.onnx",
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
    VoiceFile(
        "en_US-ljspeech-medium.onnx.json",
        4972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
)
DOWNLOAD_BYTES = sum(file.size_bytes for file in FILES)


def find_voice() -> Path | None:
    """The voice's .onnx file: the one that an installer bundled, or else the downloaded one."""
    for folder in (Path(str(resources.files("tutor.assets") / "voice")), data_folder() / "voice"):
        if all(file.is_in(folder) for file in FILES):
            return folder / FILES[0].name
    return None


def voice_installed() -> bool:
    return find_voice() is not None


def download_voice(progress: Callable[[int, int], None] | None = None, folder: Path | None = None) -> Path:
    """Fetch the voice, by default into the data folder. Nothing is kept unless all of it is sound.

    `progress(done, total)` is told the bytes so far, and may raise to cancel.
    """
    from http.client import HTTPException  # with urllib, 30 ms that only a download should pay
    from urllib.request import urlopen

    folder = folder or data_folder() / "voice"
    done = 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix="partial-") as partial:
            for file in FILES:
                digest = hashlib.sha256()
                with (
                    urlopen(f"{SOURCE}/{file.name}", timeout=_TIMEOUT_S) as response,
                    Path(partial, file.name).open("wb") as out,
                ):
                    while out.tell() <= file.size_bytes and (block := response.read1(_BLOCK_BYTES)):
                        done += out.write(block)
                        digest.update(block)
                        if progress:
                            progress(done, DOWNLOAD_BYTES)
                    out.flush()
                    os.fsync(out.fileno())
                if digest.hexdigest() != file.sha256:
                    raise TutorError(say("The model voice was damaged on its way here. Download it again."))
            for file in FILES:
                Path(partial, file.name).replace(folder / file.name)
    except (OSError, HTTPException) as error:
        raise TutorError(
            say(
                "The model voice could not be downloaded ({0}). Check the internet connection and the free "
                "space on the disk, then try again.",
                error,
            )
        ) from error
    return folder / FILES[0].name
