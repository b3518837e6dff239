"""The learner's homework: open an assignment, practise it, hand it in, and read the feedback."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from tutor.classroom.homework import Homework, homework
from tutor.classroom.reviews import Scope, reviewed
from tutor.practice.session import Session
from tutor.store.bundle import SUFFIXES
from tutor.store.records import Assignment, Mark
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import day_text, percent
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.importing import Importer
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import bar, button, card, clear, column, holder, label, page_layout, row, scrolling
from tutor.ui.learner.hand_in import HandInPage
from tutor.ui.learner.teacher_feedback import FeedbackPage

_SHOWN_AT_ONCE = 10


class HomeworkPage(QStackedWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setAccessibleName(tr("Homework"))
        self.work: list[Homework] = []
        self.importer, self.hand_in = Importer(desk, "learner"), HandInPage(desk)
        self.feedback_button = button(tr("Feedback"), self.read_feedback, "graduation-cap")
        self._desk = desk
        self._reviewed: list[Mark] = []
        self._cards = column()
        self._shown = _SHOWN_AT_ONCE
        front = QWidget()
        layout = page_layout(
            front, tr("Homework"), tr("Open your teacher's file, or drop it on this window.")
        )
        opening = button(tr("Open a file…"), self._ask_for_files, "folder-open")
        other = button(tr("Hand in other practice…"), partial(self.start_hand_in, None), role="quiet")
        layout.addLayout(column(row(opening, self.feedback_button, None, other), self.importer, spacing=6))
        layout.addWidget(scrolling(holder(column(self._cards, None))), 1)
        for page in (front, self.hand_in):
            self.addWidget(page)
        self.importer.ended.connect(self.refresh)
        self.hand_in.closed.connect(self._show_front)

    @cached_property
    def feedback(self) -> FeedbackPage:
        """Built when first wanted, because its plot takes a moment."""
        page = FeedbackPage(self._desk)
        page.closed.connect(self._show_front)
        self.addWidget(page)
        return page

    def open_files(self, paths: list[Path]) -> None:
        self._show_front()
        self.importer.start(paths)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        store, learner_id = self._desk.store, self._desk.learner_id

        def load() -> tuple[list[Homework], list[Mark]]:
            return homework(store, learner_id), reviewed(store, Scope(learner_id=learner_id))

        run_task(self, load, lambda found: self._show(*found), key="homework")

    def practise(self, work: Homework) -> None:
        """Go on where the learner stopped or, when all has been tried, start again."""
        desk, assignment = self._desk, work.assignment
        exercises = work.untried or assignment.exercises
        desk.practise(Session(desk.store, desk.learner_id, exercises, assignment.title, assignment.id))

    def start_hand_in(self, assignment: Assignment | None) -> None:
        self.hand_in.open(assignment)
        self.setCurrentWidget(self.hand_in)

    def read_feedback(self) -> None:
        self.setCurrentWidget(self.feedback)
        self.feedback.show_marks(self._reviewed)

    def _show_front(self) -> None:
        self._desk.stop_sound()
        self.setCurrentIndex(0)

    def _ask_for_files(self) -> None:
        patterns = f"*{SUFFIXES['assignment']} *{SUFFIXES['feedback']}"
        self.open_files(dialogs.ask_to_open(self, tr("Assignments and feedback"), patterns))

    def _show(self, work: list[Homework], marks: list[Mark]) -> None:
        self.work = work
        self._reviewed = [
            m for m in marks if m.review and (m.review.verdict or m.review.comment or m.review.sound)
        ]
        self.feedback_button.setText(tr("Feedback ({0})", len(self._reviewed)))
        self.feedback_button.setEnabled(bool(self._reviewed))
        clear(self._cards)
        for one in work[: self._shown]:
            self._cards.addWidget(self._card(one))
        if len(work) > self._shown:
            self._cards.addWidget(button(tr("Show older homework"), self._show_more, role="quiet"))
        if not work:
            self._cards.addWidget(card(label(tr("No homework yet."), "lead", centred=True), margin=48))

    def _show_more(self) -> None:
        self._shown += _SHOWN_AT_ONCE
        self.refresh()

    def _card(self, work: Homework) -> QFrame:
        assignment, total = work.assignment, len(work.assignment.exercises)
        due = tr("Due {0}", day_text(assignment.due)) if assignment.due else ""
        facts = " · ".join(
            filter(None, [assignment.class_name, due, tr("{0} of {1} tried", work.tried, total)])
        )
        about = column(label(assignment.title, "heading"), label(facts, "muted"), spacing=6)
        if assignment.note:
            about.addWidget(label(assignment.note))
        if work.grade and work.grade.score is not None:
            about.addWidget(label(tr("Your teacher's mark: {0}", percent(work.grade.score / 100)), "heading"))
        if work.grade and work.grade.comment:
            about.addWidget(label(tr("Your teacher: {0}", work.grade.comment)))
        about.addWidget(bar(facts, work.tried, total))
        start = tr("Start") if not work.tried else tr("Continue") if work.untried else tr("Practise again")
        roles = ("primary", "") if work.untried else ("", "primary")
        practise = button(start, partial(self.practise, work), "mic", roles[0])
        hand_in = button(tr("Hand in…"), partial(self.start_hand_in, assignment), "upload", roles[1])
        line = row(about, practise, hand_in, spacing=14)
        line.setStretch(0, 1)
        return card(line)
