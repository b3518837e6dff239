"""Yours, corrected, model and slow: one key each. It also lays the model's pitch over the plot."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from tutor.audio.recording import Samples
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.store.records import Exercise
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.model_voice import play_model
from tutor.ui.kit.tasks import cancel_task, run_task
from tutor.ui.kit.widgets import button, row

_LONGEST_PREPARED = 200  # characters; a longer text's model takes seconds, and is seldom played


class ListenBar(QWidget):
    model_played = Signal()

    def __init__(self, desk: Desk, view: ResultView) -> None:
        super().__init__()
        self._desk, self._view = desk, view
        self._exercise = Exercise("")
        self._corrected: jobs.Corrected | None = None
        self._model_hz: Samples | None = None
        self.yours = button(tr("Yours"), view.play, "play", key="Y")
        self.corrected = button(tr("Corrected"), self._play_corrected, "wand-sparkles", key="C")
        self.corrected.setToolTip(tr("Hear your own voice with the mistake put right."))
        self.model = button(tr("Model"), self._play_model, "volume-2", key="M")
        self.slow = button(tr("Slow"), lambda: self._play_model(slow=True), "snail", key="S")
        self.overlay = button(tr("Model's pitch"), self._show_overlay, role="quiet", key="P")
        self.overlay.setCheckable(True)
        self.overlay.setChecked(True)
        # No work is spent on an exercise that is skipped straight away.
        self._reading = QTimer(self, singleShot=True, interval=200)
        self._reading.timeout.connect(self._prepare_model)
        self._painting = QTimer(self, singleShot=True)
        self._painting.timeout.connect(self._prepare_comparisons)
        view.tools.insertWidget(0, self.overlay)
        view.details_changed.connect(self._offer_overlay)
        self.setLayout(row(self.yours, self.corrected, self.model, self.slow, spacing=6))

    def set_exercise(self, exercise: Exercise) -> None:
        self._exercise = self._desk.accented(exercise)
        self._forget()
        self.yours.setEnabled(False)
        self._reading.start()

    def follow_result(self) -> None:
        """Prepare what goes with the attempt that the view now shows."""
        self._forget()
        recording = self._view.recording
        self.yours.setEnabled(recording is not None)
        if recording is not None:
            # Sending a long analysis to the engine holds the interpreter's lock, so its verdict is painted
            # first: a millisecond's wait for each second of sound.
            self._painting.start(round(recording.duration_s))

    def _prepare_comparisons(self) -> None:
        desk, analysis, recording = self._desk, self._view.analysis, self._view.recording
        finding, exercise = self._view.finding, self._exercise
        if analysis is None or finding is None:
            return
        if finding.verdict in ("wrong", "unsure"):
            job = Job(jobs.corrected, recording, analysis, finding)
            run_task(self, job, self._keep_corrected, key="corrected")

        def model_pitch_hz() -> Samples | None:
            teachers = desk.store.teacher_model(exercise)
            has_model = teachers is not None or desk.voice.installed
            return Job(jobs.model_pitch_hz, analysis, exercise.accent, teachers)() if has_model else None

        if len(exercise.text) < _LONGEST_PREPARED:
            run_task(self, model_pitch_hz, self._keep_overlay, key="overlay")

    def _prepare_model(self) -> None:
        """While the learner reads the prompt. The engine keeps the result, so Model answers at once."""
        if self._desk.voice.installed and len(self._exercise.text) < _LONGEST_PREPARED:
            # A failure is reported if the model is asked for.
            job = Job(jobs.prepare_model, self._exercise.text, self._exercise.accent)
            run_task(self, job, failed=lambda _: None, key="model")

    def _forget(self) -> None:
        self._painting.stop()
        cancel_task(self, "corrected")
        cancel_task(self, "overlay")
        self._corrected = self._model_hz = None
        self.corrected.setEnabled(False)
        self.overlay.hide()

    def _keep_corrected(self, corrected: jobs.Corrected) -> None:
        self._corrected = corrected
        self.corrected.setEnabled(corrected.recording is not None)
        self.corrected.setAccessibleDescription(tr_message(corrected.notes))
        if corrected.recording is None:
            self._explain()

    def _play_corrected(self) -> None:
        if self._corrected is not None and self._corrected.recording is not None:
            self._desk.play_speech(self._corrected.recording, *self._corrected.speech_s)
            self._explain()

    def _explain(self) -> None:
        if self._corrected is not None and self._corrected.notes:
            self._desk.notify(tr_message(self._corrected.notes[:2]))

    def _play_model(self, slow: bool = False) -> None:
        self.model_played.emit()
        play_model(self._desk, self, self._exercise, slow)

    def _keep_overlay(self, f0_hz: Samples | None) -> None:
        if f0_hz is not None and f0_hz.any():
            self._model_hz = f0_hz
            self._offer_overlay()

    def _offer_overlay(self) -> None:
        self.overlay.setVisible(self._model_hz is not None and self._view.figure.detailed)
        self._show_overlay()

    def _show_overlay(self) -> None:
        if self._model_hz is not None:
            figure = self._view.figure
            figure.set_model(self._model_hz if self.overlay.isChecked() or not figure.detailed else ())
