"""A logistic regression on a little word's cues. `python -m tutor.training.melody fit` prints its numbers."""

from tutor.skills.rhythm.strength import Cues

WEIGHTS = Cues(length=1.92, fullness=0.85, loudness=1.19, opens=-4.07)
BIASES = {
    "er": 0.32,
    "fer": -2.02,
    "frm": 2.42,
    "kn": 1.05,
    "thi": -6.67,
    "thm": 0.95,
    "thuh": -0.35,
    "thuhn": -0.47,
    "tu": -4.35,
    "tuh": -2.04,
    "uh": -0.63,
    "uhn": -0.4,
    "uhnd": -3.85,
    "uht": -2.61,
    "uhv": 1.17,
    "uhz": -3.0,
    "wz": -0.4,
}
UNSURE_FROM, WRONG_FROM = -0.95, 1.02
