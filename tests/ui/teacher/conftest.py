import numpy as np
import pytest
from PySide6.QtCore import Qt

from tests.classroom.conftest import other_store, school  # noqa: F401
from tutor.classroom.rehearing import analyse_here
from tutor.ui.kit import dialogs
from tutor.ui.kit.tasks import runner
from tutor.ui.teacher import common
from tutor.ui.teacher.page import TeacherPage


@pytest.fixture
def store(desk):
    return desk.store


@pytest.fixture
def settle(qtbot):
    """Wait until the background work, and all that it started, has reported back."""
    return lambda: qtbot.waitUntil(lambda: not runner().tasks, timeout=30_000)


@pytest.fixture
def show(qtbot, settle):
    def show(page):
        qtbot.addWidget(page)
        page.resize(1130, 690)
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        settle()
        return page

    return show


@pytest.fixture
def press(qtbot, qapp, settle):
    """Keys go to whichever widget has the focus, as a keyboard's do."""

    def press(*keys):
        for key in keys:
            if isinstance(key, str):
                qtbot.keyClicks(qapp.focusWidget(), key)
            else:
                qtbot.keyClick(qapp.focusWidget(), key)
            settle()

    return press


@pytest.fixture
def made_up_hearing(other_store, monkeypatch):  # noqa: F811
    """The tests' hand-ins are noise with chosen verdicts, so hearing one again gives what was chosen."""

    def analyse(recording, exercise):
        for learner in other_store.learners():
            for mark in other_store.history(learner.id):
                if np.array_equal(other_store.recording(mark.attempt_id).samples, recording.samples):
                    return other_store.analysis(mark.attempt_id)
        return analyse_here(recording, exercise)

    monkeypatch.setattr(common, "analyse", analyse)


@pytest.fixture
def teacher(desk, show, press, made_up_hearing):
    """The teacher's page, with the PIN 2718 set and given."""
    page = show(TeacherPage(desk))
    press("2718", Qt.Key.Key_Return, "2718", Qt.Key.Key_Return)
    return page


@pytest.fixture
def out(tmp_path, monkeypatch):
    """The folder that the user chooses in every file dialog, keeping the name that it suggests."""
    folder = tmp_path / "out"
    folder.mkdir()
    monkeypatch.setattr(dialogs, "ask_to_save", lambda parent, kind, stem, suffix: folder / (stem + suffix))
    monkeypatch.setattr(dialogs, "ask_for_folder", lambda parent, title: folder)
    return folder
