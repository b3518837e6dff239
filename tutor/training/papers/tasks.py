"""Li and Meng's problems on our corpora: which syllables are scored, and in which fold."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats
from tutor.hearing.windows import STRESS_BITS, windowed
from tutor.training.papers.speech import SYNTHETIC, digest
from tutor.training.papers.syllables import (
    LONG_WORD,
    PROSODY,
    UNKNOWN,
    Ints,
    Mask,
    Syllables,
    all_in_word,
    word_ids,
)

DICTIONARY_SCORE = 0.837  # of the dictionary alone on the paper's learners (section 6.4)
REAL_SPEECH, MIX, ACCENT = "real speech", "the mix", "accent"
_BITS = np.array([STRESS_BITS[stress] for stress in range(3)])


def balanced_folds(units: NDArray[np.object_], scored: Mask, count: int) -> Ints:
    """Keeps each unit, such as a speaker, in one fold, and evens out the folds' scored rows."""
    owners = np.unique(units, return_inverse=True)[1]
    sizes = np.bincount(owners, scored)
    totals, folds = np.zeros(min(count, int(np.count_nonzero(sizes)))), np.zeros(len(sizes), np.int64)
    for owner in np.argsort(-sizes, kind="stable"):
        folds[owner] = totals.argmin()
        totals[folds[owner]] += sizes[owner]
    return folds[owners]


@dataclass(frozen=True, eq=False)
class Task:
    """`labels` and `folds` have a value for each syllable. One with no label can still pretrain."""

    name: str
    syllables: Syllables
    labels: Ints
    folds: Ints

    @property
    def is_accent(self) -> bool:
        return self.name == ACCENT

    @property
    def title(self) -> str:
        return "Pitch accent" if self.is_accent else f"Stress, {self.name}"

    @property
    def scored(self) -> Mask:
        return self.labels >= 0

    @property
    def classes(self) -> int:
        return 2 if self.is_accent else 3

    @cached_property
    def fingerprint(self) -> str:
        inputs = np.hstack(
            [self.prosody(PROSODY), self.lexical_bits(1), self.syllables["function_word"][:, None]]
        )
        return digest(*(array.tobytes() for array in (inputs, self.labels, self.folds)))

    @cached_property
    def groups(self) -> Ints:
        """What a window may not reach out of: the word for stress, the phrase for accent."""
        return np.cumsum(self.syllables["starts_phrase" if self.is_accent else "starts_word"])

    def prosody(self, names: tuple[str, ...]) -> Floats:
        """Features scaled to zero mean and unit variance over the whole corpus (section 4.1)."""
        columns = {name: self.syllables[name] for name in PROSODY}
        columns["v_pitch"] = 2 * columns["f_m2"] - 0.95 * columns["f_m1"]  # equation 4b
        values = (
            np.array([columns[name] for name in names], np.float32).reshape(len(names), len(self.labels)).T
        )
        return (values - values.mean(axis=0)) / np.maximum(values.std(axis=0), 1e-6)

    def lexical_bits(self, context: int) -> Floats:
        """Section 3.2: two bits a slot for the dictionary's stress; for accent a third, F_initial."""
        bits = _BITS[self.syllables["dictionary"]]
        if self.is_accent:
            return windowed(
                np.column_stack([bits, self.syllables["starts_word"]]), self.groups, (1, 1, 0), context
            )
        return windowed(bits, self.groups, (1, 1), context)


def _speaker_folds(syllables: Syllables, labelled: Mask, count: int) -> Ints:
    """People and synthetic voices are shared out separately, so that each fold has some of both."""
    folds, synthetic = np.zeros(len(syllables), np.int64), is_synthetic(syllables)
    for rows in (synthetic, ~synthetic):
        if labelled[rows].any():
            folds[rows] = balanced_folds(syllables["person"][rows], labelled[rows], count)
    return folds


def _task(name: str, syllables: Syllables, scored: Mask, folds: Ints) -> Task | None:
    """None where there are too few speakers to test on others than those trained on."""
    used = np.unique(folds[scored])
    if len(used) < 2:
        return None
    labels = np.where(scored, syllables["accent" if name == ACCENT else "stress"], UNKNOWN)
    # A fold with nothing to score joins another.
    return Task(name, syllables, labels.astype(np.int64), np.searchsorted(used, folds) % len(used))


def long_and_labelled(syllables: Syllables) -> Mask:
    return (syllables["length"] >= LONG_WORD) & (syllables["stress"] >= 0)


def _for_stress(syllables: Syllables) -> Syllables:
    # The isolated words are one speaker's, and would make one fold larger than several others together.
    return syllables[(syllables["length"] > 1) & (syllables["kind"] != "words")]


def is_synthetic(syllables: Syllables) -> Mask:
    return np.isin(syllables["kind"], SYNTHETIC)


def real_task(syllables: Syllables, folds: int) -> Task | None:
    own = _for_stress(syllables[~is_synthetic(syllables)])
    scored = long_and_labelled(own)
    return _task(REAL_SPEECH, own, scored, _speaker_folds(own, scored, folds))


def is_moved(syllables: Syllables) -> Mask:
    """For each word, whether its label has the primary stress elsewhere than the dictionary."""
    return ~all_in_word((syllables["stress"] != 1) | (syllables["dictionary"] == 1), syllables)


def draw_mix(syllables: Syllables, among: Mask, seed: int) -> Mask:
    """Every word that differs from the dictionary, and as many others as give it the paper's score.

    The others are synthetic first, so that a synthetic voice is no sign of moved stress.
    """
    words = word_ids(syllables)
    sizes = np.bincount(words, among)
    errors = np.bincount(words, among & (syllables["stress"] != syllables["dictionary"]))
    real = ~all_in_word(is_synthetic(syllables), syllables)
    order = np.lexsort((np.random.default_rng(seed).random(len(sizes)), real, errors == 0))
    chosen = np.zeros(len(sizes), bool)
    chosen[order] = np.cumsum(sizes[order]) <= errors.sum() / (1 - DICTIONARY_SCORE)
    return chosen[words] & among


def mix_task(syllables: Syllables, folds: int, seed: int) -> Task | None:
    """None where no stress is known to be moved. The words left out of the mix serve as unlabelled ones."""
    own = _for_stress(syllables)
    labelled = long_and_labelled(own)
    by_speaker = _speaker_folds(own, labelled, folds)
    # Drawn within each fold, so that the folds are equally hard.
    draws = [draw_mix(own, labelled & (by_speaker == fold), seed) for fold in range(folds)]
    return _task(MIX, own, np.logical_or.reduce(draws), by_speaker)


def accent_task(syllables: Syllables, folds: int) -> Task | None:
    labelled = set(syllables["recording"][syllables["accent"] >= 0])
    own = syllables[np.array([recording in labelled for recording in syllables["recording"]], bool)]
    phrases, words = np.cumsum(own["starts_phrase"]), word_ids(own)
    # The paper leaves out phrases of one syllable (its Table 5). A word is scored whole or not at all.
    scored = (np.bincount(phrases)[phrases] > 1) & all_in_word(own["accent"] >= 0, own)[words]
    return _task(ACCENT, own, scored, _speaker_folds(own, scored, folds))
