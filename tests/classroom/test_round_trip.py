"""Between two data folders: assignment, practice, hand-in, review, feedback."""

import zipfile
from dataclasses import replace
from importlib import resources

import numpy as np
import pytest

from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, noise, practise
from tutor.analysis import analyze
from tutor.audio.files import decode_audio
from tutor.classroom.assignments import export_assignment, save_assignment
from tutor.classroom.feedback import write_feedback
from tutor.classroom.homework import hand_in, homework, preview_sessions
from tutor.classroom.intake import import_files
from tutor.classroom.overview import overview
from tutor.classroom.questions import question
from tutor.classroom.reviews import (
    Scope,
    queue,
    review_of,
    reviewed,
    save_review,
    waiting_count,
)
from tutor.classroom.wordlist import parse_word_list
from tutor.practice.plan import todays_plan
from tutor.practice.session import Session
from tutor.store.records import Assignment, Exercise, Mark, new_id
from tutor.store.sounds import MODELS


def test_a_week_of_homework(store, other_store, tmp_path):
    teacher, home = store, other_store
    model, comment = noise(), noise()
    hospital, permit = parse_word_list("hospital\npermit (verb)").items
    hospital = replace(hospital, model_sound=teacher.sounds.save(MODELS, model))
    assignment = save_assignment(teacher, Assignment(new_id(), "Week 1", 0, (hospital, permit)))
    export_assignment(teacher, assignment, tmp_path / "week.stwork")

    li = home.add_learner("<b>Li</b>")
    import_files(home, [tmp_path / "week.stwork"])
    (work,) = homework(home, li.id)
    assert work.untried == (hospital, permit)
    assert np.array_equal(home.teacher_model(hospital).samples, model.samples)
    practise(home, li, {hospital: "correct", permit: "wrong wrong"}, assignment_id=assignment.id)
    practise(home, li, {Exercise("My private diary."): "unsure"})
    assert homework(home, li.id)[0].tried == 2
    tomorrow = MONDAY_NOON + DAY_S
    assert todays_plan(home, li.id, [], tomorrow).exercises == (permit,)

    (preview,) = preview_sessions(home, li.id, assignment.id)
    assert (preview.recordings, preview.texts) == (3, (hospital.text, permit.text))
    hand_in(home, li.id, [preview.sitting.id], tmp_path / "li.sthandin")
    with zipfile.ZipFile(tmp_path / "li.sthandin") as archive:
        assert sum(name.endswith(".flac") for name in archive.namelist()) == 3
        assert not any(b"diary" in archive.read(name) for name in archive.namelist())

    import_files(teacher, [tmp_path / "li.sthandin"])
    scope = Scope(assignment.id)
    last_permit, _, said_hospital = queue(teacher, scope)
    assert teacher.analysis(said_hospital.attempt_id) == home.analysis(said_hospital.attempt_id)
    save_review(teacher, replace(review_of(last_permit), verdict="correct"))
    spoken = teacher.sounds.save(li.id, comment)
    save_review(
        teacher, replace(review_of(said_hospital), verdict="wrong", heard=1, comment="HOS!", sound=spoken)
    )
    (student,) = overview(teacher, assignment).students
    assert [student.cells[item.name].outcome for item in (hospital, permit)] == ["missed", "right"]

    (file,) = write_feedback(teacher, overview(teacher, None), tmp_path / "feedback")
    assert import_files(home, [file])[0].added.reviews == 2
    assert import_files(home, [file])[0].added.reviews == 0
    mark = reviewed(home, Scope(learner_id=li.id))[-1]
    assert (mark.verdict, mark.final_verdict, mark.review.comment) == ("correct", "wrong", "HOS!")
    assert np.array_equal(home.sounds.load(li.id, mark.review.sound).samples, comment.samples)
    assert todays_plan(home, li.id, [], tomorrow).exercises == (hospital,)


@pytest.mark.parametrize(
    "text", [HOSPITAL.text, "I said *hospital* five times banana.", "Good morning, everybody."]
)
def test_what_the_analyser_really_returns_can_be_handed_in(school, text):
    recording = decode_audio(
        (resources.files("tutor.assets") / "examples" / "hospital-wrong.flac").read_bytes()
    )
    analysis, li = analyze(recording, text), school.home.add_learner("Li")
    session = Session(school.home, li.id, [Exercise(text)])
    attempt_id = session.record(recording, analysis).attempt_id
    hand_in(school.home, li.id, [session.sitting.id], school.folder / "li.sthandin")
    import_files(school.teacher, [school.folder / "li.sthandin"])
    assert school.teacher.analysis(attempt_id) == analysis
    assert np.array_equal(school.teacher.recording(attempt_id).samples, recording.samples)


def test_the_queue_puts_unsure_and_wrong_first_and_reviewed_last(school):
    school.collect("Li", {HOSPITAL: "wrong wrong_text correct", PERMIT: "wrong unsure", MARY: "wrong"})
    marks = queue(school.teacher, Scope())
    assert [mark.verdict for mark in marks] == ["unsure", "wrong", "wrong", "wrong", "unscored", "correct"]
    assert (marks[1].label, waiting_count(school.teacher, Scope())) == (MARY.text, 2)
    save_review(school.teacher, replace(review_of(marks[0]), verdict="wrong"))
    assert queue(school.teacher, Scope())[-1].attempt_id == marks[0].attempt_id
    assert len(queue(school.teacher, Scope(label="hospital"))) == 3


def test_old_feedback_does_not_undo_new_and_no_file_changes_the_teachers_marks(school):
    school.collect("Li", {HOSPITAL: "unsure"})
    (mark,) = queue(school.teacher, Scope())
    files = []
    for verdict in ("correct", "wrong"):
        save_review(school.teacher, replace(review_of(mark), verdict=verdict))
        files += write_feedback(school.teacher, overview(school.teacher, None), school.folder / verdict)
    import_files(school.home, reversed(files))
    assert queue(school.home, Scope())[0].final_verdict == "wrong"
    assert "does not practise on this computer" in str(import_files(school.teacher, files[:1])[0].message)

    # On a shared computer, the teacher's own review outranks even a later file.
    save_review(school.home, replace(review_of(mark), verdict="wrong"))
    save_review(school.teacher, replace(review_of(mark), verdict="correct"))
    import_files(
        school.home, write_feedback(school.teacher, overview(school.teacher, None), school.folder / "later")
    )
    assert queue(school.home, Scope())[0].final_verdict == "wrong"


def test_a_pupil_cannot_bring_verdicts_to_the_computer_where_the_work_was_set(school, learner):
    shared, elsewhere = school.teacher, school.home
    practise(shared, learner, {HOSPITAL: "wrong wrong"}, assignment_id=school.assignment.id)
    hand_in(shared, learner.id, [shared.sittings(learner.id)[0].id], school.folder / "mine.sthandin")
    import_files(elsewhere, [school.folder / "mine.sthandin"])
    save_review(elsewhere, replace(review_of(queue(elsewhere, Scope())[0]), verdict="correct"))
    files = write_feedback(elsewhere, overview(elsewhere, None), school.folder)
    assert "changes marks" in str(import_files(shared, files, "learner")[0].message)
    assert reviewed(shared, Scope()) == []
    assert import_files(shared, files, "teacher")[0].added.reviews == 1


@pytest.mark.parametrize(
    ("exercise", "word", "verdicts"),
    [
        (PERMIT, 1, ["wrong", "correct"]),
        (Exercise("thirteen", 0, skills=("stress",)), 0, ["correct", "correct"]),
        (MARY, 0, ["correct", "wrong", "wrong"]),
        (Exercise("Say it.", skills=("tunes",)), 1, []),
    ],
)
def test_what_the_teacher_heard_decides_the_verdict(exercise, word, verdicts):
    asked = question(exercise, Mark("", "", exercise.skills[0], word, 0, "", "", "", "wrong"))
    assert [asked.verdict(index) for index in range(len(asked.parts))] == verdicts
