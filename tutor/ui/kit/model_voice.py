"""Playing the model for a text: the teacher's own recording if there is one, otherwise the model voice."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.audio.cutting import in_turn
from tutor.audio.recording import Recording
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.store.records import Exercise
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.voice_offer import offer_voice


def play_model(desk: Desk, owner: QWidget, exercise: Exercise, slow: bool = False) -> None:
    """Offers the download when there is nothing to play."""
    installed, accent = desk.voice.installed, desk.accented(exercise).accent

    def fetch() -> Recording | None:
        teachers = None if slow and installed else desk.store.teacher_model(exercise)
        return teachers or (Job(jobs.speak, exercise.text, slow, accent)() if installed else None)

    play_when_ready(desk, owner, fetch)


def play_model_words(
    desk: Desk, owner: QWidget, exercise: Exercise, words: tuple[int, int], after: Recording | None = None
) -> None:
    """Some of the model's words, perhaps straight after the learner's own."""
    installed, accent = desk.voice.installed, desk.accented(exercise).accent

    def fetch() -> Recording | None:
        teachers = desk.store.teacher_model(exercise)
        if teachers is None and not installed:
            return None
        model = Job(jobs.model_words, exercise.text, accent, teachers, words)()
        return model if after is None else in_turn([after, model])

    play_when_ready(desk, owner, fetch)


def play_when_ready(desk: Desk, owner: QWidget, fetch: Callable[[], Recording | None]) -> None:
    """`fetch` runs in the background, and gives None if it needs the model voice."""
    desk.stop_sound()
    turn = desk.player.turn

    def play(recording: Recording | None) -> None:
        # By now the learner may have started to record, played something else or left the page.
        if desk.player.turn != turn or not (isValid(owner) and owner.isVisible()):
            return
        if recording is None:
            offer_voice(desk, owner)
        else:
            desk.play(recording)

    run_task(desk, fetch, play, key="model")
