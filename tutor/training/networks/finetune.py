"""Fine-tuning the encoder on phones, word stress and accents at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from tutor.acoustics.frames import HOP
from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import MAX_FRAMES
from tutor.hearing.graph import COLUMN, SILENCE
from tutor.training.data.augment import varied_input
from tutor.training.data.clips import Clip
from tutor.training.networks.encoder import Encoder
from tutor.training.networks.targets import binary_losses, choice_losses, targets_of
from tutor.training.work import progress

_BATCH_FRAMES = 4000
_LONGEST_CUT = 560
_UNKNOWN = -100

Mixture = Sequence[tuple[float, Sequence[Clip]]]  # each source of clips, and how often to draw from it


@dataclass(frozen=True)
class _Draw:
    clip: Clip
    hop: int
    lead: int  # frames of silence put before it

    @property
    def frames(self) -> int:
        return self.lead + len(self.clip.f0_hz) * HOP // self.hop


def _random_cut(clip: Clip, rng: Generator) -> Clip:
    """The whole of a sentence, or a few seconds of a passage."""
    said = [(at, word) for at, word in enumerate(clip.words) if word]
    if said[-1][1].end - said[0][1].start > _LONGEST_CUT:
        length = rng.integers(200, _LONGEST_CUT)
        start = rng.integers(said[0][1].start - 50, said[-1][1].end - length + 50)
        said = [
            (at, word) for at, word in said if start <= word.start and word.end <= start + length
        ] or said[:1]
    return clip.cut(said[0][0], said[-1][0], int(rng.choice([5, 10, 20, 45])))


def draw_clips(mixture: Mixture, count: int, rng: Generator) -> list[Clip]:
    sources = [clips for _, clips in mixture if clips]
    shares = np.array([share for share, clips in mixture if clips])
    drawn = rng.choice(len(sources), count, p=shares / shares.sum())
    return [_random_cut(sources[at][rng.integers(len(sources[at]))], rng) for at in drawn]


def _batches(mixture: Mixture, rng: Generator) -> Iterator[list[_Draw]]:
    """Batches of clips of like length, without end."""
    while True:
        draws = [
            _Draw(clip, int(rng.integers(132, 184)), int(rng.choice([0, 0, 5, 20])))
            for clip in draw_clips(mixture, 200, rng)
        ]
        batches: list[list[_Draw]] = [[]]
        for draw in sorted(
            (draw for draw in draws if draw.frames < MAX_FRAMES), key=lambda draw: draw.frames
        ):
            if (len(batches[-1]) + 1) * draw.frames > _BATCH_FRAMES:
                batches.append([])
            batches[-1].append(draw)
        yield from (batches[at] for at in rng.permutation(len(batches)))


def _tensors(batch: list[_Draw], rng: Generator) -> tuple[Tensor, Tensor, Tensor]:
    """The encoder's input, each frame's phone, and each vowel's (clip, start, end) in 20 ms frames."""
    # Few distinct shapes, because the matrix library prepares itself anew for each.
    length = -(-batch[-1].frames // 32) * 32
    inputs, vowels = [], []
    phones = np.full((len(batch), length), SILENCE)
    for row, draw in enumerate(batch):
        clip, scale, lead = draw.clip, HOP / draw.hop, draw.lead * draw.hop // HOP
        samples = np.pad(clip.samples, (lead * HOP, length * draw.hop))[: length * draw.hop]
        inputs.append(varied_input(samples, np.pad(clip.f0_hz, (lead, 1)), draw.hop, rng))
        words = [word.retimed(lambda at: round((at + lead) * scale)) for word in clip.words if word]  # noqa: B023
        if len(words) < len(clip.words):
            phones[row] = _UNKNOWN
        for word in words:
            for phone in word.phones:
                phones[row, phone.start : phone.end] = COLUMN[phone.name]
            for vowel in (syllable.vowel for syllable in word.syllables):
                start = min(vowel.start // STRIDE, length // STRIDE - 1)
                vowels.append((row, start, min(max(start + 1, (vowel.end + 1) // STRIDE), length // STRIDE)))
    return torch.from_numpy(np.stack(inputs)), torch.from_numpy(phones), torch.tensor(vowels)


def _over_vowels(cues: Tensor, vowels: Tensor) -> Tensor:
    sums = functional.pad(cues, (0, 0, 1, 0)).cumsum(1)
    row, start, end = vowels.T
    return (sums[row, end] - sums[row, start]) / (end - start)[:, None]


def _losses(encoder: Encoder, batch: list[_Draw], rng: Generator) -> Tensor:
    frames, phones, vowels = _tensors(batch, rng)
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
        logits, stress_cues, accent_cues = encoder(frames)
    log_p = logits.log_softmax(-1).flatten(0, 1)
    halves = [phones[:, half::STRIDE].flatten() for half in range(STRIDE)]
    primary, secondary = encoder.new_stress(_over_vowels(stress_cues, vowels)).T
    accent, focus = encoder.new_accent(_over_vowels(accent_cues, vowels)).T
    targets = targets_of([draw.clip for draw in batch])
    stress = torch.tensor(targets.stress)
    # Sums over fixed counts, not means, so that a label weighs the same in every batch.
    return torch.stack(
        [
            torch.stack([functional.nll_loss(log_p, half, reduction="sum") for half in halves]).sum()
            / _BATCH_FRAMES,
            choice_losses(primary, targets.words).sum() / 40,
            (binary_losses(primary, stress, 1).sum() + binary_losses(secondary, stress, 2).sum()) / 300,
            binary_losses(accent, torch.tensor(targets.accent), 1).sum() / 100,
            choice_losses(focus, targets.sentences).sum() / 20,
        ]
    )


def finetune(encoder: Encoder, mixture: Mixture, steps: int, rate: float, seed: int) -> list[list[float]]:
    """Train in place. Returns each step's losses: phones, stress by word and by syllable, accent, focus."""
    rng = np.random.default_rng(seed)
    groups = [
        {"params": [value for name, value in encoder.named_parameters() if name.startswith("new_") == new]}
        for new in (False, True)
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [rate, 5 * rate], steps + 1, pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    batches, history = _batches(mixture, rng), []
    for _ in progress(range(steps), "Fine-tuning the encoder"):
        losses = _losses(encoder, next(batches), rng)
        optimiser.zero_grad()
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        history.append(losses.tolist())
    return history
