"""The numbers behind the plot. A gap in a curve is NaN."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor.audio.recording import Recording
from tutor.practice.said import said_s
from tutor.result import Analysis, Contours

Curve = tuple[NDArray[np.float64], NDArray[np.float64]]  # times in seconds, and values
Span = tuple[float, float]

_LONGEST_VIEW_S = 5.0
_MARGIN_S = 0.12


def view_span_s(analysis: Analysis, word_index: int, zoomed: bool) -> Span:
    """The speech without the silence around it; of a long text, the part around the word."""
    word = analysis.words[word_index]
    start_s, end_s = said_s([word] if zoomed and word.syllables else analysis.words) or (
        0.0,
        analysis.duration_s,
    )
    if end_s - start_s > _LONGEST_VIEW_S:
        centred_s = (word.start_s + word.end_s - _LONGEST_VIEW_S) / 2
        start_s = min(max(centred_s, start_s), end_s - _LONGEST_VIEW_S)
        end_s = start_s + _LONGEST_VIEW_S
    return start_s - _MARGIN_S, end_s + _MARGIN_S


def pitch_st(contours: Contours, f0_hz: ArrayLike, span_s: Span) -> Curve:
    """Semitones from each phrase's mean pitch, which is how f_m1 and f_m2 are measured."""
    times_s, f0 = frames_in(contours, f0_hz, span_s)
    semitones = np.full(len(f0), np.nan)
    for phrase in contours.phrases:
        inside = (times_s >= phrase.start_s) & (times_s <= phrase.end_s) & (f0 > 0) & (phrase.mean_f0_hz > 0)
        semitones[inside] = 12 * np.log2(f0[inside] / phrase.mean_f0_hz)
    return times_s, semitones


def frames_in(contours: Contours, values: ArrayLike, span_s: Span) -> Curve:
    series = np.asarray(values, np.float64)
    times_s = (np.arange(len(series)) + 0.5) * contours.step_s
    inside = (times_s >= span_s[0]) & (times_s <= span_s[1])
    return times_s[inside], series[inside]


def waveform(recording: Recording, span_s: Span, columns: int = 450) -> Curve:
    """The ends of one upright line for each column, scaled to ±1."""
    first, last = (max(0, round(time_s * recording.rate_hz)) for time_s in span_s)
    samples = recording.samples[first:last]
    step = max(1, len(samples) // columns)
    if len(samples) < step:
        return np.zeros(0), np.zeros(0)
    blocks = samples[: len(samples) // step * step].reshape(-1, step)
    ends = np.column_stack([blocks.min(axis=1), blocks.max(axis=1)]).ravel().astype(float) - samples.mean()
    times_s = (first + (np.arange(len(blocks)) + 0.5) * step) / recording.rate_hz
    return np.repeat(times_s, 2), ends / max(float(np.abs(ends).max()), 1e-6)
