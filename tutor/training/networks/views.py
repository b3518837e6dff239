"""Clips as the frozen trunk hears them in random rooms. They are heard once, and trained on many times."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from tutor.acoustics.frames import HOP, Floats, power_spectrum
from tutor.acoustics.said import SaidWord
from tutor.audio.recording import Samples
from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import MAX_FRAMES, QUIET_DB
from tutor.hearing.graph import COLUMN, SILENCE
from tutor.hearing.quality import SPEECH_BAND
from tutor.hearing.runtime import load_session
from tutor.training.data.augment import Talkers, background, in_a_room, varied_input, without_a_speaker
from tutor.training.data.clips import Clip
from tutor.training.data.labels import WordLabel
from tutor.training.networks.targets import Targets, targets_of
from tutor.training.networks.whisper import FEATURES, LIMIT
from tutor.training.work import cached, progress

UNKNOWN = -100  # the phone of a frame that must not be learnt from
_STEPS_PER_UNIT = 126 / LIMIT
_LONGEST_CUT = 520  # 10 ms frames
_LENGTH_STEP = 32  # few distinct lengths, so that views can be batched with no padding
_ROOM_FRAMES = 41


@dataclass(frozen=True, eq=False)
class View:
    clip: Clip | None  # with no sound, and its words and pitch as in this view; None where nobody speaks
    loudness_sone: Floats  # each 10 ms
    phones: NDArray[np.int8]  # each 10 ms: a column of `PHONES`, or UNKNOWN
    room_db: Floats  # each 20 ms, as in `Encoded`
    stored: NDArray[np.int8]  # the trunk's features, shaped (20 ms frames, FEATURES)

    @cached_property
    def targets(self) -> Targets:
        return targets_of([self.clip] if self.clip else [])

    @cached_property
    def vowels(self) -> NDArray[np.int64]:
        """Each said syllable's vowel, as (start, end) in 20 ms frames."""
        words = filter(None, self.clip.words if self.clip else ())
        spans = [(one.vowel.start, one.vowel.end + 1) for word in words for one in word.syllables]
        start, end = np.array(spans, np.int64).reshape(-1, 2).T // STRIDE
        start = start.clip(max=len(self.stored) - 1)
        return np.column_stack([start, end.clip(start + 1, len(self.stored))])


Mixture = Sequence[tuple[float, Sequence[View]]]  # each source of views, and how often to draw from it


def drawn(mixture: Mixture, rng: Generator) -> Iterator[View]:
    """Without end. A source gives all of its views before it gives any again."""

    def rounds(views: Sequence[View]) -> Iterator[View]:
        while True:
            yield from (views[at] for at in rng.permutation(len(views)).tolist())

    sources = [rounds(views) for _, views in mixture if views]
    shares = np.array([share for share, views in mixture if views])
    while True:
        yield from (next(sources[at]) for at in rng.choice(len(sources), 1000, p=shares / shares.sum()))


def features_of(views: Sequence[View], dtype: torch.dtype = torch.float32) -> Tensor:
    """Shaped (views, 20 ms frames, FEATURES). The views are of one length."""
    return torch.from_numpy(np.stack([view.stored for view in views])).to(dtype).div_(_STEPS_PER_UNIT)


def _random_cut(clip: Clip, rng: Generator) -> Clip:
    """The whole of a sentence, or a few seconds of a passage."""
    said = [(at, word) for at, word in enumerate(clip.words) if word]
    if said[-1][1].end - said[0][1].start > _LONGEST_CUT:
        length = rng.integers(150, _LONGEST_CUT)
        start = rng.integers(said[0][1].start - 50, said[-1][1].end - length + 50)
        said = [
            (at, word) for at, word in said if start <= word.start and word.end <= start + length
        ] or said[:1]
    return clip.cut(said[0][0], said[-1][0], int(rng.choice([3, 5, 10, 20, 45])))


def _trusted_phones(word: SaidWord, label: WordLabel) -> list[bool]:
    """A sound that listeners marked is not the dictionary's, and must not be learnt as it."""
    phones = word.phones
    if not label.garbled and len(label.misspoken) == len(phones):
        return [not marked for marked in label.misspoken]
    return [not (label.garbled or any(label.misspoken))] * len(phones)


def _phones(clip: Clip, frames: int) -> NDArray[np.int8]:
    phones = np.full(frames, SILENCE if all(clip.words) else UNKNOWN, np.int8)
    for word, label in zip(clip.words, clip.labels, strict=True):
        if word:
            for phone, trusted in zip(word.phones, _trusted_phones(word, label), strict=True):
                phones[phone.start : phone.end] = COLUMN[phone.name] if trusted else UNKNOWN
    return phones


def _room_db(voice: Samples, others: Samples, hop: int) -> Floats:
    own, room = (power_spectrum(sound, hop)[:, SPEECH_BAND].sum(axis=1) for sound in (voice, others))
    smooth = np.convolve(np.pad(room, _ROOM_FRAMES // 2, "edge"), np.ones(_ROOM_FRAMES), "valid")
    ratio = smooth[::STRIDE] / _ROOM_FRAMES / own[own >= own.max() / 100].mean()
    return (10 * np.log10(ratio + 1e-9)).clip(QUIET_DB, 0).astype(np.float32)


def _heard(clip: Clip | None, talkers: Talkers, rng: Generator) -> tuple[View, Floats]:
    """A view that still lacks its features, and the trunk's input."""
    hop, stored = int(rng.integers(132, 184)), np.zeros((0, FEATURES), np.int8)
    if clip is None:
        length = _LENGTH_STEP * int(rng.integers(3, 16))
        frames, _, loudness_sone = varied_input(without_a_speaker(length * hop, talkers, rng), hop, rng)
        silence, room_db = np.full(length, SILENCE, np.int8), np.zeros(length // STRIDE, np.float32)
        return View(None, loudness_sone, silence, room_db, stored), frames
    clip, lead = _random_cut(clip, rng), int(rng.choice([0, 0, 0, 10, 30, 60]))
    if len(clip.words) == 1 == len(clip.tokens[0].readings[0].syllables):
        # Said alone, a syllable lasts up to twice as long as in a sentence, whatever its vowel.
        hop, lead = int(rng.integers(85, 160)), int(rng.integers(5, 25))
    length = min(
        ceil((lead + len(clip.f0_hz) + min(lead, 8)) * HOP / hop / _LENGTH_STEP) * _LENGTH_STEP, MAX_FRAMES
    )
    voice = np.pad(clip.samples, (lead * HOP, length * hop))[: length * hop]
    voice = in_a_room(voice, rng) if rng.random() < 0.2 else voice
    others = background(len(voice), float(clip.samples.std()), talkers, rng)
    frames, f0_hz, loudness_sone = varied_input(voice + others, hop, rng)
    words = [word and word.retimed(lambda at: round((at + lead) * HOP / hop)) for word in clip.words]
    words = [word if word and word.end <= length else None for word in words]
    clip = replace(clip, pcm=np.zeros(0, np.int16), f0_hz=f0_hz, words=words)
    return View(clip, loudness_sone, _phones(clip, length), _room_db(voice, others, hop), stored), frames


def trunk_inputs(clips: Iterable[Clip], talkers: Talkers, rng: Generator) -> list[Floats]:
    return [_heard(clip, talkers, rng)[1] for clip in clips]


def heard_views(
    clips: Sequence[Clip | None], count: int, talkers: Talkers, trunk: Path, path: Path, rng: Generator
) -> list[View]:
    """`count` views, of each clip in turn; None is a room with no speaker. Their features go to `path`."""
    session, views = load_session(trunk.read_bytes()), []
    order = np.resize(rng.permutation(len(clips)), count).tolist() if clips else []
    with path.open("wb") as file:
        for at in progress(order, f"Hearing {path.stem}"):
            view, frames = _heard(clips[at], talkers, rng)
            features = session.run(None, {"frames": frames[None]})[0][0]
            file.write(np.rint(features * _STEPS_PER_UNIT).astype(np.int8).tobytes())
            views.append(view)
    return views


def kept_views(path: Path, hear: Callable[[Path], list[View]]) -> list[View]:
    """What `hear` gives, once, with the features that it wrote mapped from the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    views = cached(path.with_suffix(".pickle"), lambda: hear(path.with_suffix(".features")))
    if not views:
        return []
    stored = np.asarray(np.memmap(path.with_suffix(".features"), np.int8, "r")).reshape(-1, FEATURES)
    ends = np.cumsum([len(view.room_db) for view in views])
    return [replace(view, stored=own) for view, own in zip(views, np.split(stored, ends), strict=False)]
