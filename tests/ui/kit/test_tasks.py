import threading

import shiboken6
from PySide6.QtCore import QObject

from tutor.errors import TutorError
from tutor.messages import say
from tutor.ui.kit.tasks import run_task


def test_work_runs_elsewhere_and_its_result_comes_back_here(desk, settle):
    seen = []
    run_task(desk, threading.current_thread, lambda there: seen.extend([there, threading.current_thread()]))
    settle()
    assert seen[0] is not threading.main_thread()
    assert seen[1] is threading.main_thread()


def test_a_newer_request_cancels_the_older(desk, settle):
    seen = []
    for value in ("old", "new"):
        run_task(desk, lambda value=value: value, seen.append, key="load")
    settle()
    assert seen == ["new"]


def test_nothing_is_called_after_its_owner_is_gone(desk, settle):
    owner, seen = QObject(), []
    run_task(owner, lambda: 1, seen.append)
    shiboken6.delete(owner)
    settle()
    assert seen == []


def test_cancelling_stops_work_that_reports_progress(desk, settle):
    def endless(report):
        while True:
            report(1, 2)

    seen = []
    task = run_task(desk, endless, seen.append, progress=lambda *count: (seen.append(count), task.cancel()))
    settle()
    assert seen == [(1, 2)]


def test_failures_reach_the_user_in_words_and_never_as_a_traceback(desk, settle, caplog):
    def refuse():
        raise TutorError(say("Free some space."))

    for work in (refuse, lambda: 1 / 0):
        run_task(desk, work)
        settle()
    assert desk.notices[0] == "Free some space."
    assert "Something went wrong" in desk.notices[1]
    assert "ZeroDivisionError" in caplog.text
