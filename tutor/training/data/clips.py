"""Aligned recordings, ready to train on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import HOP, RATE_HZ, Floats
from tutor.acoustics.pitch import track_pitch
from tutor.acoustics.said import Alignment
from tutor.audio.files import read_audio
from tutor.audio.recording import Samples
from tutor.errors import Refusal
from tutor.lexicon.words import Token
from tutor.training.data.corpora import Utterance, corpus_key
from tutor.training.data.labels import WordLabel, word_labels
from tutor.training.work import cached, parallel


@dataclass(frozen=True, eq=False)
class Clip:
    utterance: Utterance
    tokens: tuple[Token, ...]
    pcm: NDArray[np.int16]
    f0_hz: Floats
    words: Alignment  # all None until it is aligned
    labels: tuple[WordLabel, ...]

    @property
    def samples(self) -> Samples:
        return np.multiply(self.pcm, 1 / 32768, dtype=np.float32)

    def cut(self, first: int, last: int, margin: int) -> Clip:
        """The words `first` to `last`, with up to `margin` frames of the pause on each side."""
        inside = [word for word in self.words[first : last + 1] if word]
        start = max([0, inside[0].start - margin, *(word.end for word in self.words[:first] if word)])
        end = min([len(self.f0_hz), inside[-1].end + margin, *(w.start for w in self.words[last + 1 :] if w)])
        return replace(
            self,
            tokens=self.tokens[first : last + 1],
            pcm=self.pcm[start * HOP : end * HOP],
            f0_hz=self.f0_hz[start:end],
            words=[
                word and word.retimed(lambda frame: frame - start) for word in self.words[first : last + 1]
            ],
            labels=self.labels[first : last + 1],
        )


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return (samples / (np.abs(samples).max() + 1e-9) * 30_000).astype(np.int16)


def _clip(utterance: Utterance) -> Clip | None:
    try:
        tokens = utterance.tokens_said()
        samples = read_audio(utterance.audio).resampled(RATE_HZ).samples
    except Refusal:
        return None
    return Clip(
        utterance,
        tokens,
        to_pcm(samples),
        track_pitch(samples),
        [None] * len(tokens),
        word_labels(utterance, tokens),
    )


def decoded_clips(name: str, utterances: Sequence[Utterance], work: Path) -> list[Clip]:
    """Decode a corpus and track its pitch; unreadable rows are left out."""
    return cached(
        work / "decoded" / f"{name}-{corpus_key(utterances)}.pickle",
        lambda: [clip for clip in parallel(_clip, utterances, f"Reading {name}") if clip],
    )
