"""The pictures of the teacher's guide. Each student is the model voice, reading a voice memo."""

import random
import subprocess
import tempfile
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtGui import QImage

from tutor.audio.cutting import in_turn
from tutor.audio.files import write_audio
from tutor.classroom.assignments import save_assignment
from tutor.classroom.collecting import collect
from tutor.classroom.items import token_of, with_tag
from tutor.classroom.rosters import Listed, enrol
from tutor.classroom.wordlist import parse_word_list
from tutor.engine import jobs
from tutor.store.records import Assignment, new_id
from tutor.ui.teacher.class_page import GRADEBOOK, WORK
from tutor.ui.teacher.pdf import write_pdf

WEEKS = (
    "umbrella cinema tomato holiday computer animal",
    "remember family potato yesterday September calendar",
    "banana hospital volcano energy develop industry delicious elephant",
)
STUDENTS = [f"Student {letter}" for letter in "ABCDEFGH"]


def teach(desk, folder):
    chance, lines = random.Random(2), {}
    enrol(desk.store, "7B", [Listed(name) for name in STUDENTS])
    for number, words in enumerate(WEEKS, 1):
        items = tuple(parse_word_list(words.replace(" ", "\n")).items)
        due = date.today() - timedelta(weeks=len(WEEKS) - number, days=1)
        week = save_assignment(desk.store, Assignment(new_id(), f"Week {number}", 0, items, "7B", due=due))
        memos = [folder / f"{name} {number}.wav" for name in chance.sample(STUDENTS, len(STUDENTS) - 1)]
        for memo in memos:
            said = [misstressed(x) if chance.random() < 0.5 - number / 10 else x.text for x in items]
            lines |= {text: desk.engine.call(jobs.speak, text) for text in said if text not in lines}
            write_audio(memo, in_turn([lines[text] for text in said]))
        collect(desk.store, memos, week, run=desk.engine.call)


def misstressed(item):
    return with_tag(item, "1" if token_of(item).accepted[0].primaries[0] else "2").text


def take(window, shoot):
    with tempfile.TemporaryDirectory() as folder:
        teach(window.desk, Path(folder))
    window.show_page("teacher")
    page = window.page("teacher")
    page.gate.opened.emit()
    shoot("teacher-class")
    page.classes.tabs.setCurrentIndex(GRADEBOOK)
    shoot("teacher-gradebook")
    page.classes.tabs.setCurrentIndex(WORK)
    shoot.settle()
    with tempfile.TemporaryDirectory() as folder:
        write_pdf(window.desk.store, [(page.classes.view, None)], Path(folder, "class.pdf"))
        top_half = ["-png", "-singlefile", "-r", "100", "-H", "620"]
        subprocess.run(["pdftoppm", *top_half, "class.pdf", "page"], cwd=folder, check=True)
        shoot("teacher-pdf", QImage(str(Path(folder, "page.png"))))
    front = page.classes.work.present()
    front.showNormal()
    front.resize(window.size())
    shoot.settle()
    shoot.settle()
    shoot("teacher-front", front.grab().toImage())
    front.close()
    page.classes.work.review.click()
    shoot("teacher-review")
    page.review.closed.emit()
    page.classes.edit_requested.emit(None, False)
    shoot.settle()
    page.editor.title.setText("Week 4")
    page.editor.words.setPlainText("photograph\npermit\n*Mary* bought the car.\nIs it raining{rise}?")
    page.editor.add_typed()
    shoot("teacher-editor")
