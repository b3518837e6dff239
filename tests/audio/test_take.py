import numpy as np
import pytest

from tutor.audio.take import Take

RATE_HZ = 16000


def take_of(*parts, noise=0.002, offset=0.0, channels=(1,)):
    """`parts` are (seconds, amplitude) of a tone in noise; amplitude None is digital silence."""
    rng = np.random.default_rng(0)
    pieces = []
    for seconds, amplitude in parts:
        time_s = np.arange(int(seconds * RATE_HZ)) / RATE_HZ
        sound = (amplitude or 0) * np.sin(2 * np.pi * 200 * time_s) + rng.normal(offset, noise, len(time_s))
        pieces.append(sound * (amplitude is not None))
    samples = np.outer(np.concatenate(pieces), channels).astype(np.float32)
    take = Take(RATE_HZ)
    for block in np.array_split(samples, 37):
        take.add([block])
    return take, samples


@pytest.mark.parametrize("conditions", [{}, {"noise": 0.03}, {"offset": 0.3}, {"channels": (0, 1)}])
def test_speech_ends_after_its_last_word_not_at_a_pause(conditions):
    take, _ = take_of((0.5, 0), (0.4, 0.3), (0.6, 0), (0.3, 0.2), (1, 0), **conditions)
    assert take.speech_end_s == pytest.approx(1.8, abs=0.04)


def test_a_key_click_is_not_speech():
    assert take_of((0.5, 0), (0.04, 0.8), (1, 0))[0].speech_end_s is None


def test_room_noise_after_a_headset_wakes_up_is_not_speech():
    take, _ = take_of((1, None), (1, 0), noise=0.01)
    assert take.speech_end_s is None
    assert not take.is_digital_silence


def test_zeros_are_recognised():
    assert take_of((1, None))[0].is_digital_silence


def test_no_sample_is_lost_between_blocks():
    take, samples = take_of((1, 0.3), channels=(0, 1))
    np.testing.assert_allclose(take.recording().samples, samples[:, 1], atol=1e-6)


def test_it_stops_growing_at_the_limit():
    take, _ = take_of((905, 0.1))
    assert take.is_full
    assert take.recording().duration_s == 900
