"""Training the three MD-DNNs on an exported encoder's outputs, with the program's own feature code."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

from tutor.acoustics.features import measure
from tutor.acoustics.frames import Floats
from tutor.hearing.alignment import align
from tutor.hearing.encoder import SpeechEncoder
from tutor.hearing.signal import hear
from tutor.hearing.windows import GAUSSIAN_INPUTS, accent_rows, stress_rows
from tutor.training.data.augment import degraded
from tutor.training.data.clips import Clip
from tutor.training.networks.export import export_mddnn
from tutor.training.networks.finetune import Mixture, draw_clips
from tutor.training.networks.mddnn import ACCENT_HIDDEN, MDDNN, STRESS_HIDDEN
from tutor.training.networks.targets import Targets, targets_of
from tutor.training.work import progress

_EPOCHS = 6


def realigned(clips: Sequence[Clip], encoder: SpeechEncoder, title: str) -> list[Clip]:
    """The clips in which the encoder's own phone outputs find any word, aligned by them."""
    aligned = (
        replace(clip, words=align(hear(clip.samples, encoder, clip.f0_hz).encoded.posteriors, clip.tokens))
        for clip in progress(clips, title)
    )
    return [clip for clip in aligned if any(clip.words)]


def _measured(clips: Sequence[Clip], folder: Path, rng: Generator) -> tuple[Targets, Floats, Floats]:
    """The labels, stress rows and accent rows of the clips, each through a random channel."""
    encoder = SpeechEncoder(folder / "encoder.onnx")
    heard, for_stress, for_accent = [], [], []
    for clip in progress(clips, "Measuring syllables"):
        sound = hear(degraded(clip.samples, rng), encoder, clip.f0_hz)
        clip = replace(clip, words=align(sound.encoded.posteriors, clip.tokens))
        if any(clip.words):
            _, syllables = measure(clip.tokens, clip.words, sound.f0_hz, sound.loudness_sone)
            heard.append(clip)
            for_stress.append(stress_rows(syllables, sound.encoded))
            for_accent.append(accent_rows(syllables, clip.words, sound.encoded))
    return targets_of(heard), np.concatenate(for_stress), np.concatenate(for_accent)


def _train(path: Path, rows: Floats, labels: Sequence[int], hidden: tuple[int, ...], classes: int) -> None:
    inputs = torch.from_numpy(rows)
    network = MDDNN(GAUSSIAN_INPUTS, inputs.shape[1] - GAUSSIAN_INPUTS, hidden, classes)
    network.pretrain(inputs)  # on every syllable, labelled or not
    network.fit(inputs, torch.tensor(labels), _EPOCHS, rate=1e-3)
    export_mddnn(network, path)


def train_heads(folder: Path, mixture: Mixture, count: int, seed: int) -> None:
    """Write stress.onnx and accent.onnx beside the encoder in `folder`."""
    rng = np.random.default_rng(seed)
    targets, for_stress, for_accent = _measured(draw_clips(mixture, count, rng), folder, rng)
    torch.manual_seed(seed)
    _train(folder / "stress.onnx", for_stress, targets.stress, STRESS_HIDDEN, 3)
    _train(folder / "accent.onnx", for_accent, targets.accent, ACCENT_HIDDEN, 2)


def train_focus(folder: Path, retuned: Sequence[Clip], seed: int) -> None:
    """Write focus.onnx. The tunes should be new to the encoder, whose cues are too good on those it knows."""
    targets, _, rows = _measured(retuned, folder, np.random.default_rng(seed))
    labels = [-1] * len(rows)
    for sentence in targets.sentences:
        for row in sentence.rows:
            labels[row] = int(row in sentence.likely)
    torch.manual_seed(seed)
    _train(folder / "focus.onnx", rows, labels, ACCENT_HIDDEN, 2)
