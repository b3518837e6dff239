"""The Record button: it listens, shows the level, and stops by itself when the speaker has finished."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent

from tutor.audio.microphone import Microphone
from tutor.audio.recording import Recording
from tutor.audio.take import Take
from tutor.errors import TutorError
from tutor.ui.kit.buttons import Button, restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.theme import colours, faded

State = Literal["idle", "starting", "listening"]

_PRE_ROLL_S = 0.12  # recorded before the learner is told to speak
_TAIL_S = 0.45  # kept after the last vowel, for the consonants that follow it
_TAIL_AFTER_STOP_S = 0.2  # people press Stop while the last sound is still on its way
_PATIENCE_S = 8.0  # for someone to start speaking
_DOUBLE_PRESS_S = 0.5


def level_of(take: Take) -> float:
    """From 0 to 1, for a meter."""
    return min(max(1 + float(take.levels_db[-4:].max(initial=-100)) / 60, 0.0), 1.0)


class RecordButton(Button):
    state_changed = Signal(str)
    grew = Signal(object)  # the Take, as samples arrive
    # The Recording that `recorded` will bring if no more is said. Work on it can start before the stop.
    paused = Signal(object)
    recorded = Signal(object)

    def __init__(self, desk: Desk, text: str = "", key: str = "") -> None:
        super().__init__(text or tr("Record"), self.toggle, "mic", "primary", key)
        self.state: State = "idle"
        self.pause_s = 1.2  # the silence that ends a recording
        self._desk = desk
        self._idle_text = self.text()
        self._microphone: Microphone | None = None
        self._take: Take | None = None
        self._candidate: Recording | None = None
        self._stop_at_s: float | None = None
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._drain)
        self.setMinimumWidth(self.sizeHint().width() + 30)

    def toggle(self) -> None:
        take = self._take
        if self.state == "idle":
            self._desk.stop_sound()
            self._microphone = Microphone(self._desk.setting("input_device"))
            self._timer.start()
            self._enter("starting")
        elif take is None or (take.speech_end_s is None and take.duration_s < _DOUBLE_PRESS_S):
            self.cancel()
        elif self._candidate is not None:
            self._finish()
        elif self._stop_at_s is None:
            self._stop_at_s = take.duration_s + _TAIL_AFTER_STOP_S

    def cancel(self) -> None:
        if self._microphone is not None:
            self._timer.stop()
            self._microphone.close()
            self._microphone = self._take = self._candidate = self._stop_at_s = None
            self._enter("idle")

    def hideEvent(self, event: QHideEvent) -> None:
        # The microphone is never open where nobody can see that it is.
        self.cancel()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._take is not None:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(colours().on_accent, 0.8))
                meter = QRectF(10, self.height() - 7, (self.width() - 20) * level_of(self._take), 3)
                painter.drawRoundedRect(meter, 1.5, 1.5)

    def _enter(self, state: State) -> None:
        self.state = state
        self.icon_name = "mic" if state == "idle" else "square"
        self.setText({"idle": self._idle_text, "starting": tr("Wait…"), "listening": tr("Stop")}[state])
        restyle(self, role="live" if state == "listening" else "primary")
        self.state_changed.emit(state)

    def _drain(self) -> None:
        assert self._microphone is not None
        try:
            blocks = self._microphone.read()
        except TutorError as error:
            self._desk.warn(tr_message(error.message))
            # What was said in full before the microphone went is still worth a verdict.
            if self._candidate is not None:
                self._finish()
            self.cancel()
            return
        if not blocks:
            return
        take = self._take = self._take or Take(self._microphone.rate_hz)
        take.add(blocks)
        if self.state == "starting" and take.duration_s >= _PRE_ROLL_S:
            self._enter("listening")
        self.grew.emit(take)
        self.update()
        silence_s = take.duration_s - (take.speech_end_s or 0.0)
        if take.speech_end_s is None or silence_s < _TAIL_S:
            self._candidate = None
        elif self._candidate is None or self._candidate.duration_s < take.speech_end_s + _TAIL_S / 2:
            self._candidate = take.recording()
            self.paused.emit(self._candidate)
        stopped = self._stop_at_s is not None and take.duration_s >= self._stop_at_s
        if stopped or take.is_full or silence_s >= (self.pause_s if take.speech_end_s else _PATIENCE_S):
            self._finish()

    def _finish(self) -> None:
        take, candidate = self._take, self._candidate
        assert take is not None
        self.cancel()
        if take.is_digital_silence:
            self._desk.warn(
                tr(
                    "The microphone gives no sound. Check that it is not muted, and allow Stress Tutor "
                    "to use it in your computer's privacy settings, under Microphone."
                )
            )
        else:
            self.recorded.emit(candidate or take.recording())
