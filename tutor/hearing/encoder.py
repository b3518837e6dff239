"""The speech encoder: one pass gives the phone posteriors, both detectors' cues and the room's level."""

import itertools
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from math import ceil

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.hearing.alignment import STRIDE
from tutor.hearing.graph import PHONES, SILENCE
from tutor.hearing.runtime import load_session

CUES = 16
STATES = 384
QUIET_DB = -35.0  # a room this far below the speaker, or further, counts as quiet
# Attention's cost is quadratic and the encoder learnt from single sentences, so long speech goes in pieces.
MAX_FRAMES = 800
_CONTEXT_FRAMES = 70


@dataclass(frozen=True, eq=False)
class Encoded:
    """Each array has a row for every 20 ms."""

    posteriors: Floats  # over graph.PHONES
    stress_cues: Floats  # CUES wide
    accent_cues: Floats  # CUES wide
    states: Floats  # STATES wide: Whisper's own, standardised, and the same in every set of models
    room_db: Floats  # one value: the level of other sound against the speaker's, from QUIET_DB to about 0

    @classmethod
    def silent(cls, frames: int) -> Encoded:
        widths = len(PHONES), CUES, CUES, STATES
        posteriors, stress_cues, accent_cues, states = (np.zeros((frames, n), np.float32) for n in widths)
        posteriors[:, SILENCE] = 1
        return cls(posteriors, stress_cues, accent_cues, states, np.full(frames, QUIET_DB, np.float32))

    def put(self, start: int, part: Encoded) -> None:
        """Write `part` over the rows from `start` on."""
        for whole, rows in zip(vars(self).values(), vars(part).values(), strict=True):
            whole[start : start + len(rows)] = rows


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
        logits, *others = (np.concatenate(parts) for parts in zip(*pieces, strict=True))
        return Encoded(softmax(logits), *others)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
