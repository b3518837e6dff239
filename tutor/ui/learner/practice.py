"""A session: the prompt, the recording, the verdict, and on to the next."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QWidget

from tutor.audio.devices import look_for_devices
from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.findings import Finding
from tutor.practice.session import Session, Step
from tutor.practice.turn import Judged, Turn
from tutor.result import Analysis
from tutor.store.errors import StoreError
from tutor.store.records import Exercise
from tutor.ui.capture.live import LiveView
from tutor.ui.capture.recorder import RecordButton
from tutor.ui.feedback.listen_bar import ListenBar
from tutor.ui.feedback.prompt import Prompt
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import choose_sound_file
from tutor.ui.kit.i18n import tr, tr_message, tr_text
from tutor.ui.kit.notice import announce
from tutor.ui.kit.page_frame import framed
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import bar, button, card, column, holder, label, row
from tutor.ui.learner.technique_bar import TechniqueBar

_ROOMY_PX, _TITLE_PX = 560, 380


class PracticePage(QWidget):
    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._wants_plot = False
        self.setAccessibleName(tr("Practice"))

        self.title, self.count = label("", "heading", wrap=False), label("", "muted", wrap=False)
        self.progress = bar(tr("Progress"))
        self.finish = button(tr("Finish"), self._finish, "arrow-left", "quiet", "Esc")
        self.open = button(tr("Open a sound file"), self._choose_file, "folder-open", "quiet")
        self.context = label("", "bubble", centred=True)
        self.prompt, self.live, self.status = Prompt(), LiveView(desk), label("", "heading", centred=True)
        self.result = ResultView(desk)
        self.listen = ListenBar(desk, self.result)
        self.technique = TechniqueBar(desk)
        self.record = RecordButton(desk, key="Space")
        self.listening = label(tr("Still listening…"), "muted")
        self.listening.hide()
        self.next = button(tr("Next"), self.advance, "arrow-right", key="N")

        self._speaking = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._speaking.addWidget(self.status, 0)
        self._speaking.addWidget(self.live, 1)
        self._asking = column(self.prompt, card(self._speaking, margin=10), spacing=8)
        self._stage = QStackedWidget()
        self._stage.addWidget(holder(self._asking))
        self._result_frame = framed(self.result)  # it scrolls if it must, and Record stays in view
        self._stage.addWidget(self._result_frame)
        self._column = column(row(self.finish, self.title, self.progress, self.count, self.open, spacing=16))
        self._column.addWidget(self.context)
        self._column.addWidget(self._stage, 1)
        self._column.addWidget(self.technique)
        self._column.addLayout(row(self.listen, None, self.listening, self.record, self.next))
        self.setLayout(self._column)

        self.turn = Turn(self.record.capture, partial(run_task, self), self._analyse)
        self.turn.state_changed.connect(self._follow_turn)
        self.turn.judged.connect(self._tell)
        self.turn.failed.connect(self._fail)
        self.result.details.toggled.connect(self._want_plot)
        self._result_frame.verticalScrollBar().rangeChanged.connect(self._scroll_to_plot)
        self.listen.model_played.connect(self.prompt.uncover)
        self.record.grew.connect(self.live.follow)

    @property
    def session(self) -> Session | None:
        return self.turn.session

    @property
    def busy(self) -> bool:
        return self.turn.state == "judging"

    def start(self, session: Session) -> None:
        look_for_devices()
        self.turn.begin(session)
        title = tr_text(session.sitting.title)
        self.title.ensurePolished()
        self.title.setText(self.title.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _TITLE_PX))
        self._ask()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy, directions = self.height() >= _ROOMY_PX, QBoxLayout.Direction
        self._speaking.setDirection(directions.TopToBottom if roomy else directions.LeftToRight)
        self._speaking.setStretch(0, 0 if roomy else 1)
        self._asking.setStretch(0, 5)
        self._asking.setStretch(1, 4 if roomy else 0)
        self._column.setContentsMargins(*(24, 12, 24, 14) if roomy else (12, 4, 12, 8))
        self._column.setSpacing(8 if roomy else 5)

    def advance(self) -> None:
        if self.session is not None and not self.busy:
            self.record.cancel()
            self.session.advance()
            self._ask()

    def open_file(self, path: Path) -> None:
        session = self.session
        exercise = session and session.current

        def use(recording: Recording) -> None:
            if self.session is session and session is not None and session.current is exercise:
                self.attempt(recording)

        run_task(self, lambda: read_audio(path), use, key="file")

    def attempt(self, recording: Recording) -> None:
        self.turn.attempt(recording)

    def _analyse(self, recording: Recording, exercise: Exercise) -> Analysis:
        return Job(jobs.analyse, recording, exercise.text, self._desk.accented(exercise).accent)()

    def _ask(self) -> None:
        assert self.session is not None
        self._desk.stop_sound()
        exercise = self.session.current
        if exercise is None:
            self._finish()
            return
        self.context.setText(exercise.context)
        rule = self._desk.rule_of(exercise.lesson)
        self.prompt.show_exercise(self._desk.accented(exercise), rule, self.session.hides_answer)
        self.technique.show_technique(None)
        self.result.clear()
        self.listen.set_exercise(exercise)
        self._show_prompt()
        self._show_count()
        self._lead_with(self.record)
        self.setFocus()

    def _show_prompt(self) -> None:
        self.live.reset()
        self._show_stage(0)
        self._invite()

    def _invite(self) -> None:
        exercise = self.session and self.session.current
        if exercise and exercise.passage:
            self._say(tr("Press Record and read it all."))
        elif exercise and len(exercise.text.split()) == 1:
            self._say(tr("Press Record and say the word."))
        else:
            self._say(tr("Press Record and say the whole sentence."))

    def _show_stage(self, index: int) -> None:
        self._stage.setCurrentIndex(index)
        self._wants_plot = False
        self._result_frame.verticalScrollBar().setValue(0)
        self.context.setVisible(bool(self.context.text()) and (index == 0 or self.height() >= _ROOMY_PX))

    def _scroll_to_plot(self, _least: int, most: int) -> None:
        """On a short screen the details come below the edge, so whoever asks for them is taken there."""
        if self._wants_plot:
            self._result_frame.verticalScrollBar().setValue(most)

    def _want_plot(self, wanted: bool) -> None:
        self._wants_plot = wanted

    def _show_count(self) -> None:
        assert self.session is not None
        self.progress.setMaximum(self.session.total)
        self.progress.setValue(self.session.position)
        self.count.setText(tr("{0} of {1}", self.session.position + 1, self.session.total))

    def _follow_turn(self, state: str) -> None:
        for widget in (self.listen, self.technique, self.next, self.open):
            widget.setEnabled(state not in ("starting", "listening"))
        self.listening.setVisible(state == "lingering")
        if state == "starting":
            self._desk.notify("")
            self._show_prompt()
            self._say(tr("Wait…"))
            self._lead_with(self.record)
            self.setFocus()
        elif state == "listening":
            self._say(tr("Speak now"), "correct")
        elif state == "judging":
            self._say(tr("Checking…"))
        else:
            self._invite()

    def _tell(self, judged: Judged) -> None:
        recording, analysis, step = judged.recording, judged.analysis, judged.step
        assert self.session is not None and self.session.current is not None
        if isinstance(step, StoreError):
            self._desk.warn(f"{tr('This try was not saved.')} {tr_message(step.message)}")
        self._show_count()
        self.result.show_attempt(analysis, recording, self.session.current)
        self.listen.follow_result()
        if analysis.status != "ok":
            self._show_stage(0)
            self._say(self.result.message.text(), "unsure")
            announce(self, self.status.text())
            return
        self._show_stage(1)
        self.prompt.uncover()
        if analysis.message_parts:
            self._desk.notify(tr_message(analysis.message_parts))
        if isinstance(step, Step):
            self.result.card.set_note(_what_next(step, self.result.finding))
            self.technique.show_technique(step.technique)
            self._lead_with(self.record if step.next == "again" or step.technique else self.next)
        announce(self, f"{self.result.card.accessibleName()} {self.technique.accessibleName()}")

    def _fail(self, reason: str) -> None:
        self._show_stage(0)
        self._say(reason, "wrong")

    def _lead_with(self, chosen: QWidget) -> None:
        for each in (self.record, self.next):
            restyle(each, role="primary" if each is chosen else "")

    def _say(self, text: str, tone: str = "") -> None:
        self.status.setText(text)
        restyle(self.status, tone=tone)

    def _choose_file(self) -> None:
        if path := choose_sound_file(self):
            self.open_file(path)

    def _finish(self) -> None:
        self.record.stop_lingering()
        if self.record.state != "idle":
            self.record.cancel()
        elif not self.busy:
            self.finished.emit()


def _what_next(step: Step, shown: Finding | None) -> str:
    if step.verdict == "correct" and shown is not None and shown.verdict == "wrong":
        return tr("What you were practising was right. This does not count against you.")
    if step.next == "missed" and step.technique is None:
        return tr("We will practise this one again later.")
    if step.next == "again" and step.verdict == "wrong":
        return tr("Try once more. If it is right, this miss does not count.")
    if step.next == "again" and step.verdict == "unsure":
        return tr("Say it once more.")
    return tr("This does not count against you.") if step.verdict == "unsure" else ""
