from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from tests.classroom.conftest import School
from tests.store.made import HOSPITAL, MARY, PERMIT, practise
from tutor.classroom.feedback import write_feedback
from tutor.classroom.intake import import_files
from tutor.classroom.overview import overview
from tutor.classroom.reviews import Scope, queue, review_of, save_review
from tutor.ui.learner.homework import HomeworkPage


@pytest.fixture
def school(desk, other_store, tmp_path):
    """Here the window is the student's."""
    return School(other_store, desk.store, tmp_path)


def test_homework_is_continued_handed_in_and_answered(desk, school, show, settle, out):
    practise(desk.store, desk.learner, {HOSPITAL: "wrong"}, assignment_id=school.assignment.id)
    practise(desk.store, desk.learner, {PERMIT: "correct"})
    page, sessions = show(HomeworkPage(desk)), []
    desk.practice_requested.connect(lambda session, _: sessions.append(session))
    page.practise(page.work[0])
    assert (sessions[0].current, sessions[0].total) == (PERMIT, len([PERMIT, MARY]))
    assert sessions[0].sitting.assignment_id == school.assignment.id

    page.start_hand_in(school.assignment)
    settle()
    assert page.hand_in.sessions.topLevelItem(0).child(0).text(0) == HOSPITAL.text
    assert "results: 1 " in page.hand_in.summary.text()
    page.hand_in.save_button.click()
    settle()
    import_files(school.teacher, [out])
    (mark,) = queue(school.teacher, Scope())
    save_review(school.teacher, replace(review_of(mark), verdict="correct", heard=0, comment="<i>Good</i>"))

    page.open_files(write_feedback(school.teacher, overview(school.teacher, None), out))
    settle()
    page.feedback_button.click()
    settle()
    assert page.feedback.verdict.text() == "✓  Your teacher says: Right. Heard strongest: HOS"
    assert page.feedback.comment.text() == "<i>Good</i>"
    word = page.feedback.result.analysis.words[2]
    assert (word.verdict, word.heard) == ("correct", "100")


def test_other_practice_is_handed_in_only_when_ticked(desk, show, settle):
    practise(desk.store, desk.learner, {PERMIT: "correct"})
    page = show(HomeworkPage(desk))
    page.start_hand_in(None)
    settle()
    assert not page.hand_in.save_button.isEnabled()
    page.hand_in.sessions.topLevelItem(0).setCheckState(0, Qt.CheckState.Checked)
    assert page.hand_in.save_button.isEnabled()


def test_a_classmates_hand_in_does_not_open_without_the_pin(desk, school, show, settle):
    classmate = School(desk.store, school.teacher, school.folder).hand_in("Li", {HOSPITAL: "wrong"})
    show(HomeworkPage(desk)).open_files([classmate])
    settle()
    assert "is a hand-in" in desk.notices[-1]
    assert queue(desk.store, Scope()) == []
