"""The one route for background work: on a thread, or as a `Job` in the engine's process."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tutor.cancelling import Cancelled, on_checkpoint
from tutor.engine.worker import Engine

_THREADS = 32  # made as they are needed; so many that a verdict never waits for one
_PROGRESS_STEPS = 200  # a fast loop would otherwise flood the window with events

_engine: ContextVar[Engine] = ContextVar("engine")


class Job[T]:
    """A module-level function and its arguments, to be run in the engine's process.

    Give it to `Tasks.start` as the work, or call it inside other work. It is cancelled with its task.
    """

    def __init__(self, function: Callable[..., T], *arguments: Any) -> None:
        self._function, self._arguments = function, arguments

    def __call__(self, report: Callable[[int, int], None] | None = None) -> T:
        return _engine.get().call(self._function, *self._arguments, progress=report)


@dataclass(eq=False)
class Task:
    key: object
    disposable: bool  # it may be dropped when the program ends
    cancelled: bool = False
    muted: bool = False
    future: Future[Any] = field(default_factory=Future)

    def cancel(self) -> None:
        """Work that has not begun never runs, the rest stops at its next checkpoint, and no callback runs."""
        self.cancelled = self.muted = True

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def result(self) -> Any:
        """Wait for it, from other work."""
        return self.future.result()


class Tasks:
    def __init__(self, engine: Engine, post: Callable[[Callable[[], object]], object]) -> None:
        """`post` must get a callback run on the thread that starts the tasks."""
        self.engine = engine
        self.running: set[Task] = set()
        self.may_start = threading.Event()  # while it is clear, new work waits
        self.may_start.set()
        self._post = post
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="task")

    def start(
        self,
        work: Callable[..., Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object],
        progress: Callable[[int, int], object] | None = None,
        key: object = None,
    ) -> Task:
        """Run `work()`, or with `progress` `work(report)`. A newer task with its key cancels the older."""
        task = Task(key, disposable=key is not None or progress is not None or isinstance(work, Job))
        if key is not None:
            self.cancel(key)
        last_step = None

        def post(callback: Callable[..., object], *values: object) -> None:
            self._post(lambda: task.muted or callback(*values))

        def report(count: int, total: int) -> None:
            nonlocal last_step
            task.check()
            if progress and (step := (_PROGRESS_STEPS * count // max(total, 1), total)) != last_step:
                last_step = step
                post(progress, count, total)

        def run() -> Any:
            self.may_start.wait()
            on_checkpoint.set(task.check)
            _engine.set(self.engine)
            try:
                task.check()
                result = work(report) if progress else work()
                post(done, result)
                return result
            except Exception as error:
                if not isinstance(error, Cancelled):
                    post(failed, error)
                raise
            finally:
                self._post(partial(self.running.discard, task))

        self.running.add(task)
        task.future = self._pool.submit(run)
        return task

    def cancel(self, key: object) -> None:
        for task in self.running:
            if task.key == key:
                task.cancel()

    def finish(self) -> None:
        """Let what is being saved reach the disk, and stop the rest."""
        self.may_start.set()
        for task in self.running:
            task.muted = True
            if task.disposable:
                task.cancel()
        wait([task.future for task in self.running])
