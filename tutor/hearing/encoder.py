"""The speech encoder: one pass gives the phone posteriors and both detectors' cues."""

import itertools
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from math import ceil

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.hearing.alignment import STRIDE
from tutor.hearing.runtime import load_session

CUES = 16
# Attention's cost is quadratic and the encoder learnt from single sentences, so long speech goes in pieces.
MAX_FRAMES = 800
_CONTEXT_FRAMES = 70


@dataclass(frozen=True, eq=False)
class Encoded:
    """Each array has a row for every 20 ms."""

    posteriors: Floats  # over graph.PHONES
    stress_cues: Floats
    accent_cues: Floats


class SpeechEncoder:
    def __init__(self, model: Traversable) -> None:
        self._session = load_session(model.read_bytes())

    def encode(self, frames: Floats) -> Encoded:
        """`frames` comes from `frontend.encoder_input`."""
        total = len(frames) // STRIDE
        context = _CONTEXT_FRAMES // STRIDE
        count = 1 if len(frames) <= MAX_FRAMES else ceil(total / (MAX_FRAMES // STRIDE - 2 * context - 1))
        edges = np.linspace(0, total, count + 1).astype(int)
        pieces = []
        for start, end in itertools.pairwise(edges):
            first = max(0, start - context)
            piece = frames[None, first * STRIDE : min(end + context, total) * STRIDE]
            pieces.append(
                [out[0, start - first : end - first] for out in self._session.run(None, {"frames": piece})]
            )
        logits, stress_cues, accent_cues = (np.concatenate(parts) for parts in zip(*pieces, strict=True))
        return Encoded(softmax(logits), stress_cues, accent_cues)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
