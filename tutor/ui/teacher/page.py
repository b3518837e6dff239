"""The teacher's side. It locks itself whenever it leaves the screen."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tutor.classroom.reviews import Scope
from tutor.store.records import Assignment
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.teacher.class_page import ClassPage
from tutor.ui.teacher.editor import Editor
from tutor.ui.teacher.gate import Gate
from tutor.ui.teacher.review import ReviewPage

_GATE_SHOWN_MS = 100


class TeacherPage(QStackedWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setAccessibleName(tr("Teacher"))
        self.gate = Gate(desk)
        self._desk = desk
        self._behind_gate: QWidget | None = None
        self._waiting_files: list[Path] = []
        self.currentChanged.connect(self._pass_focus_on)
        self.addWidget(self.gate)
        self.gate.opened.connect(self._unlock)
        self.gate.ask()
        QTimer.singleShot(_GATE_SHOWN_MS, self, lambda: self.classes)

    @cached_property
    def classes(self) -> ClassPage:
        """Built while the PIN is typed."""
        classes = ClassPage(self._desk)
        classes.lock_requested.connect(self.lock)
        classes.edit_requested.connect(self._edit)
        classes.review_requested.connect(self._review)
        self.addWidget(classes)
        return classes

    @cached_property
    def editor(self) -> Editor:
        """Built when first wanted, like `review`, so that the teacher's side opens without a pause."""
        editor = Editor(self._desk)
        editor.closed.connect(self._show_class)
        self.addWidget(editor)
        return editor

    @cached_property
    def review(self) -> ReviewPage:
        review = ReviewPage(self._desk)
        review.closed.connect(self._show_class)
        review.saved.connect(self.classes.refresh)
        self.addWidget(review)
        return review

    def open_files(self, paths: list[Path]) -> None:
        """Import hand-ins, once the PIN has been given."""
        if self.currentWidget() is self.gate:
            self._waiting_files += paths
        else:
            self._show_class()
            self.classes.import_files(paths)

    def lock(self, change_pin: bool = False) -> None:
        if self.currentWidget() is not self.gate:
            self._behind_gate = self.currentWidget()
            self._desk.stop_sound()
        self.gate.ask(change_pin)
        self.setCurrentWidget(self.gate)

    def hideEvent(self, event: QHideEvent) -> None:
        self.lock()

    def _pass_focus_on(self) -> None:
        """The window gives the keyboard to this page, and the PIN should be ready to type."""
        self.setFocusProxy(self.currentWidget() or self.gate)

    def _unlock(self) -> None:
        self.setCurrentWidget(self._behind_gate or self.classes)
        paths, self._waiting_files = self._waiting_files, []
        if paths:
            self.open_files(paths)

    def _edit(self, assignment: Assignment | None, as_copy: bool) -> None:
        self.editor.edit(assignment, as_copy, self.classes.class_name or "")
        self.setCurrentWidget(self.editor)

    def _review(self, scopes: list[Scope]) -> None:
        self.setCurrentWidget(self.review)
        self.review.open(scopes)

    def _show_class(self, assignment_id: str = "") -> None:
        if assignment_id:
            self.classes.show_assignment(assignment_id)
        self.setCurrentWidget(self.classes)
