"""The pitch of a phrase as a listener follows it, without the tracker's slips.

At the end of a phrase the voice often creaks, and a tracker then gives nothing, a formant's ringing, or a
pitch that is out by an octave. Consonants add bumps that nobody hears as melody.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats, runs
from tutor.acoustics.said import SaidPhone
from tutor.hearing.signal import Signal
from tutor.lexicon.phones import VOWELS

SONORANTS = VOWELS | {"M", "N", "NG", "L", "R", "W", "Y"}
_LEAP_ST = 2.5  # in 10 ms: three times what the quickest glide does
_SHORTEST_FRAMES = 3
_SURE_FRAMES = 8  # a shorter piece must agree with its neighbours
_OVERRUN_FRAMES = 6  # the aligner may end a vowel early, and a rise is steepest there
_RELEASE_FRAMES = 2  # a stop or a fricative lifts the start of the vowel after it
_REACH_ST, _REACH_ST_PER_FRAME, _MOST_REACH_ST = 4.0, 0.6, 13.0
_OCTAVE_FROM_ST = 9.0
_CLIMB_ST = 1.0
_SPIKE_ST, _DROP_ST = 4.0, 7.0
# As a voice dies away its pitch often curls up, too faintly to be heard.
_FAINT_SHARE, _NEARBY_FRAMES = 0.28, 60

Piece = tuple[int, int]  # frames; the end is exclusive


class Track(NamedTuple):
    frames: NDArray[np.intp]  # rising, with gaps
    pitch_st: Floats  # above 1 Hz

    def since(self, frame: int) -> Track:
        first = int(np.searchsorted(self.frames, frame))
        return Track(self.frames[first:], self.pitch_st[first:])


def _carrying(phones: Sequence[SaidPhone], count: int) -> NDArray[np.bool_]:
    """Which of `count` frames from the first phone's start can carry the melody."""
    mask, first, after_sonorant = np.zeros(count, bool), phones[0].start, False
    for phone in phones:
        if phone.name in SONORANTS:
            start = phone.start - first + (0 if after_sonorant else _RELEASE_FRAMES)
            mask[start : phone.end - first] = True
            last = phone.end - first
        after_sonorant = phone.name in SONORANTS
    mask[last : last + _OVERRUN_FRAMES] = True
    return mask


def _pieces(pitch_st: Floats, usable: NDArray[np.bool_]) -> list[Piece]:
    leaps = (np.flatnonzero(np.abs(np.diff(pitch_st)) > _LEAP_ST) + 1).tolist()
    return [
        piece
        for start, end in runs(usable)
        for piece in pairwise([start, *(leap for leap in leaps if start < leap < end), end])
        if piece[1] - piece[0] >= _SHORTEST_FRAMES
    ]


def _without_spikes(pitch_st: Floats, pieces: list[Piece]) -> list[Piece]:
    """A short piece far above both its neighbours is a formant, set ringing by a burst or by creak."""
    spikes = {
        (start, end)
        for (_, before), (start, end), (after, _) in zip(pieces, pieces[1:], pieces[2:], strict=False)
        if end - start < 1.5 * _SURE_FRAMES
        and min(pitch_st[start] - pitch_st[before - 1], pitch_st[end - 1] - pitch_st[after]) > _SPIKE_ST
    }
    return [piece for piece in pieces if piece not in spikes]


def _shift_st(pitch_st: Floats, piece: Piece, last: int) -> float | None:
    """What to add to a piece so that it follows on from frame `last`; None if it cannot."""
    start, end = piece
    step_st = float(pitch_st[start] - pitch_st[last])
    reach_st = min(_REACH_ST + _REACH_ST_PER_FRAME * (start - last), _MOST_REACH_ST)
    if step_st > reach_st and end - start < _SURE_FRAMES:
        return None
    if step_st < -_DROP_ST and max(start - last, end - start) < _SURE_FRAMES:
        return None  # the last pulses of a voice that is stopping
    if pitch_st[end - 1] - pitch_st[start] < _CLIMB_ST:  # a real rise is still climbing when it is found
        reach_st = min(reach_st, _OCTAVE_FROM_ST)
    doubtful = start - last < _SURE_FRAMES or end - start < 2 * _SURE_FRAMES
    if step_st > reach_st and doubtful and start > len(pitch_st) - _NEARBY_FRAMES // 2:
        return -12.0 if step_st >= _OCTAVE_FROM_ST else None
    return 0.0


def melody_track(signal: Signal, phones: Sequence[SaidPhone], stop: int) -> Track:
    """The track over these phones. Nothing is taken from frame `stop` on, where other speech starts."""
    own = slice(phones[0].start, min(stop, phones[-1].end + _OVERRUN_FRAMES))
    f0_hz, sone = signal.f0_hz[own], signal.loudness_sone[own]
    pitch_st = 12 * np.log2(np.maximum(f0_hz, 1))
    middle_hz = np.sort(f0_hz)[-1 - np.count_nonzero(f0_hz) // 2]
    audible = (sone > _FAINT_SHARE * sone[-_NEARBY_FRAMES:].max()) | (f0_hz > middle_hz)
    pieces = _pieces(pitch_st, _carrying(phones, len(f0_hz)) & (f0_hz > 0) & audible)
    kept, last = np.zeros(len(f0_hz), bool), None
    for start, end in _without_spikes(pitch_st, pieces):
        shift_st = 0.0 if last is None else _shift_st(pitch_st, (start, end), last)
        if shift_st is not None:
            pitch_st[start:end] += shift_st
            kept[start:end] = True
            if end - start > _SHORTEST_FRAMES + 1:  # a blip is nothing to measure the next piece from
                last = end - 1
    frames = np.flatnonzero(kept)
    levels = pitch_st[frames]
    if len(levels) > 2:  # a running median of three
        before, after = np.minimum(levels[:-2], levels[2:]), np.maximum(levels[:-2], levels[2:])
        levels[1:-1] = np.clip(levels[1:-1], before, after)
    return Track(frames + own.start, levels)
