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
from tutor.skills.sounds.rows import rows_of
from tutor.skills.sounds.slots import Slot

SOUND_FILES = ("ear.onnx", "sounds.onnx", "sounds.json")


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
        rows = rows_of(signal, slots, self._ear)[np.newaxis]
        return Opinion(*(output[0] for output in self._network.run(None, {"rows": rows})))


listener_in = lru_cache(maxsize=4)(Listener)
