from PySide6.QtCore import Qt

from tests.store.made import HOSPITAL, MARY, PERMIT, noise
from tutor.classroom.reviews import Scope, queue
from tutor.classroom.rosters import Listed, enrol
from tutor.ui.teacher.heat_map import FIRST_ITEM

ENTER = Qt.Key.Key_Return


def test_enter_pressed_once_too_often_after_the_pin_changes_nothing(teacher, press):
    press(Qt.Key.Key_Return)
    assert teacher.currentWidget() is teacher.classes


def test_the_page_locks_when_left_and_holds_dropped_files_until_the_pin(teacher, school, press):
    teacher.hide()
    teacher.show()
    teacher.activateWindow()
    teacher.open_files([school.hand_in("Li", {HOSPITAL: "wrong"})])
    teacher.gate.pin.setText("0000")
    teacher.gate.submit()
    press("")
    assert teacher.currentWidget() is teacher.gate
    assert teacher.gate.problem.text() == "That is not the PIN."
    assert queue(school.teacher, Scope()) == []
    teacher.gate.pin.setText("2718")
    teacher.gate.submit()
    press("")
    assert [student.name for student in teacher.classes.view.students] == ["Li"]


def test_the_class_view_fits_a_small_laptop_however_much_is_waiting(teacher):
    teacher.classes.work.review.setText("Review (12000)")
    assert teacher.minimumSizeHint().width() <= 1280 - 204  # less the sidebar


def test_an_import_names_what_it_refused_and_fills_the_heat_map(teacher, school, desk, settle):
    school.hand_in("<b>Li</b>", {HOSPITAL: "wrong wrong", PERMIT: "correct"})
    school.hand_in("王芳", {HOSPITAL: "correct"})
    (school.folder / "broken.sthandin").write_text("PK")
    teacher.open_files([school.folder])
    settle()
    assert desk.notices[-1] == "Files imported: 2. Already here: 0. Refused: 2."  # with the assignment
    assert "broken.sthandin is damaged" in teacher.classes.importer.text.toPlainText()
    cell = teacher.classes.work.heat_map.model().index(0, FIRST_ITEM)
    assert cell.data(Qt.ItemDataRole.AccessibleTextRole).startswith(
        "<b>Li</b>, hospital: Missed. Attempts: 2."
    )
    assert "&lt;b&gt;Li" in cell.data(Qt.ItemDataRole.ToolTipRole)
    assert teacher.classes.work.review.text() == "Review (1)"
    assert teacher.size().toTuple() == (1130, 690)


def test_a_cell_opens_its_attempts(teacher, school, qtbot, settle):
    school.collect("Ana", {HOSPITAL: "correct", PERMIT: "correct"})
    school.collect("Bo", {HOSPITAL: "correct", PERMIT: "wrong correct"})
    teacher.classes.refresh()
    settle()
    table = teacher.classes.work.heat_map
    centre = table.visualRect(table.model().index(1, FIRST_ITEM + 1)).center()
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    settle()
    assert [(m.label, m.verdict) for m in teacher.review.model.marks] == [
        ("permit (verb)", "wrong"),
        ("permit (verb)", "correct"),
    ]
    assert teacher.review.title.text().startswith("Bo")
    assert teacher.review.result.analysis.text == PERMIT.text


def test_the_queue_is_reviewed_from_the_keyboard(teacher, school, press, out, settle):
    school.collect("Li", {HOSPITAL: "wrong unsure", PERMIT: "wrong", MARY: "wrong_text"})
    teacher.classes.refresh()
    settle()
    teacher.classes.work.review.click()
    settle()
    press("c", "Raw 2 war", ENTER, "2")  # inside the comment, these letters and digits are only text
    press("w", "u", "r")
    teacher.review.speak.state_changed.emit("starting")
    press("a")
    teacher.review.speak.recorded.emit(noise())
    press("1", Qt.Key.Key_Escape)
    marks = {(m.label, m.verdict): m.review for m in queue(school.teacher, Scope())}
    assert {key: (r.verdict, r.heard, r.comment, bool(r.sound)) for key, r in marks.items()} == {
        ("hospital", "unsure"): ("wrong", 1, "Raw 2 war", False),
        ("permit (verb)", "wrong"): ("correct", None, "", False),
        ("hospital", "wrong"): ("wrong", None, "", True),
        (MARY.text, "unscored"): ("correct", 0, "", False),
    }
    assert teacher.currentWidget() is teacher.classes
    assert teacher.classes.view.students[0].cells["permit (verb)"].outcome == "right"

    enrol(school.teacher, "7B", [Listed("Li", email="li@example.org")])
    for export in teacher.classes.work.exports.actions().values():
        export()
    settle()
    suffixes = {path.suffix for path in out.rglob("*.*")}
    assert suffixes == {".stfeedback", ".xlsx", ".csv", ".pdf", ".wav", ".TextGrid", ".tsv"}


def test_a_comment_is_kept_when_the_page_is_left_in_the_middle_of_it(teacher, school, press, settle):
    school.collect("Li", {HOSPITAL: "wrong"})
    teacher.classes.review_requested.emit([Scope()])
    settle()
    press("c", "Nearly")
    teacher.hide()
    settle()
    assert queue(school.teacher, Scope())[0].review.comment == "Nearly"
