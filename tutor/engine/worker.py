"""A child process for speech work and typesetting.

Praat, the dictionary and the loading of models hold the interpreter's lock for long stretches. On a thread
they would freeze the window and starve the audio callback; and here a crash in native code costs one attempt.
"""

import itertools
import multiprocessing
import pickle
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from tutor.cancelling import checkpoint
from tutor.engine.lanes import Lane, Reply, serve
from tutor.errors import TutorError
from tutor.messages import say

Replies = SimpleQueue[tuple[Reply, bytes] | None]  # None once the process has died

_CHECK_EVERY_S = 0.02


class Engine:
    """Runs module-level functions, one at a time in each lane. The process starts on first use."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._numbers = itertools.count()
        self._child: _Child | None = None

    def call[T](
        self, function: Callable[..., T], *arguments: Any, progress: Callable[[int, int], None] | None = None
    ) -> T:
        """Wait for the result. The window goes through `tasks.Job` instead.

        With `progress`, the function is given one more argument, through which it calls that.
        """
        checkpoint()
        # Recordings travel beside the call: copying a long one into it would hold the interpreter's lock.
        arrays: list[pickle.PickleBuffer] = []
        call = pickle.dumps((function, arguments, progress is not None), buffer_callback=arrays.append)
        with self._lock:
            if self._child is None or not self._child.alive:
                self._child = _Child()
            child, number = self._child, next(self._numbers)
        replies = child.ask(number, getattr(function, "lane", "slow"), [call, *(one.raw() for one in arrays)])
        try:
            result: T = _wait(replies, progress)
        except BaseException:
            child.cancel(number)
            raise
        finally:
            del child.waiting[number]
        return result

    def close(self) -> None:
        if self._child is not None:
            self._child.process.kill()
            self._child.reader.join()


class _Child:
    def __init__(self) -> None:
        # Spawned on every system: forking a process that has threads can deadlock.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self.alive = True
        self.waiting: dict[int, Replies] = {}
        self._sending = threading.Lock()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def ask(self, number: int, lane: Lane, parts: Sequence[bytes | memoryview]) -> Replies:
        replies = self.waiting[number] = Replies()
        if not self.alive:
            replies.put(None)
        self._send(number, lane, parts)
        return replies

    def cancel(self, number: int) -> None:
        self._send(number, None, [])

    def _send(self, number: int, lane: Lane | None, parts: Sequence[bytes | memoryview]) -> None:
        with self._sending, suppress(OSError):  # the reader tells of a death
            self._pipe.send((number, lane, len(parts)))
            for part in parts:
                self._pipe.send_bytes(part)

    def _read(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                number, reply, value = self._pipe.recv()
                if (replies := self.waiting.get(number)) is not None:
                    replies.put((reply, value))
        self.alive = False
        for replies in list(self.waiting.values()):
            replies.put(None)
        self.process.join()


def _wait(replies: Replies, progress: Callable[[int, int], None] | None) -> Any:
    while True:
        checkpoint()
        try:
            answer = replies.get(timeout=_CHECK_EVERY_S)
        except Empty:
            continue
        if answer is None:
            raise TutorError(say("The analysis stopped unexpectedly. Please try again."))
        reply, value = answer[0], pickle.loads(answer[1])
        if reply == "done":
            return value
        if reply == "refused":
            raise TutorError(value)
        if reply == "failed":
            raise RuntimeError(f"In the engine:\n{value}")
        assert progress is not None
        progress(*value)
