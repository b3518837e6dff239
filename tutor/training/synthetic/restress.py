"""Moving a word's stress in real speech by overlap-add, so that no voice or word can be recited.

Many words are treated in the same way but keep their stress, so the treatment itself tells nothing.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from tutor.acoustics.features import bridged_semitones
from tutor.acoustics.frames import HOP
from tutor.acoustics.said import SaidWord
from tutor.training.data.clips import Clip
from tutor.training.synthetic.accent_examples import write_examples
from tutor.training.synthetic.retune import Curve, can_retune, resynthesised, smooth
from tutor.training.work import parallel

_MOVED_SHARE = 0.6
_PAUSE_FRAMES = 40


def _moved_pitch(old_st: Curve, word: SaidWord, old: int, new: int, rng: random.Random) -> Curve:
    """The word's own tune, slid so that what happened on syllable `old` happens on `new`."""
    last = word.syllables[-1].vowel
    source, target = word.syllables[old].vowel, word.syllables[new].vowel
    # A last syllable holds the accent and then the phrase's ending.
    end: float = last.end if target is last else source.end
    end = (source.start + source.end) / 2 if source is last and target is not last else end
    frames = np.arange(len(old_st))
    places = (
        (0, word.start - 1, target.start, target.end, word.end + 1, len(frames) + 1),
        (0, word.start - 1, source.start, end, word.end + 1, len(frames) + 1),
    )
    line = smooth(old_st, 9)
    slid = np.interp(np.interp(frames, *places), frames, line)
    middle, width = (target.start + target.end) / 2, max(5, (target.end - target.start) * 0.7)
    hump = rng.uniform(0.5, 4) * np.exp(-(((frames - middle) / width) ** 2))
    return slid + hump + np.clip(old_st - line, -1.5, 1.5)


def _length_and_gain(clip: Clip, word: SaidWord, new: int, rng: random.Random) -> tuple[Curve, Curve]:
    """Each frame's stretch and its gain in dB, after which vowel `new` is as long and loud as any."""
    frames = len(clip.f0_hz)
    stretch, gain_db = np.full(frames, rng.uniform(0.9, 1.3)), np.zeros(frames)
    vowels = [slice(one.vowel.start, min(one.vowel.end, frames)) for one in word.syllables]
    levels_db = [20 * np.log10(clip.samples[at.start * HOP : at.stop * HOP].std() + 1e-5) for at in vowels]
    lengths = [at.stop - at.start for at in vowels]
    for place, (at, length, level_db) in enumerate(zip(vowels, lengths, levels_db, strict=True)):
        final = rng.uniform(1, 1.6) if place == len(vowels) - 1 else 1
        if place == new:
            stretch[at] *= np.clip(rng.uniform(11, 19) * final / length, 1, 3)
            gain_db[at] = max(levels_db) - level_db + rng.uniform(-1, 2)
        else:
            stretch[at] *= np.clip(rng.uniform(5, 9) * final / length, 0.45, 1)
            gain_db[at] = min(0, max(levels_db) - rng.uniform(2, 8) - level_db)
    return stretch, gain_db


def _can_move(clip: Clip, at: int) -> bool:
    word, label = clip.words[at], clip.labels[at]
    return (
        word is not None
        and label.p_elsewhere == 0
        and word.end <= len(clip.f0_hz)
        and len(word.reading.primaries) == 1 < len(word.reading.syllables)
        and [one.index for one in word.syllables] == list(range(len(word.reading.syllables)))
        and all(clip.f0_hz[one.vowel.start : one.vowel.end].astype(bool).sum() > 2 for one in word.syllables)
    )


def restress(clip: Clip, at: int, new: int, rng: random.Random) -> Clip:
    """`clip`, all of whose words are aligned, with word `at` stressed on syllable `new`."""
    word = [word for word in clip.words if word][at]
    middle_hz = float(np.median(clip.f0_hz[clip.f0_hz > 0]))
    new_st = _moved_pitch(bridged_semitones(clip.f0_hz, middle_hz), word, word.reading.primaries[0], new, rng)
    made = resynthesised(clip, middle_hz * 2 ** (new_st / 12), *_length_and_gain(clip, word, new, rng))
    labels = [replace(label, p_elsewhere=None, accented=None) for label in clip.labels]
    labels[at] = replace(labels[at], stressed=new, p_elsewhere=0.0)
    return replace(made, labels=tuple(labels))


def _restress_at_random(job: tuple[Clip, int, int]) -> Clip:
    clip, at, rng = job[0], job[1], random.Random(job[2])
    reading = [word for word in clip.words if word][at].reading
    others = [place for place in range(len(reading.syllables)) if place not in reading.primaries]
    return restress(clip, at, rng.choice(others if rng.random() < _MOVED_SHARE else reading.primaries), rng)


def _movable(clips: Sequence[Clip], count: int, seed: int) -> list[tuple[Clip, int, int]]:
    """Up to `count` words, each among a few neighbours: the clip, the word's place in it, and a seed."""
    rng = random.Random(seed)
    words = [(clip, at) for clip in clips for at in range(len(clip.words)) if _can_move(clip, at)]
    rng.shuffle(words)
    jobs = []
    for clip, at in words[: 2 * count]:
        first = max(0, at - rng.randrange(4))
        part = clip.cut(first, min(at + rng.randrange(3), len(clip.words) - 1), 15)
        if can_retune(part) and _can_move(part, at - first):
            jobs.append((part, at - first, rng.getrandbits(32)))
    return jobs[:count]


def restressed(clips: Sequence[Clip], count: int, seed: int) -> list[Clip]:
    """Up to `count` words with a known stress that is often not their own."""
    return parallel(_restress_at_random, _movable(clips, count, seed), "Moving stresses")


def _cells(clip: Clip) -> dict[str, str]:
    stressed = ("-" if one.stressed is None else str(one.stressed + 1) for one in clip.labels)
    return {
        "text": " ".join(token.text for token in clip.tokens),
        "stressed_syllable": " ".join(stressed),
        "phones_said": " | ".join(" ".join(word.reading.phones) for word in clip.words if word),
    }


def write_moved_stress_test(clips: Sequence[Clip], folder: Path, count: int, seed: int) -> None:
    write_examples(folder, [(clip, _cells(clip)) for clip in restressed(clips, count, seed)])


def write_second_try_test(clips: Sequence[Clip], folder: Path, count: int, seed: int) -> None:
    """A few words said with a right and a wrong stress, in both orders. The last try is labelled."""
    examples, pause = [], np.zeros(_PAUSE_FRAMES * HOP, np.int16)
    for clip, at, own_seed in _movable(clips, count, seed):
        rng, reading = random.Random(own_seed), [word for word in clip.words if word][at].reading
        other = rng.choice(
            [place for place in range(len(reading.syllables)) if place not in reading.primaries]
        )
        right, wrong = (restress(clip, at, place, rng) for place in (reading.primaries[0], other))
        for name, first, last in (("wrong, then right", wrong, right), ("right, then wrong", right, wrong)):
            both = replace(last, pcm=np.concatenate([pause, first.pcm, pause, last.pcm]))
            examples.append((both, _cells(last) | {"condition": name}))
    write_examples(folder, examples)
