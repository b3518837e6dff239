"""The teacher's word on one student's whole assignment: a mark by hand, lateness and a comment."""

import unicodedata
from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from tutor.classroom.standings import Standing, nothing_done, save_grade, standings
from tutor.classroom.terms import remove_work
from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.records import MAX_TEXT, Assignment
from tutor.store.schema.classes import Grade
from tutor.store.store import Store
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, confirm, label, row, text_field
from tutor.ui.teacher.common import score_text
from tutor.ui.teacher.forms import Form


class MarkForm(Form):
    def __init__(
        self, parent: QWidget, store: Store, assignment: Assignment, student: tuple[str, str]
    ) -> None:
        """`student` is an id and a name."""
        super().__init__(parent, f"{student[1]} · {assignment.title}")
        self._owner, self._store, self._assignment, self._learner_id = parent, store, assignment, student[0]
        self.mark = text_field(tr("Your own mark, 0 to 100"), longest=8)
        self.late, self.comment = QCheckBox(tr("Late")), QPlainTextEdit(tabChangesFocus=True)
        self.comment.setAccessibleName(tr("Comment on the whole assignment"))
        self.comment.setPlaceholderText(tr("Comment on the whole assignment"))

    def start(self, changed: Callable[[], object], listen: Callable[[], object]) -> None:
        def load() -> Standing:
            with self._store.database.reading() as db:
                return standings(db, self._assignment).get(self._learner_id) or nothing_done(self._assignment)

        self._changed = changed
        run_task(self._owner, load, lambda standing: self._show(standing, listen), key="mark")

    def _show(self, standing: Standing, listen: Callable[[], object]) -> None:
        self._standing, counted = standing, standing.score
        if standing.grade and standing.grade.score is not None:
            self.mark.setText(f"{standing.grade.score:g}")
        self.late.setChecked(standing.late)
        self.comment.setPlainText(standing.comment)
        hear = button(tr("Listen"), self.reject, "ear")
        hear.clicked.connect(lambda: listen())
        remove = button(tr("Delete this work"), self._remove, role="danger")
        for one in (hear, remove):
            one.setEnabled(bool(counted.cells))
        said = tr("Counted: {0}", score_text(counted.share, counted.pending))
        self.ask(
            label(said if counted.cells else tr("Not handed in")),
            row(self.mark, self.late),
            self.comment,
            action=(tr("Save"), self._save),
            beside=row(hear, remove),
        )

    def _save(self) -> None:
        before, store, changed = self._standing, self._store, self._changed
        late = before.grade.late if before.grade else None
        late = late if self.late.isChecked() == before.late else self.late.isChecked()
        comment = self.comment.toPlainText().strip()[: MAX_TEXT // 2]
        grade = Grade(self._learner_id, self._assignment.id, 0, _score(self.mark.text()), comment, late)
        run_task(self._owner, lambda: save_grade(store, grade), lambda _: changed())

    def _remove(self) -> None:
        store, ids, changed = self._store, (self._learner_id, self._assignment.id), self._changed
        question = tr("Delete these recordings and their marks? This cannot be undone.")
        if confirm(self, question, tr("Delete")):
            run_task(self._owner, lambda: remove_work(store, *ids), lambda _: changed())
            self.reject()


def _score(typed: str) -> float | None:
    typed = unicodedata.normalize("NFKC", typed).strip().removesuffix("%").replace(",", ".")
    try:
        if not typed or 0 <= float(typed) <= 100:
            return float(typed) if typed else None
    except ValueError:
        pass
    raise TutorError(say("Type a mark from 0 to 100, or leave it empty to use the counted one."))
