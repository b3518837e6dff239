"""One word of a take, in its sentence: the verdict, the plot and the sound."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.engine import talk_jobs
from tutor.engine.tasks import Job
from tutor.findings import Finding, ranked
from tutor.store.records import Exercise
from tutor.talks.parts import Part
from tutor.talks.report import Report
from tutor.ui.feedback.listen_bar import ListenBar
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.notice import announce
from tutor.ui.kit.page_frame import framed
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, row


class WordView(QWidget):
    left, ready = Signal(), Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._take_id = ""
        self._errors: list[Finding] = []  # in the order of the list
        self._next = 0
        self.word = 0
        self.result = ResultView(desk)
        self.listen = ListenBar(desk, self.result)
        self.back = button(tr("Back to the script"), self.left.emit, "arrow-left", "quiet", "Esc")
        self.next = button(tr("Next mistake"), self._show_next, "arrow-right", "quiet", "N")
        layout = column(
            row(self.back, None, self.next), framed(self.result), row(self.listen, None), spacing=4
        )
        layout.setStretch(1, 1)
        layout.setContentsMargins(14, 4, 14, 10)
        self.setLayout(layout)

    def show_word(self, take_id: str, report: Report, word: int, error: Finding | None) -> None:
        """`error` says what to lead with. It may be an earlier take's, which this one has mended."""
        self._take_id = take_id
        self._errors = [one for group in report.groups for one in group.errors]
        self._load(word, error or next(iter(ranked(one for one in self._errors if one.word == word)), None))

    def _show_next(self) -> None:
        error = self._errors[self._next]
        self._load(error.word, error)

    def _load(self, word: int, error: Finding | None) -> None:
        self.word = word
        self._next = self._errors.index(error) + 1 if error in self._errors else 0
        self.next.setEnabled(self._next < len(self._errors))
        job = Job(talk_jobs.around_word, self._desk.store.folder, self._take_id, word)
        run_task(self, job, lambda part: self._show(part, word - part.first, error), key="word")

    def _show(self, part: Part, word: int, error: Finding | None) -> None:
        analysis = part.analysis
        exercise = Exercise(analysis.text, word, accent=analysis.accent)
        self.listen.set_exercise(exercise)
        self.result.show_attempt(analysis, part.recording, exercise)
        # The view leads with the sentence's worst error, which may be in another word.
        own = ranked(one for one in analysis.findings if one.word == word)
        if error is None:
            own = [one for one in own if one.verdict == "unsure" and one.skill in ("focus", "tunes")]
        else:
            own = [one for one in own if _kind(one) == _kind(error)]
        self.result.select(own[0] if own else self.result.words.findings[word])
        self.listen.follow_result()
        self.ready.emit()
        if self.isVisible():
            announce(self, self.result.card.accessibleName())
            self.result.card.own_wanted.emit()


def _kind(finding: Finding) -> tuple[str, str, str]:
    return finding.skill, finding.topic, finding.expected
