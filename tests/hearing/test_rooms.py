"""What is judged, and who is blamed, when the speaker is not the only sound."""

import numpy as np
import pytest

import tutor
from tests.signals import RATE, SENTENCE, example
from tutor.audio.recording import Recording


def analyze(samples, text=SENTENCE):
    return tutor.analyze(Recording(samples.astype(np.float32), RATE), text)


def among_voices(name, talkers, snr_db, seed):
    """The others are the examples backwards, each at a pitch of its own."""
    rng, speech = np.random.default_rng(seed), np.pad(example(name).samples, RATE // 2)
    source = np.concatenate([example("right").samples, example("wrong").samples])[::-1]
    voices = [
        Recording(source, int(RATE * rng.uniform(0.7, 1.3))).resampled(RATE).samples for _ in range(talkers)
    ]
    babble = sum(
        voice.take(np.arange(len(speech)) + rng.integers(len(voice)), mode="wrap") for voice in voices
    )
    return speech + babble * example(name).samples.std() / babble.std() * 10 ** (-snr_db / 20)


@pytest.mark.parametrize("talkers", [1, 6])
@pytest.mark.parametrize(("name", "verdict"), [("right", "correct"), ("wrong", "wrong")])
def test_classmates_some_way_off_change_nothing(name, verdict, talkers):
    assert analyze(among_voices(name, talkers, 15, seed=0)).words[2].verdict == verdict


def test_a_loud_room_is_blamed_and_never_the_speaker():
    results = [analyze(among_voices("right", 6, snr_db, seed)) for snr_db in (5, 0, -5) for seed in range(4)]
    refused = [one for one in results if one.status != "ok"]
    assert refused and {one.status for one in refused} == {"bad_audio"}
    for word in (one.words[2] for one in results if one.status == "ok"):
        assert word.verdict != "wrong"
        assert word.verdict != "unsure" or "room" in word.advice


def test_nothing_is_corrected_in_a_din():
    results = [analyze(among_voices("wrong", 6, 2, seed)) for seed in range(6)]
    words = [one.words[2] for one in results if one.status == "ok"]
    assert any(word.heard == "010" for word in words)
    assert all(word.verdict != "wrong" for word in words)


@pytest.mark.parametrize("decay", [0, 4])
@pytest.mark.parametrize("key_hz", [131, 220, 392])
def test_music_is_refused(key_hz, decay):
    time_s = np.arange(int(0.3 * RATE)) / RATE
    envelope = np.exp(-decay * time_s) * np.minimum(1, 40 * np.minimum(time_s, 0.25 - time_s)).clip(0)
    notes = [
        envelope * sum(np.sin(2 * np.pi * k * key_hz * 2 ** (step / 12) * time_s) / k for k in range(1, 9))
        for step in (0, 4, 7, 4, 9, 7, 2, 0)
    ]
    assert analyze(np.concatenate(notes) / 5, "Hello, I am a manager.").status == "bad_audio"


def test_a_longer_relative_is_another_word():
    word = analyze(example("right").samples, "I said hospitality five times").words[2]
    assert (word.verdict, word.heard) == ("unscored", "")
    assert "not heard" in word.advice
