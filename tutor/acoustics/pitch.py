"""Pitch from Praat's autocorrelation tracker, held to the speaker's own range."""

from bisect import bisect_left, bisect_right

import numpy as np
import parselmouth
import soxr
from numpy.typing import NDArray

from tutor.acoustics.frames import HOP, RATE_HZ, STEP_S, Floats, quantile, runs
from tutor.audio.recording import Samples

FLOOR_HZ = 60.0
CEILING_HZ = 700.0
# The lowest harmonics carry the pitch, and Praat's work grows with the rate.
_TRACKING_RATE_HZ = 4000
_LEAP_OCTAVES = 0.4
# Praat holds the interpreter's lock, so it is given pieces short enough not to stall the window.
_PIECE_FRAMES = 500
_MARGIN_FRAMES = 20
_HUM_EDGE_HZ = (65, 90)  # from stopped to passed
_SILENCE_SHARE = 0.03
_SURELY_SILENT_SHARE = 0.7 * _SILENCE_SHARE
_WINDOW_REACH_FRAMES = 4


def track_pitch(samples: Samples) -> Floats:
    """The fundamental frequency in Hz of each 10 ms frame of 16 kHz samples; 0 where unvoiced."""
    f0_hz = np.zeros(len(samples) // HOP, np.float32)
    if len(f0_hz) < 8:
        return f0_hz
    low = _without_hum(soxr.resample(samples, RATE_HZ, _TRACKING_RATE_HZ).astype(np.float64))
    hop = round(_TRACKING_RATE_HZ * STEP_S)
    peak = np.abs(low).max()
    low *= _near_sound(low, hop, _SURELY_SILENT_SHARE * peak)
    for start in range(0, len(f0_hz), _PIECE_FRAMES):
        first = max(0, start - _MARGIN_FRAMES)
        piece = low[first * hop : (start + _PIECE_FRAMES + _MARGIN_FRAMES) * hop]
        piece_peak = np.abs(piece).max()
        if piece_peak <= _SILENCE_SHARE * peak:
            continue
        pitch = parselmouth.Sound(piece, _TRACKING_RATE_HZ).to_pitch_ac(
            time_step=STEP_S,  # at twice this, fall-rises are called wrong twice as often
            pitch_floor=FLOOR_HZ,
            pitch_ceiling=CEILING_HZ,
            max_number_of_candidates=6,
            silence_threshold=_SILENCE_SHARE * peak / piece_peak,
            octave_cost=0.03,
            octave_jump_cost=0.6,
        )
        frames = first + int(pitch.x1 / STEP_S + 1e-6) + np.arange(pitch.n_frames)
        own = (frames >= start) & (frames < min(start + _PIECE_FRAMES, len(f0_hz)))
        f0_hz[frames[own]] = pitch.selected_array["frequency"][own]
    return _mend_octaves(f0_hz)


def _without_hum(samples: NDArray[np.float64]) -> NDArray[np.float64]:
    """Mains hum would be taken for the pitch. A low voice keeps its harmonics, which are enough."""
    size = 1 << len(samples).bit_length()
    passed = np.interp(np.fft.rfftfreq(size, 1 / _TRACKING_RATE_HZ), _HUM_EDGE_HZ, (0, 1))
    return np.fft.irfft(np.fft.rfft(samples, size) * passed, size)[: len(samples)]


def _near_sound(samples: NDArray[np.float64], hop: int, level: float) -> NDArray[np.bool_]:
    """Praat searches faint noise at length before it calls it silence, but passes over zeros at once."""
    sounding = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), hop)) > level
    reach = np.convolve(sounding, np.ones(2 * _WINDOW_REACH_FRAMES + 1))[_WINDOW_REACH_FRAMES:]
    return (reach > 0).repeat(hop)[: len(samples)]


def _mend_octaves(f0_hz: Floats) -> Floats:
    """Fold stretches that leap out of the speaker's range back by an octave, or drop them.

    A stretch that glides out of the range, as a question's rise does, is real and stays.
    """
    voiced = f0_hz > 0
    if not voiced.any():
        return f0_hz
    octaves = np.log2(np.where(voiced, f0_hz, 1) / quantile(f0_hz[voiced]))
    mended = np.zeros_like(f0_hz)
    last_octave, last_end = 0.0, -1000
    all_leaps = (1 + np.flatnonzero(np.abs(np.diff(octaves)) > _LEAP_OCTAVES)).tolist()
    for run_start, run_end in runs(voiced):
        leaps = all_leaps[bisect_right(all_leaps, run_start) : bisect_left(all_leaps, run_end)]
        for start, end in zip([run_start, *leaps], [*leaps, run_end], strict=True):
            if end - start < 3:
                continue
            stretch = octaves[start:end]
            gap, step, middle = start - last_end, stretch[0] - last_octave, quantile(stretch)
            shift = 0
            if step < -0.75 and middle < -0.55 and gap <= 3:
                shift = 1  # after a consonant, though, so low a start is a real low accent or fall
            elif step > 0.7 and middle > (0.6 if gap <= 3 or (gap <= 15 and end - start < 10) else 1.2):
                shift = -1
            reached_gradually = abs(step) < 0.6 and middle > -1.3
            if middle + shift > 1.6 or (middle + shift < -0.9 and not reached_gradually):
                continue
            mended[start:end] = f0_hz[start:end] * 2.0**shift
            if end - start >= 6:  # a shorter blip is nothing to measure the next stretch from
                last_octave, last_end = stretch[-1] + shift, end
    return mended
