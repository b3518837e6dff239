"""The window's one loudspeaker: a new sound replaces the old."""

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio.playback import Playback
from tutor.audio.recording import Recording
from tutor.errors import TutorError
from tutor.ui.kit.i18n import tr_message


class Player(QObject):
    moved = Signal(object, object)  # the Recording, and the second being heard or None at the end
    started = Signal()
    ended = Signal()  # by itself, not by being stopped
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.recording: Recording | None = None
        self.turn = 0  # changes whenever sound is started or stopped
        self._playback: Playback | None = None
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._follow)

    def play(self, recording: Recording, start_s: float, end_s: float | None, device_key: str) -> None:
        self.stop()
        self.recording = recording
        self._playback = Playback(recording, start_s, end_s, device_key)
        self._timer.start()
        self.started.emit()

    def stop(self) -> None:
        self.turn += 1
        if self._playback is not None:
            self._timer.stop()
            self._playback.close()
            ended, self.recording, self._playback = self.recording, None, None
            self.moved.emit(ended, None)

    def _follow(self) -> None:
        assert self._playback is not None
        try:
            position_s = self._playback.position_s()
        except TutorError as error:
            position_s = None
            self.failed.emit(tr_message(error.message))
        if position_s is None:
            self.stop()
            self.ended.emit()
        else:
            self.moved.emit(self.recording, position_s)
