"""Small models that turn evidence into probabilities, and the thresholds on them. Stored as JSON."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats
from tutor.hearing.fit import LOG_PHONES, OTHERS_GOODNESS

_HEAVY_ACCENT_GOODNESS, _CLEAR_GOODNESS = -1.5, -0.7
_LONG_WORD_LOG_PHONES = np.log(4.5)  # five phones or more
_NEAR_CERTAIN, _LIKELY, _SUSPECT = 0.97, 0.8, 0.25  # chosen on the calibration speakers


@dataclass(frozen=True)
class Scorer:
    """Logistic regression, over rectified hidden layers if there is more than one layer."""

    weights: list[list[list[float]]]
    biases: list[list[float]]

    def probability(self, rows: Floats) -> Floats:
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            rows = np.maximum(rows @ np.array(weight) + bias, 0)
        logits = (rows @ np.array(self.weights[-1]) + self.biases[-1])[..., 0]
        return (1 + np.tanh(logits / 2)) / 2


@dataclass(frozen=True)
class Calibration:
    wrong_stress: Scorer
    other_word: Scorer
    other_sentence: Scorer
    correct_below: float  # p_wrong
    wrong_from: float
    other_word_from: float
    other_sentence_from: float

    def are_other_words(self, word_fit: Floats) -> NDArray[np.bool_]:
        """The worse the rest of the sentence fits, the likelier an accent is than another word."""
        others, is_long = word_fit[:, OTHERS_GOODNESS], word_fit[:, LOG_PHONES] > _LONG_WORD_LOG_PHONES
        cases = [others < _HEAVY_ACCENT_GOODNESS, others < _CLEAR_GOODNESS, is_long]
        limits = np.select(cases, [_NEAR_CERTAIN, _LIKELY, _SUSPECT], self.other_word_from)
        if len(word_fit) == 1:
            limits[:] = self.other_word_from
        return self.other_word.probability(word_fit) >= limits
