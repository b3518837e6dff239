"""Where a reader is just now. It hears each second in haste, and has no say in the verdicts."""

import numpy as np

from tutor.audio.recording import Samples
from tutor.hearing.alignment import frame_scores
from tutor.hearing.following import Follower
from tutor.hearing.listener import FRAME_S, Listener

_STEP_S = 0.4
_CONTEXT_S = 1.6
_UNSURE_S = 0.12  # the encoder cannot tell a sound until it has heard a little of what follows
_RETHINK_S = 3.0  # long enough to find a reader who has jumped far


class Cursor:
    def __init__(self, follower: Follower, listener: Listener) -> None:
        self._follower, self._listener = follower, listener
        self._samples: Samples = np.zeros(0, np.float32)
        self._new = 0  # samples
        self._scores: list[np.ndarray] = []
        self._place = 0

    def add(self, samples: Samples) -> int:
        """The token that is being said, or that comes next."""
        rate_hz = self._listener.rate_hz
        self._samples, self._new = np.concatenate([self._samples, samples]), self._new + len(samples)
        if self._new < _STEP_S * rate_hz:
            return self._place
        posteriors = self._listener.glimpse(self._samples).encoded.posteriors
        frames = round(self._new / rate_hz / FRAME_S)
        self._scores.append(frame_scores(posteriors[: -round(_UNSURE_S / FRAME_S)][-frames:]))
        self._samples, self._new = self._samples[-round(_CONTEXT_S * rate_hz) :], 0
        scores, ahead = np.concatenate(self._scores), self._follower.fork()
        ahead.hear(scores)
        if len(scores) * FRAME_S >= _RETHINK_S:
            self._follower, self._scores = ahead, []
        self._place = ahead.place
        return self._place
