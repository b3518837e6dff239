"""Opening any self-contained file that FFmpeg knows, and saying what a file is when it has no sound."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import av
from av.container import InputContainer

from tutor.errors import Refusal
from tutor.messages import say

# These make FFmpeg open whatever they name. Only self-contained formats may be read, and they may open
# nothing more.
_POINTERS = "avisynth concat dash hls imf lavfi mlv rtp rtsp sap sbg sdp vapoursynth vobsub"
_SELF_CONTAINED = {
    "format_whitelist": ",".join(av.formats_available - set(_POINTERS.split())),
    "protocol_whitelist": "none",
}
# What people take for a recording, and FFmpeg cannot name.
_SIGNATURES = {
    rb".?#!SILK": "SILK",  # WeChat's voice messages, often named .amr
    rb"MThd": "MIDI",
    rb".(ds2|enc)": "DS2",
    rb"#EXTM3U": "M3U",
    rb"%PDF": "PDF",
    rb"PK\x03\x04": "ZIP",
    rb"SQLite format|<\?xml.*audacity": "Audacity",
    rb"(?i)\s*<(!doctype )?html": "HTML",
}
FFMPEG_ERRORS = (av.FFmpegError, OSError, ValueError, IndexError)


class _Untagged(io.RawIOBase):
    """A file from the end of its ID3 tags, which taggers put before formats that do not expect one.

    It has no name for FFmpeg to take as a URL or as a hint of its format.
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._start = file, 0
        file.seek(0)
        while len(tag := file.read(10)) == 10 and tag.startswith(b"ID3"):
            size = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(tag[6:])))
            self._start = file.seek(size + (10 if tag[5] & 0x10 else 0), io.SEEK_CUR)  # it may have a footer
        self.seek(0)

    def read(self, size: int = -1) -> bytes:
        return self._file.read(size)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset + (self._start if whence == io.SEEK_SET else 0), whence) - self._start


@contextmanager
def opened(file: BinaryIO) -> Iterator[InputContainer]:
    with av.open(_Untagged(file), "r", container_options=_SELF_CONTAINED) as found:
        yield found


def unreadable(file: BinaryIO) -> Refusal:
    """Why no sound came out of this file."""
    start = _Untagged(file).read(400)
    kind = next((name for mark, name in _SIGNATURES.items() if re.match(mark, start, re.DOTALL)), "")
    try:
        with opened(file) as container:
            kind = kind or container.format.long_name
            if not container.streams.audio:
                message = say("This file ({0}) has no sound in it. Choose a recording.", kind)
                return Refusal("unreadable", message)
    except FFMPEG_ERRORS:
        pass
    if kind:
        message = say(
            "No sound can be read from this file ({0}). Save the recording as WAV, MP3 or M4A.", kind
        )
    else:
        message = say("This file is damaged, or is not a recording. Save the recording as WAV, MP3 or M4A.")
    return Refusal("unreadable", message)
