"""Li and Meng's earlier systems (sections 2.5 and 6.6): a Gaussian mixture for each class."""

from dataclasses import dataclass

import numpy as np
from sklearn.mixture import GaussianMixture

from tutor.acoustics.frames import Floats
from tutor.hearing.windows import windowed
from tutor.training.papers.syllables import Ints, Mask
from tutor.training.papers.tasks import Task
from tutor.training.papers.validation import Bench

_COMPONENTS = 8
_ROWS_PER_COMPONENT = 50
_NEIGHBOUR_WEIGHTS = np.array([0.5, 1, 0, 1, 0.5], np.float32)


def prominence(values: Floats, groups: Ints) -> Floats:
    """How far each value stands above a weighted mean of its neighbours'; 0 where it has none.

    The paper gives only the idea, that a syllable stands out by exceeding its neighbours.
    """
    around = windowed(values, groups).reshape(len(values), len(_NEIGHBOUR_WEIGHTS), -1)
    weights = windowed(np.ones((len(values), 1)), groups) * _NEIGHBOUR_WEIGHTS
    weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-6)
    return ((values[:, None] - around) * weights[..., None]).sum(axis=1)


@dataclass(frozen=True)
class Mixtures:
    """On V_dur, V_loud and V_pitch. The prominence model adds the `prominence` of each."""

    with_prominence: bool = False

    def classify(self, task: Task, known: Mask, asked: Mask, bench: Bench) -> Ints:
        values = task.prosody(("v_dur", "v_loud", "v_pitch"))
        if self.with_prominence:
            values = np.hstack([values, prominence(values, task.groups)])
        scores = np.full((task.classes, asked.sum()), -np.inf)
        for label in range(task.classes):
            rows = values[known & (task.labels == label)].astype(np.float64)
            if len(rows) > 1:
                components = int(np.clip(len(rows) // _ROWS_PER_COMPONENT, 1, _COMPONENTS))
                mixture = GaussianMixture(components, reg_covar=0.01, random_state=bench.effort.seed)
                scores[label] = mixture.fit(rows).score_samples(values[asked]) + np.log(len(rows))
        return scores.argmax(axis=0)
