import stat

import numpy as np
import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.ui.screens import SIZES, faults, is_in_view
from tutor.audio.cutting import in_turn
from tutor.audio.files import write_audio
from tutor.audio.recording import Recording
from tutor.practice.schedule import card_of, due_dates
from tutor.talks import journal, library
from tutor.ui.shell.window import Window

SENTENCE = "I said hospital five times."
TEXT = f"{SENTENCE}\n\n{SENTENCE}"


@pytest.fixture
def look(settle):
    def look(window, name):
        """Check the screen at each size."""
        for size in SIZES[::-1]:
            window.resize(*size)
            settle()
            assert faults(window) == [], (name, size)

    return look


@pytest.fixture
def page(window, settle):
    window.show_page("rehearse")
    settle()
    return window.page("rehearse")


@pytest.fixture
def stage(page, desk, settle):
    desk.rehearse(TEXT)
    page.editor.save.click()
    settle()
    return page.stage


@pytest.fixture
def read(qtbot, virtual_microphone, settle):
    def read(stage, recording, stop=None):
        """Returns the places that the script was at."""
        places = []
        stage.taking.reached.connect(places.append)
        stage.record.click()
        qtbot.waitUntil(lambda: stage.taking.state == "listening", timeout=20_000)
        silence = np.zeros(recording.rate_hz, np.float32)
        virtual_microphone.say(Recording(np.concatenate([recording.samples, silence]), recording.rate_hz))
        qtbot.waitUntil(lambda: virtual_microphone.speakers[-1].poll() is not None, timeout=60_000)
        (stop or stage.record.click)()
        qtbot.waitUntil(lambda: stage.taking.state == "idle", timeout=60_000)
        settle()
        return places

    return read


def lines(listed):
    return [listed.item(row).text() for row in range(listed.count())]


def click_word(qtbot, script, index):
    qtbot.mouseClick(script.viewport(), Qt.MouseButton.LeftButton, pos=script.box(index).center().toPoint())


def test_paste_read_drill_restart_read_again_and_compare(window, page, desk, said, read, look, settle, qtbot):
    look(window, "empty")
    page.shelf.new.click()
    look(window, "editor")
    QApplication.clipboard().setText(TEXT)
    page.editor.text.paste()
    page.editor.name.setText("My <b>talk</b>")
    page.editor.save.click()
    settle()
    stage = page.stage
    assert page.current is stage and stage.title.text() == "My <b>talk</b>"
    assert [w.text[slice(*w.strong)] for w in stage.script.words[:3]] == ["", "said", "hos"]
    look(window, "script")

    places = read(stage, in_turn([said["wrong"], said["wrong"]]))
    assert max(places) >= 8
    assert lines(stage.results.fixes)[0] == "1. Stress in “HOSpital” (2 times)"
    assert stage.figures.text().startswith("Heard 10 of 10 words")
    look(window, "result")

    click_word(qtbot, stage.script, 7)
    settle()
    shown = page.word_view.result
    assert page.current is page.word_view and shown.analysis.text == SENTENCE
    assert (shown.finding.skill, shown.finding.word, shown.finding.verdict) == ("stress", 2, "wrong")
    look(window, "word")
    page.word_view.back.click()

    stage.results.drill.click()
    settle()
    practice = window.page("practice")
    drill = practice.session.current
    assert window.current == "practice" and (drill.text, drill.target) == (SENTENCE, 2)
    missed_due = due_dates(desk.store, desk.learner_id)[card_of(drill)]
    practice.attempt(said["right"])
    settle()
    assert due_dates(desk.store, desk.learner_id)[card_of(drill)] > missed_due

    window.close()
    desk.engine.close()
    again = Window(desk)
    again.show()
    again.show_page("rehearse")
    settle()
    page = again.page("rehearse")
    assert lines(page.shelf.list) == ["My <b>talk</b>"]
    look(again, "shelf")
    page.shelf.open.click()
    settle()
    stage = page.stage
    assert lines(stage.results.fixes)[0] == "1. Stress in “HOSpital” (2 times)"

    read(stage, in_turn([said["right"], said["wrong"]]))
    stage.results.setCurrentIndex(1)
    changes = lines(stage.results.changes)
    mended, still = (next(n for n, one in enumerate(changes) if name in one) for name in ("Mended", "Still"))
    assert mended < changes.index("Stress in “HOSpital”") < still
    assert changes[still + 1] == "Stress in “HOSpital”"
    look(again, "compare")
    again.resize(*SIZES[-1])
    settle()
    assert is_in_view(stage.record)
    assert not journal.unfinished(desk.store, desk.learner_id)
    again.close()
    shiboken6.delete(again)


def test_a_take_outlives_an_unplugged_headset(stage, desk, said, read, virtual_microphone):
    read(stage, said["wrong"], virtual_microphone.stop)
    assert "What you had read is kept." in desk.notices[-1]
    assert stage.figures.text().startswith("Heard 5 of 10 words")
    assert len(library.takes_of(desk.store, stage.talk.id)) == 1


def test_leaving_the_page_closes_the_microphone_and_keeps_the_take(window, stage, desk, said, read):
    def leave():
        assert stat.S_IMODE(stage.taking.recorder.path.stat().st_mode) == 0o600
        desk.engine.close()  # nor does it matter if the engine has crashed
        window.show_page("today")
        assert stage.taking.recorder.ended

    read(stage, said["wrong"], leave)
    assert len(library.takes_of(desk.store, stage.talk.id)) == 1


def test_a_take_that_was_cut_off_is_shown_on_return(window, page, stage, desk, said, settle):
    heading = journal.Heading("a" * 32, stage.talk.id, TEXT, "any", 1e9, said["wrong"].rate_hz)
    window.show_page("today")
    with journal.create(journal.path_of(desk.store, desk.learner_id, heading.id), heading) as file:
        journal.append(file, said["wrong"].samples)
    window.show_page("rehearse")
    settle()
    assert "was cut off" in desk.notices[-1]
    assert stage.take_id == heading.id and "HOSpital" in lines(stage.results.fixes)[0]


def test_files_become_texts_and_takes_and_are_deleted(
    window, page, desk, said, settle, tmp_path, monkeypatch
):
    for module in ("stage", "shelf"):
        monkeypatch.setattr(f"tutor.ui.rehearse.{module}.confirm", lambda *_: True)
    (tmp_path / "Monday.txt").write_text("I said hos-\r\npital five times.[3]", "utf-16")
    write_audio(tmp_path / "take.wav", said["wrong"])
    write_audio(tmp_path / "silence.wav", Recording(np.zeros(16_000, np.float32), 16_000))
    window.open_files([tmp_path / "Monday.txt"])
    settle()
    page.editor.save.click()
    settle()
    stage = page.stage
    assert (stage.talk.name, stage.talk.text) == ("Monday", SENTENCE)
    for name in ("silence", "take", "take"):
        window.open_files([tmp_path / f"{name}.wav"])
        settle()
    assert len(desk.notices) == 1 and stage.takes.count() == 3
    stage.delete.click()
    settle()
    assert stage.takes.count() == 2 and "HOSpital" in lines(stage.results.fixes)[0]

    stage.edit.click()
    page.editor.name.setText("Tuesday")
    page.editor.save.click()
    settle()
    assert stage.title.text() == "Tuesday" and stage.script.report is not None
    stage.back.click()
    settle()
    page.shelf.delete.click()
    settle()
    assert not page.shelf.talks and not desk.store.sittings(desk.learner_id)
    assert not desk.store.sounds.held(desk.learner_id)


@pytest.mark.parametrize(
    ("text", "told"), [("word " * 2501, "2500 words"), ("", "no words"), ("你好", "English")]
)
def test_a_text_that_cannot_be_read_stays_in_the_editor(page, desk, settle, text, told):
    desk.rehearse(text)
    page.editor.save.click()
    settle()
    assert told in page.editor.problem.text()
    assert page.editor.isEnabled() and page.editor.text.toPlainText() == text
    assert not library.talks_of(desk.store, desk.learner_id)


def test_shadowing_a_speaker(window, page, desk, said, settle, look, tmp_path, virtual_microphone, qtbot):
    write_audio(tmp_path / "speaker.wav", in_turn([said["right"], said["right"]]))
    window.open_files([tmp_path / "speaker.wav"])
    page.editor.text.setPlainText("Nobody knows where the yellow umbrella went on Friday.")
    page.editor.save.click()
    settle()
    assert "other words" in page.editor.problem.text()
    page.editor.text.setPlainText(TEXT)
    page.editor.save.click()
    settle()
    view = page.shadow_view
    assert page.current is view and (view.count.text(), view.phrase.text()) == ("1 of 2", SENTENCE)

    view.record.click()
    qtbot.waitUntil(lambda: view.record.state == "listening", timeout=20_000)
    virtual_microphone.say(said["wrong"])
    qtbot.waitUntil(lambda: view.plot.learner is not None, timeout=60_000)
    settle()
    assert "HOS" in view.status.text()
    look(window, "shadow")

    view.next.click()
    settle()
    view.attempt(said["right"])
    settle()
    assert view.status.text().startswith("No clear difference")
    assert np.nanmedian(np.abs(view.plot.learner.pitch_st - view.plot.speaker.pitch_st)) < 0.5
    assert len(desk.store.tries(desk.learner_id)) == 2
    view.next.click()
    assert page.current is page.stage and page.stage.shadow.isVisible()


def test_a_take_is_played_back_and_the_script_follows(
    window, stage, said, settle, tmp_path, virtual_microphone, qtbot
):
    write_audio(tmp_path / "take.wav", said["wrong"])
    window.open_files([tmp_path / "take.wav"])
    settle()
    places = []
    stage.playing.reached.connect(places.append)
    stage.listen.click()
    assert stage.playing.is_on
    qtbot.waitUntil(lambda: not stage.playing.is_on, timeout=20_000)
    assert places[-2:] == [4, None] and places[:-1] == sorted(places[:-1])
