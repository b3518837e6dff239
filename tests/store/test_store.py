import threading
from pathlib import Path

import numpy as np
import pytest

from tests.store.made import HOSPITAL, MARY, MONDAY_NOON, PERMIT, noise, practise, result, snapshot
from tutor.audio.recording import Recording
from tutor.practice.session import Session
from tutor.store import rows
from tutor.store.backup import back_up, restore
from tutor.store.errors import StoreError
from tutor.store.home import data_folder
from tutor.store.records import Exercise, Review
from tutor.store.store import Store


def test_the_data_folder_follows_the_environment(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.setenv("STRESS_TUTOR_HOME", "")
    assert data_folder().name == "stress-tutor"


def test_an_attempt_comes_back_whole_after_a_restart():
    recording, analysis = noise(), result(HOSPITAL.text, "wrong")
    with Store() as store:
        learner = store.add_learner("  Robert'); DROP TABLE\tlearners;-- ")
        store.set_setting("device", {"name": "Headset", "rate": 48_000})
        step = Session(store, learner.id, [HOSPITAL]).record(recording, analysis)
    with Store() as store:
        assert [found.name for found in store.learners()] == ["Robert'); DROP TABLE learners;--"]
        assert store.setting("device") == {"name": "Headset", "rate": 48_000}
        assert store.setting("theme", "light") == "light"
        assert store.attempt(step.attempt_id).exercise == HOSPITAL
        assert store.analysis(step.attempt_id) == analysis
        assert np.array_equal(store.recording(step.attempt_id).samples, recording.samples)


def test_a_refused_recording_without_samples_is_kept(store, learner):
    empty = Recording(np.zeros(0, np.float32), 48_000)
    step = Session(store, learner.id, [HOSPITAL]).record(empty, result(HOSPITAL.text, "no_speech"))
    assert store.recording(step.attempt_id).duration_s == 0
    assert [mark.verdict for mark in store.history(learner.id)] == ["unscored"]


def test_only_what_is_practised_is_marked(store, learner):
    practise(store, learner, {HOSPITAL: "wrong", MARY: "correct", Exercise("A Happy banana."): "unsure"})
    assert {(m.label, m.word, m.pattern, m.verdict) for m in store.history(learner.id)} == {
        ("hospital", 2, "100", "wrong"),
        (MARY.text, 0, "", "correct"),
        ("happy", 1, "10", "unsure"),
        ("banana", 2, "010", "unsure"),
    }


@pytest.mark.parametrize("name", ["", " \n", "x" * 101])
def test_a_name_must_be_given_and_short(store, name):
    with pytest.raises(StoreError, match="Type a name"):
        store.add_learner(name)


def test_deleting_a_learner_leaves_no_trace_and_spares_the_others(store, learner, home):
    other = store.add_learner("Ana")
    practise(store, other, {HOSPITAL: "correct"})
    before = snapshot(store)[1]
    practise(store, learner, {Exercise("My secret password."): "wrong wrong"})
    store.delete_learner(learner.id)
    assert store.learners() == [other]
    assert len(store.history(other.id)) == 1
    assert snapshot(store)[1] == before
    everything = b"".join(path.read_bytes() for path in home.glob("tutor.sqlite3*"))
    assert b"secret" not in everything
    assert learner.name.encode() not in everything


def test_threads_save_side_by_side(store, learner):
    tries = {HOSPITAL: "correct " * 5}
    threads = [threading.Thread(target=practise, args=(store, learner, tries)) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(store.history(learner.id)) == 20


def test_a_backup_restores_everything_on_another_computer(store, learner, other_store, tmp_path):
    ids = practise(store, learner, {HOSPITAL: "wrong wrong", PERMIT: "no_speech correct"})
    spoken = store.sounds.save(learner.id, noise())
    with store.database.writing() as db:
        rows.put_review(
            db, learner.id, Review(ids[0], "stress", 2, MONDAY_NOON, "correct", 0, "Good", spoken), False
        )
    back_up(store, learner.id, tmp_path / "backup.zip")
    assert restore(other_store, tmp_path / "backup.zip") == learner
    assert other_store.learners() == [learner]
    assert other_store.history(learner.id) == store.history(learner.id)
    assert [other_store.analysis(i) for i in ids] == [store.analysis(i) for i in ids]
    assert list(snapshot(other_store)[1].values()) == list(snapshot(store)[1].values())


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")], ids=["gone", "emptied"])
def test_restoring_keeps_later_work_and_brings_back_a_lost_recording(store, learner, tmp_path, lose):
    (first,) = practise(store, learner, {HOSPITAL: "correct"})
    back_up(store, learner.id, tmp_path / "backup.zip")
    practise(store, learner, {PERMIT: "correct"})
    whole = snapshot(store)
    lose(store.sounds.path(learner.id, store.attempt(first).sound))
    assert back_up(store, learner.id, tmp_path / "newer.zip") == 1
    assert back_up(store, learner.id, tmp_path / "backup.zip") == 0  # it keeps the copy that it replaces
    with pytest.raises(StoreError, match="missing"):
        store.recording(first)
    restore(store, tmp_path / "backup.zip")
    assert snapshot(store) == whole


def test_one_damaged_recording_does_not_spoil_a_backup(store, learner, other_store, tmp_path):
    damaged, whole = practise(store, learner, {HOSPITAL: "wrong correct"})
    store.sounds.path(learner.id, store.attempt(damaged).sound).write_bytes(b"rot")
    back_up(store, learner.id, tmp_path / "backup.zip")
    restore(other_store, tmp_path / "backup.zip")
    assert other_store.history(learner.id) == store.history(learner.id)
    assert other_store.recording(whole).duration_s > 0


def test_a_cancelled_backup_leaves_the_old_file(store, learner, tmp_path):
    def cancel(done, total):
        raise InterruptedError

    practise(store, learner, {HOSPITAL: "correct"})
    (tmp_path / "backup.zip").write_bytes(b"old")
    with pytest.raises(StoreError):
        back_up(store, learner.id, tmp_path / "backup.zip", cancel)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"backup.zip": b"old"}
