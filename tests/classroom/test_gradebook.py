import csv
from dataclasses import replace
from datetime import date

import pytest
from openpyxl import load_workbook

from tests.store.made import DAY_S, HOSPITAL, MARY, PERMIT
from tutor.classroom.assignments import save_assignment
from tutor.classroom.corpus import export_labels
from tutor.classroom.feedback import write_feedback
from tutor.classroom.gradebook import gradebook, insights, work_on_sounds, work_on_words
from tutor.classroom.intake import import_files
from tutor.classroom.items import make_item
from tutor.classroom.overview import overview, scopes_of
from tutor.classroom.platforms import write_canvas, write_moodle
from tutor.classroom.reviews import Scope, queue, review_of, save_review
from tutor.classroom.rosters import Listed, enrol, roster
from tutor.classroom.sheets import write_csv, write_xlsx
from tutor.classroom.standings import save_grade
from tutor.practice.progress import Tally
from tutor.store.schema.classes import GRADES, Grade

NEW_YEAR_2020 = 1_577_880_000.0
ALL_RIGHT = dict.fromkeys((HOSPITAL, PERMIT, MARY), "correct")


@pytest.fixture
def weeks(school):
    """Ana improves. Bo is late, with an item pending, and then absent. Cy is marked by hand."""
    first = save_assignment(school.teacher, replace(school.assignment, due=date(2020, 1, 2)))
    second, ana = school.assign("Week (2)"), school.home.add_learner("Ana")
    save_assignment(school.teacher, replace(school.assign("Week 3"), due=date(2999, 1, 1)))
    school.collect(ana, ALL_RIGHT | {PERMIT: "wrong wrong"}, at=NEW_YEAR_2020)
    school.collect(ana, ALL_RIGHT, second, at=NEW_YEAR_2020 + 7 * DAY_S)
    school.collect("Bo", ALL_RIGHT | {MARY: "unsure unsure"}, at=NEW_YEAR_2020 + 5 * DAY_S)
    enrol(school.teacher, "7B", [Listed("Ana", "1", "ana@example.org"), Listed("Bo", "2", "bo@example.org")])
    enrol(school.teacher, "7B", [Listed("Cy")])
    cy = gradebook(school.teacher, "7B").lines[2].id
    save_grade(school.teacher, Grade(cy, first.id, 0, 50, "Read to me in class."))
    return first, second


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_the_gradebook_shows_late_missing_pending_and_hand_marks_as_the_reports_do(school, weeks):
    book = gradebook(school.teacher, "7b")
    ana, bo, cy = book.lines
    assert [[entry.state for entry in line.entries] for line in (ana, bo)] == [
        ["done", "done", "open"],
        ["done", "missing", "open"],
    ]
    assert [(line.entries[0].late, line.entries[0].by_hand, line.pending) for line in book.lines] == [
        (False, False, 0),
        (True, False, 1),
        (False, True, 0),
    ]
    assert [line.share for line in book.lines] == pytest.approx([5 / 6, 2 / 5, 1 / 4])
    for class_name in ("7B", None):
        students = overview(school.teacher, None, class_name).students
        assert [one.score for one in students] == [ana.share, bo.share, cy.share]
    assert book.improved == [ana] and ana.change == pytest.approx(1 / 3)


def test_a_score_with_pending_items_says_so_in_each_sheet(school, weeks, tmp_path):
    view = overview(school.teacher, None, "7B")
    write_csv(view, tmp_path / "marks.csv")
    headings, _, bo, cy = rows_of(tmp_path / "marks.csv")
    assert "Pending" in bo[headings.index("Note")] and "hand" in cy[headings.index("Note")]
    write_xlsx(school.teacher, view, tmp_path / "marks.xlsx")
    line = load_workbook(tmp_path / "marks.xlsx")["Gradebook"][3]
    assert [cell.value for cell in line] == ["Bo", 40, 1, "100 (pending: 1)", "Missing", None]
    assert queue(school.teacher, Scope(learner_id=view.students[1].id))[0].label == MARY.text


def test_moodle_and_canvas_get_only_rows_and_scores_that_they_can_take(school, weeks, tmp_path):
    book = gradebook(school.teacher, "7B")
    notes = write_moodle(book, weeks[0], tmp_path / "moodle.csv")
    assert rows_of(tmp_path / "moodle.csv") == [
        ["Email address", "Full name", "Week 1", "Week 1 (Feedback)"],
        ["ana@example.org", "Ana", "67", ""],
        ["bo@example.org", "Bo", "-", ""],
    ]
    assert [note.values for note in notes] == [("Email address",), ("Cy",), ("Bo",)]
    write_canvas(book, None, tmp_path / "canvas.csv")
    assert rows_of(tmp_path / "canvas.csv")[:3] == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 1", "Week [2]", "Week 3"],
        ["Points Possible", "", "", "", "", "100", "100", "100"],
        ["Ana", "", "1", "ana@example.org", "7B", "67", "100", ""],
    ]


def test_two_weeks_share_a_folder_and_every_pupil_gets_a_comment(school, weeks, tmp_path):
    for mark in queue(school.teacher, Scope(label="hospital")):
        save_review(school.teacher, replace(review_of(mark), verdict="correct"))
    for week in 2 * weeks:
        view = overview(school.teacher, week)
        write_feedback(school.teacher, view, tmp_path / "out")
        export_labels(school.teacher, scopes_of(view), tmp_path / "out")
    assert len((tmp_path / "out" / "manifest.tsv").read_text().splitlines()) == 1 + 3
    files = list(tmp_path.glob("out/*.stfeedback"))
    assert len(files) == 3 + 1
    import_files(school.home, files)
    with school.home.database.reading() as db:
        assert sorted(grade.comment for grade in GRADES.select(db)) == [
            "Score: 100%.",
            "Score: 100%. Still to be heard by your teacher, and not in the score: 1.",
            "Score: 67%. Practise again: permit (verb)",
        ]


def test_an_added_item_is_owed_only_by_those_who_work_after_it_was_added(school):
    school.collect("Ana", ALL_RIGHT, at=NEW_YEAR_2020)
    longer = replace(school.assignment, exercises=(*ALL_RIGHT, make_item("banana")))
    longer = save_assignment(school.teacher, longer)
    school.collect("Bo", ALL_RIGHT, at=longer.revised_at + 60)
    assert [one.score for one in overview(school.teacher, longer).students] == [1, 3 / 4]


def test_what_was_hardest_becomes_new_work(school, weeks):
    own = roster(school.teacher, "7B")
    found = insights(school.teacher, own)
    assert [one.accuracy for one in found.skills["stress"]] == [3 / 4, 1]
    assert work_on_words(own, found.words, "Again").exercises == (PERMIT,)
    (item,) = work_on_sounds(own, [Tally("S", 0, 5)], "Again", []).exercises
    assert (item.label, item.skills, item.expected) == ("hospital", ("sounds",), ("S",))
