"""The pitch, length and loudness that make one syllable stand out in its word, or one word in its phrase."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tutor.acoustics.frames import RATE_HZ, STEP_S
from tutor.acoustics.pitch import track_pitch
from tutor.audio.recording import Recording
from tutor.voice.resynthesis import Edit, Points

# Overlap-add starts to buzz beyond these.
_MOST_STRETCH = 3.5
_MOST_BOOST_DB, _MOST_CUT_DB = 12.0, 12.0
_RAMP_S = 0.02
_ACCENTED_VOWEL_S = 0.14
_FLOOR_ST = -5.0  # where a statement ends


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


def focus_edit(speech: Speech, stretch: Span, vowels: Sequence[Span], accented: int, rising: bool) -> Edit:
    """Give vowel number `accented` the main accent of the stretch, and take all accents from what follows.

    In a `rising` question the accent is low, and the rest stays high.
    """
    target, before, after = vowels[accented], vowels[:accented], vowels[accented + 1 :]
    pitch = [(vowel.at(0.5), float(np.clip(speech.pitch_st(vowel.at(0.5)) / 3, -1, 1))) for vowel in before]
    if rising:
        pitch += [(target.at(0.1), -3.0), (target.at(0.5), -3.5), (target.at(1), -0.5 if after else 7.0)]
        tail_st = (5.0, 8.0)
    else:
        pitch += _peak(target, 7.5, end_st=4.0 if after else -4.0)
        tail_st = (-3.0, _FLOOR_ST)
    pitch += [(v.at(0.4), level) for v, level in zip(after, np.linspace(*tail_st, len(after)), strict=True)]
    if after:
        pitch.append((stretch.end_s, tail_st[1]))

    levels = {vowel: speech.level_db(vowel) for vowel in vowels}
    boost = min(max(levels.values()) + 2 - levels[target], _MOST_BOOST_DB)
    top = levels[target] + boost
    gains = {vowel: max(min(top - 4 - levels[vowel], 0), -_MOST_CUT_DB) for vowel in before}
    gains |= {vowel: max(min(top - 8 - levels[vowel], -2), -_MOST_CUT_DB) for vowel in after}
    factors = {vowel: 0.85 if vowel.length_s > 0.09 else 1.0 for vowel in vowels}
    factors[target] = float(np.clip(_ACCENTED_VOWEL_S / target.length_s, 1.3, _MOST_STRETCH))
    return _edit(speech, stretch, pitch, gains | {target: boost}, factors, joins_on=False)


def _peak(vowel: Span, high_st: float, end_st: float) -> list[tuple[float, float]]:
    return [(vowel.at(0.05), high_st - 2), (vowel.at(0.45), high_st), (vowel.at(0.95), end_st)]


def _edit(
    speech: Speech,
    whole: Span,
    pitch_st: list[tuple[float, float]],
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
