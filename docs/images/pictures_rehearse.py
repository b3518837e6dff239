"""The picture of docs/rehearse.md."""

from tutor.audio.files import write_audio
from tutor.engine import jobs

TALK = """Good morning, everyone. Last year our hospital tried a simple experiment.

We asked each patient one question before they went home: what would you change? Most of them did not mention
the food, or the parking. They wanted to sleep. So we dimmed the lights, moved the night rounds, and gave the
hospital trolleys softer wheels.

Did it work? Our patients now go home a day sooner, and I would like to show you why."""
MISTAKES = {
    "hospital": "hospital{2}",
    "experiment": "experiment{3}",
    "the night": "the, night",
    "question": "question{2}",
}


def take(window, shoot):
    desk, said = window.desk, TALK
    for right, wrong in MISTAKES.items():
        said = said.replace(right, wrong)
    path = desk.store.folder / "take.wav"
    write_audio(path, desk.engine.call(jobs.speak, said))
    desk.rehearse(TALK)
    page = window.page("rehearse")
    page.editor.name.setText("Quiet nights")
    page.editor.save.click()
    shoot.settle()
    page.open_file(path)
    shoot("rehearse")
