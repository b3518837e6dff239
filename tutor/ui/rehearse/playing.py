"""Playing a take, a speaker or the model voice from one stretch to the next."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from tutor.audio.recording import Recording
from tutor.engine.tasks import Job
from tutor.talks.stretches import Stretch
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.tasks import cancel_task, run_task

Fetch = Callable[[int], Job[Stretch | None]]  # from a word


class Playing(QObject):
    changed = Signal()
    reached = Signal(object)  # a word; None at the end

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.is_on = False
        self._desk = desk
        self._fetch: Fetch | None = None
        self._end = 0
        self._now: Stretch | None = None
        self._ready: list[Stretch | None] = []  # the next, made while this one plays
        desk.player.moved.connect(self._follow)
        desk.player.ended.connect(self._play_next)

    def start(self, fetch: Fetch, first: int, end: int) -> None:
        """It goes on until a stretch reaches the word `end`."""
        self.stop()
        self._desk.stop_sound()
        self.is_on, self._fetch, self._end = True, fetch, end
        self._prepare(first)
        self.changed.emit()

    def stop(self) -> None:
        if self.is_on:
            self.is_on, self._now, self._ready = False, None, []
            cancel_task(self, "stretch")
            self._desk.stop_sound()
            self.reached.emit(None)
            self.changed.emit()

    def _prepare(self, word: int) -> None:
        def take(stretch: Stretch | None) -> None:
            self._ready.append(stretch)
            if self._now is None:
                self._play_next()

        if self._fetch is not None and word < self._end:
            run_task(self, self._fetch(word), take, self._fail, key="stretch")
        else:
            take(None)

    def _play_next(self) -> None:
        self._now = None
        if not self._ready:
            return
        stretch = self._now = self._ready.pop()
        if stretch is None:
            self.stop()
        else:
            self._desk.play(stretch.recording)
            self._prepare(stretch.next_word)

    def _follow(self, recording: Recording, position_s: float | None) -> None:
        if self._now is not None and recording is self._now.recording and position_s is not None:
            starts_s = self._now.starts_s
            self.reached.emit(max((one for one in starts_s if one[0] <= position_s), default=starts_s[0])[1])

    def _fail(self, reason: str) -> None:
        self.stop()
        self._desk.warn(reason)
