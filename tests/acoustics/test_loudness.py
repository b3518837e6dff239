import numpy as np
import pytest
import soxr

from tests.signals import RATE, example, silence, vowel
from tutor.acoustics.frames import power_spectrum
from tutor.acoustics.loudness import SPEECH_LEVEL_DB, loudness_sone, speech_power


def tone(hz, level_db):
    return (10 ** (level_db / 20) * np.sin(2 * np.pi * hz * np.arange(RATE // 2) / RATE)).astype(np.float32)


def test_ten_decibels_about_double_a_tone():
    curve = loudness_sone(np.concatenate([tone(1000, -10), tone(1000, -20)]))
    assert curve[25] == pytest.approx(8, rel=0.25)  # 70 phon
    assert curve[25] / curve[75] == pytest.approx(2, rel=0.15)


def test_a_wide_sound_is_louder_than_a_tone_of_the_same_power():
    wide = vowel(120, 0.5)
    curve = loudness_sone(np.concatenate([tone(1000, 0) / tone(1000, 0).std(), wide / wide.std()]))
    assert curve[75] > 1.8 * curve[25]


def test_neither_gain_nor_surrounding_silence_matters():
    speech = example("right").samples
    padded = loudness_sone(np.concatenate([silence(5), speech * 0.03, silence(5)]))
    assert padded[500:][: len(speech) // 160] == pytest.approx(loudness_sone(speech), abs=0.05)
    assert not padded[:490].any()


def test_speech_agrees_with_iso_532():
    from mosqito.sq_metrics import loudness_zwst

    speech = example("right").samples
    gain = 2e-5 * 10 ** (SPEECH_LEVEL_DB / 20) / speech_power(power_spectrum(speech)) ** 0.5
    pascals = soxr.resample(speech.astype(float) * gain, RATE, 48_000)
    frames = range(2, len(speech) // 160 - 2, 4)
    # Each frame is measured as a steady sound: ours leaves out the ear's slow decay, which blurs syllables.
    window = np.hanning(1200) / np.sqrt(3 / 8)
    steady = [np.tile(pascals[480 * frame - 360 :][:1200] * window, 8) for frame in frames]
    standard = np.array([loudness_zwst(sound, 48_000)[0] for sound in steady])
    ours = loudness_sone(speech)[frames]
    loud = ours > np.median(ours)
    assert np.corrcoef(ours, standard)[0, 1] > 0.98
    assert np.median(ours[loud] / standard[loud]) == pytest.approx(1, abs=0.15)
