import numpy as np
import pytest

from tests.signals import evenly_said
from tutor.acoustics.features import measure, split_phrases


@pytest.fixture
def coffee():
    """K AA F IY, ten frames each: 15 loud frames in the first syllable, and 5 in the second."""
    loudness = np.full(40, 2, np.float32)
    loudness[5:20], loudness[32:37] = 20, 10
    f0_hz = np.zeros(40, np.float32)
    f0_hz[10:20], f0_hz[32:37] = np.linspace(180, 240, 10), np.linspace(200, 160, 5)
    return *evenly_said("coffee"), f0_hz, loudness


def test_equations_1_to_3(coffee):
    (phrase,), (first, second) = measure(*coffee)
    assert (phrase.n_bottom_sone, phrase.mean_f0_hz) == pytest.approx((6, 200))
    assert (first.nucleus_start, first.nucleus_end, second.nucleus_start, second.nucleus_end) == (
        5,
        20,
        32,
        37,
    )
    assert (first.v_dur, second.v_dur) == pytest.approx(np.log([1.5, 0.5]))
    assert (first.v_loud, second.v_loud) == pytest.approx((20 - 9.75, 10 - 9.75))
    pitches = [first.f_m1, first.f_m2, second.f_m1, second.f_m2]
    assert pitches == pytest.approx(12 * np.log2([0.9, 1.2, 1, 0.8]), abs=1e-4)


def test_a_faint_unvoiced_syllable_still_has_features(coffee):
    tokens, words, f0_hz, loudness = coffee
    f0_hz[20:], loudness[20:] = 0, 1
    faint = measure(tokens, words, f0_hz, loudness)[1][1]
    assert faint.nucleus_end - faint.nucleus_start == 1
    assert faint.v_dur < -2 and faint.v_loud < 0
    assert faint.f_m1 == faint.f_m2 == pytest.approx(12 * np.log2(240 / 210), abs=1e-4)


def test_a_phrase_with_no_pitch_at_all(coffee):
    tokens, words, f0_hz, loudness = coffee
    assert [(one.f_m1, one.f_m2) for one in measure(tokens, words, 0 * f0_hz, loudness)[1]] == [(0, 0)] * 2


def test_phrases_end_at_punctuation_and_pauses():
    tokens, words = evenly_said("Well, we like tea and cake", pause_before=4)
    words[2] = None
    assert split_phrases(tokens, words) == [[0], [1], [3], [4, 5]]
