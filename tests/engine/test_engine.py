import os
import time
from operator import methodcaller
from queue import SimpleQueue

import pytest

from tutor.engine import jobs
from tutor.engine.tasks import Job, Tasks
from tutor.engine.worker import Engine
from tutor.errors import TutorError

# Jobs are given as source, because the engine's process cannot import a test module.
ENDLESS = """
import pathlib, time
from tutor.cancelling import checkpoint
pathlib.Path(began).touch()
while True:
    time.sleep(0.01)
    checkpoint()
"""


@pytest.fixture(scope="module")
def engine():
    engine = Engine()
    yield engine
    engine.close()


@pytest.fixture
def tasks(engine):
    tasks = Tasks(engine, SimpleQueue().put)
    yield tasks
    tasks.finish()


@pytest.fixture
def endless(tasks, tmp_path):
    """A job that holds the slow lane until it is cancelled."""
    task = tasks.start(Job(exec, ENDLESS, {"began": tmp_path / "began"}), print, print, key="endless")
    while not (tmp_path / "began").exists():
        assert not task.future.done()
        time.sleep(0.02)
    return task


def test_a_newer_request_stops_the_older_in_the_middle(tasks, endless):
    assert tasks.start(Job(os.getpid), print, print, key="endless").future.result(60) != os.getpid()
    assert endless.cancelled


def test_queued_work_that_is_cancelled_never_runs(tasks, engine, endless, tmp_path):
    queued = tasks.start(Job(os.mkdir, tmp_path / "ran"), print, print)
    time.sleep(0.1)
    queued.cancel()
    queued.future.exception(60)
    endless.cancel()
    engine.call(os.getpid)
    assert not (tmp_path / "ran").exists()


def test_a_verdict_does_not_wait_behind_other_work(tasks, endless):
    verdict = tasks.start(Job(jobs.analyse, "missing.wav", "hospital"), print, print)
    assert verdict.future.result(60).status == "unreadable"
    assert not endless.future.done()


def test_a_job_reports_its_progress(engine):
    seen = []
    engine.call(methodcaller("__call__", 1, 2), progress=lambda *n: seen.append(n))
    assert seen == [(1, 2)]


def test_a_refusal_crosses_from_the_engine(engine):
    with pytest.raises(TutorError, match="brackets"):
        engine.call(jobs.tokens, "permit{")


def test_the_engine_comes_back_after_a_crash():
    engine = Engine()
    with pytest.raises(TutorError, match="stopped unexpectedly"):
        engine.call(os._exit, 1)
    assert engine.call(os.getpid) != os.getpid()
    engine.close()
