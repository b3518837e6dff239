"""The one route for background work. Callbacks run on the window's thread, while their owner lives."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from tutor.errors import TutorError
from tutor.ui.kit.i18n import tr, tr_message

_log = logging.getLogger(__name__)


class Cancelled(Exception):
    """Raised inside a cancelled task, the next time that it reports progress."""


@dataclass(eq=False)
class Task:
    owner: QObject
    key: object
    cancelled: bool = False
    future: Future[None] = field(default_factory=Future)

    def cancel(self) -> None:
        """None of its callbacks will run."""
        self.cancelled = True


class Runner(QObject):
    failed = Signal(str)  # of a task that has no `failed` of its own
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tasks: set[Task] = set()
        self.pool = ThreadPoolExecutor(8, thread_name_prefix="task")
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def post(self, task: Task, callback: Callable[..., object] | None, *values: object) -> None:
        self._posted.emit((task, callback, values))

    def retire(self, task: Task) -> None:
        self._posted.emit((task, None, None))

    def finish(self) -> None:
        """Let what is being saved reach the disk, and stop whatever can be stopped."""
        for task in self.tasks:
            task.cancel()
        wait([task.future for task in self.tasks])

    def _call(self, posted: tuple[Task, Callable[..., object] | None, tuple[object, ...] | None]) -> None:
        task, callback, values = posted
        if values is None:
            self.tasks.discard(task)
        elif callback and not task.cancelled and isValid(task.owner):
            callback(*values)


@cache
def runner() -> Runner:
    return Runner()


def run_task(
    owner: QObject,
    work: Callable[..., Any],
    done: Callable[[Any], object] | None = None,
    failed: Callable[[str], object] | None = None,
    progress: Callable[[int, int], object] | None = None,
    key: object = None,
) -> Task:
    """Run `work()` on a thread, or `work(report)`; `report(done, total)` calls `progress`.

    A newer task with the same owner and key cancels the older. Work that holds the interpreter's lock belongs
    in the engine's process: call it from `work`.
    """
    tasks, task = runner(), Task(owner, key)
    for older in tasks.tasks:
        if key is not None and older.owner is owner and older.key == key:
            older.cancel()
    last_share = None

    def report(count: int, total: int) -> None:
        nonlocal last_share
        if task.cancelled:
            raise Cancelled
        # A fast loop would otherwise flood the window with events.
        if (share := (200 * count // max(total, 1), total)) != last_share:
            last_share = share
            tasks.post(task, progress, count, total)

    def run() -> None:
        try:
            tasks.post(task, done, (partial(work, report) if progress else work)())
        except Cancelled:
            pass
        except Exception as error:
            tasks.post(task, failed or tasks.failed.emit, explain(error))
        finally:
            tasks.retire(task)

    tasks.tasks.add(task)
    task.future = tasks.pool.submit(run)
    return task


def explain(error: BaseException) -> str:
    """What to tell the user. An error that was not written for them goes to the log."""
    if isinstance(error, TutorError):
        return tr_message(error.message)
    _log.error("Unexpected error", exc_info=error)
    return tr("Something went wrong. Please try again. The details are in log.txt in your data folder.")
