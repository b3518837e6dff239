"""The logistic regression that tells a strong little word from a weak one, loaded from a folder of models."""

from dataclasses import dataclass
from functools import lru_cache

import msgspec

from tutor.hearing.models import Models
from tutor.skills.rhythm.strength import Cues

RHYTHM_FILE = "rhythm.json"


@dataclass(frozen=True)
class Weights:
    cues: Cues
    biases: dict[str, float]  # by the respelling of the weak form
    unsure_from: float  # on the log odds
    wrong_from: float

    def log_odds(self, form: str, cues: Cues) -> float:
        return self.biases[form] + sum(weight * cue for weight, cue in zip(self.cues, cues, strict=True))


@lru_cache(maxsize=4)
def weights_in(models: Models) -> Weights:
    return msgspec.json.decode((models.folder / RHYTHM_FILE).read_bytes(), type=Weights)
