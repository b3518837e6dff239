"""The speech that the sounds network learns from: sentences and single words, in other rooms and voices."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from tutor.acoustics.frames import HOP, RATE_HZ
from tutor.audio.recording import Recording, Samples
from tutor.hearing.encoder import SpeechEncoder
from tutor.hearing.signal import hear
from tutor.skills.sounds.listener import Ear
from tutor.skills.sounds.slots import PAUSE_FRAMES
from tutor.training.data.clips import Clip
from tutor.training.sounds.examples import Example, Heard, examples_of
from tutor.training.sounds.experts import Marks
from tutor.training.work import progress

_SENTENCE_WORDS = (3, 11)
_SPEEDS = (0.85, 1.25)  # played faster, a woman's voice is much like a child's
_SILENCE = 25 * HOP


@dataclass(frozen=True, eq=False)
class Piece:
    clip: Clip
    fold: int  # whose models never met the speaker
    marks: Marks | None = None
    whole: bool = False  # as it was recorded, so that the experts' marks for the sentence hold
    trials: int = 2


def sentences_of(piece: Piece, rng: Generator) -> Iterator[Piece]:
    """A passage, cut into runs of words as long as a lesson's sentences."""
    first, words = 0, piece.clip.words
    while (end := first + int(rng.integers(*_SENTENCE_WORDS))) <= len(words):
        if all(words[first:end]):
            yield replace(piece, clip=piece.clip.cut(first, end - 1, 20))
        first = end


def words_of(piece: Piece) -> Iterator[Piece]:
    """The short words that end at a pause, which are the nearest to words said alone."""
    clip = piece.clip
    for at, (token, word, following) in enumerate(
        zip(clip.tokens, clip.words, [*clip.words[1:], None], strict=True)
    ):
        paused = word and (following is None or following.start - word.end >= PAUSE_FRAMES)
        if word and paused and len(word.syllables) < 3 and not token.function_word:
            marks = piece.marks and replace(piece.marks, words=piece.marks.words[at : at + 1])
            yield replace(piece, clip=clip.cut(at, at, 20), marks=marks, whole=False, trials=1)


def _samples(piece: Piece, in_a_room: Callable[[Samples], Samples], rng: Generator) -> Samples:
    samples = piece.clip.samples
    if piece.whole:
        return in_a_room(samples) if rng.random() < 0.4 else samples
    if not piece.marks and rng.random() < 0.5:
        samples = (
            Recording(samples, 100 * round(RATE_HZ / 100 * rng.uniform(*_SPEEDS))).resampled(RATE_HZ).samples
        )
    return in_a_room(np.pad(samples, _SILENCE))


def examples_from(
    pieces: Sequence[Piece],
    encoders: Mapping[int, SpeechEncoder],
    ear: Ear,
    in_a_room: Callable[[Samples], Samples],
    rng: Generator,
) -> Iterable[Example]:
    for piece in progress(pieces, "Hearing sounds"):
        samples = _samples(piece, in_a_room, rng)
        signal = hear(samples, encoders[piece.fold], piece.clip.f0_hz if piece.whole else None)
        heard = Heard(signal, piece.clip.tokens, piece.fold, piece.marks, piece.whole)
        yield from examples_of(heard, ear, piece.trials, rng)
