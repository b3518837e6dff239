"""What version 1 wrote must open, whole, in every later release. Never write these files again."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from tests.classroom.test_intake import editing
from tutor.classroom.intake import import_files
from tutor.classroom.pin import check_pin, set_pin
from tutor.classroom.rehearing import hear_again
from tutor.classroom.reviews import Scope, reviewed
from tutor.lexicon.sentence import word_spans
from tutor.store.backup import restore
from tutor.store.errors import StoreError
from tutor.store.format1 import migration
from tutor.store.store import Store

VERSION_1 = Path(__file__).parent / "version-1"


def check_all_is_there(store):
    (learner,), (assignment,) = store.learners(), store.assignments()
    assert (learner.name, assignment.title, str(assignment.due)) == ("Learner", "Week 1", "2027-01-08")
    assert store.teacher_model(assignment.exercises[0]).duration_s == 0.01
    wrong, refused = store.history(learner.id)
    assert store.analysis(refused.attempt_id).status == "no_speech"
    assert store.analysis(wrong.attempt_id).words[2].heard == "010"
    assert store.recording(wrong.attempt_id).duration_s == 0.01
    assert (wrong.review.heard, wrong.review.comment) == (1, "Again")
    assert store.sounds.load(learner.id, wrong.review.sound).duration_s == 0.01


def test_a_data_folder(home):
    shutil.unpack_archive(VERSION_1 / "data-folder.zip", home)
    with Store() as store:
        check_all_is_there(store)


def test_a_backup_and_its_feedback(store):
    restore(store, VERSION_1 / "backup.zip")
    import_files(store, [VERSION_1 / "review.stfeedback"])
    check_all_is_there(store)


def test_an_assignment_and_a_hand_in(store):
    work, handed_in = import_files(store, [VERSION_1 / "assignment.stwork", VERSION_1 / "work.sthandin"])
    assert (work.added.assignments, handed_in.added.attempts) == (1, 2)


def test_a_failed_upgrade_leaves_the_old_data_as_it_was(home, monkeypatch):
    def copy_then_fail(old, new, copy=migration.copy):
        copy(old, new)
        raise OSError(28, "No space left on device")

    shutil.unpack_archive(VERSION_1 / "data-folder.zip", home)
    before = (home / "tutor.sqlite3").read_bytes()
    monkeypatch.setattr(migration, "copy", copy_then_fail)
    with pytest.raises(StoreError, match="is full"):
        Store()
    assert (home / "tutor.sqlite3").read_bytes() == before


def test_advice_gets_its_id_a_schedule_stays_and_a_rotten_result_costs_only_itself(home):
    shutil.unpack_archive(VERSION_1 / "data-folder.zip", home)
    parts = [{"template": "You stressed {0}.", "values": ["PIT"]}, {"template": "Hum {0}.", "values": ["it"]}]
    with closing(sqlite3.connect(home / "tutor.sqlite3")) as db, db:
        db.execute("UPDATE cards SET due_at = 1800000000")
        for attempt_id, packed in db.execute("SELECT * FROM results").fetchall():
            result = json.loads(zlib.decompress(packed))
            for word in result["words"]:
                word["advice_parts"] = parts
            packed = zlib.compress(json.dumps(result).encode()) if result["words"] else b"rot"
            db.execute("UPDATE results SET analysis = ? WHERE attempt_id = ?", (packed, attempt_id))
    with Store() as store:
        wrong, rotten = store.history(store.learners()[0].id)
        advice = store.analysis(wrong.attempt_id).words[2].advice_parts
        assert (advice[0].id, advice[1].id, str(advice[1])) == ("stress.heard", "", "Hum it.")
        assert store.recording(rotten.attempt_id).duration_s == 0.01
        with store.database.reading() as db:
            assert db.execute("SELECT label, due_at FROM cards").fetchall() == [("hospital", 1_800_000_000)]


@pytest.mark.parametrize("first_at", [3600, 1.9e9], ids=["1970", "fast"])
def test_a_try_under_a_wrong_clock_comes_before_those_under_the_right_one(store, tmp_path, first_at):
    def set_clock(index):
        first, second = sorted(index["attempts"], key=lambda attempt: attempt["at"])
        first["at"], second["at"] = first_at, 1.7e9
        index["sessions"][0]["started_at"] = first_at
        order.extend([index["learner"]["id"], second["id"], first["id"]])

    order, path = [], Path(shutil.copy(VERSION_1 / "work.sthandin", tmp_path))
    editing("index", set_clock)(path)
    import_files(store, [path])
    assert [mark.attempt_id for mark in store.history(order[0])] == order[1:]


@pytest.mark.parametrize("start", ["Yes—I said", "He and/or", "[3] said", "I {odd"])
def test_items_marks_and_reviews_keep_their_word_where_words_are_now_counted_differently(home, start):
    def taught(exercise):
        return exercise.text[slice(*word_spans(exercise.text)[exercise.target])]

    shutil.unpack_archive(VERSION_1 / "data-folder.zip", home)
    with closing(sqlite3.connect(home / "tutor.sqlite3")) as db, db:
        db.execute("UPDATE learners SET remote = TRUE")
        db.execute("UPDATE reviews SET verdict = 'wrong'")
        for table, column in [("attempts", "exercise"), ("assignments", "body")]:
            db.execute(f"UPDATE {table} SET {column} = CAST(replace({column}, 'I said', ?) AS BLOB)", [start])
    with Store() as store:
        (item, *_), (mark,) = store.assignments()[0].exercises, reviewed(store, Scope())
        assert item.text.startswith(start)
        assert taught(item) == taught(store.attempt(mark.attempt_id).exercise) == "hospital"
        assert store.analysis(mark.attempt_id).words[mark.word].text == "hospital"
        assert hear_again(store, Scope()) == 2
        (mark,) = reviewed(store, Scope())
        assert (mark.final_verdict, mark.word, mark.review.heard) == ("wrong", item.target, 1)


def test_an_upgrade_keeps_each_pin_and_opens_nobody_to_their_classmates(home):
    shutil.unpack_archive(VERSION_1 / "data-folder.zip", home)
    with closing(sqlite3.connect(home / "tutor.sqlite3")) as db, db:
        db.execute("INSERT INTO learners VALUES (?, 'Classmate', FALSE)", ["a" * 32])
    set_pin(home, "teach")
    set_pin(home / "pins" / ("a" * 32), "1234")
    with Store() as store:
        for learner, code in zip(store.learners(), ["teach", "1234"], strict=True):
            check_pin(store.pin_folder(learner.id), code)
