"""A small term in the real window, with real recordings."""

import csv
import zipfile
from datetime import date

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit

from tests.signals import example_path
from tests.store.made import result
from tests.ui.screens import SIZES, faults, is_in_view
from tutor.audio.files import read_audio
from tutor.classroom.gradebook import gradebook
from tutor.classroom.homework import hand_in, homework
from tutor.classroom.intake import import_files
from tutor.classroom.items import KINDS
from tutor.classroom.rosters import rosters
from tutor.practice.session import Session
from tutor.store.bundle import open_bundle
from tutor.ui.kit import dialogs
from tutor.ui.teacher import managing
from tutor.ui.teacher.class_page import GRADEBOOK, STUDENTS, WORK
from tutor.ui.teacher.gradebook_table import FIRST_ASSIGNMENT, TOTAL

LISTS = {
    "7A": "Name,ID,Email\nAna López,1001,ana@example.org\nLi Wei,1002,li@example.org\nBo,1003,\nCy,1004,",
    "7B": "Name,ID,Email\nLi Wei,2001,wei@example.org",
}


class Teacher:
    def __init__(self, window, settle, out, home, monkeypatch):
        self.window, self.settle, self.out, self.home, self.patch = window, settle, out, home, monkeypatch
        window.show_page("teacher")
        self.page, self.store = window.page("teacher"), window.desk.store
        self.page.gate.opened.emit()
        self.classes = self.page.classes
        settle()

    def do(self, action, *arguments):
        done = action(*arguments)
        self.settle()
        return done

    @property
    def form(self):
        return QApplication.activeModalWidget()

    def answer(self, typed=None, chosen=None):
        if typed is not None:
            self.form.findChild(QLineEdit).setText(typed)
        if chosen:
            self.form.findChild(QComboBox).setCurrentText(chosen)
        self.do(self.form.submit)

    def pick(self, path):
        self.patch.setattr(dialogs, "choose_file", lambda *_: path)

    def show(self, tab, class_name):
        self.do(self.classes.tabs.setCurrentIndex, tab)
        chooser = self.classes.class_chooser
        self.do(chooser.setCurrentIndex, chooser.findData(class_name))

    def start_class(self, name):
        self.do(self.classes.managing.add)
        self.answer(name)
        self.show(STUDENTS, name)
        (self.out / "list.csv").write_text(LISTS[name], encoding="utf-8")
        self.pick(self.out / "list.csv")
        self.do(self.classes.students.import_list)
        self.do(self.classes.edit_requested.emit, None, False)
        editor = self.page.editor
        editor.title.setText("Week 1")
        editor.has_due.setChecked(True)
        editor.due.setDate(QDate(2020, 1, 2))
        editor.words.setPlainText("I said hospital five times.")
        self.do(editor.save, True)

    def homework_of(self, name, class_name, said, day):
        """Whatever was said, the hand-in claims that it was right."""
        pupil = self.home.add_learner(name)
        import_files(self.home, [self.out / f"Week 1 - {class_name}.stwork"], learner_id=pupil.id)
        week = next(
            x.assignment for x in homework(self.home, pupil.id) if x.assignment.class_name == class_name
        )
        at = 1_577_880_000.0 + (day - 1) * 86_400
        session = Session(self.home, pupil.id, week.exercises, assignment_id=week.id, clock=lambda: at)
        session.record(read_audio(example_path(said)), result(week.exercises[0].text, "correct"))
        hand_in(self.home, pupil.id, [session.sitting.id], self.out / f"{pupil.id}.sthandin")
        return self.out / f"{pupil.id}.sthandin"

    def marks(self, class_name):
        self.show(GRADEBOOK, class_name)
        return {
            x.name: (x.entries[0].state, x.share, x.entries[0].late)
            for x in self.classes.gradebook.table.lines
        }


@pytest.fixture
def term(window, settle, out, other_store, monkeypatch):
    teacher = Teacher(window, settle, out, other_store, monkeypatch)
    teacher.start_class("7B")
    teacher.start_class("7A")
    with zipfile.ZipFile(out / "platform.zip", "w") as archive:
        for place, file in {
            "Li Wei_7_assignsubmission_file_/work.sthandin": teacher.homework_of("Li Wei", "7A", "wrong", 1),
            "Ana López_8_assignsubmission_file_/a.sthandin": teacher.homework_of(
                "Anna Lopes", "7A", "right", 9
            ),
            "Bo_9_assignsubmission_file_/Recording.flac": example_path("right"),
            "New Recording 2.flac": example_path("wrong"),
        }.items():
            archive.write(file, place)
        archive.writestr("Cy_3_assignsubmission_file_/cut short.m4a", b"\0" * 99)
    teacher.do(window.open_files, [out / "platform.zip"])
    return teacher


def test_a_small_term_loses_nothing_and_keeps_pupils_apart(term, out, desk, monkeypatch):
    classes = term.classes
    (owner,) = term.form.owners
    owner.setCurrentText("Cy")
    term.answer()
    assert desk.notices[-1] == "Files imported: 4. Already here: 0. Refused: 1."
    assert "cut short.m4a was not imported" in classes.importer.text.toPlainText()
    term.do(term.window.open_files, [term.homework_of("Li Wei", "7B", "right", 1)])

    term.show(STUDENTS, "7A")
    table = classes.students.table
    table.setCurrentItem(table.findItems("Anna Lopes", Qt.MatchFlag.MatchExactly)[0])
    term.do(classes.students.merge)
    term.answer(chosen="Ana López")
    assert term.marks("7A")["Cy"] == ("done", 0, False)
    book = classes.gradebook.table
    term.do(book.clicked.emit, book.model().index(2, FIRST_ASSIGNMENT))
    term.form.comment.setPlainText("Only for Cy")
    term.answer("140")
    assert "from 0 to 100" in term.form.problem.text()
    term.answer("40 %")
    marks = {
        "Ana López": ("done", 1, True),
        "Bo": ("done", 1, False),
        "Cy": ("done", 0.4, False),
        "Li Wei (2)": ("done", 0, False),
    }
    assert (term.marks("7B"), term.marks("7A")) == ({"Li Wei": ("done", 1, False)}, marks)
    book.sortByColumn(TOTAL, Qt.SortOrder.AscendingOrder)
    assert [line.name for line in book.lines][:2] == ["Li Wei (2)", "Cy"]

    for entry in ("Marks for Canvas…", "Feedback files for the students…"):
        term.do(classes.gradebook.exports.actions()[entry])
    with (out / "All work - 7A - Canvas.csv").open(encoding="utf-8-sig") as file:
        scores = {row["SIS User ID"]: row["Week 1"] for row in csv.DictReader(file)}
    assert scores == {"": "100", "1001": "100", "1002": "0", "1003": "100", "1004": "40"}
    comments = {}
    for path in out.glob("*.stfeedback"):
        with open_bundle(path) as bundle:
            (grade,) = bundle.contents.tables["grades"]
            comments[bundle.contents.learner.name] = "Only for Cy" in grade.comment
    assert comments == {"Ana López": False, "Bo": False, "Cy": True, "Li Wei": False}
    assert import_files(term.home, list(out.glob("Ana*.stfeedback")))[0].added  # under her misspelt name

    term.do(classes.managing.archive)
    term.answer("Autumn")
    assert (
        term.marks("7A (Autumn)") == marks and classes.class_chooser.currentText() == "7A (Autumn), archived"
    )
    before = {key: gradebook(term.store, key).lines for key in rosters(term.store)}
    sounds = {path.name for path in term.store.folder.glob("recordings/*/*")}
    term.do(classes.managing.back_up)
    monkeypatch.setattr(managing, "confirm", lambda *_: True)
    for own in list(classes.managing.classes):
        term.do(classes.managing.delete, own)
    assert rosters(term.store) == {} and not list(term.store.folder.glob("recordings/*/*"))
    term.pick(out / f"Classes {date.today()}.zip")
    term.do(classes.managing.restore)
    assert {key: gradebook(term.store, key).lines for key in rosters(term.store)} == before
    assert {path.name for path in term.store.folder.glob("recordings/*/*")} == sounds


def test_each_of_the_teacher_s_screens_fits_and_the_front_shows_no_names(term, window):
    classes, found = term.classes, {}

    def look(name, screen=window):
        found.update({f"{name}: {fault}": window.size().toTuple() for fault in faults(screen)})
        if screen is not window:
            assert screen.minimumSizeHint().height() <= SIZES[-1][1] and screen.width() <= 1366
            screen.close()

    look("memos", term.form)
    term.settle()
    assert "New Recording 2.flac was left out" in classes.importer.text.toPlainText()
    for size in (SIZES[0], SIZES[-1]):
        window.resize(*size)
        for tab in (STUDENTS, GRADEBOOK, WORK):
            term.show(tab, "7A")
            look(f"tab {tab}")
        term.do(classes.work.review.click)
        look("review")
        assert is_in_view(term.page.review.panel)
        term.do(classes.edit_requested.emit, classes.view.assignment, False)
        for at, kind in enumerate(KINDS):
            term.do(term.page.editor.panel.kind.setCurrentIndex, at)
            look(kind)
            assert is_in_view(term.page.editor.status)
        term.do(term.page.editor.closed.emit, "")
    term.do(classes.work.heat_map.score_opened.emit, classes.view.students[0])
    look("mark", term.form)
    front = term.do(classes.work.present)
    front.typed.setText("a volcano")
    term.do(front.typed.returnPressed.emit)
    assert list(front.word.parts) == ["vol", "CA", "no"]
    term.do(front.results.click)
    texts = " ".join(label.text() for label in front.findChildren(QLabel))
    assert "hospital 67%" in texts and not any(one.name in texts for one in classes.view.students)
    look("front", front)
    assert not found, "\n".join(f"{size} {fault}" for fault, size in found.items())
