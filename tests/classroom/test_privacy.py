"""Whose work goes where: backups, merges, deletion and other accounts."""

import sys
import zipfile
from dataclasses import replace

import pytest

from tests.store.made import HOSPITAL, MONDAY_NOON, PERMIT, enrol, noise, practise
from tutor.classroom.assignments import save_assignment
from tutor.classroom.feedback import write_feedback
from tutor.classroom.homework import homework
from tutor.classroom.intake import import_files
from tutor.classroom.names import student_names
from tutor.classroom.overview import overview
from tutor.classroom.pin import set_pin
from tutor.classroom.reviews import Scope, queue, review_of, save_review
from tutor.store import pupils
from tutor.store.backup import back_up, restore
from tutor.store.damaged import set_aside
from tutor.store.records import Exercise
from tutor.store.school_backup import back_up_school, restore_school
from tutor.store.sounds import MODELS
from tutor.store.store import Store

DIARY = Exercise("My private diary.")


def contents_of(path):
    with zipfile.ZipFile(path) as archive:
        return b"".join(name.encode() + archive.read(name) for name in archive.namelist())


def test_the_teacher_sees_no_private_practice(school, learner):
    practise(school.teacher, learner, {DIARY: "wrong"})
    assert queue(school.teacher, Scope()) == queue(school.teacher, Scope(learner_id=learner.id)) == []
    assert overview(school.teacher, None).students == []


def test_a_pupil_sees_and_backs_up_only_their_own_classs_work(school, learner):
    store, model = school.teacher, school.teacher.sounds.save(MODELS, noise())
    save_assignment(store, replace(school.assignment, exercises=(replace(HOSPITAL, model_sound=model),)))
    school.assign("Secret test", "9A")
    enrol(store, "7b", learner)
    assert [work.assignment.title for work in homework(store, learner.id)] == ["Week 1"]
    back_up(store, learner.id, school.folder / "mine.zip")
    held = contents_of(school.folder / "mine.zip")
    assert b"Week 1" in held and b"Secret test" not in held and model.encode() not in held


def test_a_backup_cannot_bring_verdicts_to_the_computer_where_the_work_was_set(school, learner):
    practise(school.teacher, learner, {HOSPITAL: "wrong"}, assignment_id=school.assignment.id)
    back_up(school.teacher, learner.id, school.folder / "mine.zip")
    restore(school.home, school.folder / "mine.zip")
    save_review(school.home, replace(review_of(queue(school.home, Scope())[0]), verdict="correct"))
    back_up(school.home, learner.id, school.folder / "mine.zip")
    restore(school.teacher, school.folder / "mine.zip")
    assert [mark.final_verdict for mark in queue(school.teacher, Scope())] == ["wrong"]


def test_the_teachers_backup_holds_the_whole_class_and_no_private_practice(school, learner, tmp_path):
    store = school.teacher
    for _ in range(2):
        school.collect("Li", {HOSPITAL: "wrong wrong", PERMIT: "correct"})
    enrol(store, "7B", learner)
    practise(store, learner, {HOSPITAL: "unsure"}, assignment_id=school.assignment.id)
    (private,) = practise(store, learner, {DIARY: "correct"})
    save_review(store, replace(review_of(queue(store, Scope())[0]), verdict="correct", comment="Good"))
    assert back_up_school(store, tmp_path / "school.zip") == 0
    held = contents_of(tmp_path / "school.zip")
    assert b"diary" not in held and store.attempt(private).sound.encode() not in held
    with Store(tmp_path / "new laptop") as new:
        for _ in range(2):
            assert restore_school(new, tmp_path / "school.zip") == 3
            assert overview(new, new.assignments()[0]) == overview(store, school.assignment)
            assert queue(new, Scope()) == queue(store, Scope())
        assert all(new.recording(mark.attempt_id).duration_s for mark in queue(new, Scope()))
        assert new.learners() == []


def test_a_merged_pupil_hands_in_and_gets_feedback_under_either_id(school):
    store, misspelt = school.teacher, school.home.add_learner("Lee Way")
    school.collect(misspelt, {HOSPITAL: "correct"})
    listed = store.add_learner("Li Wei", remote=True)
    assert pupils.merge_learners(store, misspelt.id, listed.id) == listed.id
    school.collect(misspelt, {PERMIT: "wrong"}, at=MONDAY_NOON + 100)
    assert student_names(store) == {listed.id: "Li Wei"}
    marks = queue(store, Scope())
    assert len(marks) == 2 and all(store.recording(mark.attempt_id).duration_s for mark in marks)
    save_review(store, replace(review_of(marks[0]), verdict="correct"))
    files = write_feedback(store, overview(store, None), school.folder / "feedback")
    assert import_files(school.home, files, "learner")[0].added.reviews == 1


def test_merging_or_removing_a_pupil_leaves_their_private_practice_behind_their_pin(school, learner):
    store, other = school.teacher, school.teacher.add_learner("Nosy")
    set_pin(store.pin_folder(learner.id), "1234")
    (private,) = practise(store, learner, {DIARY: "correct"})
    practise(store, learner, {HOSPITAL: "correct"}, assignment_id=school.assignment.id)
    back_up(store, learner.id, school.folder / "before.zip")
    pupils.merge_learners(store, learner.id, other.id)
    restore(store, school.folder / "before.zip")
    assert [mark.label for mark in store.history(other.id)] == ["hospital"]
    assert store.attempt(private).sound not in store.sounds.held(other.id)
    pupils.remove_pupil(store, other.id)
    assert store.history(other.id) == [] and store.recording(private).duration_s
    store.delete_learner(other.id)
    assert not list(store.folder.glob("recordings/*/*")) and not list(store.folder.glob("pins/*"))


def test_a_take_that_was_cut_off_goes_aside_with_private_practice_and_comes_back(store, learner):
    set_pin(store.pin_folder(learner.id), "1234")
    practise(store, learner, {DIARY: "correct"})
    take = store.folder / "recordings" / learner.id / "1.take"
    take.write_bytes(b"voice")
    pupils.put_private_work_aside(store, learner.id)
    assert not take.exists()
    pupils.take_back(store, pupils.put_aside_for(store, learner.id)[0].id, learner.id)
    assert take.read_bytes() == b"voice"


def test_a_deleted_learner_does_not_live_on_in_a_damaged_database(home, tmp_path):
    with Store() as store:
        learner = store.add_learner("Wilhelmina")
        practise(store, learner, {DIARY: "correct"})
        back_up(store, learner.id, tmp_path / "backup.zip")
    set_aside(home)
    with Store() as store:
        restore(store, tmp_path / "backup.zip")
        store.delete_learner(learner.id)
    everything = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"Wilhelmina" not in everything and learner.id.encode() not in everything


@pytest.mark.skipif(sys.platform == "win32", reason="the profile's own permissions do this")
def test_other_accounts_can_read_nothing_in_a_folder_that_was_there_before(home):
    home.chmod(0o755)
    with Store() as store:
        practise(store, store.add_learner("Ana"), {DIARY: "correct"})
        private = [home, *home.glob("tutor*"), *home.glob("recordings/**/*")]
        assert [path for path in private if path.stat().st_mode & 0o077] == []
