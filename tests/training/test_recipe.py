"""The steps of training, on the two example recordings and a tiny encoder."""

import random

import numpy as np
import pytest
import torch

from tests.signals import SENTENCE, example_path
from tutor.hearing.detectors import Detectors
from tutor.hearing.signal import hear
from tutor.training.data.bootstrap import first_alignments
from tutor.training.data.clips import decoded_clips
from tutor.training.data.corpora import Utterance
from tutor.training.networks.encoder import Encoder
from tutor.training.networks.export import export_encoder
from tutor.training.networks.finetune import finetune
from tutor.training.networks.heads import train_focus, train_heads
from tutor.training.synthetic.retune import retune


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    utterances = [
        Utterance(
            "examples", example_path(name), "voice", SENTENCE, {"stressed_syllable": f"- - {place} - -"}
        )
        for name, place in (("right", 1), ("wrong", 2))
    ]
    return first_alignments(decoded_clips("examples", utterances, tmp_path_factory.mktemp("work")))


def pitch_of(clip, word):
    f0_hz = clip.f0_hz[clip.words[word].start : clip.words[word].end]
    return 12 * np.log2(np.median(f0_hz[f0_hz > 0]))


def test_retuning_puts_the_accent_where_the_label_says(clips):
    falls, rises = (
        [retune(clips[0], 1, name, random.Random(seed)) for seed in range(7)] for name in ("fall", "low-rise")
    )
    assert np.median([pitch_of(fall, 1) - pitch_of(fall, 2) for fall in falls]) > 2
    assert np.median([pitch_of(rise, 1) - pitch_of(rise, 3) for rise in rises]) < -2
    fall = falls[0]
    assert [label.focus for label in fall.labels] == [False, True, False, False, False]
    assert [label.accented for label in fall.labels[1:]] == [True, False, False, False]
    assert fall.words[-1].end <= len(fall.f0_hz) + 1


def test_what_is_trained_and_exported_hears_what_it_was_taught(clips, tmp_path):
    torch.manual_seed(0)
    encoder = Encoder(width=48, layers=1)
    mixture = [(2, clips), (1, [retune(clips[0], 1, "fall", random.Random(0))])]
    losses = np.array(finetune(encoder, mixture, 70, 4e-3, seed=0))
    assert losses[-5:, 0].mean() < losses[:5, 0].mean() / 3
    export_encoder(encoder, tmp_path / "encoder.onnx")
    train_heads(tmp_path, mixture, 300, seed=0)
    train_focus(tmp_path, [retune(clips[0], n % 5, "fall", random.Random(n)) for n in range(10)], seed=0)
    detectors = Detectors(tmp_path)
    hearings = [detectors.detect(hear(clip.samples, detectors.encoder), clip.tokens) for clip in clips]
    assert [hearing.words[2].primary for hearing in hearings] == [0, 1]
