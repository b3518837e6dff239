"""Changing the pitch, length and loudness of one stretch of speech, by Praat's overlap-add."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor.acoustics.overlap_add import overlap_add
from tutor.audio.recording import Recording, Samples

PEAK = 0.98
_MARGIN_S = 0.08  # of context for Praat's pitch marks, on either side
_FADE_S = 0.008
_SLIDE_S = 0.006  # half the longest pitch period

Points = tuple[tuple[float, float], ...]  # (time_s, value), joined by straight lines


@dataclass(frozen=True)
class Edit:
    """What to do between `start_s` and `end_s`. All times are those of the original recording."""

    start_s: float
    end_s: float
    own_f0_hz: float  # the speaker's middle pitch, which guides Praat's search
    f0_hz: Points
    gain_db: Points
    stretches: tuple[tuple[float, float, float], ...]  # (start_s, end_s, factor), in order, not overlapping

    def moved(self, times_s: ArrayLike) -> NDArray[np.float64]:
        """Where moments of the original lie after the edit."""
        times = np.asarray(times_s, float)
        return times + sum(
            (np.clip(times, start, end) - start) * (factor - 1) for start, end, factor in self.stretches
        )


def apply_edits(recording: Recording, edits: Iterable[Edit]) -> Recording:
    """The recording with edits that do not overlap. Every sample outside them is unchanged."""
    for edit in _last_first(edits):
        recording = _apply(recording, edit)
    return recording


def times_after(edits: Iterable[Edit], times_s: ArrayLike) -> NDArray[np.float64]:
    """Where moments of the original lie after `apply_edits`, to within a pitch period for each edit."""
    for edit in _last_first(edits):
        times_s = edit.moved(times_s)
    return np.asarray(times_s, float)


def _last_first(edits: Iterable[Edit]) -> list[Edit]:
    """In this order, no edit moves the place of one that is still to be made."""
    return sorted(edits, key=lambda edit: -edit.start_s)


def _apply(recording: Recording, edit: Edit) -> Recording:
    samples, rate = recording.samples, recording.rate_hz
    start, end = max(0, round(edit.start_s * rate)), min(len(samples), round(edit.end_s * rate))
    margin, fade = round(_MARGIN_S * rate), round(_FADE_S * rate)
    if end - start < 8 * fade:
        return recording
    piece = np.pad(samples, margin)[start : end + 2 * margin]
    offset_s = (start - margin) / rate
    made = _overlap_add(_with_gain(piece, rate, edit.gain_db, offset_s), rate, edit, offset_s)

    # Each splice slides to where the pitch periods of old and new agree, so that the fade cancels nothing.
    slide = round(_SLIDE_S * rate)
    first = _best_match(made, samples[start : start + fade], margin, slide)
    last = _best_match(
        made,
        samples[end - fade : end],
        round((float(edit.moved(end / rate)) - offset_s) * rate) - fade,
        slide,
    )
    new = made[first : last + fade]
    rising = np.sin(np.linspace(0, np.pi / 2, fade, dtype=np.float32)) ** 2
    new[:fade] = new[:fade] * rising + samples[start : start + fade] * (1 - rising)
    new[-fade:] = new[-fade:] * (1 - rising) + samples[end - fade : end] * rising
    return Recording(np.concatenate([samples[:start], new, samples[end:]]), rate)


def _with_gain(piece: Samples, rate: int, gain_db: Points, offset_s: float) -> Samples:
    times_s, levels_db = zip(*gain_db, strict=True)
    gain = 10 ** (np.interp(offset_s + np.arange(len(piece)) / rate, times_s, levels_db) / 20)
    return (piece * gain).astype(np.float32)


def _overlap_add(piece: Samples, rate: int, edit: Edit, offset_s: float) -> Samples:
    stretch = [(offset_s, 1.0)]
    for start_s, end_s, factor in edit.stretches:
        stretch += [(start_s, 1), (start_s + 1e-4, factor), (end_s - 2e-4, factor), (end_s - 1e-4, 1)]
    tiers = ([(time_s - offset_s, value) for time_s, value in points] for points in (edit.f0_hz, stretch))
    own_range_hz = max(50.0, edit.own_f0_hz / 2), edit.own_f0_hz * 2.2
    return _limited(overlap_add(piece, rate, own_range_hz, *tiers), rate)


def _limited(samples: NDArray[np.float64], rate: int) -> Samples:
    """Turn down, smoothly, just the stretches that would clip."""
    block = round(0.02 * rate)
    peaks = np.abs(np.pad(samples, (block, block + -len(samples) % block))).reshape(-1, block).max(axis=1)
    gains = np.minimum(1, PEAK / np.maximum(np.maximum(peaks[:-1], peaks[1:]), 1e-9))
    return (samples * np.interp(np.arange(len(samples)), np.arange(len(gains)) * block, gains)).astype(
        np.float32
    )


def _best_match(samples: Samples, wanted: Samples, near: int, slide: int) -> int:
    """Where, within `slide` samples of `near`, `samples` is most like `wanted`."""
    first = min(near - slide, len(samples) - len(wanted) - 2 * slide)
    windows = np.lib.stride_tricks.sliding_window_view(
        samples[first : first + 2 * slide + len(wanted)], len(wanted)
    )
    return first + int(((windows - wanted) ** 2).sum(axis=1).argmin())
