import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from tutor.training.evaluation.figures import auc, balanced_accuracy, figure


def test_auc_agrees_with_scikit_learn_when_scores_tie():
    rng = np.random.default_rng(0)
    labels = rng.integers(2, size=300)
    scores = rng.integers(5, size=300) + labels
    assert auc(np.column_stack([scores, labels])) == pytest.approx(roc_auc_score(labels, scores))


def test_always_choosing_the_common_class_is_worth_a_half():
    assert balanced_accuracy(np.array([(1, 1)] * 90 + [(0, 0)] * 10)) == 0.5


def test_many_words_from_few_speakers_give_a_wide_interval():
    (few,) = figure("", "", [(str(n % 4), n % 2) for n in range(400)])
    (many,) = figure("", "", [(str(n), n % 2) for n in range(400)])
    assert few.value == many.value == 0.5
    assert few.high - few.low > 0.5
    assert many.high - many.low == pytest.approx(0.1, abs=0.02)
