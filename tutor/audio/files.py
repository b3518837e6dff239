"""Reading and writing audio files."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby
from pathlib import Path
from typing import BinaryIO, Literal

import av
import numpy as np
from av.container import InputContainer

from tutor.audio.channels import mix_weights
from tutor.audio.containers import FFMPEG_ERRORS, opened, unreadable
from tutor.audio.recording import MAX_DURATION_S, RATES_HZ, Recording, Samples
from tutor.errors import Refusal, TutorError
from tutor.messages import say

Format = Literal["wav", "flac"]

# What file dialogs offer and drops accept. Reading goes by a file's content, not its name.
SUFFIXES = (
    *(".wav", ".flac", ".mp3", ".m4a", ".m4b", ".aac", ".ogg", ".oga", ".opus", ".spx", ".weba", ".mka"),
    *(".amr", ".awb", ".3ga", ".wma", ".aiff", ".aif", ".aifc", ".caf", ".au", ".w64", ".mp2", ".ac3"),
    *(".ape", ".wv", ".dss", ".qcp", ".gsm", ".ra"),
    *(".mp4", ".m4v", ".mov", ".webm", ".mkv", ".3gp", ".3gpp", ".3g2", ".avi", ".wmv", ".asf", ".flv"),
    *(".mpg", ".mpeg", ".mts", ".m2ts", ".ts", ".ogv"),
)
_BLOCK_FRAMES = 1 << 14
_LONGEST_S = MAX_DURATION_S + 0.25  # lossy codecs pad the end a little
_CODECS = {"wav": "pcm_s16le", "flac": "flac"}


def read_audio(path: Path) -> Recording:
    """Decode a file to mono at its own rate. A damaged file gives as much as can be read.

    Raises Refusal: `unreadable` or `too_long`.
    """
    try:
        if not path.is_file():
            raise FileNotFoundError
        with path.open("rb") as file:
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
    track = _speech_track(file)
    blocks = _blocks(file, track)
    first, rate_hz = next(blocks, (None, 0))
    if first is None:
        raise unreadable(file)
    all_blocks = chain([first], (block for block, _ in blocks))
    if first.shape[1] > 1:
        # Reading twice keeps memory to one channel's worth, however many channels there are.
        weights = mix_weights(all_blocks)
        all_blocks = chain(block @ weights for block, _ in _blocks(file, track))
    mono = bytearray()  # it grows in place, where joining blocks would hold everything twice
    for block in all_blocks:
        mono += block.tobytes()
    samples = np.frombuffer(mono, np.float32)
    # Float files may go past full scale. Clipping them would distort what can simply be turned down.
    samples /= max(1.0, float(samples.max()), -float(samples.min()))
    return Recording(samples, rate_hz)


def _speech_track(file: BinaryIO) -> int:
    """Screen recorders and cameras write several tracks. The first that rises and falls like speech."""
    try:
        with opened(file) as container:
            tracks = [stream.index for stream in container.streams.audio if stream.codec_context]
            if tracks and _is_too_long(container, tracks[0]):
                raise _too_long()
    except FFMPEG_ERRORS as error:
        raise unreadable(file) from error
    if not tracks:
        raise unreadable(file)
    if len(tracks) == 1:
        return tracks[0]
    ranges_db = {track: _range_db(file, track) for track in tracks}
    return next(track for track in tracks if ranges_db[track] >= max(ranges_db.values()) / 2)


def _is_too_long(container: InputContainer, track: int) -> bool:
    """Without decoding. The header is only a hint: streamed and cut-off files misstate their length."""
    if 0 < (container.duration or 0) <= _LONGEST_S * av.time_base:
        return False
    stream = container.streams[track]
    tick_s, total_s = float(stream.time_base or 0), 0.0
    with suppress(*FFMPEG_ERRORS):
        for packet in container.demux(stream):
            total_s += min((packet.duration or 0) * tick_s, 5.0)  # a damaged packet may claim any length
            if total_s > 1.05 * _LONGEST_S:  # packets' lengths are rounded, so a near case is decoded
                return True
    return False


def _range_db(file: BinaryIO, track: int) -> float:
    """How far a track's loud moments stand above its quiet ones: little for silence, hum and most music."""
    powers = [np.empty(0, np.float32)]
    with suppress(Refusal):
        for block, rate_hz in _blocks(file, track):
            step = min(rate_hz // 25, len(block))
            moments = block[: len(block) // step * step].reshape(-1, step, block.shape[1])
            powers.append(moments.var(axis=1).max(axis=1))
    levels_db = 10 * np.log10(np.concatenate(powers) + 1e-7)
    return float(np.ptp(np.percentile(levels_db, [15, 98]))) if len(levels_db) else 0.0


def _blocks(file: BinaryIO, track: int) -> Iterator[tuple[Samples, int]]:
    """Finite samples, shaped (frames, channels), and their rate."""
    count = 0
    try:
        for frame in _alike(_frames(file, track)):
            count += frame.samples
            if count > _LONGEST_S * frame.sample_rate:
                raise _too_long()
            block = frame.to_ndarray().reshape(frame.samples, -1)
            yield np.where(np.abs(block) < 2.0**32, block, np.float32(0)), frame.sample_rate
    except FFMPEG_ERRORS as error:
        raise unreadable(file) from error


def _alike(frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    """As floats in the first frame's rate and layout: files that were joined change shape on the way."""
    first = None
    for (_, layout, rate_hz), run in groupby(frames, lambda f: (f.format.name, f.layout, f.sample_rate)):
        if rate_hz not in RATES_HZ:
            raise ValueError(f"a rate of {rate_hz} Hz")
        first = first or (layout, rate_hz)
        resampler = av.AudioResampler("flt", *first, frame_size=_BLOCK_FRAMES)
        for frame in chain(run, [None]):  # None brings out what the resampler has held back
            yield from resampler.resample(frame)


def _frames(file: BinaryIO, track: int) -> Iterator[av.AudioFrame]:
    """Every frame that can be decoded, skipping damaged packets and ending where the file breaks off."""
    with suppress(*FFMPEG_ERRORS), opened(file) as container:
        stream = container.streams[track]
        assert isinstance(stream, av.AudioStream)
        for packet in container.demux(stream):
            try:
                yield from (frame for frame in packet.decode() if frame.samples)
            except av.FFmpegError:
                continue


def _too_long() -> Refusal:
    message = say("The recording is longer than {0} minutes. Cut it shorter.", round(MAX_DURATION_S / 60))
    return Refusal("too_long", message)
