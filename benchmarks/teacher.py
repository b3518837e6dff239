"""What a teacher does in the window."""

import time
from functools import partial
from pathlib import Path

from benchmarks.user import Steps, User
from tutor.ui.kit import dialogs
from tutor.ui.kit.tasks import runner
from tutor.ui.teacher.class_page import GRADEBOOK
from tutor.ui.teacher.page import TeacherPage


def _unlocked(user: User) -> TeacherPage:
    user.window.show_page("teacher")
    page = user.window.page("teacher")
    page.gate.opened.emit()
    return page


def class_week(user: User, files: list[str]) -> Steps:
    page, folder = _unlocked(user), user.desk.store.folder
    classes = page.classes
    yield from user.pause(2)
    yield from user.timed(
        "import",
        partial(page.open_files, list(map(Path, files))),
        lambda: len(classes.view.students) == len(files),
    )
    started = time.perf_counter()
    while runner().tasks:  # every recording is heard again
        yield from user.pause(0.2)
    user.measured |= {"checks_s": time.perf_counter() - started, "checks_stall_ms": user.stall_ms()}
    yield from user.timed("view", classes.refresh)
    # The user's answer in the file dialog.
    dialogs.ask_to_save = lambda parent, kind, stem, suffix: folder / f"marks{suffix}"
    exports = classes.work.exports.actions()
    for name, entry in (("xlsx", "Marks as XLSX…"), ("pdf", "A PDF for the class…")):
        yield from user.timed(name, exports[entry])
        assert (folder / f"marks.{name}").exists()
    yield from user.timed("review", classes.work.review.click)
    yield from user.timed("judge", partial(page.review.judge, "wrong"))
    assert page.review.row == 1


def gradebook(user: User, pupils: int) -> Steps:
    classes = _unlocked(user).classes
    yield from user.pause(2)
    yield lambda: not runner().tasks
    yield from user.timed(
        "gradebook",
        partial(classes.tabs.setCurrentIndex, GRADEBOOK),
        lambda: len(classes.gradebook.table.lines) == pupils,
    )


def word_list(user: User, path: str, rows: int) -> Steps:
    page = _unlocked(user)
    yield from user.pause(2)
    yield from user.timed("editor", partial(page.classes.edit_requested.emit, None, False))
    yield from user.timed("list", partial(page.editor.add_file, Path(path)))
    assert len(page.editor.table.lines) == rows
