"""Dropping the labels of synthetic words whose voice did not follow the moved stress mark."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from tutor.acoustics.features import measure
from tutor.acoustics.frames import Floats
from tutor.acoustics.loudness import loudness_sone
from tutor.hearing.windows import paper_features, windowed
from tutor.lexicon.matching import accepted_places
from tutor.lexicon.sentence import parse
from tutor.training.data.clips import Clip


def _prosody_by_word(clip: Clip) -> list[Floats]:
    """For each word, a row for each syllable: its length, loudness and pitch against the word's own."""
    _, syllables = measure(
        clip.tokens, clip.words, np.pad(clip.f0_hz, (0, 2)), loudness_sone(np.pad(clip.samples, (0, 320)))
    )
    lengths = [
        (one.said.vowel.end - one.said.vowel.start, one.said.end - one.said.start) for one in syllables
    ]
    values = np.hstack([paper_features(syllables), np.log(lengths)])
    words = np.array([one.word for one in syllables])
    own = [values[words == at] for at in range(len(clip.words))]
    return [windowed(rows - rows.mean(0), [0] * len(rows), np.nan, 1) if len(rows) else rows for rows in own]


def screened(clips: Sequence[Clip]) -> list[Clip]:
    """The judge hears prosody alone, so it cannot know the word, and it learns from the unmoved words."""
    right, moved = [], []
    for number, clip in enumerate(clips):
        words = zip(parse(clip.utterance.text), clip.words, clip.labels, _prosody_by_word(clip), strict=True)
        for at, (token, word, label, rows) in enumerate(words):
            if word and label.stressed is not None:
                places = [syllable.index for syllable in word.syllables]
                marked = np.array([place == label.stressed for place in places])
                accepted = accepted_places(token, word.reading)
                if label.stressed in accepted:
                    right.append((rows, marked))
                else:
                    moved.append((number, at, rows, marked))
    judge = HistGradientBoostingClassifier(max_iter=150, max_leaf_nodes=12, random_state=0)
    judge.fit(*(np.concatenate(column) for column in zip(*right, strict=True)))
    scores = judge.decision_function(np.concatenate([rows for _, _, rows, _ in moved]))
    labels, start = [list(clip.labels) for clip in clips], 0
    for number, at, _, marked in moved:
        own, start = scores[start : start + len(marked)], start + len(marked)
        if own[marked].max(initial=-np.inf) < own.max() - 0.5:
            labels[number][at] = replace(labels[number][at], p_elsewhere=None)
    return [replace(clip, labels=tuple(own)) for clip, own in zip(clips, labels, strict=True)]
