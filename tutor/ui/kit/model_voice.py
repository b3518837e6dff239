"""Playing the model for a text: the teacher's own recording if there is one, otherwise the model voice."""

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.audio.recording import Recording
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.store.records import Exercise
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.voice_offer import offer_voice


def play_model(desk: Desk, owner: QWidget, exercise: Exercise, slow: bool = False) -> None:
    """Offers the download when there is nothing to play."""
    desk.stop_sound()
    installed, turn = desk.voice.installed, desk.player.turn

    def fetch() -> Recording | None:
        teachers = None if slow and installed else desk.store.teacher_model(exercise)
        return teachers or (Job(jobs.speak, exercise.text, slow)() if installed else None)

    def play(recording: Recording | None) -> None:
        # By now the learner may have started to record, played something else or left the page.
        if desk.player.turn != turn or not (isValid(owner) and owner.isVisible()):
            return
        if recording is None:
            offer_voice(desk, owner)
        else:
            desk.play(recording)

    run_task(desk, fetch, play, key="model")
