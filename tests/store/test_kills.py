"""A hundred kills at random moments, while attempts are being saved and hand-ins imported.

Then more, while a format 1 folder is upgraded and while private practice is put aside and taken back.
"""

import hashlib
import itertools
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.store.made import HOSPITAL, PERMIT, practise
from tests.store.test_old_versions import VERSION_1, check_all_is_there
from tests.store.test_tables import fill, rows_of
from tutor.classroom.homework import hand_in
from tutor.classroom.intake import import_files
from tutor.classroom.pin import set_pin
from tutor.store import pupils
from tutor.store.store import Store

KILLS = 100
MORE_KILLS = 20
PER_HAND_IN = 4


def work_until_killed(folder, learner, hand_ins, report):
    """Report each attempt and each file as the window would show it: once it is said to be saved."""
    store = Store(folder)
    os.write(report, b"ready\n")
    for path in hand_ins:
        (receipt,) = import_files(store, [path])
        assert receipt.added is not None
        os.write(report, f"{path.stem}\n".encode())
    while True:
        os.write(report, f"{practise(store, learner, {HOSPITAL: 'wrong'})[0]}\n".encode())


def check(store, learner, students, shown):
    store.check()
    with store.database.reading() as db:
        assert not db.execute("PRAGMA foreign_key_check").fetchall()
        attempts = db.execute("SELECT id, learner_id, sound FROM attempts").fetchall()
        sizes = [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ("results", "marks")]
    assert sizes == [len(attempts)] * 2
    for _, owner, sound in attempts:
        assert hashlib.sha256(store.sounds.path(owner, sound).read_bytes()).hexdigest() == sound
    assert shown - students <= {attempt_id for attempt_id, *_ in attempts}
    for student in students:
        count = sum(owner == student for _, owner, _ in attempts)
        assert count in ([PER_HAND_IN] if student in shown else [0, PER_HAND_IN])
    assert sum(owner == learner.id for _, owner, _ in attempts) <= len(shown - students) + 1


def run(scratch):
    hand_ins = []
    with Store(scratch / "home") as home:
        for name in "ABCDEF":
            student = home.add_learner(name)
            practise(home, student, {HOSPITAL: "wrong wrong", PERMIT: "unsure correct"})
            hand_ins.append(scratch / f"{student.id}.sthandin")
            hand_in(home, student.id, [home.sittings(student.id)[0].id], hand_ins[-1])
    students, rng, folder = {path.stem for path in hand_ins}, random.Random(1), scratch / "data"
    seen = []
    for importing in itertools.islice(itertools.cycle([True, False]), KILLS):
        with Store(folder) as store:
            learner = store.add_learner("Ana")
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                work_until_killed(folder, learner, hand_ins if importing else [], writer)
            finally:
                os._exit(1)
        os.close(writer)
        with open(reader) as reports:
            # Wait for some work, then a moment more: the kill lands anywhere, however fast the machine.
            lines = [reports.readline() for _ in range(rng.randint(1, 3))]
            time.sleep(rng.uniform(0, 0.015))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            shown = set("".join([*lines[1:], reports.read()]).split())
        with Store(folder) as store:
            check(store, learner, students, shown)
            for learner_id in [learner.id, *students]:
                store.delete_learner(learner_id)
        seen.append(len(shown & students) if importing else None)
    assert any(count and count < len(students) for count in seen), "no kill fell inside an import"


def killed_after(delay_s, work, *arguments):
    if not (child := os.fork()):
        try:
            work(*arguments)
        finally:
            os._exit(0)
    time.sleep(delay_s)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)


def delays_s(work, *arguments):
    """Spread over the time that the work takes on this machine."""
    started = time.monotonic()
    work(*arguments)
    return [1.5 * (time.monotonic() - started) * step / MORE_KILLS for step in range(MORE_KILLS)]


def run_upgrades(folder):
    def upgrade():
        Store(folder).close()

    shutil.unpack_archive(VERSION_1 / "data-folder.zip", folder)
    for delay_s in delays_s(upgrade):
        shutil.rmtree(folder)
        shutil.unpack_archive(VERSION_1 / "data-folder.zip", folder)
        killed_after(delay_s, upgrade)
        with Store(folder) as store:
            check_all_is_there(store)
        assert not list(folder.glob("*.part"))


def run_moves(folder):
    def take_back(store):
        for aside in pupils.put_aside_for(store, learner.id):
            pupils.take_back(store, aside.id, learner.id)

    def there_and_back():
        with Store(folder) as store:
            pupils.put_private_work_aside(store, learner.id)
            take_back(store)

    with Store(folder) as store:
        learner = store.add_learner("Ana")
        set_pin(store.pin_folder(learner.id), "1234")
        fill(store, learner)
        whole = rows_of(store), store.history(learner.id), set(store.sounds.held(learner.id))
    for delay_s in delays_s(there_and_back):
        killed_after(delay_s, there_and_back)
        with Store(folder) as store:
            take_back(store)
            assert (rows_of(store), store.history(learner.id), set(store.sounds.held(learner.id))) == whole


@pytest.mark.skipif(not hasattr(os, "fork"), reason="kills forked copies")
def test_nothing_shown_as_saved_is_lost(tmp_path):
    # In a process of its own: forking is safe only where no other test has started Qt or threads.
    command = [sys.executable, "-m", "tests.store.test_kills", tmp_path]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    run(Path(sys.argv[1]))
    run_upgrades(Path(sys.argv[1], "upgraded"))
    run_moves(Path(sys.argv[1], "moved"))
