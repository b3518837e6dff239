"""A child process for speech work and typesetting.

Praat, the dictionary and the loading of models hold the interpreter's lock for long stretches. On a thread
they would freeze the window and starve the audio callback; and here a crash in native code costs one attempt.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from tutor.errors import TutorError
from tutor.messages import Message, say
from tutor.processes import process_pool

T = TypeVar("T")


class Engine:
    """Runs module-level functions one at a time, in the order given. The process starts on first use."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool = process_pool(1)

    def start(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Queue a call and return at once. Calling what is returned waits for its result."""
        with self._lock:
            try:
                future = self._pool.submit(_guarded, function, arguments)
            except BrokenProcessPool:
                self._pool = process_pool(1)
                future = self._pool.submit(_guarded, function, arguments)
        return lambda: _result(future)

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Wait for the result: not for the window's thread."""
        return self.start(function, *arguments)()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _guarded(function: Callable[..., T], arguments: tuple[Any, ...]) -> tuple[T | None, Message | None]:
    # The message travels alone, because an exception whose constructor takes more does not unpickle.
    try:
        return function(*arguments), None
    except TutorError as error:
        return None, error.message


def _result(future: Future[tuple[Any, Message | None]]) -> Any:
    try:
        value, refusal = future.result()
    except BrokenProcessPool as error:
        raise TutorError(say("The analysis stopped unexpectedly. Please try again.")) from error
    if refusal:
        raise TutorError(refusal)
    return value
