"""The sounds skill's two networks and its thresholds, loaded from a folder of models."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import msgspec
import numpy as np

from tutor.acoustics.frames import Floats
from tutor.hearing.models import Models
from tutor.hearing.runtime import load_session
from tutor.hearing.signal import Signal
from tutor.skills.sounds.rows import rival_posteriors, rows_of
from tutor.skills.sounds.slots import Slot

SOUND_FILES = ("ear.onnx", "sounds.onnx", "sounds.json")
# Of `rival_posteriors`, and of `p_wrong`. They cost about 0.1% more false alarms on the calibration speakers.
_LIKELY_FROM, _PLAIN_FROM, _SOME_DOUBT = 0.6, 0.8, 0.05
_PLAIN_MARK = 0.5  # the experts' mark for a heavily accented phone


@dataclass(frozen=True)
class Thresholds:
    """On `p_wrong`."""

    unsure_from: float
    wrong_from: float


@dataclass(frozen=True, eq=False)
class Opinion:
    """Of a stretch of speech. All values lie between 0 and 1."""

    marks: Floats  # each slot's, as experts would give it
    p_wrong: Floats
    said: Floats  # shaped (slots, PHONES): what was said there, where silence means left out
    sentence: Floats  # the experts' marks for sounds, fluency, prosody and overall


class Ear:
    def __init__(self, model: bytes) -> None:
        self._session = load_session(model)

    def __call__(self, phones: Floats) -> Floats:
        return self._session.run(None, {"phones": phones})[0]


class Listener:
    def __init__(self, models: Models) -> None:
        ear, network, thresholds = ((models.folder / name).read_bytes() for name in SOUND_FILES)
        self._ear, self._network = Ear(ear), load_session(network)
        self.thresholds = msgspec.json.decode(thresholds, type=Thresholds)

    def opinion(self, signal: Signal, slots: Sequence[Slot]) -> Opinion:
        rows = rows_of(signal, slots, self._ear)
        outputs = self._network.run(None, {"rows": rows[np.newaxis]})
        marks, p_wrong, said, sentence = (output[0] for output in outputs)
        # The experts often passed an accent's usual swaps ("sink" for "think"), and the network learnt to.
        rival = rival_posteriors(rows)
        plain = (rival >= _PLAIN_FROM) & (p_wrong > _SOME_DOUBT)
        least = np.select(
            [plain, rival >= _LIKELY_FROM], [self.thresholds.wrong_from, self.thresholds.unsure_from]
        )
        marks = np.where(plain, np.minimum(marks, _PLAIN_MARK), marks)
        return Opinion(marks, np.maximum(p_wrong, least), said, sentence)


listener_in = lru_cache(maxsize=4)(Listener)
