"""Finding the model voices' files, and downloading them once."""

import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from platformdirs import user_data_path

from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.home import data_folder

SOURCE = "https://huggingface.co"
MIRROR_VARIABLE = "STRESS_TUTOR_VOICE_MIRROR"
# The branch is asked only by a server that lacks the commit. Either way, the checksums decide.
_REVISIONS = ("787e2bde51f316fdd6727dbe37b765f37c766413", "main")
_TIMEOUT_S = 30
_BLOCK_BYTES = 1 << 18


@dataclass(frozen=True)
class VoiceFile:
    name: str
    size_bytes: int
    sha256: str
    place: str = ""  # its folder in Piper's collection of voices

    def is_in(self, folder: Path) -> bool:
        return _size(folder / self.name) == self.size_bytes


FILES = (
    VoiceFile(
        "en_US-ljspeech-medium.onnx",
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "en/en_US/ljspeech/medium",
    ),
    VoiceFile(
        "en_US-ljspeech-medium.onnx.json",
        4972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        "en/en_US/ljspeech/medium",
    ),
)
BRITISH_FILES = (
    VoiceFile(
        "en_GB-cori-high.onnx",
        114_219_352,
        "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        "en/en_GB/cori/high",
    ),
    VoiceFile(
        "en_GB-cori-high.onnx.json",
        4963,
        "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
        "en/en_GB/cori/high",
    ),
)
DOWNLOAD_BYTES = sum(file.size_bytes for file in FILES)


def find_voice(accent: str = "us") -> Path | None:
    """The voice's .onnx file: the one that an installer bundled, or else the downloaded one."""
    for folder in (Path(str(resources.files("tutor.assets") / "voice")), _downloads()):
        if all(file.is_in(folder) for file in _files(accent)):
            return folder / _files(accent)[0].name
    return None


def voice_installed(accent: str = "us") -> bool:
    return find_voice(accent) is not None


def download_bytes(accent: str = "us") -> int:
    return sum(file.size_bytes for file in _files(accent))


def download_voice(
    progress: Callable[[int, int], None] | None = None, folder: Path | None = None, accent: str = "us"
) -> Path:
    """Fetch a voice, by default into this user's own folder, going on from wherever an earlier try stopped.

    A file gets its name only once its checksum is right. `progress(done, total)` is told the bytes so far,
    and may raise to cancel.
    """
    from http.client import HTTPException  # with urllib, 30 ms that only a download should pay

    folder = folder or _downloads()
    finished = 0

    def report(size_bytes: int) -> None:
        if progress:
            progress(finished + size_bytes, download_bytes(accent))

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in _files(accent):
            if not _is_sound(folder / file.name, file):
                _download(file, folder, report)
            report(file.size_bytes)
            finished += file.size_bytes
    except (OSError, HTTPException, ValueError) as error:  # the last is a mirror's malformed address
        raise TutorError(
            say(
                "The model voice could not be downloaded ({0}). Check the internet connection and the free "
                "space on the disk, then try again.",
                error,
            )
        ) from error
    return folder / _files(accent)[0].name


def _downloads() -> Path:
    """Windows copies the data folder at every log-in, so a voice stays in the one that does not roam."""
    is_chosen = os.environ.get("STRESS_TUTOR_HOME")
    return (data_folder() if is_chosen else user_data_path("stress-tutor", appauthor=False)) / "voice"


def _files(accent: str) -> Sequence[VoiceFile]:
    return BRITISH_FILES if accent == "gb" else FILES


def _download(file: VoiceFile, folder: Path, report: Callable[[int], None]) -> None:
    partial = folder / f"{file.name}.partial"
    while (before := _size(partial)) < file.size_bytes:
        _continue(file, partial, report)
        if _size(partial) <= before:
            raise TutorError(
                say("The download of the model voice broke off. Try again: it goes on from where it stopped.")
            )
    if not _is_sound(partial, file):
        partial.unlink()
        raise TutorError(say("The model voice was damaged on its way here. Download it again."))
    partial.replace(folder / file.name)


def _continue(file: VoiceFile, partial: Path, report: Callable[[int], None]) -> None:
    """Add to `partial` what one connection gives."""
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import Request, urlopen

    addresses = _addresses(file)
    for address in addresses:
        try:
            request = Request(address, headers={"Range": f"bytes={_size(partial)}-"})
            response = urlopen(request, timeout=_TIMEOUT_S)
            break
        except HTTPError as error:
            if error.code == 416:  # the server's file ends before ours, so ours is no part of it
                partial.unlink(missing_ok=True)
            if error.code != 404 or address == addresses[-1]:
                raise
    # A server that cannot resume sends the whole file.
    with response, partial.open("ab" if response.status == 206 else "wb") as out:
        while out.tell() <= file.size_bytes:
            try:
                block = response.read1(_BLOCK_BYTES)
            except OSError, HTTPException:
                break
            if not block:
                break
            out.write(block)
            report(min(out.tell(), file.size_bytes))
        out.flush()
        os.fsync(out.fileno())


def _addresses(file: VoiceFile) -> list[str]:
    if mirror := os.environ.get(MIRROR_VARIABLE):
        folder = mirror if "://" in mirror else Path(mirror).absolute().as_uri()
        return [f"{folder.rstrip('/')}/{file.name}"]
    hub = (os.environ.get("HF_ENDPOINT") or SOURCE).rstrip("/")
    return [f"{hub}/rhasspy/piper-voices/resolve/{name}/{file.place}/{file.name}" for name in _REVISIONS]


def _is_sound(path: Path, file: VoiceFile) -> bool:
    if _size(path) != file.size_bytes:
        return False
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == file.sha256


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
