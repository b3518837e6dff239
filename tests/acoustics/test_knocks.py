import numpy as np

from tests.signals import RATE, silence, vowel
from tutor.acoustics.knocks import without_knocks
from tutor.audio.recording import Recording

BRIEF, HELD = vowel(200, 0.06), vowel(200, 0.3) / 10


def test_a_brief_loud_sound_apart_from_the_voice_is_turned_down():
    samples = np.concatenate([BRIEF, silence(0.6), HELD])
    mended = without_knocks(Recording(samples, RATE)).samples
    assert np.ptp(mended[: len(BRIEF)]) < np.ptp(HELD) / 5
    assert np.allclose(mended[-len(HELD) :], HELD, atol=1e-3)


def test_a_short_stressed_vowel_is_left_alone():
    word = Recording(np.concatenate([BRIEF, silence(0.1), HELD]), RATE)
    assert without_knocks(word) is word
