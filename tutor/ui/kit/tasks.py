"""Qt's side of `tutor.engine.tasks`. Callbacks run on the window's thread, while their owner lives."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from tutor.engine.tasks import Task, Tasks
from tutor.engine.worker import Engine
from tutor.errors import TutorError
from tutor.ui.kit.i18n import tr, tr_message

_log = logging.getLogger(__name__)


class Runner(QObject):
    failed = Signal(str)  # of a task that has no `failed` of its own
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.route = Tasks(Engine(), self._posted.emit)
        self.tasks, self.finish = self.route.running, self.route.finish
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, callback: Callable[[], object]) -> None:
        callback()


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
    """Run `work()` on a thread, or a `Job` in the engine, which is for whatever holds the interpreter's lock.

    With `progress` the work is given a last argument, `report(done, total)`. A newer task with the same owner
    and key cancels the older, so work that saves something has no key.
    """

    def guarded(callback: Callable[..., object] | None) -> Callable[..., object]:
        return lambda *values: callback and isValid(owner) and callback(*values)

    tell = guarded(failed or runner().failed.emit)
    return runner().route.start(
        work,
        guarded(done),
        lambda error: tell(explain(error)),
        progress and guarded(progress),
        None if key is None else (owner, key),
    )


def cancel_task(owner: QObject, key: object) -> None:
    runner().route.cancel((owner, key))


def explain(error: BaseException) -> str:
    """What to tell the user. An error that was not written for them goes to the log."""
    if isinstance(error, TutorError):
        return tr_message(error.message)
    _log.error("Unexpected error", exc_info=error)
    return tr("Something went wrong. Please try again. The details are in log.txt in your data folder.")
