"""The speech that the sounds network learns from: sentences and single words, in other rooms and voices."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from tutor.acoustics.frames import HOP, RATE_HZ
from tutor.audio.recording import Recording, Samples
from tutor.hearing.encoder import SpeechEncoder
from tutor.hearing.signal import hear
from tutor.skills.sounds.listener import Ear
from tutor.skills.sounds.slots import PAUSE_FRAMES
from tutor.training.data.augment import Talkers, background, in_a_room, with_noise
from tutor.training.data.clips import Clip
from tutor.training.sounds.examples import Example, Heard, examples_of
from tutor.training.sounds.experts import Marks
from tutor.training.work import progress

_PHRASE_WORDS = range(2, 14)
_SPEEDS = (0.85, 1.25)  # played faster, a woman's voice is much like a child's
_SILENCE = 25 * HOP


@dataclass(frozen=True, eq=False)
class Piece:
    clip: Clip
    fold: int  # whose models never met the speaker
    marks: Marks | None = None
    whole: bool = False  # as it was recorded, so that the experts' marks for the sentence hold
    trials: int = 2


def phrases_of(piece: Piece) -> Iterator[Piece]:
    """A passage's runs of words between pauses, where they are as long as a lesson's sentences."""
    first, words = 0, piece.clip.words
    for at in range(len(words)):
        if _ends_at_pause(piece.clip, at):
            if at + 1 - first in _PHRASE_WORDS and all(words[first : at + 1]):
                yield replace(piece, clip=piece.clip.cut(first, at, 20))
            first = at + 1


def _ends_at_pause(clip: Clip, at: int) -> bool:
    word, following, *_ = *clip.words[at : at + 2], None
    return word is not None and (following is None or following.start - word.end >= PAUSE_FRAMES)


def words_of(piece: Piece) -> Iterator[Piece]:
    """The short words that end at a pause, which are the nearest to words said alone."""
    clip = piece.clip
    for at, (token, word) in enumerate(zip(clip.tokens, clip.words, strict=True)):
        if word and _ends_at_pause(clip, at) and len(word.syllables) < 3 and not token.function_word:
            marks = piece.marks and replace(piece.marks, words=piece.marks.words[at : at + 1])
            yield replace(piece, clip=clip.cut(at, at, 20), marks=marks, whole=False, trials=1)


def in_any_room(samples: Samples, talkers: Talkers, rng: Generator) -> Samples:
    voice = in_a_room(samples, rng) if rng.random() < 0.2 else samples
    return voice + background(len(voice), float(samples.std()), talkers, rng)


def _heard(piece: Piece, encoder: SpeechEncoder, talkers: Talkers, rng: Generator) -> Heard:
    samples, plain = piece.clip.samples, rng.random() < (0.65 if piece.whole else 0.45)
    if not piece.whole:
        if not plain and not piece.marks and rng.random() < 0.6:
            rate_hz = 100 * round(RATE_HZ / 100 * rng.uniform(*_SPEEDS))
            samples = Recording(samples, rate_hz).resampled(RATE_HZ).samples
        samples = with_noise(np.pad(samples, _SILENCE), 50, 1, rng)
    samples = samples if plain else in_any_room(samples, talkers, rng)
    signal = hear(samples, encoder, piece.clip.f0_hz if plain and piece.whole else None)
    return Heard(signal, piece.clip.tokens, piece.fold, piece.marks, piece.whole, plain)


def examples_from(
    pieces: Sequence[Piece], encoders: Mapping[int, SpeechEncoder], ear: Ear, talkers: Talkers, rng: Generator
) -> list[Example]:
    return [
        example
        for piece in progress(pieces, "Hearing sounds")
        for example in examples_of(_heard(piece, encoders[piece.fold], talkers, rng), ear, piece.trials, rng)
    ]
