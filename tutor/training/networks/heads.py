"""Training the three MD-DNNs on a branch's cues, with the program's own feature code."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import islice, pairwise

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tutor.acoustics.features import measure
from tutor.hearing.alignment import align
from tutor.hearing.encoder import Encoded, SpeechEncoder
from tutor.hearing.signal import hear
from tutor.hearing.windows import GAUSSIAN_INPUTS, accent_rows, stress_rows
from tutor.training.data.clips import Clip
from tutor.training.networks.encoder import CueBranch
from tutor.training.networks.mddnn import ACCENT_HIDDEN, MDDNN, STRESS_HIDDEN
from tutor.training.networks.targets import Choice, Targets, choice_losses
from tutor.training.networks.views import Mixture, drawn, features_of
from tutor.training.work import progress

_EPOCHS = 6
_PRETRAINING_EPOCHS = 10
_RATE = 1e-3
_WORD_STEPS, _WORD_BATCH = 1000, 64
_SYLLABLE_WEIGHT = 0.4


def _in_order(clip: Clip) -> bool:
    return all(one.end <= following.start for one, following in pairwise(filter(None, clip.words)))


def realigned(clips: Sequence[Clip], encoder: SpeechEncoder, title: str) -> list[Clip]:
    """The clips in which the encoder's own phone outputs find any word, aligned by them.

    One in which the speaker went back over some words cannot be cut into stretches, and is left out.
    """
    aligned = (
        replace(clip, words=align(hear(clip.samples, encoder, clip.f0_hz).encoded.posteriors, clip.tokens))
        for clip in progress(clips, title)
    )
    return [clip for clip in aligned if any(clip.words) and _in_order(clip)]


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


def _pretrained(rows: Tensor, hidden: tuple[int, ...], classes: int) -> MDDNN:
    network = MDDNN(GAUSSIAN_INPUTS, rows.shape[1] - GAUSSIAN_INPUTS, hidden, classes)
    network.pretrain(rows, _PRETRAINING_EPOCHS)  # on every syllable, labelled or not
    return network


def _trained(rows: Tensor, labels: Sequence[int], seed: int) -> MDDNN:
    torch.manual_seed(seed)
    network = _pretrained(rows, ACCENT_HIDDEN, 2)
    network.fit(rows, torch.tensor(labels), _EPOCHS, _RATE)
    return network


def word_losses(logits: Tensor, words: Sequence[Choice]) -> Tensor:
    """For the stress detector's choice of one primary stress in each word."""
    return choice_losses(logits[:, 1] - logits[:, ::2].logsumexp(1), words)


def stress_detector(branch: CueBranch, mixture: Mixture, count: int, seed: int) -> MDDNN:
    """Trained word by word, so that it learns from split votes, which say nothing of any one syllable."""
    torch.manual_seed(seed)
    # With dropout left on, the cues are about as unsure on this speech as they will be on a stranger's.
    rows, targets = _measured(deepcopy(branch).train(), mixture, count, seed, stress=True)
    network, labels = _pretrained(rows, STRESS_HIDDEN, 3).train(), torch.tensor(targets.stress)
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, _WORD_STEPS)
    for _ in range(_WORD_STEPS):
        own: list[int] = []
        words = []
        for word in (targets.words[at] for at in torch.randint(len(targets.words), (_WORD_BATCH,)).tolist()):
            words.append(word.after(len(own) - word.rows.start))
            own += word.rows
        logits = network(rows[own])
        by_syllable = functional.cross_entropy(logits, labels[own], ignore_index=-1, reduction="sum")
        optimiser.zero_grad()
        (word_losses(logits, words).mean() + _SYLLABLE_WEIGHT * by_syllable / len(own)).backward()
        optimiser.step()
        schedule.step()
    return network.eval()


def accent_detector(branch: CueBranch, mixture: Mixture, count: int, seed: int) -> MDDNN:
    rows, targets = _measured(branch, mixture, count, seed, stress=False)
    return _trained(rows, targets.accent, seed)


def focus_detector(branch: CueBranch, mixture: Mixture, count: int, seed: int) -> MDDNN:
    """The tunes should be new to the branch, whose cues are too good on those that it knows."""
    rows, targets = _measured(branch, mixture, count, seed, stress=False)
    labels = [-1] * len(rows)
    for sentence in targets.sentences:
        for row in sentence.rows:
            labels[row] = int(row in sentence.likely)
    return _trained(rows, labels, seed)
