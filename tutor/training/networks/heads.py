"""Training the three MD-DNNs on a branch's cues, with the program's own feature code."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
import torch
from torch import Tensor

from tutor.acoustics.features import measure
from tutor.hearing.alignment import align
from tutor.hearing.encoder import Encoded, SpeechEncoder
from tutor.hearing.signal import hear
from tutor.hearing.windows import GAUSSIAN_INPUTS, accent_rows, stress_rows
from tutor.training.data.clips import Clip
from tutor.training.networks.encoder import CueBranch
from tutor.training.networks.mddnn import ACCENT_HIDDEN, MDDNN, STRESS_HIDDEN
from tutor.training.networks.targets import Targets
from tutor.training.networks.views import Mixture, drawn, features_of
from tutor.training.work import progress

_EPOCHS = 6
_PRETRAINING_EPOCHS = 10


def realigned(clips: Sequence[Clip], encoder: SpeechEncoder, title: str) -> list[Clip]:
    """The clips in which the encoder's own phone outputs find any word, aligned by them."""
    aligned = (
        replace(clip, words=align(hear(clip.samples, encoder, clip.f0_hz).encoded.posteriors, clip.tokens))
        for clip in progress(clips, title)
    )
    return [clip for clip in aligned if any(clip.words)]


@torch.no_grad()
def _measured(
    branch: CueBranch, mixture: Mixture, count: int, seed: int, stress: bool
) -> tuple[Tensor, Targets]:
    """The stress rows or the accent rows of `count` views, and their labels."""
    rows, targets = [], Targets([], [], [], [])
    for view in progress(islice(drawn(mixture, np.random.default_rng(seed)), count), "Measuring", count):
        if view.clip and any(words := view.clip.words):
            cues = branch(features_of([view]))[0].numpy()
            encoded = replace(Encoded.silent(0), stress_cues=cues, accent_cues=cues)
            _, syllables = measure(view.clip.tokens, words, view.clip.f0_hz, view.loudness_sone)
            rows.append(stress_rows(syllables, encoded) if stress else accent_rows(syllables, words, encoded))
            targets.extend(view.targets)
    return torch.from_numpy(np.concatenate(rows)), targets


def _trained(rows: Tensor, labels: Sequence[int], hidden: tuple[int, ...], classes: int, seed: int) -> MDDNN:
    torch.manual_seed(seed)
    network = MDDNN(GAUSSIAN_INPUTS, rows.shape[1] - GAUSSIAN_INPUTS, hidden, classes)
    network.pretrain(rows, _PRETRAINING_EPOCHS)  # on every syllable, labelled or not
    network.fit(rows, torch.tensor(labels), _EPOCHS, rate=1e-3)
    return network


def stress_detector(branch: CueBranch, mixture: Mixture, count: int, seed: int) -> MDDNN:
    rows, targets = _measured(branch, mixture, count, seed, stress=True)
    return _trained(rows, targets.stress, STRESS_HIDDEN, 3, seed)


def accent_detector(branch: CueBranch, mixture: Mixture, count: int, seed: int) -> MDDNN:
    rows, targets = _measured(branch, mixture, count, seed, stress=False)
    return _trained(rows, targets.accent, ACCENT_HIDDEN, 2, seed)


def focus_detector(branch: CueBranch, mixture: Mixture, count: int, seed: int) -> MDDNN:
    """The tunes should be new to the branch, whose cues are too good on those that it knows."""
    rows, targets = _measured(branch, mixture, count, seed, stress=False)
    labels = [-1] * len(rows)
    for sentence in targets.sentences:
        for row in sentence.rows:
            labels[row] = int(row in sentence.likely)
    return _trained(rows, labels, ACCENT_HIDDEN, 2, seed)
