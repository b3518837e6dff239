"""One thread for calls that must not overlap, and that may never return."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import Any

from tutor.errors import TutorError
from tutor.messages import say

_Job = tuple[Future[Any], Callable[[], Any]]
LIMIT_S = 8.0  # Bluetooth headsets take seconds to open


class DeviceThread:
    """Runs jobs in order. One that outlasts its limit fails, and the next get a new thread.

    The threads are daemons, so a stuck driver cannot keep the program from ending.
    """

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[_Job, float]] = SimpleQueue()
        self._abandoned: list[threading.Thread] = []
        self._first = threading.Lock()

    def submit[T](self, job: Callable[[], T], limit_s: float | None = None) -> Future[T]:
        if self._first.acquire(blocking=False):
            threading.Thread(target=self._watch, name="sound-watch", daemon=True).start()
        future: Future[T] = Future()
        self._jobs.put(((future, job), limit_s or LIMIT_S))
        return future

    def is_stuck(self) -> bool:
        """Whether a job that was given up is still running."""
        return any(thread.is_alive() for thread in self._abandoned)

    def gave_up_on_caller(self) -> bool:
        return threading.current_thread() in self._abandoned

    def _watch(self) -> None:
        while True:
            inbox: SimpleQueue[_Job | None] = SimpleQueue()
            worker = threading.Thread(target=_work, args=(inbox,), name="sound-devices", daemon=True)
            worker.start()
            while self._pass_on(worker, inbox):
                pass
            inbox.put(None)

    def _pass_on(self, worker: threading.Thread, inbox: SimpleQueue[_Job | None]) -> bool:
        """Have the next job done, and say whether it ended in time."""
        (future, job), limit_s = self._jobs.get()
        outcome: Future[Any] = Future()
        inbox.put((outcome, job))
        if not wait([outcome], limit_s).done:
            self._abandoned.append(worker)
            message = say(
                "The sound device does not answer. Plug it in again, or choose another in Settings."
            )
            future.set_exception(TutorError(message))
            return False
        if error := outcome.exception():
            future.set_exception(error)
        else:
            future.set_result(outcome.result())
        return True


def _work(inbox: SimpleQueue[_Job | None]) -> None:
    for outcome, job in iter(inbox.get, None):
        try:
            outcome.set_result(job())
        except Exception as error:
            outcome.set_exception(error)
        del outcome, job  # or an idle thread would hold the last recording played
