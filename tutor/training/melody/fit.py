"""Fitting the rhythm skill's weights to fluent readers and to planted strong forms."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from tutor.hearing.models import Models
from tutor.lexicon.weak_forms import weak_forms
from tutor.skills.rhythm.strength import Cues, cues_of
from tutor.skills.rhythm.weights import Weights
from tutor.training.data.corpora import Utterance, read_corpus
from tutor.training.melody.planted import planted
from tutor.training.melody.samples import Heard, heard, some_of_each

_PASSAGES_EACH = 20
_STRONG_WEIGHT = 3  # readers' words outnumber the planted ones by ten to one
_WRONG_SHARE, _NOT_PASSED_SHARE = 0.017, 0.08  # of fluent readers' words


def _rows(recordings: Iterable[Heard]) -> list[tuple[str, str, Cues]]:
    """How each little word was said (`read` for a reader's), its weak form and its cues."""
    rows = []
    for row, script, utterance in recordings:
        said = row.labels("form") or ["read"] * len(script)
        for index, forms in weak_forms(script).items():
            if utterance and (cues := cues_of(utterance.words, index, forms, utterance.signal.loudness_sone)):
                rows.append((said[index], forms.respelled, cues))
    return rows


def fitted(passages: Sequence[Utterance], work: Path, models: Models) -> Weights:
    """The readers of `passages` did not train the encoder."""
    readers = heard(some_of_each(passages, _PASSAGES_EACH), models, "Readers")
    voices = heard(read_corpus(planted("planted-fit", work)), models, "Planted forms")
    rows = [row for row in _rows(chain(readers, voices)) if row[0] != "-"]
    said, forms, cues = (np.array(column) for column in zip(*rows, strict=True))
    names = np.unique(forms)
    inputs = np.column_stack([cues, forms[:, None] == names])
    model = LogisticRegression(alpha=0.2, class_weight={False: 1, True: _STRONG_WEIGHT}, max_iter=1000)
    odds = model.fit(inputs, said == "strong").decision_function(inputs)
    weights, biases = np.split(model.coef_[0], [len(Cues._fields)])
    limits = np.quantile(odds[said == "read"], [1 - _NOT_PASSED_SHARE, 1 - _WRONG_SHARE])
    by_form = dict(zip(names.tolist(), (biases + model.intercept_).round(2).tolist(), strict=True))
    return Weights(Cues(*weights.round(2).tolist()), by_form, *limits.round(2).tolist())
