"""Samples from a microphone. No call blocks: the audio callback fills a queue and the caller drains it."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from tutor.audio.devices import close_stream, device_thread, open_stream
from tutor.audio.recording import Samples
from tutor.errors import TutorError
from tutor.messages import say

_START_TIMEOUT_S = 6.0  # Bluetooth headsets take seconds to switch their microphone on
_STALL_TIMEOUT_S = 2.0


class Microphone:
    """Listens from its creation until `close`."""

    def __init__(self, device_key: str = "") -> None:
        self.rate_hz = 0  # known once `read` has returned a block
        self.overflows = 0
        self._blocks: deque[Samples] = deque()
        self._deadline: float | None = None
        self._opening = device_thread.submit(lambda: open_stream("input", device_key, self._make_callback))

    def read(self) -> list[Samples]:
        """The blocks, shaped (frames, channels), that came since the last call.

        Raises TutorError if the device would not open or has stopped delivering.
        """
        if not self._opening.done():
            return []
        self._opening.result()
        blocks = [self._blocks.popleft() for _ in range(len(self._blocks))]
        now = time.monotonic()
        if blocks or self._deadline is None:
            self._deadline = now + (_STALL_TIMEOUT_S if blocks else _START_TIMEOUT_S)
        elif now > self._deadline:
            raise TutorError(say("The microphone stopped. Check that it is plugged in, then try again."))
        return blocks

    def close(self) -> None:
        close_stream(self._opening)

    def _make_callback(self, rate_hz: int) -> Callable[..., None]:
        self.rate_hz = rate_hz

        def receive(block: Samples, _frames: int, _time: Any, status: Any) -> None:
            self.overflows += status.input_overflow
            self._blocks.append(block.copy())

        return receive
