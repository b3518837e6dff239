"""Beside the heat map: who has not handed in, and what the class finds hardest."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QVBoxLayout, QWidget

from tutor.classroom.assignments import class_list, set_class_list
from tutor.classroom.names import student_names
from tutor.classroom.overview import NO_WORK, Overview
from tutor.practice.progress import Tally
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import percent
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import card, clear, column, confirm, holder, label, row, scrolling
from tutor.ui.teacher.common import menu_button, pattern_text

_WIDTH_PX = 250


class SidePanel(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.missing = label()
        self._desk = desk
        self._view = NO_WORK
        self._missing_title = label("", "heading")
        self._words, self._patterns = column(spacing=3), column(spacing=3)
        roll = {
            tr("Type the class list…"): self._edit_class_list,
            tr("Delete a student…"): self._delete_student,
        }
        self._hardest = card(
            label(tr("Hardest words"), "heading"),
            self._words,
            label(tr("Hardest patterns"), "heading"),
            self._patterns,
            label(tr("Share right without a miss"), "caption"),
            margin=14,
            spacing=8,
        )
        absent = card(self._missing_title, self.missing, menu_button(tr("Students"), "user", roll), margin=14)
        self.setLayout(column(scrolling(holder(column(absent, self._hardest, None)))))
        self.setFixedWidth(_WIDTH_PX)

    def show_overview(self, view: Overview) -> None:
        self._view = view
        self._missing_title.setText(tr("Not handed in: {0}", len(view.missing)))
        self.missing.setText(", ".join(view.missing) or tr("Nobody on the class list is missing."))
        self._hardest.setVisible(bool(view.hardest_words))
        self._fill(self._words, view.hardest_words[:5], lambda tally: tally.name)
        self._fill(self._patterns, view.hardest_patterns[:3], pattern_text)

    def _fill(self, layout: QVBoxLayout, tallies: list[Tally], name: Callable[[Tally], str]) -> None:
        clear(layout)
        for tally in tallies:
            line = row(label(name(tally)[:60]), label(percent(tally.accuracy), "muted", wrap=False))
            line.setStretch(0, 1)
            layout.addLayout(line)

    def _edit_class_list(self) -> None:
        store, assignment = self._desk.store, self._view.assignment
        class_name = assignment.class_name if assignment else ""
        names = "\n".join(class_list(store, class_name))
        prompt = tr("One name on each line, as the students type theirs:")
        text, accepted = QInputDialog.getMultiLineText(self, tr("Class list"), prompt, names)
        if accepted:
            run_task(self, lambda: set_class_list(store, class_name, text), lambda _: self.changed.emit())

    def _delete_student(self) -> None:
        store = self._desk.store
        local = {learner.id for learner in store.learners()}
        ids = {name: key for key, name in student_names(store).items() if key not in local}
        if not ids:
            self._desk.notify(
                tr("No student has handed in. Learners on this computer are deleted in Settings.")
            )
            return
        name, accepted = QInputDialog.getItem(
            self, tr("Students"), tr("Delete which student?"), sorted(ids), 0, False
        )
        question = tr("Delete {0}, with all their recordings and your reviews? This cannot be undone.", name)
        if accepted and confirm(self, question, tr("Delete")):
            run_task(self, lambda: store.delete_learner(ids[name]), lambda _: self.changed.emit())
