"""A second copy, a full disk, a read-only folder, and a damaged or newer database."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.store.made import HOSPITAL, PERMIT, noise, practise, result, snapshot
from tutor.practice.session import Session
from tutor.store.backup import back_up, restore
from tutor.store.damaged import set_aside
from tutor.store.disk import replacing
from tutor.store.errors import DamagedStore, StoreError
from tutor.store.home import data_folder
from tutor.store.store import Store

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX users and limits")


def test_a_second_copy_is_told_so_and_the_first_goes_on(store, learner):
    code = "from tutor.store.store import Store; Store()"
    second = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "already running" in second.stderr
    practise(store, learner, {HOSPITAL: "correct"})
    with Store(shared=True) as reader:
        assert len(reader.history(learner.id)) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:16384] + b"\xff" * 8192 + data[24576:],
        lambda data: data.replace(b"CREATE TABLE marks", b"CREATE \xffABLE marks"),
    ],
    ids=["emptied", "overwritten", "cut short", "pages lost", "schema garbled"],
)
def test_a_damaged_database_is_kept_and_a_backup_takes_its_place(home, tmp_path, damage):
    with Store() as store:
        learner = store.add_learner("Ana")
        practise(store, learner, {HOSPITAL: "correct"})
        back_up(store, learner.id, tmp_path / "backup.zip")
    database = home / "tutor.sqlite3"
    damaged = damage(database.read_bytes())
    database.write_bytes(damaged)
    with pytest.raises(DamagedStore, match="damaged"):
        Store()
    assert (set_aside(home) / "tutor.sqlite3").read_bytes() == damaged
    with Store() as store:
        assert len(list(home.rglob("*.flac"))) == 1
        restore(store, tmp_path / "backup.zip")
        assert len(store.history(learner.id)) == 1


def test_a_newer_database_is_left_as_it_is(home):
    Store().close()
    database = home / "tutor.sqlite3"
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA user_version = 3")
    before = database.read_bytes()
    with pytest.raises(StoreError, match="newer Stress Tutor"):
        Store()
    assert database.read_bytes() == before


def test_a_full_database_loses_only_the_attempt_in_flight(store, learner):
    saved = practise(store, learner, {HOSPITAL: "correct"})
    with store.database.reading() as db:
        db.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the present size
    with pytest.raises(StoreError, match="is full"):
        for _ in range(50):
            saved += practise(store, learner, {PERMIT: "correct"})
    store.check()
    assert {mark.attempt_id for mark in store.history(learner.id)} == set(saved)


@posix_only
def test_a_recording_that_does_not_fit_leaves_nothing_behind(store, learner):
    import resource

    practise(store, learner, {HOSPITAL: "correct"})
    before = snapshot(store)
    session = Session(store, learner.id, [HOSPITAL])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(StoreError, match="free space"):
            session.record(noise(), result(HOSPITAL.text, "correct"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert snapshot(store) == before
    assert session.record(noise(), result(HOSPITAL.text, "correct")).next == "done"
    assert session.summary().attempts == 1


@posix_only
@pytest.mark.parametrize("used_before", [False, True])
def test_a_read_only_folder_is_named(used_before):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if used_before:
            Store(folder).close()
        for path in [*folder.iterdir(), folder]:
            path.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)  # permissions do not bind root
        try:
            with pytest.raises(StoreError, match="may not write in"):
                Store(folder)
        finally:
            os.seteuid(user)


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "data").write_text("mine")
    with pytest.raises(StoreError, match="Check that it is a folder"):
        Store(tmp_path / "data")


def test_a_file_that_excel_holds_is_named(tmp_path, monkeypatch):
    def held(source, target):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", held)
    with (
        pytest.raises(StoreError, match=r"marks\.csv is open in another"),
        replacing(tmp_path / "marks.csv") as new,
    ):
        new.write_text("new")
    assert list(tmp_path.iterdir()) == []


def test_on_a_network_drive_no_write_ahead_log_is_used(home, monkeypatch):
    def journal_after_practice():
        with Store() as store, Store(shared=True) as beside:
            practise(store, store.add_learner("Ana"), {HOSPITAL: "correct"})
            with beside.database.reading() as db:
                return db.execute("PRAGMA journal_mode").fetchone()[0]

    mounts = [SimpleNamespace(mountpoint=home.anchor, fstype="ext4", opts="rw")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    assert journal_after_practice() == "wal"
    mounts.append(SimpleNamespace(mountpoint=str(home.resolve().parent), fstype="nfs4", opts="rw"))
    assert journal_after_practice() == "delete"
    with Store() as store:
        assert len(store.learners()) == 2


def test_new_data_roams_and_earlier_data_stays_where_it_is(tmp_path, monkeypatch):
    monkeypatch.delenv("STRESS_TUTOR_HOME")
    monkeypatch.setattr("tutor.store.home.user_data_path", lambda *_, roaming, **__: tmp_path / str(roaming))
    assert data_folder() == tmp_path / "True"
    Store(tmp_path / "False").close()
    assert data_folder() == tmp_path / "False"
