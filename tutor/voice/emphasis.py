"""The pitch, length and loudness that make one syllable stand out in its word, or one word in its phrase."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tutor.acoustics.frames import RATE_HZ, STEP_S
from tutor.acoustics.pitch import track_pitch
from tutor.audio.recording import Recording
from tutor.lexicon.words import Tune
from tutor.voice.resynthesis import Edit, Points

# Overlap-add starts to buzz beyond these.
_MOST_STRETCH = 3.5
_MOST_BOOST_DB, _MOST_CUT_DB = 12.0, 12.0
_RAMP_S = 0.02
_ACCENTED_VOWEL_S = 0.14
_FLOOR_ST = -5.0  # where a statement ends
_PLAIN_PEAK_ST, _CONTRAST_PEAK_ST = 5.0, 7.5
VOICED_SHARE = 0.6  # of its last vowel, which a rise needs
_LEAP_ST = 3.0
_LOWEST_ST = -10.0  # overlap-add finds no pulses an octave under the speaker's middle
_CREAK_SQUEEZE = 0.3
_TURN_S = 0.19  # for one rise or fall

_Targets = list[tuple[float, float]]  # (time_s, semitones from the speaker's middle)


class Lead(NamedTuple):
    """How far a stressed vowel is set above the others of its word."""

    pitch_st: float
    loudness_db: float
    length_ratio: float
    vowel_s: float  # its least length
    most_squeeze: float  # of the others


GENTLE = Lead(4.5, 3.0, 1.2, 0.11, 0.75)  # where the stress is right already, and only has to be plain
STRONG = Lead(6.0, 6.0, 2.2, 0.17, 0.4)  # where a stress elsewhere has to be outdone


class Span(NamedTuple):
    start_s: float
    end_s: float

    @property
    def length_s(self) -> float:
        return self.end_s - self.start_s

    def at(self, share: float) -> float:
        return self.start_s + share * self.length_s


class Speech:
    """A recording with its pitch in semitones from the speaker's middle, bridged across voiceless sounds."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        f0_hz = track_pitch(recording.resampled(RATE_HZ).samples)
        voiced = np.flatnonzero(f0_hz)
        self.middle_hz = float(np.median(f0_hz[voiced])) if len(voiced) else 150.0  # a whisper has no pitch
        self._times_s = (voiced + 0.5) * STEP_S if len(voiced) else np.zeros(1)
        self._pitch_st = 12 * np.log2(f0_hz[voiced] / self.middle_hz) if len(voiced) else np.zeros(1)

    def pitch_st(self, time_s: float) -> float:
        return float(np.interp(time_s, self._times_s, self._pitch_st))

    def voiced(self, vowel: Span, latest_s: float) -> Span:
        """The smooth stretch of pitch that covers most of a vowel. It may end early in creak, or run on
        through the n of "town" until `latest_s`."""
        own = np.arange(*np.searchsorted(self._times_s, (vowel.start_s, latest_s)))
        own = own[self._pitch_st[own] > _LOWEST_ST]
        times_s = self._times_s[own]
        breaks = (np.diff(times_s) > 2.5 * STEP_S) | (np.abs(np.diff(self._pitch_st[own])) > _LEAP_ST)
        best = max(np.split(times_s, np.flatnonzero(breaks) + 1), key=lambda run: (run < vowel.end_s).sum())
        if not (best < vowel.end_s).any():
            return Span(vowel.start_s, vowel.start_s)
        return Span(max(vowel.start_s, best[0] - STEP_S / 2), min(latest_s, best[-1] + STEP_S / 2))

    def voiced_share(self, vowel: Span) -> float:
        return self.voiced(vowel, vowel.end_s).length_s / vowel.length_s

    def level_db(self, span: Span) -> float:
        rate = self.recording.rate_hz
        samples = self.recording.samples[round(span.start_s * rate) : round(span.end_s * rate)]
        return float(10 * np.log10(samples.var() + 1e-10)) if len(samples) else -100.0


def stress_edit(
    speech: Speech, word: Span, vowels: Sequence[Span], stressed: int, falls: bool, lead: Lead
) -> Edit:
    """Make vowel number `stressed` the highest, longest and loudest. A word that `falls` ends its phrase."""
    target, rivals = vowels[stressed], [vowel for index, vowel in enumerate(vowels) if index != stressed]
    pitches = [speech.pitch_st(vowel.at(0.5)) for vowel in vowels]
    low = float(np.clip(np.mean(pitches) - 1.5, -2.5, 1))
    high = float(np.clip(max(pitches), low + lead.pitch_st, low + 8))
    ends_word = stressed == len(vowels) - 1
    pitch = [(vowel.at(share), low) for vowel in vowels[:stressed] for share in (0.3, 1)]
    pitch += _peak(target, high, end_st=low - 1 if ends_word and falls else high - 1)
    for vowel in vowels[stressed + 1 :]:
        pitch += [(vowel.at(0.2), low + 0.5), (vowel.at(0.8), low - 2 if falls else low)]

    if falls:
        pitch.append((word.end_s, _FLOOR_ST))

    length_s = min(max(lead.vowel_s, target.length_s * 1.1, *(r.length_s for r in rivals)), 0.3)
    length_s = float(np.clip(length_s, target.length_s, target.length_s * _MOST_STRETCH))
    factors = {
        r: float(np.clip(length_s / lead.length_ratio / r.length_s, lead.most_squeeze, 1)) for r in rivals
    }

    levels = {vowel: speech.level_db(vowel) for vowel in vowels}
    boost = min(max(levels.values()) + 1.5 - levels[target], _MOST_BOOST_DB)
    ceiling = levels[target] + boost - lead.loudness_db
    gains = {r: float(np.clip(ceiling - levels[r], -_MOST_CUT_DB, 0)) for r in rivals}
    factors[target] = length_s / target.length_s
    return _edit(speech, word, pitch, gains | {target: boost}, factors, joins_on=not falls)


def tune_edit(
    speech: Speech, stretch: Span, vowels: Sequence[Span], accented: int, tune: Tune, contrast: bool
) -> Edit:
    """Give vowel number `accented` the main accent of the stretch, and carry `tune` from it to the end.

    An accent of `contrast` is higher than one that only ends a phrase.
    """
    last = speech.voiced(vowels[-1], stretch.end_s)
    if last.length_s < 2 * _RAMP_S:
        last = vowels[-1]
    creak = Span(last.end_s, vowels[-1].end_s)
    vowels = [*vowels[:-1], Span(last.start_s, min(last.end_s, vowels[-1].end_s))]
    target, before, after = vowels[accented], vowels[:accented], vowels[accented + 1 :]
    head_st = [float(np.clip(speech.pitch_st(vowel.at(0.5)) / 3, -1, 1)) for vowel in before]
    pitch = [(v.at(share), level) for v, level in zip(before, head_st, strict=True) for share in (0.3, 0.7)]
    peak_st = _CONTRAST_PEAK_ST if contrast else _PLAIN_PEAK_ST
    if tune == "rise":
        pitch += _rise(target, after, last)
    elif tune == "fall-rise":
        pitch += _fall_rise(target, after, last, peak_st)
    else:
        pitch += _fall(target, after, last, peak_st)

    levels = {vowel: speech.level_db(vowel) for vowel in vowels}
    boost = min(max(levels.values()) + 2 - levels[target], _MOST_BOOST_DB)
    top = levels[target] + boost
    tail_db = 8 if contrast and tune == "fall" else 4  # a rise must be heard to its end
    gains = {vowel: max(min(top - 4 - levels[vowel], 0), -_MOST_CUT_DB) for vowel in before}
    gains |= {
        vowel: max(min(top - tail_db - levels[vowel], 2 - tail_db / 2), -_MOST_CUT_DB) for vowel in after
    }
    factors = {vowel: 0.85 if vowel.length_s > 0.09 and contrast else 1.0 for vowel in vowels}
    least = 1.3 if contrast else 1.1
    factors[target] = float(np.clip(_ACCENTED_VOWEL_S / target.length_s, least, _MOST_STRETCH))
    if tune != "fall" or not after:  # a turn takes time
        turns = 2 if tune == "fall-rise" and not after else 1
        wanted = 1 + (turns * _TURN_S - last.length_s) / vowels[-1].length_s
        factors[vowels[-1]] = float(np.clip(wanted, factors[vowels[-1]], _MOST_STRETCH))
    gains[target] = boost
    if tune != "fall":  # the voice must not die away while it climbs
        early, late = Span(last.start_s, last.at(0.6)), Span(last.at(0.6), last.end_s)
        gains[early] = gains.pop(vowels[-1])
        fade_db = speech.level_db(early) - speech.level_db(late)
        gains[late] = gains[early] + float(np.clip(fade_db - 2, 0, _MOST_BOOST_DB))
        if creak.length_s > _RAMP_S:  # after the climb it would be heard as a fall
            gains[creak], factors[creak] = -2 * _MOST_CUT_DB, _CREAK_SQUEEZE
    return _edit(speech, stretch, pitch, gains, factors, joins_on=False)


def weak_edit(speech: Speech, word: Span, vowel: Span, length_s: float) -> Edit:
    """Make a little word's vowel quieter, and no longer than `length_s`."""
    factor = float(np.clip(length_s / vowel.length_s, STRONG.most_squeeze, 1))
    return _edit(speech, word, [], {vowel: -GENTLE.loudness_db}, {vowel: factor})


def _tail(vowels: Sequence[Span], first_st: float, last_st: float) -> _Targets:
    levels = np.linspace(first_st, last_st, len(vowels))
    return [(vowel.at(0.4), float(level)) for vowel, level in zip(vowels, levels, strict=True)]


def _fall(target: Span, after: Sequence[Span], last: Span, peak_st: float) -> _Targets:
    if not after:
        return [(last.start_s, peak_st - 1), (last.at(0.3), peak_st), (last.end_s, _FLOOR_ST)]
    accent = _peak(target, peak_st, end_st=peak_st - 3.5)
    return [*accent, *_tail(after, -3.0, _FLOOR_ST), (last.end_s, _FLOOR_ST)]


def _rise(target: Span, after: Sequence[Span], last: Span) -> _Targets:
    """The accent is low, and all after it is high."""
    if not after:
        return [(last.at(0.1), -3.0), (last.at(0.35), -3.5), (last.at(0.9), 7.0)]
    accent = [(target.at(0.1), -3.0), (target.at(0.5), -3.5), (target.at(1), -0.5)]
    return [
        *accent,
        *_tail(after[:-1], 4.5, 5.5),
        (last.at(0.1), 5.5 if after[1:] else 2.5),
        (last.at(0.9), 8.5),
    ]


def _fall_rise(target: Span, after: Sequence[Span], last: Span, peak_st: float) -> _Targets:
    """The fall is on the accent, and the rise waits for the last syllable."""
    if not after:
        shares_and_levels = (0.0, peak_st - 1), (0.15, peak_st), (0.5, -3.0), (0.57, -3.0), (0.85, 3.0)
        return [(last.at(share), level) for share, level in shares_and_levels]
    accent = _peak(target, peak_st + 1, end_st=peak_st - 2.5)
    return [
        *accent,
        *_tail(after[:-1], -3.0, -4.0),
        (last.at(0.1), -4.0),
        (last.at(0.3), -4.0),
        (last.at(0.85), 2.0),
    ]


def _peak(vowel: Span, high_st: float, end_st: float) -> _Targets:
    return [(vowel.at(0.05), high_st - 2), (vowel.at(0.45), high_st), (vowel.at(0.95), end_st)]


def _edit(
    speech: Speech,
    whole: Span,
    pitch_st: _Targets,
    gains_db: dict[Span, float],
    factors: dict[Span, float],
    joins_on: bool = True,
) -> Edit:
    """Join the changes to the speech around them: its own pitch and loudness hold at the edges."""
    edges = [whole.start_s, whole.end_s] if joins_on else [whole.start_s]
    pitch_st = sorted([*pitch_st, *((time_s, speech.pitch_st(time_s)) for time_s in edges)])
    gain: Points = tuple(
        (vowel.at(share), gains_db[vowel])
        for vowel in sorted(gains_db)
        for share in (min(0.4, _RAMP_S / 2 / vowel.length_s), max(0.6, 1 - _RAMP_S / 2 / vowel.length_s))
    )
    return Edit(
        start_s=whole.start_s,
        end_s=whole.end_s,
        own_f0_hz=speech.middle_hz,
        f0_hz=tuple((time_s, speech.middle_hz * 2 ** (level / 12)) for time_s, level in pitch_st),
        gain_db=((whole.start_s, 0.0), *gain, (whole.end_s, 0.0)),
        stretches=tuple((*vowel, factors[vowel]) for vowel in sorted(factors) if factors[vowel] != 1),
    )
