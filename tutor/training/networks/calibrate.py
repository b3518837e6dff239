"""Fitting `p_wrong`, the text checks and their thresholds to evidence from unseen speakers."""

import warnings
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from tutor.acoustics.frames import Floats
from tutor.hearing.calibration import Calibration, Scorer
from tutor.training.data.labels import WRONG_VOTES
from tutor.training.networks.evidence import Evidence, FitCase, StressCase

# Shares of right words that each threshold may cost: of learners', of fluent speakers', and in a noisy room.
_FALSE_ALARMS = (0.012, 0.012, 0.02)
_NOT_PRAISED = 0.10
# Learners say the wrong text far less often than the decoys do, so it takes more than even odds.
_OTHER_WORD_FROM = 0.55
_OTHER_SENTENCE_FROM = 0.9


def _scorer(scaler: StandardScaler, weights: list[Floats], biases: list[Floats]) -> Scorer:
    """Fold the standardisation into the first layer."""
    first = weights[0] / scaler.scale_[:, None]
    return Scorer(
        [layer.round(5).tolist() for layer in (first, *weights[1:])],
        [layer.round(5).tolist() for layer in (biases[0] - scaler.mean_ @ first, *biases[1:])],
    )


def _fit_scorer(fits: Sequence[FitCase], hidden: int) -> Scorer:
    rows, false = np.array([one.row for one in fits], float), [one.false for one in fits]
    scaler = StandardScaler().fit(rows)
    with warnings.catch_warnings(action="ignore"):  # a fixed number of passes is meant
        network = MLPClassifier((hidden,), alpha=0.02, learning_rate_init=3e-3, max_iter=40, random_state=0)
        network.fit(scaler.transform(rows), false)
    return _scorer(scaler, network.coefs_, network.intercepts_)


def _clear_cases(evidence: Iterable[Evidence]) -> list[StressCase]:
    """Neither disputed nor garbled."""
    return [
        case for one in evidence for case in one.stress if not (case.garbled or 0 < case.votes < WRONG_VOTES)
    ]


def _fit_wrong_stress(cases: Sequence[StressCase]) -> Scorer:
    rows = np.array([case.row for case in cases], float)
    scaler = StandardScaler().fit(rows)
    model = LogisticRegression().fit(scaler.transform(rows), [case.votes > 0 for case in cases])
    return _scorer(scaler, [model.coef_.T], [model.intercept_])


def _threshold(scorer: Scorer, evidence: Iterable[Evidence], share: float, to_praise: bool = False) -> float:
    """The `p_wrong` at which `share` of the right words are corrected or, if `to_praise`, are not praised."""
    right = [case for case in _clear_cases(evidence) if case.votes == 0]
    if not right:
        return 0.0
    p_wrong = scorer.probability(np.array([case.row for case in right]))
    can_be_given = np.array([case.heard_right == to_praise and not case.doubtful for case in right])
    return round(float(np.quantile(np.where(can_be_given, p_wrong, to_praise), 1 - share)), 5)


def calibrate(learners: Sequence[Evidence], others: Sequence[Evidence]) -> Calibration:
    """All the evidence fits the scorers. The strictest of three kinds of speech decides what is corrected."""
    everyone = [*learners, *others]
    wrong_stress = _fit_wrong_stress(_clear_cases(everyone))
    # A word with wrong stress often fits badly too, and it matters most that such a word is still judged.
    errors = [FitCase(case.fit, "own") for case in _clear_cases(everyone) if case.votes for _ in range(3)]
    other_word = _fit_scorer([fit for one in everyone for fit in one.word_fits] + errors, 24)
    other_sentence = _fit_scorer([fit for one in everyone for fit in one.sentence_fits], 12)
    quiet_learners, quiet_others = ([one for one in group if not one.noisy] for group in (learners, others))
    groups = quiet_learners, quiet_others, [one for one in everyone if one.noisy]
    wrong_from = max(map(partial(_threshold, wrong_stress), groups, _FALSE_ALARMS, strict=True))
    return Calibration(
        wrong_stress,
        other_word,
        other_sentence,
        correct_below=min(wrong_from, _threshold(wrong_stress, quiet_learners, _NOT_PRAISED, to_praise=True)),
        wrong_from=wrong_from,
        other_word_from=_OTHER_WORD_FROM,
        other_sentence_from=_OTHER_SENTENCE_FROM,
    )
