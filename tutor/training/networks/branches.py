"""Training the encoder's branches on stored views, each by its own labels."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from tutor.hearing.alignment import STRIDE
from tutor.hearing.graph import PHONES
from tutor.training.networks.encoder import CueBranch, PhoneBranch
from tutor.training.networks.targets import Targets, binary_losses, choice_losses
from tutor.training.networks.views import UNKNOWN, Mixture, View, drawn, features_of
from tutor.training.work import progress

_BATCH_FRAMES = 2000  # of 20 ms
_RATE = 3e-3
# Rare phones weigh more, or the posteriors would lean towards schwa and its neighbours in every doubt.
_RARITY_POWER = 0.3
_ROOM_LOSS_PER_DB = 0.03


def _precision() -> torch.dtype:
    return torch.bfloat16 if torch.ops.mkldnn._is_mkldnn_bf16_supported() else torch.float32


def _run(branch: nn.Module, views: Sequence[View]) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16, enabled=_precision() == torch.bfloat16):
        return branch(features_of(views, _precision()))


def _batches(mixture: Mixture, rng: Generator) -> Iterator[list[View]]:
    waiting: dict[int, list[View]] = defaultdict(list)
    for view in drawn(mixture, rng):
        length = len(view.stored)
        waiting[length].append(view)
        if length * (len(waiting[length]) + 0.5) >= _BATCH_FRAMES:
            yield waiting.pop(length)


def phone_loss(mixture: Mixture) -> Callable[[PhoneBranch, list[View]], Tensor]:
    labels = np.concatenate([view.phones for _, views in mixture for view in views])
    counts = np.bincount(labels[labels != UNKNOWN], minlength=len(PHONES)) + 100.0
    weights = counts**-_RARITY_POWER
    weight = torch.tensor(weights * counts.sum() / (weights @ counts), dtype=torch.float32)

    def loss(branch: PhoneBranch, views: list[View]) -> Tensor:
        logits, room_db = _run(branch, views)
        log_p = logits.log_softmax(-1).flatten(0, 1)
        phones = torch.from_numpy(np.stack([view.phones for view in views])).long()
        halves = [phones[:, half::STRIDE].flatten() for half in range(STRIDE)]
        wrong = sum(functional.nll_loss(log_p, half, weight, reduction="sum") for half in halves) / STRIDE
        off_db = (room_db - torch.from_numpy(np.stack([view.room_db for view in views]))).abs().sum()
        return (wrong + _ROOM_LOSS_PER_DB * off_db) / _BATCH_FRAMES

    return loss


def syllable_scores(branch: CueBranch, views: Sequence[View]) -> tuple[Tensor, Targets]:
    """The branch's two scores for each said syllable, shaped (2, syllables), and the labels."""
    sums = functional.pad(_run(branch, views), (0, 0, 1, 0)).cumsum(1)
    row = torch.from_numpy(np.repeat(np.arange(len(views)), [len(view.vowels) for view in views]))
    start, end = torch.from_numpy(np.concatenate([view.vowels for view in views])).T
    targets = Targets([], [], [], [])
    for view in views:
        targets.extend(view.targets)
    return branch.scores((sums[row, end] - sums[row, start]) / (end - start)[:, None]).T, targets


# Both are sums over fixed counts, not means, so that a label weighs the same in every batch.
def stress_loss(branch: CueBranch, views: list[View]) -> Tensor:
    (primary, secondary), targets = syllable_scores(branch, views)
    stress = torch.tensor(targets.stress)
    by_syllable = binary_losses(primary, stress, 1).sum() + binary_losses(secondary, stress, 2).sum()
    return choice_losses(primary, targets.words).sum() / 40 + by_syllable / 300


def accent_loss(branch: CueBranch, views: list[View]) -> Tensor:
    (accent, focus), targets = syllable_scores(branch, views)
    by_syllable = binary_losses(accent, torch.tensor(targets.accent), 1).sum()
    return by_syllable / 100 + choice_losses(focus, targets.sentences).sum() / 20


def trained[Branch: nn.Module](
    branch: Branch,
    loss: Callable[[Branch, list[View]], Tensor],
    mixture: Mixture,
    steps: int,
    seed: int,
    rate: float = _RATE,
) -> Branch:
    """A copy of `branch` after `steps` batches."""
    branch = deepcopy(branch).train()
    torch.manual_seed(seed)
    optimiser = torch.optim.AdamW(branch.parameters(), betas=(0.9, 0.98), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps + 1, pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
    )
    batches = _batches(mixture, np.random.default_rng(seed))
    for _ in progress(range(steps), "Training a branch"):
        optimiser.zero_grad()
        loss(branch, next(batches)).backward()
        torch.nn.utils.clip_grad_norm_(branch.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return branch.eval()
