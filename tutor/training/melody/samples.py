"""The speakers who set thresholds and those who only measure, as the product hears them."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor.analysis import listen
from tutor.audio.files import read_audio
from tutor.errors import Refusal
from tutor.hearing.models import Models
from tutor.hearing.utterance import Utterance, follow
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token
from tutor.training.data import corpora
from tutor.training.work import progress


class Heard(NamedTuple):
    row: corpora.Utterance
    script: Sequence[Token]
    utterance: Utterance | None  # None if it was refused


def measuring_half(manifest: Path) -> list[corpora.Utterance]:
    """Every second speaker. The others set the thresholds of the rules for tunes and pauses."""
    rows = corpora.read_corpus(manifest)
    speakers = sorted({row.speaker for row in rows}, key=lambda name: (len(name), name))[::2]
    return [row for row in rows if row.speaker in speakers]


def some_of_each(rows: Sequence[corpora.Utterance], count: int) -> list[corpora.Utterance]:
    """Up to `count` recordings of each speaker."""
    own = ([row for row in rows if row.speaker == name] for name in sorted({row.speaker for row in rows}))
    return [row for said in own for row in random.Random(0).sample(said, min(count, len(said)))]


def heard(rows: Sequence[corpora.Utterance], models: Models, title: str) -> Iterator[Heard]:
    for row in progress(rows, title):
        script = parse(row.text)
        try:
            yield Heard(row, script, follow(listen(read_audio(row.audio), models.detectors), script, models))
        except Refusal:
            yield Heard(row, script, None)
