"""A logistic regression on a little word's cues. `python -m tutor.training.melody fit` prints its numbers."""

from tutor.skills.rhythm.strength import Cues

WEIGHTS = Cues(length=1.89, fullness=0.86, loudness=1.2, opens=-3.99)
BIASES = {
    "er": 0.47,
    "fer": -2.04,
    "frm": 2.44,
    "kn": 1.04,
    "thi": -6.66,
    "thm": 0.94,
    "thuh": -0.37,
    "thuhn": -0.5,
    "tu": -4.5,
    "tuh": -2.04,
    "uh": -0.61,
    "uhn": -0.91,
    "uhnd": -3.85,
    "uht": -2.6,
    "uhv": 1.15,
    "uhz": -2.95,
    "wz": -0.41,
}
UNSURE_FROM, WRONG_FROM = -0.91, 1.37
