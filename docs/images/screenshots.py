"""Make the pictures of the learner's guide: `xvfb-run -a python docs/images/screenshots.py VOICE_FOLDER`.

VOICE_FOLDER holds the model voice; it is `voice` in the data folder. The voice plays the learner, and every
verdict shown is a real analysis.
"""

import os
import random
import shutil
import sys
import tempfile
import time
from contextlib import closing
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from tutor.audio.files import read_audio
from tutor.engine import jobs
from tutor.engine.worker import Engine
from tutor.practice.lessons import course_order
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.ui.kit.resources import asset
from tutor.ui.kit.tasks import runner
from tutor.ui.learner.example import EXAMPLE
from tutor.ui.shell.app import open_window

DAYS = 7


def settle():
    while True:
        loop = QEventLoop()
        QTimer.singleShot(150, loop.quit)
        loop.exec()
        if not runner().tasks:
            return


def shoot(window, name):
    settle()
    window.notice.hide()
    window.grab().toImage().save(str(Path(__file__).with_name(f"{name}.png")), quality=0)


def misstressed(desk, exercise):
    """The exercise's text with its word marked for a neighbouring syllable."""
    words = exercise.text.split()
    token = desk.engine.call(jobs.tokens, exercise.text)[exercise.target]
    wrong = 1 if token.accepted[0].primaries[0] else 2
    words[exercise.target] = words[exercise.target].replace(token.text, f"*{token.text}{{{wrong}}}*")
    return " ".join(words)


def practise_for_a_week(desk):
    chance = random.Random(1)
    words = (e for e in course_order(desk.lessons()) if e.target is not None and "{" not in e.text)
    pool = list(islice(words, 21))
    for day in range(DAYS):
        at = time.time() - (DAYS - day) * 86_400
        exercises = chance.sample(pool, 7)
        session = Session(desk.store, desk.learner_id, exercises, clock=lambda at=at: at)
        for place, exercise in enumerate(exercises):
            texts = [misstressed(desk, exercise)] * 2 if place < 4 - day // 2 else []
            for text in [*texts, exercise.text]:
                recording = desk.engine.call(jobs.speak, text)
                session.record(recording, desk.engine.call(jobs.analyse, recording, exercise.text), exercise)


def main():
    _app = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["STRESS_TUTOR_HOME"] = home
        shutil.copytree(sys.argv[1], Path(home, "voice"))
        with Store() as store, closing(Engine()) as engine:
            store.add_learner("Learner")
            store.set_setting("theme", "light")
            window = open_window(store, engine)
            window.resize(1200, 720)
            desk = window.desk
            practise_for_a_week(desk)
            for page in ("progress", "today"):
                window.show_page(page)
                shoot(window, page)

            def practise(exercise, recording, title):
                desk.practise(
                    Session(store, desk.learner_id, [EXAMPLE] * 3 + [exercise] + [EXAMPLE] * 8, title)
                )
                for _ in range(3):
                    window.page("practice").advance()
                window.page("practice").attempt(recording)

            practise(EXAMPLE, read_audio(asset("examples", "hospital-wrong.flac")), "Today's practice")
            shoot(window, "practice")
            desk.set_setting("theme", "dark")
            desk.set_setting("language", "zh_CN")
            answer = Exercise("*Mary* bought the car.", context="Who bought the car?")
            practise(answer, engine.call(jobs.speak, "Mary bought the *car*."), "Answer the question")
            shoot(window, "focus")
            runner().finish()


if __name__ == "__main__":
    main()
