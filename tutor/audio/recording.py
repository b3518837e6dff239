"""Sound in memory."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

MAX_DURATION_S = 900.0
RATES_HZ = range(1_000, 768_001)

type Samples = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Recording:
    """Mono samples in [-1, 1]."""

    samples: Samples
    rate_hz: int

    @property
    def duration_s(self) -> float:
        return len(self.samples) / self.rate_hz

    def resampled(self, rate_hz: int) -> Recording:
        if rate_hz == self.rate_hz:
            return self
        return Recording(soxr.resample(self.samples, self.rate_hz, rate_hz), rate_hz)
