"""Which tune a phrase's pitch makes. docs/melody.md gives the rules, and who set their thresholds."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.acoustics.said import SaidPhone
from tutor.hearing.detectors import HeardWord
from tutor.hearing.signal import Signal
from tutor.skills.tunes.track import SONORANTS, Track, melody_track

_MOVE_ST = 2.0  # about the smallest movement that is heard as one
_CLEAR_ST = 3.0
_DIP_ST = 0.7  # speakers often only hint at the valley of a fall-rise
_HIGH_HEAD_ST = 4.0  # above the end of the rise
_HIGHEST_ACCENT_ST = 9.0
_FLOOR_BELOW_ST = 1.0  # under the phrase's median
_KEPT_SHARE = 0.25
_FEWEST_FRAMES, _ENOUGH_FRAMES = 4, 8
_PEAK_FRAMES = 2
_CREAK_FRAMES, _LOW_START_FRAMES = 8, 12
_SOUNDING_SHARE = 0.35  # of the word's loudest frame
_LONGEST_TAIL_WORDS = 6
_ACCENT_MARGIN = 1.0  # in log odds, by which an earlier word must beat the last accent


class Evidence(IntEnum):
    THIN = 0  # a best guess
    FAIR = 1  # enough to pass the tune that was asked for
    CLEAR = 2  # enough to call another tune wrong


class Shape(NamedTuple):
    tune: str | None  # None where there is no pitch to go by, as in a whisper
    evidence: Evidence
    start: int  # the frame where the tune starts


class _Contour(NamedTuple):
    """A phrase's pitch in semitones, and what the rules need to know of it."""

    nuclear: Floats  # from the main accent on
    ending: Floats  # from the last syllable that could be accented
    before_nuclear: float
    before_ending: float
    top: float
    final: float
    leaves_floor: bool  # a small upturn that stays at the bottom of the range is still the end of a fall
    glides: bool  # the ending was seen to climb, so its height is no slip of the tracker
    starts_late: bool  # the ending's vowel begins without a pitch
    creaks: bool  # the voice went on after the track ended

    @property
    def enough(self) -> bool:
        return len(self.ending) >= _ENOUGH_FRAMES and not self.creaks


_Heard = tuple[str, Evidence]


def _evidence(fair: bool, clear: bool) -> Evidence:
    return Evidence.CLEAR if clear else Evidence.FAIR if fair else Evidence.THIN


def _lost_ending(contour: _Contour) -> _Heard | None:
    if len(contour.ending) >= _FEWEST_FRAMES:
        return None
    if len(contour.ending) and contour.final - contour.before_ending >= _CLEAR_ST and not contour.creaks:
        return "rise", Evidence.THIN
    # The voice gave way to creak, as it does at the bottom of its range.
    return "fall", _evidence(contour.top - contour.final >= _CLEAR_ST, False)


def _dipping(contour: _Contour) -> _Heard | None:
    """A peak, a valley and a climb, all from the last accent on."""
    ending = contour.ending
    falls = np.maximum.accumulate(ending) - ending
    rises = np.maximum.accumulate(ending[::-1])[::-1] - ending
    valley = int(np.minimum(falls, rises).argmax())
    fall, rise, low = float(falls[valley]), float(rises[valley]), float(ending[valley])
    stays_up = contour.final > low + _KEPT_SHARE * rise and contour.leaves_floor and not contour.creaks
    if min(fall, rise) < _DIP_ST or rise <= _KEPT_SHARE * fall or not stays_up:
        return None
    # A plain rise may first slide down to its start, but it has no peak there, and it ends far higher.
    # A height at the very start of the vowel is the consonant's doing.
    peaks = low + fall > contour.before_ending + _DIP_ST and int(ending[:valley].argmax()) >= _PEAK_FRAMES
    if rise >= fall + 2 * _MOVE_ST if peaks else fall < max(rise, _CLEAR_ST):
        return None
    clear = contour.enough and contour.glides and peaks and _CLEAR_ST <= min(fall, rise) > rise - _MOVE_ST
    return "fall-rise", _evidence(min(fall, rise) >= 2 * _DIP_ST, clear)


def _climbing(contour: _Contour) -> _Heard | None:
    """The ending climbs from its last valley. The voice may sag a little as it stops."""
    ending = contour.ending
    ahead = np.maximum.accumulate(ending[::-1])[::-1]
    climbs = np.where(ahead - contour.final < np.maximum(0.4 * (ahead - ending), 0.5), ahead - ending, 0)
    valley = int(climbs.argmax())
    rise, low = float(climbs[valley]), float(ending[valley])
    if rise < (_MOVE_ST if contour.leaves_floor else _CLEAR_ST):
        return None
    if contour.creaks and rise < _HIGHEST_ACCENT_ST:
        return "fall", Evidence.THIN  # only the climb to an accent's peak was tracked
    accent_fall = float(contour.nuclear[: len(contour.nuclear) - len(ending) + 1].max()) - low
    if accent_fall >= rise + _MOVE_ST or contour.top - low >= rise + _HIGH_HEAD_ST:
        return "fall-rise", Evidence.FAIR
    fell = max(accent_fall, float(ending[: valley + 1].max()) - low) >= _CLEAR_ST  # so it may be a fall-rise
    return "rise", _evidence(True, contour.enough and contour.glides and rise >= _CLEAR_ST and not fell)


def _out_of_creak(contour: _Contour) -> _Heard | None:
    """A low accent creaked, and the voice came back as it climbed."""
    ends_high = contour.final > max(contour.before_ending, float(contour.ending.max())) - _MOVE_ST
    if contour.starts_late and contour.leaves_floor and ends_high and not contour.creaks:
        return "rise", Evidence.THIN
    return None


def _overall(contour: _Contour) -> _Heard:
    """With no turn at the end, the tune lies between the main accent and the height of the tail."""
    nuclear = contour.nuclear
    drop = max(float(nuclear.max()), contour.before_nuclear) - contour.final
    lift = contour.final - min(float(nuclear.min()), contour.before_nuclear)
    if lift >= _CLEAR_ST and drop < _MOVE_ST and not contour.creaks:
        return "rise", _evidence(True, contour.enough)
    if drop >= _MOVE_ST:
        upturn = contour.final - float(contour.ending[-2 * _ENOUGH_FRAMES :].min())
        clear = len(contour.ending) >= _ENOUGH_FRAMES and drop >= max(_CLEAR_ST, lift)
        return "fall", _evidence(True, clear and upturn < 2 * _DIP_ST)
    if contour.creaks or contour.top - contour.final >= _CLEAR_ST:
        return "fall", _evidence(contour.top - contour.final >= _CLEAR_ST, False)
    flat = len(nuclear) >= 2 * _ENOUGH_FRAMES and float(np.ptp(nuclear)) < _MOVE_ST
    return "level", _evidence(True, contour.enough and flat)


def _accents(words: Sequence[HeardWord], light: Sequence[bool]) -> tuple[SaidPhone, SaidPhone]:
    """The vowel of the main accent, and the last one that could be accented."""
    near = range(max(0, len(words) - _LONGEST_TAIL_WORDS), len(words))
    last = max((at for at in near if not light[at]), default=near[-1])
    main = max(near, key=lambda at: words[at].focus_score + _ACCENT_MARGIN * (at == last))
    first, second = (words[at].said.syllables[words[at].primary].vowel for at in (main, max(main, last)))
    return first, second


def _level_before(track: Track, frame: int) -> float:
    """The pitch from which the voice steps to the vowel at `frame`."""
    count = int(np.searchsorted(track.frames, frame))
    return float(track.pitch_st[max(0, count - _ENOUGH_FRAMES) : max(count, 1)].mean())


def _creaks(track: Track, word: HeardWord, loudness_sone: Floats) -> bool:
    voiced_end = max(phone.end for phone in word.said.phones if phone.name in SONORANTS)
    peak_sone = loudness_sone[word.said.start : word.said.end].max()
    lost = loudness_sone[int(track.frames[-1]) + 1 : voiced_end]
    return int(np.count_nonzero(lost > _SOUNDING_SHARE * peak_sone)) > _CREAK_FRAMES


def _contour(track: Track, main: SaidPhone, last: SaidPhone, creaks: bool) -> _Contour:
    ending, levels = track.since(last.start), np.sort(track.pitch_st)
    steps = np.diff(ending.pitch_st)[np.diff(ending.frames) == 1]
    final = float(track.pitch_st[-1])
    return _Contour(
        nuclear=track.since(main.start).pitch_st,
        ending=ending.pitch_st,
        before_nuclear=_level_before(track, main.start),
        before_ending=_level_before(track, last.start),
        top=float(levels[-1]),
        final=final,
        leaves_floor=final > float(levels[len(levels) // 2]) - _FLOOR_BELOW_ST,
        glides=float(steps[steps > 0].sum()) >= _MOVE_ST,
        starts_late=bool((ending.frames[:1] - last.start > _LOW_START_FRAMES).all()),
        creaks=creaks,
    )


def shape_of(signal: Signal, words: Sequence[HeardWord], light: Sequence[bool], stop: int) -> Shape:
    """The tune of a phrase's words, of which the `light` ones are seldom accented. It ends by `stop`."""
    main, last = _accents(words, light)
    phones = [phone for word in words[-2 * _LONGEST_TAIL_WORDS :] for phone in word.said.phones]
    track = melody_track(signal, phones, stop)
    if len(track.frames) < _FEWEST_FRAMES:
        return Shape(None, Evidence.THIN, main.start)
    contour = _contour(track, main, last, _creaks(track, words[-1], signal.loudness_sone))
    heard = _lost_ending(contour) or _dipping(contour) or _climbing(contour) or _out_of_creak(contour)
    return Shape(*(heard or _overall(contour)), main.start)
