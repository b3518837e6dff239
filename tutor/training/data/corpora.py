"""Manifests as labelled utterances, and the split by speaker."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.errors import TutorError
from tutor.lexicon.sentence import count_words, parse
from tutor.lexicon.syllables import syllabify
from tutor.lexicon.words import Token
from tutor.messages import say
from tutor.tables import audio_path, read_manifest
from tutor.training.work import key_of

FOLDS = 3
ADULT_AGE = 16


@dataclass(frozen=True)
class Utterance:
    corpus: str
    audio: Path
    speaker: str
    text: str
    cells: dict[str, str]

    @property
    def person(self) -> str:
        return f"{self.corpus}/{self.speaker}"

    def labels(self, column: str, separator: str | None = None) -> list[str] | None:
        """A column with a value for each word, lined up with `parse(text)`; None if it is absent."""
        values = self.cells.get(column, "").split(separator)
        if not any(values):
            return None
        words = self.text.split()
        if len(values) != len(words):
            message = say(
                "{0}: the column {1} needs one value for each word of the text.", self.audio, column
            )
            raise TutorError(message)
        return [
            value.strip() for value, word in zip(values, words, strict=True) for _ in range(count_words(word))
        ]

    def tokens_said(self) -> tuple[Token, ...]:
        """The text's tokens; for synthetic speech, each with the one reading that the voice was given."""
        tokens = parse(self.text)
        said = self.labels("phones_said", "|")
        if said is None:
            return tokens
        return tuple(
            replace(token, readings=(syllabify(phones.split(), token.text),))
            for token, phones in zip(tokens, said, strict=True)
        )


def read_corpus(manifest: Path) -> list[Utterance]:
    name = manifest.resolve().parent.name
    return [
        Utterance(name, audio_path(manifest, row), row["speaker"] or name, row["text"], dict(row.cells))
        for row in read_manifest(manifest)
    ]


def _checksum(audio: Path) -> int | None:
    return zlib.crc32(audio.read_bytes()) if audio.is_file() else None


def corpus_key(utterances: Sequence[Utterance]) -> str:
    """Changes with any row or recording, but not when the corpus is moved."""
    return key_of([(one.person, one.text, one.cells, _checksum(one.audio)) for one in utterances])


def fold_of(speaker: str, folds: int = FOLDS) -> int:
    return zlib.crc32(speaker.encode()) % folds
