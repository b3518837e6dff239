"""English intonation by rule: pitch contours whose accents lie in known places."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.acoustics.said import SaidSyllable

Points = list[tuple[float, float]]  # (10 ms frame, semitones from the speaker's middle)

TUNES = {"fall": 0.44, "fall-rise": 0.1, "low-rise": 0.31, "high-rise": 0.03, "high-head": 0.12}


@dataclass(frozen=True)
class Tune:
    name: str
    nucleus: int  # the syllable with the main accent
    earlier: tuple[int, ...]  # syllables with accents before it
    final: bool  # whether the main accent is on the last word

    @property
    def rises(self) -> bool:
        return self.name in ("low-rise", "high-rise")


def _in_vowel(syllable: SaidSyllable, share: float) -> float:
    return syllable.vowel.start + share * (syllable.vowel.end - syllable.vowel.start)


def _head(tune: Tune, syllables: Sequence[SaidSyllable], rng: random.Random) -> Points:
    if tune.nucleus == 0:
        return []
    if tune.name == "high-head":
        top, summit = rng.uniform(3, 9), syllables[rng.randrange(min(2, tune.nucleus))]
        return [(syllables[0].start, top - rng.uniform(0, 8)), (_in_vowel(summit, rng.random()), top)]
    level = rng.uniform(-1, 4) if tune.rises else rng.uniform(-1.5, 2)
    points = [(float(syllables[0].start), level)]
    height = rng.uniform(1.5, 5) if tune.rises else rng.uniform(2, 5.5)
    for index in tune.earlier:
        peak = (_in_vowel(syllables[index], rng.uniform(0.5, 1.2)), level + height)
        points += [(syllables[index].start + 1, level + rng.uniform(-1, 1)), peak]
        level -= rng.uniform(0, 0.7)
        height *= rng.uniform(0.6, 1)
    return points


def _falling(tune: Tune, syllables: Sequence[SaidSyllable], rng: random.Random) -> Points:
    own, last = syllables[tune.nucleus], syllables[-1]
    tail = len(syllables) - 1 - tune.nucleus
    low = rng.uniform(-8, -2.5)
    # A final accent may be stepped down, below the earlier ones; an early one must stand out.
    stepped_down = tune.final and tune.name == "fall" and tune.earlier and rng.random() < 0.4
    peak = rng.uniform(0.5, 3) if stepped_down else rng.uniform(2, 8)
    start = peak - rng.uniform(-1, 1.5) if rng.random() < 0.3 else rng.uniform(-2.5, 1)
    # With syllables to spare the peak is often late, and the whole fall then lies after the accent.
    peak_share = rng.uniform(0.2, 1.2) if tail else rng.uniform(0.15, 0.55)
    points = [
        (own.start + rng.random() * (own.vowel.start - own.start), start),
        (_in_vowel(own, peak_share), peak),
    ]
    if tune.name == "fall-rise":
        trough = _in_vowel(last, rng.uniform(0.85, 1.0) if not tail else rng.uniform(0.3, 0.7))
        if tail > 1:
            points.append((_in_vowel(syllables[tune.nucleus + 1], rng.uniform(0.6, 1)), low / 2))
        return [*points, (trough, low / 2 - 1), (last.vowel.end + 8, low / 2 + rng.uniform(2, 7))]
    if tail:
        following = syllables[tune.nucleus + 1]
        points.append((_in_vowel(following, rng.uniform(0.1, 1.0)), low + rng.uniform(0, 3)))
    return [*points, (last.vowel.end + 3, low - rng.uniform(0, 1))]


def _rising(tune: Tune, syllables: Sequence[SaidSyllable], rng: random.Random) -> Points:
    own, last = syllables[tune.nucleus], syllables[-1]
    tail = len(syllables) - 1 - tune.nucleus
    low = rng.uniform(1, 3) if tune.name == "high-rise" else rng.uniform(-5, -1)
    points: Points = [(own.start, -0.5 if tune.name == "high-rise" else low + rng.uniform(0.5, 3))]
    points.append((_in_vowel(own, rng.uniform(0.1, 0.7 if tail else 0.5)), low))
    if tune.name == "high-head":
        points.append((_in_vowel(last, 0.55 if not tail else 0.2), low))
        return [*points, (last.vowel.end + 5, low + rng.uniform(1.5, 9))]
    high = low + rng.uniform(4, 10) * (0.5 if tune.name == "high-rise" else 1)
    if not tail:
        return [*points, (last.vowel.end + rng.uniform(0, 8), high + rng.uniform(0, 4))]
    following = syllables[tune.nucleus + 1]
    if tail > 1:
        points.append((_in_vowel(following, rng.uniform(0.3, 1)), low + rng.uniform(0.6, 1) * (high - low)))
    if tail > 2:
        points.append((_in_vowel(syllables[tune.nucleus + 2], 0.7), high))
    points.append((last.vowel.start, high + rng.uniform(-1, 1.5) if tail > 1 else (low + high) / 2))
    return [*points, (last.vowel.end + 3, high + rng.uniform(0.5, 5))]


def contour(tune: Tune, syllables: Sequence[SaidSyllable], rng: random.Random) -> Points:
    """Pitch targets in time order, in a pitch range that is drawn at random."""
    ending = _falling if tune.name in ("fall", "fall-rise") else _rising
    spread = rng.uniform(0.6, 1.5)
    points = sorted(_head(tune, syllables, rng) + ending(tune, syllables, rng))
    return [(frame, spread * pitch_st) for frame, pitch_st in points]
