"""The pictures of the README and the learner's guide."""

import random
import re
import time
from itertools import islice

from tutor.audio.files import read_audio
from tutor.engine import jobs
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.ui.kit.resources import asset
from tutor.ui.learner.example import EXAMPLE

DAYS = 7


def misstressed(desk, exercise):
    """The exercise's text with its word marked for a neighbouring syllable."""
    words = exercise.text.split()
    token = desk.engine.call(jobs.tokens, exercise.text)[exercise.target]
    wrong = 1 if token.accepted[0].primaries[0] else 2
    words[exercise.target] = words[exercise.target].replace(token.text, f"*{token.text}{{{wrong}}}*")
    return " ".join(words)


def practise_for_a_week(desk):
    chance = random.Random(1)
    course = [exercise for lesson in desk.lessons() for exercise in lesson.exercises]
    words = (e for e in course if e.skills[:1] == ("stress",) and e.target is not None and "{" not in e.text)
    pool = list(islice(words, 21))
    for day in range(DAYS):
        at = time.time() - (DAYS - day) * 86_400
        exercises = chance.sample(pool, 7)
        session = Session(desk.store, desk.learner_id, exercises, clock=lambda at=at: at)
        for place, exercise in enumerate(exercises):
            texts = [misstressed(desk, exercise)] * 2 if place < 4 - day // 2 else [exercise.text]
            for text in texts:
                recording = desk.engine.call(jobs.speak, text)
                session.record(recording, desk.engine.call(jobs.analyse, recording, exercise.text), exercise)


def read_placement(desk, page):
    """As a learner who says “s” for “th” would."""
    while exercise := page.session.current:
        recording = desk.engine.call(jobs.speak, re.sub(r"\b[Tt]h(?=[ir]|ank)", "s", exercise.text))
        page.session.record(recording, desk.engine.call(jobs.analyse, recording, exercise.text))
        page.advance()


def take(window, shoot):
    desk = window.desk

    def practise(exercise, recording):
        exercises = [EXAMPLE] * 3 + [exercise] + [EXAMPLE] * 8
        desk.practise(Session(desk.store, desk.learner_id, exercises, "Today's practice"))
        for _ in range(3):
            window.page("practice").advance()
        window.page("practice").attempt(recording)

    window.page("today").placement.click()
    read_placement(desk, window.page("practice"))
    shoot("profile")
    practise_for_a_week(desk)
    for page in ("progress", "listening", "today"):
        window.show_page(page)
        shoot(page)
    practise(EXAMPLE, read_audio(asset("examples", "hospital-wrong.flac")))
    shoot("practice")
    window.page("practice").result.details.click()
    shoot("details")
    window.page("practice").result.details.click()
    ship = Exercise("Look at the big ship.", 4, "ship", skills=("sounds",), expected=("IH",))
    practise(ship, desk.engine.call(jobs.speak, "Look at the big sheep."))
    shoot("sounds")
    desk.set_setting("theme", "dark")
    question = Exercise("You're going home{rise}?", context="You are surprised.", skills=("tunes",))
    practise(question, desk.engine.call(jobs.speak, "You're going home{fall}."))
    shoot("tunes")
