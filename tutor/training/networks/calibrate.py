"""Fitting `p_wrong`, the text checks and their thresholds to evidence from unseen speakers."""

import warnings
from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from tutor.acoustics.frames import Floats
from tutor.hearing.calibration import Calibration, Scorer
from tutor.training.data.labels import WRONG_VOTES
from tutor.training.networks.evidence import Evidence

# Shares of the learners' right words that each threshold may cost.
_FALSE_ALARMS = 0.017
_NOT_PRAISED = 0.125
# Learners say the wrong text far less often than the decoys do, so it takes more than even odds.
_OTHER_WORD_FROM = 0.55
_OTHER_SENTENCE_FROM = 0.92


def _scorer(scaler: StandardScaler, weights: list[Floats], biases: list[Floats]) -> Scorer:
    """Fold the standardisation into the first layer."""
    first = weights[0] / scaler.scale_[:, None]
    return Scorer(
        [layer.round(5).tolist() for layer in (first, *weights[1:])],
        [layer.round(5).tolist() for layer in (biases[0] - scaler.mean_ @ first, *biases[1:])],
    )


def _fit_scorer(fits: Sequence[tuple[Floats, bool]], hidden: int) -> Scorer:
    rows, false = np.array([row for row, _ in fits], float), [label for _, label in fits]
    scaler = StandardScaler().fit(rows)
    with warnings.catch_warnings(action="ignore"):  # a fixed number of passes is meant
        network = MLPClassifier((hidden,), alpha=0.02, learning_rate_init=3e-3, max_iter=40, random_state=0)
        network.fit(scaler.transform(rows), false)
    return _scorer(scaler, network.coefs_, network.intercepts_)


def _fit_wrong_stress(evidence: Sequence[Evidence]) -> Scorer:
    cases = [case for one in evidence for case in one.stress if not 0 < case.votes < WRONG_VOTES]
    rows = np.array([case.row for case in cases], float)
    scaler = StandardScaler().fit(rows)
    model = LogisticRegression().fit(scaler.transform(rows), [case.votes > 0 for case in cases])
    return _scorer(scaler, [model.coef_.T], [model.intercept_])


def _exceeded_by(share: float, scores: Floats) -> float:
    return round(float(np.quantile(scores, 1 - share)), 5)


def calibrate(learners: Sequence[Evidence], others: Sequence[Evidence]) -> Calibration:
    """All the evidence fits the scorers. The thresholds come from learners, who are the hardest to hear."""
    everyone = [*learners, *others]
    wrong_stress = _fit_wrong_stress(everyone)
    # A word with wrong stress often fits badly too, and it matters most that such a word is still judged.
    errors = [(case.fit, False) for one in learners for case in one.stress for _ in range(3 * case.votes)]
    other_word = _fit_scorer([fit for one in everyone for fit in one.word_fits] + errors, 16)
    other_sentence = _fit_scorer([fit for one in everyone for fit in one.sentence_fits], 8)
    right = [case for one in learners for case in one.stress if case.votes == 0]
    p_wrong = wrong_stress.probability(np.array([case.row for case in right]))
    heard_right, doubtful = np.array([(case.heard_right, case.doubtful) for case in right]).T
    return Calibration(
        wrong_stress,
        other_word,
        other_sentence,
        correct_below=_exceeded_by(_NOT_PRAISED, np.where(heard_right & ~doubtful, p_wrong, 1)),
        wrong_from=_exceeded_by(_FALSE_ALARMS, np.where(heard_right | doubtful, 0, p_wrong)),
        other_word_from=_OTHER_WORD_FROM,
        other_sentence_from=_OTHER_SENTENCE_FROM,
    )
