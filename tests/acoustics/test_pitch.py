import numpy as np
import pytest

from tests.signals import RATE, silence, vowel
from tutor.acoustics.pitch import track_pitch
from tutor.audio.files import read_audio
from tutor.tables import audio_path, read_manifest


def semitones(f0_hz, reference_hz):
    return 12 * np.log2(f0_hz / reference_hz)


@pytest.mark.parametrize("f0_hz", [70, 110, 210, 330, 480], ids=["bass", "man", "woman", "child", "shout"])
@pytest.mark.parametrize("first_harmonic", [1, 2], ids=["full", "no fundamental"])
def test_steady_voices(f0_hz, first_harmonic):
    track = track_pitch(vowel(f0_hz, first_harmonic=first_harmonic))[5:-5]
    assert np.abs(semitones(track, f0_hz)).max() < 0.2


def test_a_rise_of_more_than_an_octave_is_followed():
    track = track_pitch(np.concatenate([vowel(150, 1), silence(0.1), vowel((150, 400), 0.5)]))
    assert np.abs(semitones(track[115:155], np.geomspace(150, 400, 50)[5:45])).max() < 0.5


def test_a_moment_of_creak_an_octave_down_is_folded_back():
    track = track_pitch(np.concatenate([vowel(220, 0.6), vowel(105, 0.15), vowel(215, 0.6)]))
    assert np.count_nonzero(track[63:72]) > 5
    assert np.abs(semitones(track[track > 0], 215)).max() < 1.5


def test_silence_and_noise_are_unvoiced():
    noise = np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)
    assert not track_pitch(silence(1)).any()
    assert np.count_nonzero(track_pitch(noise)) < 5


def test_a_long_recording_has_no_seams():
    track = track_pitch(vowel((150, 200), 11.03))
    assert np.abs(semitones(track[5:-5], np.geomspace(150, 200, len(track))[5:-5])).max() < 0.2


def test_six_year_olds_have_no_octave_jumps(corpora):
    manifest = corpora / "learners" / "manifest.tsv"
    rows = [row for row in read_manifest(manifest) if row["age"] == "6"][::8]
    steps = []
    for row in rows:
        track = track_pitch(read_audio(audio_path(manifest, row)).resampled(RATE).samples)
        both = (track[1:] > 0) & (track[:-1] > 0)
        steps += semitones(track[1:][both], track[:-1][both]).tolist()
    assert len(steps) > 2000
    assert np.mean(np.abs(steps) > 9) < 0.001


def test_a_low_accent_far_below_a_questions_plateau_is_kept():
    parts = [vowel((190, 160), 0.15), silence(0.2), vowel(140, 0.2), silence(0.08), vowel(270, 1.2)]
    assert np.median(track_pitch(np.concatenate(parts))[38:52]) == pytest.approx(140, rel=0.02)


@pytest.mark.parametrize("mains_hz", [50, 60])
def test_mains_hum_is_not_taken_for_the_voice(mains_hz):
    voice = np.concatenate([silence(0.6), vowel(210, 0.4), silence(0.6)])
    hum = 0.5 * voice.std() * np.sin(2 * np.pi * mains_hz * np.arange(len(voice)) / RATE)
    track = track_pitch((voice + hum).astype(np.float32))
    assert np.count_nonzero(track) > 30
    assert np.abs(semitones(track[track > 0], 210)).max() < 1
