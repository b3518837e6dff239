"""The Record button: the face of a `Capture`, with a level meter."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent

from tutor.audio.microphone import Microphone
from tutor.audio.take import Take
from tutor.practice.capture import Capture, State
from tutor.ui.kit.buttons import Button, restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.theme import faded


def level_of(take: Take) -> float:
    """From 0 to 1, for a meter."""
    return min(max(1 + float(take.levels_db[-4:].max(initial=-100)) / 60, 0.0), 1.0)


class RecordButton(Button):
    state_changed = Signal(str)
    grew = Signal(object)  # the Take, as samples arrive
    recorded = Signal(object)

    def __init__(self, desk: Desk, text: str = "", key: str = "") -> None:
        super().__init__(text or tr("Record"), self.toggle, "mic", "primary", key)
        self.capture = Capture(self._open_microphone)
        self._desk = desk
        self._idle_text = self.text()
        self._timer = QTimer(self, interval=20)
        self._timer.timeout.connect(self._drain)
        self.capture.state_changed.connect(self._enter)
        self.capture.grew.connect(self.grew.emit)
        self.capture.recorded.connect(self.recorded.emit)
        self.capture.failed.connect(lambda message: desk.warn(tr_message(message)))
        desk.player.started.connect(self.stop_lingering)

    @property
    def state(self) -> State:
        return self.capture.state

    def toggle(self) -> None:
        self.capture.toggle()

    def cancel(self) -> None:
        self.capture.cancel()

    def stop_lingering(self) -> None:
        if self.state == "lingering":
            self.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self.setMinimumWidth(self.sizeHint().width())  # so that it stays still as its text changes

    def hideEvent(self, event: QHideEvent) -> None:
        # The microphone is never open where nobody can see that it is.
        self.cancel()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (take := self.capture.take) is not None:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(self._ink(), 0.8))
                meter = QRectF(10, self.height() - 7, (self.width() - 20) * level_of(take), 3)
                painter.drawRoundedRect(meter, 1.5, 1.5)

    def _open_microphone(self) -> Microphone:
        self._desk.stop_sound()
        self._timer.start()
        return Microphone(self._desk.setting("input_device"))

    def _enter(self, state: State) -> None:
        if state == "idle":
            self._timer.stop()
        self.icon_name = "mic" if state in ("idle", "lingering") else "square"
        self.setText({"starting": tr("Wait…"), "listening": tr("Stop")}.get(state, self._idle_text))
        if state in ("starting", "listening") or self.property("role") == "live":
            restyle(self, role="live" if state == "listening" else "primary")
        self.state_changed.emit(state)

    def _drain(self) -> None:
        self.capture.poll()
        self.update()
