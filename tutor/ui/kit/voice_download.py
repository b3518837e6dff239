"""The model voice's download, which goes on whichever page is shown."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tutor.engine.tasks import Task
from tutor.ui.kit.tasks import run_task
from tutor.voice.voice_files import download_voice, voice_installed


class VoiceDownload(QObject):
    changed = Signal()
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.accent = "us"  # of the voice that is wanted
        self.percent = 0
        self.problem = ""
        self._task: Task | None = None

    @property
    def installed(self) -> bool:
        """Whether there is a voice to speak with, if not the one that is wanted."""
        return voice_installed() or not self.missing

    @property
    def missing(self) -> bool:
        return not voice_installed(self.accent)

    def want(self, accent: str) -> None:
        if accent != self.accent:
            self.accent = accent
            self.cancel()

    @property
    def running(self) -> bool:
        return self._task is not None

    def start(self) -> None:
        self.percent, self.problem = 0, ""
        download = partial(download_voice, accent=self.accent)
        self._task = run_task(self, download, self._arrive, self._end, self._advance, key="download")
        self.changed.emit()

    def cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._end("")

    def _advance(self, done: int, total: int) -> None:
        self.percent = 100 * done // total
        self.changed.emit()

    def _arrive(self, _path: object) -> None:
        self._end("")
        self.arrived.emit()

    def _end(self, problem: str) -> None:
        self._task, self.problem = None, problem
        self.changed.emit()
