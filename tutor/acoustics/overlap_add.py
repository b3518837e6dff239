"""Praat's overlap-add: the same voice with another pitch and other lengths."""

from collections.abc import Iterable

import numpy as np
import parselmouth
from numpy.typing import ArrayLike, NDArray
from parselmouth.praat import call, run

from tutor.acoustics.frames import STEP_S

Points = Iterable[tuple[float, float]]  # (time_s, value), joined by straight lines


def overlap_add(
    samples: ArrayLike, rate_hz: int, own_range_hz: tuple[float, float], f0_hz: Points, stretch: Points
) -> NDArray[np.float64]:
    """Give speech whose pitch lies within `own_range_hz` the pitch `f0_hz`, and slow it by `stretch`."""
    sound = parselmouth.Sound(np.asarray(samples, np.float64), rate_hz)
    manipulation = call(sound, "To Manipulation", STEP_S, *own_range_hz)
    for kind, points in (("Pitch", f0_hz), ("Duration", stretch)):
        tier = call(f"Create {kind}Tier", "tier", 0, sound.duration)
        for time_s, value in points:
            call(tier, "Add point", float(time_s), float(value))
        call([manipulation, tier], f"Replace {kind.lower()} tier")
    # Praat copies voiceless sound in pieces of random length.
    run("random_initializeWithSeedUnsafelyButPredictably (1)")
    return call(manipulation, "Get resynthesis (overlap-add)").values[0]
