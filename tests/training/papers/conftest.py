import numpy as np
import pytest

PATTERNS = ("1", "10", "01", "100", "010", "201", "0100", "2010")


@pytest.fixture
def made_up():
    """Makes a corpus's syllables, in which what is stressed is longer, louder and higher."""
    from tutor.training.papers.syllables import COLUMNS

    def make(kind, speakers=4, words=80, moved_share=0.0, noise=0.3):
        rng, rows = np.random.default_rng(len(kind)), []
        for number in range(speakers * words):
            pattern = [int(digit) for digit in rng.choice(PATTERNS)]
            said = np.roll(pattern, 1) if rng.random() < moved_share else np.array(pattern)
            word = np.zeros(len(said), COLUMNS)
            word["kind"], word["person"] = kind, f"{kind}/{number // words}"
            word["recording"], word["text"], word["vowel"] = (
                f"{kind} {number // 4}",
                f"word{number % 50}",
                "AH",
            )
            word["starts_word"][0], word["starts_phrase"][0] = True, number % 4 == 0
            word["length"], word["plain"], word["dictionary"], word["stress"] = len(said), True, pattern, said
            accented = rng.random() < 0.6
            word["accent"] = (said == 1) & accented if kind == "prominence" else -1
            word["shipped_stress"] = word["shipped_accent"] = -1
            strength = np.array([0, 2, 1])[said] * (accented or kind != "prominence")
            for name in ("v_dur", "v_loud", "f_m1", "f_m2", "f0", "eng", "dur"):
                word[name] = strength + rng.normal(0, noise, len(said))
            word["dur"] += 5
            rows.append(word)
        return np.concatenate(rows)

    return make


@pytest.fixture
def bench(tmp_path):
    from tutor.training.papers.validation import Bench, Effort

    return Bench(tmp_path / "work", Effort(folds=2, epochs=1))
