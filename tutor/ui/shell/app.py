"""Starting and ending the program."""

import gc
import logging
import signal
import sys
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from tutor.audio.devices import input_devices, look_for_devices, no_microphone
from tutor.engine import jobs
from tutor.engine.lanes import SWITCH_INTERVAL_S
from tutor.engine.memory import never_keep_large_blocks, share_one_heap
from tutor.engine.tasks import Job
from tutor.engine.worker import Engine
from tutor.store.damaged import set_aside
from tutor.store.errors import DamagedStore, StoreError
from tutor.store.home import data_folder
from tutor.store.store import Store
from tutor.ui.kit import resources
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import set_language, system_language, tr, tr_message
from tutor.ui.kit.tasks import explain, run_task, runner
from tutor.ui.kit.theme import apply_theme
from tutor.ui.kit.widgets import confirm, message_box
from tutor.ui.learner import learner_pins
from tutor.ui.shell.hand_over import Receiver, hand_over
from tutor.ui.shell.window import Window

_YOUNG_OBJECTS = 2000  # a cancelled task leaves a cycle that holds its recording


class _Application(QApplication):
    files_opened = Signal(list)

    def event(self, event: QEvent) -> bool:
        # macOS hands over a double-clicked file this way, and not on the command line.
        if isinstance(event, QFileOpenEvent):
            self.files_opened.emit([Path(event.file())])
        return super().event(event)


def run(files: list[Path]) -> int:
    """Open the window with `files`, and return the exit status when it closes."""
    # Cocoa sends every argument as a file to open, and Qt drops only those that it was given too.
    app = _Application(sys.argv)
    app.setApplicationName("Stress Tutor")
    app.setDesktopFileName("stress-tutor")
    app.setWindowIcon(resources.icon("app"))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # While a task runs Python, the window waits this long each time that it needs the interpreter's lock.
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    set_language(system_language())
    if files and hand_over(data_folder(), files):
        return 0
    store = open_store()
    if store is None:
        return 1
    _log_to(store.folder / "log.txt")
    with store, closing(Engine()) as engine:
        window = open_window(store, engine)
        desk = window.desk
        sys.excepthook = lambda _kind, error, _trace: desk.warn(explain(error))
        receiver = Receiver(store.folder)
        receiver.received.connect(window.come_forward)
        app.files_opened.connect(window.come_forward)
        app.applicationStateChanged.connect(lambda _: look_for_devices())
        window.open_files(files)
        gc.freeze()
        window.prepared.connect(_settle_memory, Qt.ConnectionType.SingleShotConnection)
        status = app.exec()
        receiver.close()
        close_window(window)
    return status


def _settle_memory() -> None:
    """What exists now lives to the end. Without it the collector's rounds are short, and can come often."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)


def open_window(store: Store, engine: Engine) -> Window:
    never_keep_large_blocks()
    share_one_heap()
    desk = Desk(store, engine)
    set_language(desk.setting("language") or system_language())
    apply_theme(desk.setting("theme"))
    learners = store.learners()
    # With several learners the window always asks, so that nobody's tries are saved under another's name.
    if len(learners) == 1 and not learner_pins.is_locked(store, learners[0].id):
        desk.learner = learners[0]
    # Work in the background would take turns with the first painting, and double its time.
    may_start = runner().route.may_start
    may_start.clear()
    window = Window(desk)
    window.appeared.connect(lambda: QTimer.singleShot(0, may_start.set))
    QTimer.singleShot(500, may_start.set)  # for a window that starts minimised
    if learner_pins.opens_for_teacher(store):
        window.show_page("teacher")
    window.show()
    run_task(window, Job(jobs.warm_up))
    run_task(window, desk.lessons)
    run_task(window, _find_microphone, failed=desk.notify)
    return window


def close_window(window: Window) -> None:
    """While the store is open and Python is whole: pages save drafts as they hide, and Qt calls into them."""
    window.hide()
    window.desk.stop_sound()
    runner().finish()
    shiboken6.delete(window)


def _find_microphone() -> None:
    if not input_devices():
        raise no_microphone()


def open_store() -> Store | None:
    """The user's data, or None once they have been told why not."""
    try:
        try:
            return Store()
        except DamagedStore:
            apply_theme()
            question = tr(
                "The saved progress is damaged and cannot be opened. You can put it aside, start afresh and "
                "restore a backup. Nothing will be deleted."
            )
            if not confirm(None, question, tr("Put it aside")):
                return None
            set_aside(data_folder())
            return Store()
    except StoreError as error:
        apply_theme()
        box = message_box(None, tr_message(error.message))
        box.addButton(tr("Close"), QMessageBox.ButtonRole.AcceptRole)
        box.exec()
        return None


def _log_to(path: Path) -> None:
    """A windowed build has no terminal to write to."""
    handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")
