"""What every page is given: the store, the learner, sound, the engine, and a line to the window."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from tutor.audio.recording import Recording
from tutor.engine.worker import Engine
from tutor.store.records import Accent, Exercise, Learner
from tutor.store.store import Store
from tutor.ui.kit.i18n import tr_text
from tutor.ui.kit.player import Player
from tutor.ui.kit.tasks import run_task, runner
from tutor.ui.kit.voice_download import VoiceDownload

if TYPE_CHECKING:
    from tutor.practice.lessons import Lesson
    from tutor.practice.session import Session

_SETTINGS = ("language", "theme", "input_device", "output_device", "accent", "other view")


class Desk(QObject):
    notified = Signal(str, bool)
    practice_requested = Signal(object, object)
    rehearsal_requested = Signal(str)
    page_requested = Signal(str)
    learner_changed = Signal()
    setting_changed = Signal(str)

    def __init__(self, store: Store, engine: Engine) -> None:
        super().__init__()
        self.store = store
        self.engine = runner().route.engine = engine
        self.learner: Learner | None = None
        self._lessons: tuple[Lesson, ...] = ()
        self.voice = VoiceDownload(self)
        self.player = Player(self)
        self.player.failed.connect(self.warn)
        runner().failed.connect(self.warn)
        self._settings: dict[str, Any] = {key: store.setting(key, "") for key in _SETTINGS}
        self._want_voice()

    @property
    def learner_id(self) -> str:
        """For pages that are shown only to a learner."""
        assert self.learner is not None
        return self.learner.id

    def lessons(self) -> tuple[Lesson, ...]:
        """Read once, on first use: not for the window's thread."""
        from tutor.practice.lessons import load_lessons

        self._lessons = self._lessons or load_lessons()
        return self._lessons

    def rule_of(self, lesson_id: str) -> str:
        rule = next((lesson.rule for lesson in self._lessons if lesson.id == lesson_id), "")
        return "\n".join(map(tr_text, rule.splitlines()))

    def choose_learner(self, learner: Learner | None) -> None:
        self.learner = learner
        self.learner_changed.emit()

    def setting(self, key: str) -> str:
        return str(self._settings[key])

    def set_setting(self, key: str, value: str) -> None:
        self._settings[key] = value
        run_task(self, lambda: self.store.set_setting(key, self._settings[key]))
        self._want_voice()
        self.setting_changed.emit(key)

    def _want_voice(self) -> None:
        self.voice.want("gb" if self.accent == "gb" else "us")

    @property
    def accent(self) -> Accent:
        accent: Accent = self._settings["accent"] or "any"
        return accent

    def accented(self, exercise: Exercise) -> Exercise:
        """In the accent of the setting, unless the teacher has chosen one."""
        return replace(exercise, accent=self.accent) if exercise.accent == "any" else exercise

    @property
    def shows_details(self) -> bool:
        """A learner starts with the simple view and a teacher with the whole plot. Each may change."""
        return (self.learner is None) != (self._viewer in self.setting("other view").split())

    def toggle_details(self) -> None:
        self.set_setting("other view", " ".join(set(self.setting("other view").split()) ^ {self._viewer}))

    @property
    def _viewer(self) -> str:
        return self.learner.id if self.learner else "teacher"

    def play(self, recording: Recording, start_s: float = 0.0, end_s: float | None = None) -> None:
        self.player.play(recording, start_s, end_s, self.setting("output_device"))

    def play_speech(self, recording: Recording, start_s: float, end_s: float) -> None:
        """The speech and a breath on each side: nobody wants to hear again how long they waited."""
        self.play(recording, start_s - 0.2, end_s + 0.3)

    def stop_sound(self) -> None:
        self.player.stop()

    def notify(self, text: str, error: bool = False) -> None:
        """Show a message, or with no text take the last one away."""
        self.notified.emit(text, error)

    def warn(self, text: str) -> None:
        self.notify(text, error=True)

    def practise(self, session: Session, recording: Recording | None = None) -> None:
        """Run a session on the practice page. A `recording` is taken as its first attempt."""
        self.practice_requested.emit(session, recording)

    def rehearse(self, text: str) -> None:
        """Offer a text as a new talk, on the Rehearse page."""
        self.rehearsal_requested.emit(text)

    def go_to(self, page: str) -> None:
        self.page_requested.emit(page)
