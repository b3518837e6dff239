"""What version 2 wrote must open, whole, in every later release. Never write these files again."""

import shutil
from pathlib import Path

from tutor.classroom.homework import homework
from tutor.classroom.intake import import_files
from tutor.classroom.pin import check_pin
from tutor.classroom.reviews import Scope, queue
from tutor.practice.schedule import due_dates
from tutor.store import schema
from tutor.store.backup import back_up, restore
from tutor.store.schema.classes import MEMBERS
from tutor.store.schema.talks import TAKES, TALKS
from tutor.store.school_backup import restore_school
from tutor.store.store import Store

VERSION_2 = Path(__file__).parent / "version-2"
TABLES = {"answers", "skips", "talks", "takes", "classes", "members", "leavers", "additions", "grades"}


def check_set_work(store):
    (assignment,), (refused, wrong) = store.assignments(), queue(store, Scope())
    assert (assignment.title, str(assignment.due), assignment.accent) == ("Week 1", "2027-01-08", "us")
    assert store.teacher_model(assignment.exercises[0]).duration_s == 0.01
    assert store.analysis(refused.attempt_id).status == "no_speech"
    word = store.analysis(wrong.attempt_id).words[2]
    assert (word.verdict, word.heard) == ("wrong", "010") and word.advice and word.sounds
    assert (wrong.review.heard, wrong.review.comment) == (1, "Again")
    assert store.sounds.load(wrong.learner_id, wrong.review.sound).duration_s == 0.01
    assert store.recording(wrong.attempt_id).duration_s == 0.01
    assert homework(store, wrong.learner_id)[0].grade.score == 80


def check_all_is_there(store):
    check_set_work(store)
    (learner,) = store.learners()
    assert ("stress", "hospital") in due_dates(store, learner.id)
    with store.database.reading() as db:
        assert {table.name for table in schema.TABLES if table.select(db)} == TABLES
        (talk,), (take,), (member,) = TALKS.select(db), TAKES.select(db), MEMBERS.select(db)
        assert db.execute("SELECT count(*) FROM measures WHERE topic = 'overall-score'").fetchone() == (2,)
    assert member.student_id == "0042"
    assert store.analysis(take.attempt_id).text == talk.text
    assert store.sounds.load(learner.id, talk.model_sound).duration_s == 0.01


def test_a_data_folder(home, tmp_path):
    shutil.unpack_archive(VERSION_2 / "data-folder.zip", home)
    with Store() as store, Store(tmp_path / "new") as new:
        check_all_is_there(store)
        (learner,) = store.learners()
        check_pin(home, "2718")
        check_pin(store.pin_folder(learner.id), "1234")
        assert back_up(store, learner.id, tmp_path / "backup.zip") == 0
        assert columns(store) == columns(new), "a change of the tables needs a migration"


def columns(store):
    with store.database.reading() as db:
        query = (
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        )
        return sorted(db.execute(query))


def test_the_teachers_backup_and_the_learners(store):
    restore_school(store, VERSION_2 / "school.zip")
    check_set_work(store)
    restore(store, VERSION_2 / "backup.zip")
    check_all_is_there(store)


def test_an_assignment_a_hand_in_and_feedback(store, other_store):
    work, handed_in = import_files(store, [VERSION_2 / "assignment.stwork", VERSION_2 / "work.sthandin"])
    assert (work.added.assignments, handed_in.added.attempts) == (1, 2)
    learner = restore(other_store, VERSION_2 / "backup.zip")
    import_files(other_store, [VERSION_2 / "review.stfeedback", VERSION_2 / "assignment.stwork"], "learner")
    check_set_work(other_store)
    assert "Practise again" in homework(other_store, learner.id)[0].grade.comment
