"""Each expert's marks for a learner's phones and sentences, from the `experts.jsonl` beside a manifest."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.skills.sounds.pairing import pair_phones

SENTENCE_MARKS = ("accuracy", "fluency", "prosody", "total")

_ADDED = re.compile(r"\[[^\]]*\]")
_MARK_OF_BRACKET = {"(": 0.0, "{": 0.5}
# speechocean762's own symbols. A mark on one that stands for two phones is given to both.
_IN_CMUDICT = {
    "AX": "AH", "AXR": "ER", "OO": "AA", "AR": "AA R", "IR": "IH R", "EE": "EH R", "UR": "UH R",
    "TS": "T S", "DZ": "D Z", "TR": "T R", "DR": "D R",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class WordMarks:
    phones: tuple[str, ...]
    marks: Floats  # shaped (phones, experts): 1 right, 0.5 heavily accented, 0 wrong or missing
    added_share: float  # of the experts, those who heard an added sound
    accuracy: float  # their median, 0 to 10


@dataclass(frozen=True, eq=False)
class Marks:
    words: tuple[WordMarks, ...]
    sentences: Floats  # shaped (SENTENCE_MARKS, experts), 0 to 1

    @property
    def sentence(self) -> Floats:
        return self.sentences.mean(axis=1)

    def by_expert(self, word: int, phones: tuple[str, ...]) -> Floats:
        """Shaped (phones, experts), for a reading's bare phones; NaN for one that the experts' lacks."""
        own = self.words[word]
        marks = np.full((len(phones), own.marks.shape[1]), np.nan, np.float32)
        for ours, theirs in pair_phones(phones, own.phones)[1]:
            if ours is not None and theirs is not None:
                marks[ours] = own.marks[theirs]
        return marks

    def of_phones(self, word: int, phones: tuple[str, ...]) -> Floats:
        """The experts' mean for each phone."""
        return self.by_expert(word, phones).mean(axis=1)


def _marked(marking: str) -> list[tuple[str, float]]:
    symbols = [(re.sub(r"[^A-Z]", "", one), one[0]) for one in _ADDED.sub(" ", marking).split()]
    return [
        (phone, _MARK_OF_BRACKET.get(bracket, 1.0))
        for symbol, bracket in symbols
        for phone in _IN_CMUDICT.get(symbol, symbol).split()
    ]


def _word_marks(markings: list[str], accuracies: list[float]) -> WordMarks:
    """Each expert chose a reading. The commonest stands, and a phone that another lacks counts as right."""
    experts = [_marked(marking) for marking in markings]
    readings = [tuple(phone for phone, _ in marked) for marked in experts]
    phones = max(readings, key=readings.count)
    marks = np.ones((len(phones), len(experts)), np.float32)
    for expert, (reading, marked) in enumerate(zip(readings, experts, strict=True)):
        for ours, theirs in pair_phones(phones, reading)[1]:
            if ours is not None and theirs is not None:
                marks[ours, expert] = marked[theirs][1]
    added_share = sum("[" in marking for marking in markings) / len(markings)
    return WordMarks(phones, marks, added_share, float(np.median(accuracies)))


def read_marks(folder: Path) -> dict[Path, Marks]:
    """By each recording's resolved path; empty if the corpus has no such marks."""
    file = folder / "experts.jsonl"
    rows = map(json.loads, file.read_text("utf-8").splitlines()) if file.exists() else ()
    return {
        (folder / row["audio"]).resolve(): Marks(
            tuple(_word_marks(word["phones"], word["accuracy"]) for word in row["words"]),
            np.divide([row[name] for name in SENTENCE_MARKS], 10, dtype=np.float32),
        )
        for row in rows
    }
