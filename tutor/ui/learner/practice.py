"""A session: the prompt, the recording, the verdict, and on to the next."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from tutor.audio.devices import look_for_devices
from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.engine import jobs
from tutor.practice.session import Session, Step
from tutor.result import Analysis
from tutor.store.errors import StoreError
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
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import bar, button, card, column, holder, label, row

# Analysing at every pause of a long reading would leave the engine behind at its end.
_LONGEST_EARLY_START_S = 15.0
# The silence that stops a recording: once the last word has been heard, and before.
_PAUSE_AT_END_S, _PAUSE_TO_THINK_S = 1.1, 2.8


class PracticePage(QWidget):
    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.session: Session | None = None
        self.busy = False
        self._early: tuple[Recording, Callable[[], Analysis]] | None = None
        self.setAccessibleName(tr("Practice"))

        self.title, self.count = label("", "heading", wrap=False), label("", "muted", wrap=False)
        self.title.setMaximumWidth(380)
        self.progress = bar(tr("Progress"))
        self.finish = button(tr("Finish"), self._finish, "arrow-left", "quiet", "Esc")
        self.open = button(tr("Open a sound file"), self._choose_file, "folder-open", "quiet")
        self.context = label("", "bubble", centred=True)
        self.prompt, self.live, self.status = Prompt(desk), LiveView(desk), label("", "heading", centred=True)
        self.result = ResultView(desk)
        self.listen = ListenBar(desk, self.result)
        self.record = RecordButton(desk, key="Space")
        self.next = button(tr("Next"), self.advance, "arrow-right", key="N")

        asking = column()
        asking.addWidget(self.prompt, 5)
        asking.addWidget(card(self.status, self.live, margin=14), 4)
        self._stage = QStackedWidget()
        self._stage.addWidget(holder(asking))
        self._stage.addWidget(self.result)
        layout = column(
            row(self.finish, self.title, self.progress, self.count, self.open, spacing=16), spacing=8
        )
        layout.addWidget(self.context)
        layout.addWidget(self._stage, 1)
        layout.addLayout(row(self.listen, None, self.record, self.next))
        layout.setContentsMargins(24, 12, 24, 14)
        self.setLayout(layout)

        self.record.state_changed.connect(self._follow_recorder)
        self.record.grew.connect(self.live.follow)
        self.record.paused.connect(self._start_early)
        self.record.recorded.connect(self.attempt)

    def start(self, session: Session) -> None:
        look_for_devices()
        self.session, self.busy = session, False
        self.title.setText(tr_text(session.sitting.title))
        self._ask()

    def advance(self) -> None:
        if self.session is not None and not self.busy:
            self.session.advance()
            self._ask()

    def open_file(self, path: Path) -> None:
        session = self.session
        exercise = session and session.current

        def use(recording: Recording) -> None:
            if self.session is session and session is not None and session.current is exercise:
                self.record.cancel()
                self.attempt(recording)

        run_task(self, lambda: read_audio(path), use, key="file")

    def attempt(self, recording: Recording) -> None:
        session = self.session
        if session is None or session.current is None or self.busy:
            return
        exercise, early, self._early = session.current, self._early, None
        if early is not None and early[0] is recording:
            wait_for_analysis = early[1]
        else:
            wait_for_analysis = self._desk.engine.start(jobs.analyse, recording, exercise.text)

        def analyse_and_save() -> tuple[Analysis, Step | StoreError]:
            analysis = wait_for_analysis()
            try:
                return analysis, session.record(recording, analysis, exercise)
            except StoreError as error:
                return analysis, error

        def tell(outcome: tuple[Analysis, Step | StoreError]) -> None:
            if self.session is session:
                self._tell(recording, *outcome)

        self.busy = True
        self._say(tr("Checking…"))
        run_task(self, analyse_and_save, tell, self._fail)

    def _ask(self) -> None:
        assert self.session is not None
        self._desk.stop_sound()
        self._early = None
        exercise = self.session.current
        if exercise is None:
            self._finish()
            return
        self.context.setText(exercise.context)
        self.context.setVisible(bool(exercise.context))
        self.prompt.show_exercise(exercise, self._desk.rule_of(exercise.lesson))
        self.result.clear()
        self.listen.set_exercise(exercise)
        self._show_prompt()
        self._show_count()
        self._lead_with(self.record)
        self.setFocus()
        announce(self, f"{exercise.context} {self.prompt.sentence.accessibleName()}")

    def _show_prompt(self) -> None:
        self.live.reset()
        self._stage.setCurrentIndex(0)
        self._say(tr("Press Record and say the whole sentence."))

    def _show_count(self) -> None:
        assert self.session is not None
        self.progress.setMaximum(self.session.total)
        self.progress.setValue(self.session.position)
        self.count.setText(tr("{0} of {1}", self.session.position + 1, self.session.total))

    def _follow_recorder(self, state: str) -> None:
        if self.busy:
            self.record.cancel()  # one try at a time, or the second could end before the first is saved
            return
        for widget in (self.listen, self.next, self.open):
            widget.setEnabled(state == "idle")
        if state == "starting":
            self._desk.notify("")
            self._show_prompt()
            self._say(tr("Wait…"))
            self._lead_with(self.record)
            self.setFocus()
        elif state == "listening":
            self._say(tr("Speak now"), "correct")
        elif state == "idle":
            self._say(tr("Press Record and say the whole sentence."))

    def _start_early(self, recording: Recording) -> None:
        """Analyse at a pause. The verdict is then ready at the stop, and tells whether more is to come."""
        self._early, self.record.pause_s = None, _PAUSE_TO_THINK_S
        if not (self.session and self.session.current) or recording.duration_s > _LONGEST_EARLY_START_S:
            return

        def set_pause(analysis: Analysis) -> None:
            if self._early is early and analysis.words and analysis.words[-1].syllables:
                self.record.pause_s = _PAUSE_AT_END_S

        early = self._early = (
            recording,
            self._desk.engine.start(jobs.analyse, recording, self.session.current.text),
        )
        # A failure is reported when the recording stops.
        run_task(self, early[1], set_pause, failed=lambda _: None)

    def _tell(self, recording: Recording, analysis: Analysis, step: Step | StoreError) -> None:
        assert self.session is not None and self.session.current is not None
        self.busy = False
        if isinstance(step, StoreError):
            self._desk.warn(f"{tr('This try was not saved.')} {tr_message(step.message)}")
        self._show_count()
        self.result.show_result(analysis, recording, self.session.current.target)
        self.listen.follow_result()
        if analysis.status != "ok":
            self._stage.setCurrentIndex(0)
            self._say(self.result.message.text(), "unsure")
            announce(self, self.status.text())
            return
        self._stage.setCurrentIndex(1)
        if isinstance(step, Step):
            self.result.card.set_note(_what_next(step))
            self._lead_with(self.record if step.next == "again" else self.next)
        announce(self, self.result.card.accessibleName())

    def _fail(self, reason: str) -> None:
        self.busy = False
        self._stage.setCurrentIndex(0)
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
        if self.record.state != "idle":
            self.record.cancel()
        elif not self.busy:
            self.finished.emit()


def _what_next(step: Step) -> str:
    if step.next == "missed":
        return tr("We will practise this one again later.")
    if step.next == "again" and step.verdict == "wrong":
        return tr("Try once more. One miss does not count.")
    return tr("This does not count against you.") if step.verdict == "unsure" else ""
