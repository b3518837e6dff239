import numpy as np
import pytest
from openpyxl import Workbook
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from tests.store.made import noise
from tutor.classroom.intake import import_files
from tutor.ui.teacher.editor import Editor


@pytest.fixture
def editor(desk, show, settle):
    editor = show(Editor(desk))
    editor.edit(None)
    settle()
    editor.title.setText("Week 2: <nouns>")
    editor.words.setPlainText("banana\npermit\nflorbitaxy\nMary bought a computer.\n医院")
    editor.add_typed()
    settle()
    return editor


def click(qtbot, view, index):
    qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.boxes()[index].center().toPoint())


def test_it_fits_a_window_narrower_than_the_usual(editor):
    assert editor.minimumSizeHint().width() <= 1200 - 204  # less the sidebar


def test_a_pasted_list_is_settled_by_clicking_and_reaches_the_learner(
    editor, qtbot, settle, out, other_store
):
    panel, model = editor.panel, noise()
    assert [line.doubt for line in editor.table.lines] == [None, "several readings", "guessed", None]
    assert "Line 5" in editor.notes.text.toPlainText()
    panel.readings.itemAt(1).widget().click()
    panel.sentence.setText("We never permit it.")
    qtbot.keyClick(panel.sentence, Qt.Key.Key_Return)
    panel.record.recorded.emit(model)
    editor.table.selectRow(2)
    settle()
    click(qtbot, panel.syllables, 1)
    editor.table.selectRow(3)
    panel.kind.setCurrentIndex(panel.kind.findData("focus"))
    click(qtbot, panel.words, 0)
    panel.context.setText("Who bought it?")
    editor.words.setPlainText("hospital")  # typed, and never added
    editor.save(send=True)
    settle()

    import_files(other_store, [out / "Week 2 nouns.stwork"])
    (assignment,) = other_store.assignments()
    assert [(item.text, item.target) for item in assignment.exercises] == [
        ("We said banana in class.", 2),
        ("We never permit{verb} it.", 2),
        ("We said florbitaxy{2} in class.", 2),
        ("*Mary* bought a computer.", None),
        ("We said hospital in class.", 2),
    ]
    assert assignment.exercises[3].context == "Who bought it?"
    assert np.array_equal(other_store.teacher_model(assignment.exercises[1]).samples, model.samples)
    assert editor.size().toTuple() == (1130, 690)


def test_a_sentence_without_the_word_is_explained_and_changes_nothing(editor, desk, qtbot):
    before = editor.assignment()
    editor.panel.sentence.setText("Something else.")
    qtbot.keyClick(editor.panel.sentence, Qt.Key.Key_Return)
    assert "must hold “permit”" in desk.notices[-1]
    assert editor.assignment() == before


def test_unsaved_work_comes_back_after_the_window_closes(editor, desk, show, settle):
    unsaved = editor.assignment()
    editor.close()
    settle()
    again = show(Editor(desk))
    again.edit(None)
    settle()
    assert (again.title.text(), again.assignment().exercises) == (unsaved.title, unsaved.exercises)
    assert desk.store.assignments() == []


def test_a_model_of_other_words_is_warned_of(editor, desk, said, settle):
    editor.words.setPlainText("I said hospital five times.")
    editor.add_typed()
    settle()
    for row, warned in ((4, False), (0, True)):
        editor.table.selectRow(row)
        editor.panel.record.recorded.emit(said["right"])
        settle()
        assert any("does not sound like" in notice for notice in desk.notices) == warned


def test_another_sheet_a_passage_and_an_accent_reach_the_assignment(editor, desk, settle, tmp_path):
    book = Workbook()
    book.active.append(["window"])
    book.create_sheet("Summer").append(["river"])
    book.save(tmp_path / "list.xlsx")
    editor.add_file(tmp_path / "list.xlsx")
    settle()
    editor.sheets.itemAt(0).widget().findChild(QMenu).actions()[0].trigger()
    settle()
    editor.words.setPlainText("It was late.\nWe ran home.")
    editor.add_passage()
    settle()
    editor.accent.setCurrentIndex(editor.accent.findData("gb"))
    settle()
    *_, window, river, passage = editor.assignment().exercises
    assert (window.name, river.name, passage.text) == ("window", "river", "It was late. We ran home.")
    assert passage.passage and {editor.assignment().accent, window.accent, passage.accent} == {"gb"}
