"""One sentence said right and wrong by a synthetic voice. Nothing here is saved."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.result import Analysis
from tutor.store.records import Exercise
from tutor.ui.feedback.listen_bar import ListenBar
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.resources import asset
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, label, row

EXAMPLE = Exercise("I said hospital five times.", target=2, skills=("stress",))


class ExamplePage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setAccessibleName(tr("An example"))
        self.result = ResultView(desk)
        self.listen = ListenBar(desk, self.result)
        self.listen.yours.setText(tr("Play"))
        self.right = button(tr("Said right"), lambda: self._load("right"), "check", key="1")
        self.wrong = button(tr("Said wrong"), lambda: self._load("wrong"), "x", key="2")
        for choice in (self.right, self.wrong):
            choice.setCheckable(True)
        layout = column(
            row(label(tr("An example"), "title", wrap=False), None, self.right, self.wrong), spacing=8
        )
        layout.addWidget(self.result, 1)
        layout.addLayout(row(self.listen, None))
        layout.setContentsMargins(28, 16, 28, 14)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.listen.set_exercise(EXAMPLE)
            self._load("right")

    def _load(self, kind: str) -> None:
        def analyse() -> tuple[Analysis, Recording]:
            recording = read_audio(asset("examples", f"hospital-{kind}.flac"))
            return Job(jobs.analyse, recording, EXAMPLE.text)(), recording

        self.right.setChecked(kind == "right")
        self.wrong.setChecked(kind == "wrong")
        self.result.message.setText(tr("Checking…"))
        run_task(self, analyse, lambda loaded: self._show(*loaded), key="load")

    def _show(self, analysis: Analysis, recording: Recording) -> None:
        self.result.show_attempt(analysis, recording, EXAMPLE)
        self.listen.follow_result()
        if self.isVisible():
            self.result.play()
