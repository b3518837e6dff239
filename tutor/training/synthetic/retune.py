"""Giving an aligned phrase a new tune by overlap-add, so that its accents are known.

The stress within each word stays where it was.
"""

import itertools
import random
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.features import bridged_semitones
from tutor.acoustics.frames import HOP, RATE_HZ, STEP_S
from tutor.acoustics.overlap_add import overlap_add
from tutor.acoustics.pitch import track_pitch
from tutor.acoustics.said import SaidWord
from tutor.training.data.clips import Clip, to_pcm
from tutor.training.data.labels import WordLabel
from tutor.training.synthetic.tunes import TUNES, Points, Tune, contour

type Curve = NDArray[np.floating]


def smooth(curve: Curve, frames: int) -> Curve:
    kernel = np.hanning(frames + 2)[1:-1]
    return np.convolve(np.pad(curve, frames // 2, "edge"), kernel / kernel.sum(), "valid")


def _stressed(word: SaidWord, label: WordLabel) -> int:
    place = word.reading.pattern.find("1") if label.stressed is None else label.stressed
    return next((at for at, syllable in enumerate(word.syllables) if syllable.index == place), 0)


def resynthesised(clip: Clip, f0_hz: Curve, stretch: Curve, gain_db: Curve) -> Clip:
    """`clip` with a new pitch, length and gain for each 10 ms frame."""
    gain_db = smooth(np.clip(gain_db, -14, 9), 9)
    gain = 10 ** (np.interp(np.arange(len(clip.pcm)) / HOP, np.arange(len(gain_db)), gain_db) / 20)
    voiced = clip.f0_hz[clip.f0_hz > 0].tolist()
    steps = np.flatnonzero(np.diff(stretch))
    samples = overlap_add(
        clip.samples * gain,
        RATE_HZ,
        (max(55, 0.8 * min(voiced)), 1.3 * max(voiced)),
        [((frame + 0.5) * STEP_S, f0_hz[frame]) for frame in range(0, len(f0_hz), 2)],
        [((frame + 0.5) * STEP_S, stretch[frame]) for frame in np.unique([0, *steps, *(steps + 1)]).tolist()],
    ).astype(np.float32)
    moved = np.concatenate([[0], np.cumsum(stretch)]).round().astype(int)
    words = [word and word.retimed(lambda frame: int(moved[min(frame, len(stretch))])) for word in clip.words]
    return replace(clip, pcm=to_pcm(samples), f0_hz=track_pitch(samples), words=words)


def _with_creak(f0_hz: Curve, start: int, rng: random.Random) -> Curve:
    """Slow, uneven pulses from `start` on, as voices often end a fall."""
    return np.concatenate([f0_hz[:start], [rng.uniform(52, 110) for _ in f0_hz[start:]]])


def _pitch(old_st: Curve, targets: Points, rng: random.Random) -> Curve:
    line = np.interp(np.arange(len(old_st)), *np.array(targets).T)
    wander = smooth(np.random.default_rng(rng.getrandbits(32)).normal(0, 2, len(old_st)), 41)
    # The small bumps that consonants leave in real pitch are kept.
    return smooth(line, 9) + wander + np.clip(old_st - smooth(old_st, 15), -1.5, 1.5)


def _length_and_gain(
    tune: Tune, words: list[SaidWord], focus: int, raised_st: Curve, rng: random.Random
) -> tuple[Curve, Curve]:
    """Each frame's stretch and its gain in dB. Loudness follows the pitch, and the accent gains in both."""
    stretch, gain_db = np.ones(len(raised_st)), rng.uniform(0.1, 0.6) * raised_st
    if tune.rises:
        gain_db *= 0.4
    own, word = [syllable for word in words for syllable in word.syllables][tune.nucleus], words[focus]
    stretch[word.start : word.end] = rng.uniform(1.0, 1.2)
    wanted_frames = rng.uniform(16, 34)
    stretch[own.start : own.end] = np.clip(wanted_frames / (own.end - own.start), rng.uniform(1, 1.25), 2.0)
    gain_db[own.start : own.end] += rng.uniform(0, 2 if tune.rises else 4)
    if not tune.final:
        stretch[word.end : words[-1].end] = rng.uniform(0.85, 1.2)
        gain_db[word.end :] -= rng.uniform(0, 2 if tune.rises else 5)
    return stretch, gain_db


def retune(clip: Clip, focus: int, name: str, rng: random.Random) -> Clip:
    """`clip`, all of whose words are aligned, with the tune `name` and its main accent on word `focus`."""
    words = [word for word in clip.words if word]
    syllables = [syllable for word in words for syllable in word.syllables]
    firsts = np.cumsum([0, *(len(word.syllables) for word in words)])
    stressed = [int(firsts[at]) + _stressed(word, clip.labels[at]) for at, word in enumerate(words)]
    narrow = focus < len(words) - 1
    share = 0 if name == "high-head" else 0.3 if narrow or name == "low-rise" else 0.7
    earlier = [at for at in range(focus) if not clip.tokens[at].function_word and rng.random() < share]
    tune = Tune(name, stressed[focus], tuple(stressed[at] for at in earlier), final=not narrow)

    middle_hz = float(np.median(clip.f0_hz[clip.f0_hz > 0])) * 2 ** rng.uniform(-0.05, 0.2)
    old_st = bridged_semitones(clip.f0_hz, middle_hz)
    new_st = _pitch(old_st, contour(tune, syllables, rng), rng)
    stretch, gain_db = _length_and_gain(tune, words, focus, new_st - old_st, rng)

    f0_hz: Curve = middle_hz * 2 ** (new_st / 12)
    if name == "fall" and rng.random() < 0.3:
        first = syllables[tune.nucleus + 1].vowel.start if narrow else syllables[-1].vowel.end - 4
        f0_hz = _with_creak(f0_hz, rng.randint(first, max(first, syllables[-1].vowel.start)), rng)
    # A word that kept its natural length and force, without a pitch movement, may still sound accented.
    accents = [
        True if at in (focus, *earlier) else False if at > focus or token.function_word else None
        for at, token in enumerate(clip.tokens)
    ]
    return replace(
        resynthesised(clip, f0_hz, stretch, gain_db),
        labels=tuple(
            replace(label, accented=accent, focus=at == focus)
            for at, (label, accent) in enumerate(zip(clip.labels, accents, strict=True))
        ),
    )


def can_retune(clip: Clip) -> bool:
    words = [word for word in clip.words if word]
    fluent = all(after.start - before.end < 25 for before, after in itertools.pairwise(words))
    return len(words) == len(clip.words) and fluent and int(np.count_nonzero(clip.f0_hz)) > 25


def retune_at_random(job: tuple[Clip, int]) -> Clip:
    """Any tune, with the main accent last or, as often, early; function words get it too."""
    clip, rng = job[0], random.Random(job[1])
    name = rng.choices(list(TUNES), list(TUNES.values()))[0]
    weights = [0.4 if token.function_word else 1.0 for token in clip.tokens]
    last = max(at for at, weight in enumerate(weights) if weight == max(weights))
    early_share = {"high-head": 0.0, "high-rise": 0.2, "fall-rise": 0.15}.get(name, 0.7)
    focus = rng.choices(range(len(weights)), weights)[0] if rng.random() < early_share else last
    return retune(clip, focus, name, rng)
