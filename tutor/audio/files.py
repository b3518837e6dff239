"""Reading and writing audio files."""

import io
import os
from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import BinaryIO, Literal

import av
import numpy as np

from tutor.audio.channels import mix_weights
from tutor.audio.recording import MAX_DURATION_S, RATES_HZ, Recording, Samples
from tutor.errors import Refusal, TutorError
from tutor.messages import say

Format = Literal["wav", "flac"]

SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".mp4", ".aac", ".webm", ".aiff")
# Playlists (HLS, DASH, concat) make FFmpeg open whatever they name. Only self-contained formats may be
# read, and they may open nothing more.
_SELF_CONTAINED = {
    "format_whitelist": "wav,w64,flac,mp3,ogg,mov,matroska,aac,aiff,caf",
    "protocol_whitelist": "none",
}
_CODECS = {"wav": "pcm_s16le", "flac": "flac"}


def read_audio(path: Path) -> Recording:
    """Decode a file to mono at its own rate. A damaged file gives as much as can be read.

    Raises Refusal: `unreadable` or `too_long`.
    """
    try:
        if not path.is_file():
            raise FileNotFoundError
        # Opened by descriptor, the file has no name for FFmpeg to take as a URL or as a hint of its format.
        with open(os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0)), "rb") as file:
            return _decode(file)
    except (OSError, ValueError) as error:
        message = say("Cannot open {0}. Check that the file is there and that you may read it.", path.name)
        raise Refusal("unreadable", message) from error


def decode_audio(data: bytes) -> Recording:
    """`read_audio` for a file held in memory."""
    return _decode(io.BytesIO(data))


def encode_audio(recording: Recording, format: Format = "flac") -> bytes:
    """The bytes of a 16-bit mono file."""
    pcm = np.clip(np.rint(recording.samples * 32768), -32768, 32767).astype(np.int16)
    file = io.BytesIO()
    with av.open(file, "w", format=format, options={"fflags": "+bitexact"}) as container:
        stream = container.add_stream(_CODECS[format], rate=recording.rate_hz, layout="mono")
        assert isinstance(stream, av.AudioStream)
        if len(pcm):
            frame = av.AudioFrame.from_ndarray(pcm[np.newaxis], format="s16", layout="mono")
            frame.sample_rate = recording.rate_hz
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return file.getvalue()


def write_audio(path: Path, recording: Recording) -> None:
    """Write FLAC if the name ends in .flac, otherwise WAV."""
    data = encode_audio(recording, "flac" if path.suffix.lower() == ".flac" else "wav")
    try:
        path.write_bytes(data)
    except OSError as error:
        raise TutorError(say("Cannot write {0}: {1}. Choose another place.", path, error.strerror)) from error


def _decode(file: BinaryIO) -> Recording:
    blocks = _blocks(file)
    first, rate_hz = next(blocks, (None, 0))
    if first is None:
        raise _unreadable()
    all_blocks = chain([first], (block for block, _ in blocks))
    if first.shape[1] == 1:
        mono = [block[:, 0] for block in all_blocks]
    else:
        # Reading twice keeps memory to one channel's worth, however many channels there are.
        weights = mix_weights(all_blocks)
        mono = [block @ weights for block, _ in _blocks(file)]
    samples = np.concatenate(mono)
    # Float files may go past full scale. Clipping them would distort what can simply be turned down.
    samples /= max(1.0, samples.max(), -samples.min())
    return Recording(samples, rate_hz)


def _blocks(file: BinaryIO) -> Iterator[tuple[Samples, int]]:
    """Finite samples, shaped (frames, channels), and their rate."""
    count = 0
    for frame in _alike(_frames(file)):
        # Counted, not read from the header: streamed and cut-off files misstate their length.
        count += frame.samples
        if count > (MAX_DURATION_S + 0.1) * frame.sample_rate:  # lossy codecs pad the end a little
            message = say("The recording is longer than {0} seconds. Cut it shorter.", int(MAX_DURATION_S))
            raise Refusal("too_long", message)
        block = frame.to_ndarray().reshape(frame.samples, -1)
        yield np.where(np.abs(block) < 2.0**32, block, np.float32(0)), frame.sample_rate


def _alike(frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    """As floats in the first frame's rate and layout: files that were joined change shape on the way."""
    first = None
    for (_, layout, rate_hz), run in groupby(frames, lambda f: (f.format.name, f.layout, f.sample_rate)):
        if rate_hz not in RATES_HZ:
            raise _unreadable()
        first = first or (layout, rate_hz)
        try:
            resampler = av.AudioResampler("flt", *first)
            for frame in chain(run, [None]):  # None brings out what the resampler has held back
                yield from resampler.resample(frame)
        except (av.FFmpegError, ValueError) as error:
            raise _unreadable() from error


def _frames(file: BinaryIO) -> Iterator[av.AudioFrame]:
    """Every frame that can be decoded, skipping damaged packets and ending where the file breaks off."""
    file.seek(0)
    try:
        with av.open(file, "r", container_options=_SELF_CONTAINED, metadata_errors="ignore") as container:
            if not container.streams.audio or container.streams.audio[0].codec_context is None:
                return
            for packet in container.demux(container.streams.audio[0]):
                try:
                    yield from (frame for frame in packet.decode() if frame.samples)
                except av.FFmpegError:
                    continue
    except (av.FFmpegError, OSError, ValueError, IndexError):
        return


def _unreadable() -> Refusal:
    return Refusal(
        "unreadable",
        say(
            "This file has no sound that can be read. Use a WAV, FLAC, MP3, Ogg, Opus, M4A or WebM recording."
        ),
    )
