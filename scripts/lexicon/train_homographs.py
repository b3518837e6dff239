"""Train assets/lexicon/homographs.txt. Build the dictionary first.

    python scripts/lexicon/train_homographs.py CORPUS

CORPUS holds sentences.tsv and readings.tsv of the Wikipedia homograph data (its train split).
"""

import argparse
import csv
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from resolve import own_lines
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import logsumexp
from sources import write_table

from tutor.lexicon.choice import senses_of
from tutor.lexicon.entries import PARTS_OF_SPEECH, SENSES
from tutor.lexicon.homographs import RARE_COST, WEIGHT_UNIT, features, word_class
from tutor.lexicon.pieces import Piece, pieces_of
from tutor.lexicon.spoken import spoken

FOLDS = 5
HELD_OUT, VALIDATION = 0, 1  # folds. Nothing is trained or chosen on the first.

_PENALTY = 0.5
_FRAME_WEIGHT = 4.0
# Words with one part of speech label themselves, and teach what stands around a noun or a verb.
_PLAIN_CLASSES = {
    "NN/n": "noun",
    "NNS/n": "noun",
    "VB/v": "verb",
    "VBZ/v": "verb",
    "VBP/v": "verb",
    "JJ/j": "adj",
}
_PLAIN_WEIGHTS = {"noun": 0.1, "verb": 0.4, "adj": 0.1}
_SUFFIXES = {"nou": "noun", "vrb": "verb", "adj": "adj"}
# The corpus's readings whose names do not give their senses.
_READINGS = {
    "affect": "verb", "aged": "verb adj", "aged_adj": "other", "august": "noun", "bass": "noun",
    "bass_corp": "other", "blessed_adj": "other", "blessed_vrb": "verb adj", "bow_nou-knot": "noun",
    "bow_nou-ship": "verb other", "close_adj-nou": "adj", "close_vrb": "verb noun", "compress": "verb",
    "compound_nou": "noun adj", "content_adj-nou-vrb": "adj verb", "correlate_nou-vrb": "verb",
    "dove": "noun", "isolate": "verb", "lead_nou": "other", "lead_nou-vrb": "noun verb adj",
    "minute": "noun", "polish": "noun verb", "polish_geo": "other", "read_past": "past adj",
    "read_present": "verb noun", "row_1": "noun verb", "row_2": "other", "sow": "verb",
    "tear_vrb": "verb other", "transform": "verb", "upset_nou": "noun", "mobile": "adj noun",
    "mobile_geo": "other", "ravel_nam": "other", "ravel_nou": "verb", "rodeo": "noun", "rodeo_geo": "other",
    "rerelease": "noun", "upset_vrb": "verb adj", "wound_vrb": "past", "house_nou": "noun adj",
    "intimate_adj": "noun adj",
}  # fmt: skip


class Sentence(NamedTuple):
    homograph: str
    reading: str
    text: str
    at: int  # the homograph's first character
    fold: int


class Example(NamedTuple):
    features: list[str]
    right: set[str]
    possible: set[str]
    rare: set[str]
    weight: float


def read_corpus(folder: Path) -> Iterator[Sentence]:
    with (folder / "sentences.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            data = row["sentence"].encode()
            at = len(data[: int(row["start"])].decode(errors="ignore"))
            yield Sentence(row["homograph"], row["wordid"], row["sentence"], at, zlib.crc32(data) % FOLDS)


def senses_meant(reading: str) -> set[str]:
    named = (_SUFFIXES.get(suffix, "") for suffix in reading.partition("_")[2].split("-"))
    return set(_READINGS[reading].split() if reading in _READINGS else named)


def _labelled(pieces: list[Piece], index: int, right: set[str], weight: float) -> Iterator[Example]:
    possible, rare = senses_of(spoken(pieces[index].word.lower()).ways)
    if right & possible:
        yield Example(list(features(pieces, index)), right & possible, possible, rare, weight)


def _unnamed(pieces: list[Piece], index: int, part: str, weight: float) -> Example:
    shared = [feature for feature in features(pieces, index) if "=" not in feature]
    return Example(shared, {part}, set(PARTS_OF_SPEECH), set(), weight)


def corpus_examples(sentence: Sentence) -> Iterator[Example]:
    pieces = list(pieces_of(sentence.text))
    for index, piece in enumerate(pieces):
        if piece.start <= sentence.at < piece.end:
            if piece.word.lower() == sentence.homograph:
                yield from _labelled(pieces, index, senses_meant(sentence.reading), 1.0)
        elif piece.word.islower():
            part = _PLAIN_CLASSES.get(word_class(piece.word))
            if part == "verb" or (part and index % 2):  # half of the others are plenty
                yield _unnamed(pieces, index, part, _PLAIN_WEIGHTS[part])


def frame_examples() -> Iterator[Example]:
    for frame in (frame.strip() for line in own_lines("everyday-frames.txt") for frame in line.split("|")):
        slot = re.search(r"\[(?:(\w+):)?(\w+)\]", frame)
        assert slot, frame
        pieces = list(pieces_of(frame.replace(slot[0], slot[1] or slot[2])))
        index = next(at for at, piece in enumerate(pieces) if piece.start == slot.start())
        if slot[1]:
            yield from _labelled(pieces, index, {slot[2]}, _FRAME_WEIGHT)
        else:
            yield _unnamed(pieces, index, slot[2].removesuffix("s"), _FRAME_WEIGHT)


def fit(examples: list[Example]) -> dict[str, str]:
    """Softmax regression over each example's possible senses, of which several may be right."""
    seen = Counter[str]()
    for example in examples:
        seen.update(dict.fromkeys(example.features, example.weight))
    names = sorted(feature for feature, weight in seen.items() if weight >= 2)
    column = {name: at for at, name in enumerate(names)}
    cells = [
        (row, column[name]) for row, one in enumerate(examples) for name in one.features if name in column
    ]
    inputs = csr_matrix((np.ones(len(cells)), tuple(np.array(cells).T)), (len(examples), len(names)))
    offsets = np.array(
        [[-RARE_COST * (s in one.rare) if s in one.possible else -99 for s in SENSES] for one in examples]
    )
    wrong = np.array([[-99 * (sense not in one.right) for sense in SENSES] for one in examples])
    weights = np.array([[one.weight] for one in examples])

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = inputs @ flat.reshape(len(names), -1) + offsets
        total, right = (logsumexp(one, axis=1, keepdims=True) for one in (scores, scores + wrong))
        slopes = weights * (np.exp(scores - total) - np.exp(scores + wrong - right))
        value = (weights * (total - right)).sum() + _PENALTY * (flat @ flat) / 2
        return float(value), (inputs.T @ slopes).ravel() + _PENALTY * flat

    best = minimize(
        loss, np.zeros(len(names) * len(SENSES)), jac=True, method="L-BFGS-B", options={"maxiter": 150}
    )
    table = np.rint(best.x.reshape(len(names), -1) / WEIGHT_UNIT).astype(int)
    return {name: " ".join(map(str, row)) for name, row in zip(names, table, strict=True) if np.ptp(row) >= 8}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--validate", action="store_true", help="leave out the validation fold too, for tuning"
    )
    arguments = parser.parse_args()
    left_out = (HELD_OUT, VALIDATION) if arguments.validate else (HELD_OUT,)
    sentences = [sentence for sentence in read_corpus(arguments.corpus) if sentence.fold not in left_out]
    examples = [*(one for sentence in sentences for one in corpus_examples(sentence)), *frame_examples()]
    write_table("homographs.txt", fit(examples))


if __name__ == "__main__":
    main()
