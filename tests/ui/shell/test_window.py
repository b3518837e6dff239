import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QMessageBox

from tutor.classroom.pin import set_pin
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.ui.kit.buttons import Button
from tutor.ui.kit.theme import DARK, LIGHT
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.kit.widgets import button, text_field
from tutor.ui.shell.app import open_store, open_window
from tutor.ui.shell.hand_over import Receiver
from tutor.ui.teacher.forms import Form


@pytest.fixture
def practised(window, desk, said, settle):
    exercise = Exercise("I said hospital five times.", 2, "hospital", "What did you say?", skills=("stress",))
    desk.practise(Session(desk.store, desk.learner.id, [exercise]), said["wrong"])
    settle()


@pytest.fixture
def answer(qapp):
    """Deal with the next modal dialog: press its first button, or give it a file's name."""
    texts = []

    def answer(path=None):
        def act():
            dialog = qapp.activeModalWidget()
            if isinstance(dialog, QMessageBox):
                texts.append(dialog.text())
                next(b for b in dialog.buttons() if b.text() != "Cancel").click()
            elif isinstance(dialog, QFileDialog):
                dialog.focusWidget().setText(str(path))
                dialog.accept()
            else:
                QTimer.singleShot(20, act)

        QTimer.singleShot(20, act)
        return texts

    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    return answer


def test_a_new_learner_reaches_the_first_exercise_by_keyboard(no_voice, window, desk, qtbot, press, settle):
    window.sidebar.who.click()
    settle()
    welcome = window.page("welcome")
    qtbot.keyClicks(welcome.name, " mei \r")
    assert "taken" in welcome.problem.text()
    welcome.name.setText("<i>王芳</i>")
    qtbot.keyClicks(welcome.name, "\r")
    settle()
    assert desk.learner.name == "<i>王芳</i>"
    press("N")
    settle()
    page = window.page("practice")
    assert (window.current, desk.notices) == ("practice", [])
    assert (page.session.kind, page.count.text()) == ("placement", "1 of 12")
    press("Escape")
    press("Space")
    settle()
    assert page.count.text() == "1 of 18"
    assert page.prompt.rule.text()
    lessons = set()
    while exercise := page.session.current:
        lessons.add(exercise.lesson)
        press("N")
    assert len(lessons) > 2
    assert window.current == "today"


def test_the_microphone_check_plays_back_what_it_heard(window, desk, qtbot, press, said, virtual_microphone):
    window.show_page("first_steps")
    check = window.page("first_steps").sound
    press("Space")
    qtbot.waitUntil(lambda: check.record.state == "listening", timeout=15_000)
    virtual_microphone.say(said["right"])
    qtbot.waitUntil(lambda: "works" in check.outcome.text(), timeout=15_000)
    assert desk.player.recording.duration_s > 1
    assert check.microphones.count() > 1


def test_a_hidden_page_takes_new_colours_when_it_is_shown(window, desk, settle):
    def ground():
        return window.page("today").example.grab().toImage().pixelColor(6, 20).name()

    for name, colours in (("dark", DARK), ("light", LIGHT)):
        window.show_page("settings")
        desk.set_setting("theme", name)
        window.show_page("today")
        assert ground() == colours.surface


def test_a_form_over_the_whole_window_has_the_present_colours(window, desk):
    for name, colours in (("dark", DARK), ("light", LIGHT)):
        desk.set_setting("theme", name)
        form, field = Form(window, "Name"), text_field("Name")
        form.ask(button("Go", list, role="primary"), field, action=None)
        assert form.findChild(Button).grab().toImage().pixelColor(6, 20).name() == colours.accent
        form.reject()


def test_the_first_page_does_not_wait_for_the_plot_the_decoder_or_the_teachers_side():
    script = "import sys, tutor.ui.shell.app, tutor.ui.learner.today; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"pyqtgraph", "av", "tutor.ui.teacher", "parselmouth"}.isdisjoint(loaded)


def test_space_presses_the_button_that_tab_has_reached(window, press):
    window.page("today").example.setFocus()
    press("Space")
    assert window.current == "example"


def test_a_lesson_starts_with_what_is_not_yet_right(window, press, settle):
    press("2", Qt.KeyboardModifier.ControlModifier)
    settle()
    lessons = window.page("lessons")
    lessons.list.setCurrentRow(2)
    press("Space")
    settle()
    page = window.page("practice")
    assert page.title.text() == lessons.title.text()
    assert page.session.current.name == lessons.items.item(0).text()


def test_with_several_learners_the_window_asks_who_is_there(desk, engine, qtbot):
    desk.store.add_learner("Tom")
    window = open_window(desk.store, engine)
    qtbot.addWidget(window)
    assert (window.current, window.desk.learner) == ("welcome", None)


def test_on_a_class_computer_a_new_pupil_must_choose_a_pin(window, desk, qtbot, settle):
    set_pin(desk.store.folder, "teach")
    window.sidebar.who.click()
    settle()
    qtbot.keyClicks(window.page("welcome").name, "Second\r")
    settle()
    assert "Choose a PIN" in window.page("welcome").problem.text()
    assert len(desk.store.learners()) == 1


def test_a_file_waits_until_it_is_known_whose_it_is(window, desk, settle, tmp_path):
    desk.choose_learner(None)
    window.open_files([tmp_path / "week 1.STWORK"])
    settle()
    window.page("welcome").known.enter.click()
    settle()
    assert window.current == "homework"


@pytest.mark.usefixtures("practised")
def test_back_up_delete_and_restore(window, desk, answer, qtbot, settle, tmp_path):
    def in_settings(action, path=None):
        window.show_page("settings")
        answer(path)
        getattr(window.page("settings").data, action).click()
        settle()

    in_settings("back_up", tmp_path / "mine")
    in_settings("delete")
    assert window.current == "welcome"
    assert desk.store.learners() == []
    assert not list(desk.store.folder.rglob("*.flac"))
    answer(tmp_path / "mine.zip")
    window.page("welcome").restore.click()
    settle()
    assert desk.learner.name == "Mei"
    assert [mark.verdict for mark in desk.store.history(desk.learner.id)] == ["wrong"]


def test_a_second_copy_is_told_so(desk, answer):
    texts = answer()
    assert open_store() is None
    assert "already running" in texts[0]


def test_a_damaged_database_is_put_aside_and_kept(themed, home, answer):
    Store().close()
    (home / "tutor.sqlite3").write_bytes(b"not a database" * 999)
    answer()
    with open_store() as store:
        assert store.learners() == []
    assert [path.read_bytes()[:14] for path in home.glob("damaged-*/tutor.sqlite3")] == [b"not a database"]


def test_a_file_opened_while_the_program_runs_goes_to_the_running_copy(themed, home, qtbot, tmp_path):
    (tmp_path / "作业.stwork").touch()
    receiver = Receiver(home)
    with qtbot.waitSignal(receiver.received, timeout=30_000) as got:
        second = subprocess.Popen([sys.executable, "-m", "tutor", "作业.stwork"], cwd=tmp_path)
    assert got.args == [[tmp_path / "作业.stwork"]]
    assert second.wait(30) == 0
    receiver.close()


def test_the_teachers_pin_can_be_typed_as_soon_as_it_is_asked_for(window, qapp):
    for _ in range(2):
        window.show_page("teacher")
        assert qapp.focusWidget() is window.page("teacher").gate.pin
        window.show_page("today")


_QUIT_WHILE_EDITING = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from tutor.ui.shell import app

def type_and_quit():
    (window,) = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    window.show_page("teacher")
    page = window.page("teacher")
    page.classes.edit_requested.emit(None, False)
    page.editor.title.setText("Half done")
    QTimer.singleShot(500, lambda: QApplication.exit(0))

opened = app.open_window
app.open_window = lambda *parts: (QTimer.singleShot(0, type_and_quit), opened(*parts))[1]
sys.exit(app.run([]))
"""


def test_quitting_with_the_window_open_keeps_the_draft_and_ends_cleanly(display):
    ended = subprocess.run([sys.executable, "-c", _QUIT_WHILE_EDITING], capture_output=True, text=True)
    assert ended.returncode == 0
    assert "Error" not in ended.stderr
    with Store() as store:
        assert store.setting("assignment draft")["title"] == "Half done"


def test_qt_is_told_the_arguments_that_cocoa_would_send_as_files(display):
    program = "from tutor.ui.shell import app; app.open_store = lambda: print(app._Application.arguments())"
    command = [sys.executable, "-c", program + "; app.run([])", "week 1.stwork"]
    assert "week 1.stwork" in subprocess.run(command, capture_output=True, text=True).stdout


def test_the_voice_download_shows_progress_and_can_be_cancelled(
    no_voice, window, desk, qtbot, settle, monkeypatch
):
    class Endless(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            with suppress(OSError):
                while self.wfile.write(bytes(200_000)):
                    time.sleep(0.02)

    with ThreadingHTTPServer(("127.0.0.1", 0), Endless) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("tutor.voice.voice_files.SOURCE", f"http://127.0.0.1:{server.server_port}")
        offer = window.page("today").findChild(VoiceOffer)
        offer.download.click()
        qtbot.waitUntil(lambda: offer.progress.value() > 0)
        offer.cancel.click()
        settle()
    assert offer.download.isVisible()
    assert not list((desk.store.folder / "voice").glob("*.onnx"))
