"""Training the ear on single phones of fluent speech, in other rooms and through other vocal tracts."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.acoustics.frames import BIN_HZ, Floats, power_spectrum
from tutor.acoustics.loudness import levelled
from tutor.audio.recording import Samples
from tutor.hearing.frontend import MELS, mel_filters
from tutor.hearing.graph import COLUMN, PHONES
from tutor.lexicon.phones import VOWELS
from tutor.skills.sounds.ear import POINTS, ear_input
from tutor.skills.sounds.rows import before_pause
from tutor.training.data.clips import Clip
from tutor.training.work import progress

_BATCH = 512
_GROUPS = 32  # of a batch, each with its own vocal tract
_BANDS = 48
_TRACTS = 2000
# A child's formants lie up to a third above a woman's. Each region also moves alone, as between dialects.
_LOG_SIZES = (-0.12, 0.26)
_KNOTS_HZ = (0, 400, 800, 1500, 2500, 4000, 8000)
_KNOT_SPREAD = 0.04
_MIDDLE_HZ = BIN_HZ @ mel_filters() / mel_filters().sum(axis=0)


class Ear(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.spectrum = nn.Sequential(nn.Linear(MELS, 128), nn.GELU(), nn.Linear(128, _BANDS))
        self.whole = nn.Sequential(
            *(nn.Linear(POINTS * (_BANDS + 1) + 3, 320), nn.GELU(), nn.Dropout(0.15)),
            *(nn.Linear(320, 192), nn.GELU(), nn.Linear(192, len(PHONES))),
        )
        self.voice = nn.Linear(1, MELS, bias=False)

    def forward(self, rows: Tensor) -> Tensor:
        """From `ear_input` to logits over PHONES, as if all phones were about equally common."""
        spectra = rows[:, :-3].reshape(-1, POINTS, MELS)
        levels = spectra.mean(2, keepdim=True)
        shapes = self.spectrum(2 * (spectra - levels) + self.voice(rows[:, None, -3:-2]))
        return self.whole(torch.cat([shapes.flatten(1), levels.flatten(1), rows[:, -3:]], 1))


def phones_of(clip: Clip, samples: Samples) -> tuple[Floats, list[int], list[float]]:
    """Each phone's input, its column, and its weight: long stressed vowels are what drills are made of."""
    said = [
        (phone, token.function_word or word.reading.syllables[phone.syllable].stress == 0)
        for token, word in zip(clip.tokens, clip.words, strict=True)
        if word
        for phone in word.phones
        if phone.syllable is not None
    ]
    spans = np.array([(phone.start, phone.end) for phone, _ in said])
    power = levelled(power_spectrum(samples))
    rows = ear_input(power, clip.f0_hz, spans, before_pause(spans))
    weights = [
        min(phone.end - phone.start, 24) * (0.5 if weak else 3 if phone.name in VOWELS else 1)
        for phone, weak in said
    ]
    return rows, [COLUMN[phone.name] for phone, _ in said], weights


@cache
def _tracts() -> tuple[Tensor, Tensor]:
    """Matrices that warp a mel spectrum, and how much each moves the pitch, in octaves."""
    rng = np.random.default_rng(0)
    sizes = rng.uniform(*_LOG_SIZES, _TRACTS) * rng.choice([0.4, 1], _TRACTS)
    matrices = []
    for size in sizes:
        shifts = np.interp(_MIDDLE_HZ, _KNOTS_HZ, rng.normal(size, _KNOT_SPREAD, len(_KNOTS_HZ)))
        sources = np.interp(_MIDDLE_HZ * np.exp(-shifts), _MIDDLE_HZ, np.arange(MELS))
        matrices.append(np.maximum(0, 1 - np.abs(np.arange(MELS)[:, None] - sources)))
    return torch.tensor(np.array(matrices)).float(), torch.tensor(sizes / np.log(2)).float()


def _varied(rows: Tensor) -> Tensor:
    """Through another vocal tract and microphone, and at another pace."""
    matrices, octaves = _tracts()
    chosen = torch.randint(_TRACTS, (_GROUPS,))
    spectra = (rows[:, :-3].reshape(_GROUPS, -1, MELS) @ matrices[chosen]).reshape(-1, POINTS, MELS)
    colour = functional.interpolate(0.2 * torch.randn(len(rows), 1, 6), MELS, mode="linear")
    rest = rows[:, -3:] + torch.randn(len(rows), 3) * torch.tensor([0.15, 0.2, 0])
    rest[:, 0] += octaves[chosen].repeat_interleave(len(rows) // _GROUPS)
    rest[:, 1] += 0.7 * torch.rand(len(rows)) ** 2
    return torch.cat([(spectra + colour).flatten(1), rest], 1)


def train_ear(
    sources: Sequence[tuple[float, Sequence[Clip]]], in_a_room: Callable[[Samples], Samples], steps: int
) -> Ear:
    """`sources` gives clips with the weight of each of their phones."""
    inputs, columns, chances = [], [], []
    for share, clips in sources:
        for clip in progress(clips, "Cutting phones for the ear"):
            rows, own, weights = phones_of(clip, in_a_room(clip.samples))
            inputs.append(torch.from_numpy(rows).half())
            columns += own
            chances += [share * weight for weight in weights]
    phones, labels, weight = torch.cat(inputs), torch.tensor(columns), torch.tensor(chances)
    # Rare phones are drawn more often, and what is left of their rarity is taken out in the loss.
    weight /= labels.bincount(weight, len(PHONES))[labels].sqrt()
    log_prior = (labels.bincount(weight, len(PHONES)) / weight.sum()).clamp(min=1e-3).log()
    ear = Ear()
    optimiser = torch.optim.AdamW(ear.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, steps, pct_start=0.1)
    draws = torch.multinomial(weight, steps * _BATCH, replacement=True).reshape(steps, -1)
    for drawn in progress(draws, "Training the ear"):
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
            logits = ear(_varied(phones[drawn].float())).float() + log_prior
        optimiser.zero_grad()
        functional.cross_entropy(logits, labels[drawn], label_smoothing=0.02).backward()
        optimiser.step()
        schedule.step()
    return ear.eval()
