"""The sounds network: a two-way GRU over the slots of a stretch of speech."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from tutor.hearing.encoder import STATES
from tutor.hearing.graph import PHONES, SILENCE
from tutor.skills.sounds.rows import BESIDE, EAR, ENCODER, LOG_SCALE, OWN, RIGHT
from tutor.training.sounds.examples import RIGHT_MARK, UNKNOWN, WRONG_MARK, Example
from tutor.training.sounds.experts import SENTENCE_MARKS

_WIDTH = 96
_MEMORY = 32
_STATE_WIDTH = 16  # narrow, so that it is hard to learn the speakers by it
_BATCH_SLOTS = 700
_IMPOSSIBLE = -1e4
# Changed texts make errors commoner than they are in life. These log odds are added only while learning.
_ENRICHMENT = {"native": 1.0, "learner": 0.2}
_VARIANT_FROM = 0.6  # of the encoder's posteriors


class SoundsNetwork(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.state = nn.Sequential(nn.Dropout(0.4), nn.Linear(STATES, _STATE_WIDTH), nn.Dropout(0.2))
        self.slot = nn.Sequential(
            nn.Linear(inputs - STATES + _STATE_WIDTH, _WIDTH), nn.GELU(), nn.Dropout(0.15)
        )
        self.context = nn.GRU(_WIDTH, _MEMORY, batch_first=True, bidirectional=True)
        self.whole = nn.Sequential(nn.Linear(_WIDTH + 2 * _MEMORY, _MEMORY), nn.GELU())
        self.joined = nn.Sequential(nn.Linear(_WIDTH + 3 * _MEMORY, _WIDTH), nn.GELU(), nn.Dropout(0.1))
        self.outputs = nn.Linear(_WIDTH, 2 + len(PHONES))
        self.sentence = nn.Linear(_MEMORY, len(SENTENCE_MARKS))
        self.trust = nn.Parameter(torch.tensor([0.5, 0.5]))  # in the encoder and in the ear

    def logits(self, rows: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """From (stretches, slots, columns) to the fields of an `Opinion`, before they are squashed."""
        own = self.slot(torch.cat([rows[..., :-STATES], self.state(rows[..., -STATES:])], 2))
        near = torch.cat([own, self.context(own)[0]], 2)
        whole = self.whole(near.mean(1))
        outputs = self.outputs(
            self.joined(torch.cat([near, whole[:, None].expand(-1, rows.shape[1], -1)], 2))
        )
        said = outputs[..., 2:] + LOG_SCALE * (
            self.trust[0] * rows[..., ENCODER] + self.trust[1] * rows[..., EAR]
        )
        return outputs[..., 0], outputs[..., 1], said + _IMPOSSIBLE * rows[..., RIGHT], self.sentence(whole)

    def forward(self, rows: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        marks, wrong, said, sentence = self.logits(rows)
        p_wrong = torch.where(_is_variant(rows), 0.1 * wrong.sigmoid(), wrong.sigmoid())
        return marks.sigmoid(), p_wrong, said.softmax(2), sentence.sigmoid()


def _is_variant(rows: Tensor) -> Tensor:
    """Whether a native's variant was heard. That is right by rule, though the experts often marked it."""
    own, right = rows[..., OWN], rows[..., RIGHT]
    # A sound that is left out leaves its frame to its neighbours.
    left_out = right[..., SILENCE, None] * (1 - own[..., SILENCE, None]) * rows[..., BESIDE]
    posteriors = (LOG_SCALE * (rows[..., ENCODER] - 1)).exp()
    return (posteriors * torch.maximum(right, left_out) * (1 - own)).sum(2) > _VARIANT_FROM


@dataclass(frozen=True, eq=False)
class _Batch:
    rows: Tensor
    marks: Tensor
    said: Tensor
    sentence: Tensor
    marked: Tensor  # for each stretch, how far its marks count as the experts' own
    enrichment: Tensor


def _batch(examples: Sequence[Example]) -> _Batch:
    rows, marks, said, sentence = (
        torch.from_numpy(np.stack([getattr(one, name) for one in examples]))
        for name in ("rows", "marks", "said", "sentence")
    )
    marked = [0.3 if one.kind == "native" else 0.0 if one.changed else 1.0 for one in examples]
    enrichment = [_ENRICHMENT[one.kind] for one in examples]
    return _Batch(rows.float(), marks, said, sentence, *torch.tensor([marked, enrichment])[..., None])


def _rounds(examples: Sequence[Example], rng: Generator) -> Iterator[list[Example]]:
    """Without end: batches of examples of one length, so that nothing is padded."""
    while True:
        by_length: dict[int, list[Example]] = {}
        for at in rng.permutation(len(examples)).tolist():
            by_length.setdefault(len(examples[at].rows), []).append(examples[at])
        groups = [
            group[first : first + size]
            for length, group in by_length.items()
            for size in [max(1, _BATCH_SLOTS // length)]
            for first in range(0, len(group), size)
        ]
        yield from (groups[at] for at in rng.permutation(len(groups)))


def _where_known(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    weights = weights * ~targets.isnan()
    return functional.binary_cross_entropy_with_logits(logits, targets.nan_to_num(), weights, reduction="sum")


def _loss(network: SoundsNetwork, batch: _Batch) -> Tensor:
    marks, wrong, said, sentence = network.logits(batch.rows)
    added = batch.rows[..., OWN][..., SILENCE]
    wrongness = ((RIGHT_MARK - batch.marks) / (RIGHT_MARK - WRONG_MARK)).clamp(0, 1) ** 2
    named = functional.cross_entropy(
        said.flatten(0, 1), batch.said.flatten(), ignore_index=UNKNOWN, reduction="sum"
    )
    return (
        3 * _where_known(marks, batch.marks, batch.marked)
        + _where_known(wrong + batch.enrichment * (1 - added), wrongness, torch.ones(1))
        + 0.3 * named
        + 0.5 * batch.rows.shape[1] * _where_known(sentence, batch.sentence, batch.marked)
    ) / _BATCH_SLOTS


def train_network(examples: Sequence[Example], steps: int, seed: int) -> SoundsNetwork:
    torch.manual_seed(seed)
    # What the experts marked is scarce, so it is drawn twice as often.
    examples = [
        *examples,
        *(one for one in examples if one.kind == "learner" and not np.isnan(one.sentence[0])),
    ]
    network = SoundsNetwork(examples[0].rows.shape[1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps + 1, pct_start=0.1)
    for _, group in zip(range(steps), _rounds(examples, np.random.default_rng(seed)), strict=False):
        optimiser.zero_grad()
        _loss(network, _batch(group)).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return network.eval()
