"""Stretches of speech as the sounds network meets them, with what is known about each slot."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats
from tutor.acoustics.said import Alignment
from tutor.hearing.alignment import align
from tutor.hearing.graph import COLUMN, SILENCE
from tutor.hearing.signal import Signal
from tutor.lexicon.words import Token
from tutor.skills.sounds.listener import Ear
from tutor.skills.sounds.rows import rows_of, stretches
from tutor.skills.sounds.slots import Slot, slots_of
from tutor.training.sounds.experts import SENTENCE_MARKS, Marks
from tutor.training.sounds.trials import Change, random_change

# The experts' mean mark: up to the first a phone is wrong, and from the second it is right.
WRONG_MARK, RIGHT_MARK = 0.4, 0.9
UNKNOWN = -1
_OTHER_PHONE_MARK = 0.1
_NATIVE_SENTENCE_MARK = 0.96  # no expert marked the fluent readers: this is what the best learners get


@dataclass(frozen=True, eq=False)
class Example:
    """A value that is not known is NaN, or UNKNOWN."""

    kind: str  # "learner" or "native"
    fold: int
    changed: bool  # whether its text was
    plain: bool  # whether it sounds as it was recorded
    words: NDArray[np.intp]  # each slot's
    rows: NDArray[np.float16]
    marks: Floats
    said: NDArray[np.intp]  # a column of PHONES, for each slot whose text was changed
    sentence: Floats


@dataclass(frozen=True, eq=False)
class Heard:
    """A recording, heard by models that never met its speaker."""

    signal: Signal
    tokens: Sequence[Token]
    fold: int
    marks: Marks | None  # None for a native speaker, whose every sound is right
    whole: bool  # not words cut out of a sentence
    plain: bool


def _marks(heard: Heard, word: Sequence[Slot]) -> list[float]:
    if heard.marks is None:
        return [1.0] * len(word)
    own = heard.marks.of_phones(word[0].word, word[0].reading.phones)
    # The experts were lax about added sounds, and did not agree on their places.
    added_share = heard.marks.words[word[0].word].added_share
    added = (
        0.0 if added_share >= 0.4 else 1.0 if added_share == 0 and not np.any(own < RIGHT_MARK) else np.nan
    )
    return [own[slot.expected.index] if slot.expected else added for slot in word]


def _changed_labels(word: Sequence[Slot], change: Change) -> list[tuple[float, int]]:
    if change.place is None:
        added = [slot for slot in word if not slot.expected]
        if len(added) != 1:
            return [(np.nan, UNKNOWN)] * len(word)
        faulty = [slot is added[0] for slot in word]
    else:
        faulty = [slot.expected is not None and slot.expected.index == change.place for slot in word]
        # Natives may say just that there, so the change made no error.
        faulty = [
            own and not (slot.expected and change.said in slot.expected.right)
            for own, slot in zip(faulty, word, strict=True)
        ]
    return [
        (_OTHER_PHONE_MARK, COLUMN.get(change.said, SILENCE)) if own else (1.0, UNKNOWN) for own in faulty
    ]


def _examples(heard: Heard, changes: dict[int, Change], ear: Ear) -> tuple[Alignment, list[Example]]:
    tokens = [changes[at].token if at in changes else token for at, token in enumerate(heard.tokens)]
    posteriors = heard.signal.encoded.posteriors
    said = align(posteriors, tokens)
    words = slots_of(tokens, said, posteriors)
    labels: list[tuple[float, int]] = []
    for word in words:
        if change := changes.get(word[0].word):
            labels += _changed_labels(word, change)
        else:
            labels += [
                (np.nan if tokens[word[0].word].guessed else mark, UNKNOWN) for mark in _marks(heard, word)
            ]
    sentence = np.full(len(SENTENCE_MARKS), _NATIVE_SENTENCE_MARK, np.float32)
    sentence = heard.marks.sentence if heard.marks else sentence
    if changes or (heard.marks and not heard.whole):
        sentence = np.full_like(sentence, np.nan)
    examples, done = [], 0
    for slots in stretches(words):
        marks, columns = zip(*labels[done : done + len(slots)], strict=True)
        done += len(slots)
        examples.append(
            Example(
                *("learner" if heard.marks else "native", heard.fold, bool(changes), heard.plain),
                np.array([slot.word for slot in slots]),
                rows_of(heard.signal, slots, ear).astype(np.float16),
                *(np.array(marks, np.float32), np.array(columns), sentence),
            )
        )
    return said, examples


def examples_of(heard: Heard, ear: Ear, trials: int, rng: Generator) -> list[Example]:
    """With its own text, and with `trials` texts in which some of the rightly said words are changed."""
    said, examples = _examples(heard, {}, ear)
    right = [
        (at, token, word.reading)
        for at, (token, word) in enumerate(zip(heard.tokens, said, strict=True))
        if word
        and not token.guessed
        and (heard.marks is None or heard.marks.of_phones(at, word.reading.phones).min() >= RIGHT_MARK)
    ]
    for _ in range(trials):
        share = 1.0 if len(heard.tokens) == 1 else rng.choice([0.25, 0.4, 0.7])
        drawn = (
            (at, random_change(token, reading, rng))
            for at, token, reading in right
            if rng.random() < (share / 2 if token.function_word and share < 1 else share)
        )
        if changes := {at: change for at, change in drawn if change}:
            examples += _examples(heard, changes, ear)[1]
    return examples
