"""The real window, with speech played into the virtual microphone."""

import gc
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QDialog

from tutor.audio.devices import device_thread
from tutor.audio.files import write_audio
from tutor.audio.recording import Recording
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.tasks import runner
from tutor.ui.shell.app import open_window

HOSPITAL = Exercise("I said hospital five times.", 2, "hospital", skills=("stress",))


@pytest.fixture
def page(window, desk, settle):
    desk.practise(Session(desk.store, desk.learner.id, [HOSPITAL, HOSPITAL]))
    settle()
    return window.page("practice")


@pytest.fixture
def speak(qtbot, press, virtual_microphone):
    """Press Space, wait to be told to speak, speak, and wait for the recording to stop by itself."""

    def speak(page, recording):
        press("Space")
        qtbot.waitUntil(lambda: page.status.text() == "Speak now", timeout=15_000)
        virtual_microphone.say(recording)
        qtbot.waitUntil(lambda: page.record.state == "idle" and not page.busy, timeout=30_000)

    return speak


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))


def test_from_record_to_verdict(page, desk, speak, said, press, settle):
    assert page.prompt.word.parts == ["HOS", "pi", "tal"]
    saved_when_shown = []
    page.result.currentChanged.connect(lambda: saved_when_shown.extend(desk.store.history(desk.learner.id)))
    speak(page, said["wrong"])
    card = page.result.card
    assert card.isVisible()
    assert (card.expected.parts, card.heard.parts) == (["HOS", "pi", "tal"], ["hos", "PI", "tal"])
    assert "✗" in card.headline.text()
    assert "HOS" in card.advice.text()
    assert [mark.verdict for mark in saved_when_shown] == ["wrong"]
    assert 150 < np.median(page.live.f0_hz[page.live.f0_hz > 0]) < 300

    settle()
    press("Y")
    assert desk.player.recording is page.result.recording
    press("C")
    assert desk.player.recording not in (None, page.result.recording)


def test_a_whole_session_is_still_there_after_a_restart(themed, engine, qtbot, speak, said, press, settle):
    def launch(store):
        window = open_window(store, engine)
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.activateWindow()
        settle()
        return window

    with Store() as store:
        window = launch(store)
        qtbot.keyClicks(window.focusWidget(), "Mei\r")
        settle()
        assert window.current == "first_steps"
        window.show_page("own_words")
        qtbot.keyClicks(window.focusWidget(), HOSPITAL.text)
        press("Return", Qt.KeyboardModifier.ControlModifier)
        settle()
        page = window.page("practice")
        speak(page, said["wrong"])
        assert "once more" in page.result.card.note.text()
        speak(page, said["wrong"])
        assert page.technique.isVisible()
        press("N")
        assert page.count.text() == "2 of 2"
        speak(page, said["right"])
        assert "✓" in page.result.card.headline.text()
        press("N")
        assert window.current == "summary"
        assert "Tries: 3" in window.page("summary").detail.text()
        press("Return")
        assert window.current == "own_words"
        window.close()
        runner().finish()

    with Store() as store:
        window = launch(store)
        assert window.desk.learner.name == "Mei"
        press("5", Qt.KeyboardModifier.ControlModifier)
        settle()
        progress = window.page("progress")
        assert progress.totals.values[2].text() == "3"
        assert progress.hard_words.first.heard.parts == ["hos", "PI", "tal"]
        assert progress.hard_words.latest.heard.parts == ["HOS", "pi", "tal"]
        progress.tabs.setCurrentWidget(progress.history)
        settle()
        assert progress.history.list.count() == 3
        assert "✓" in progress.history.result.card.headline.text()
        window.close()


def test_a_new_learner_gets_the_simple_view_and_a_choice_is_remembered(
    page, desk, said, press, settle, engine
):
    page.attempt(said["wrong"])
    settle()
    plot = page.result.figure.plot
    assert plot.pitch.isVisible()
    assert not any(item.isVisible() for item in (plot.nuclei, plot.loudness, plot.f_m1))
    press("D")
    settle()
    assert all(item.isVisible() for item in (plot.nuclei, plot.loudness, plot.f_m1))
    later = Desk(desk.store, engine)
    later.learner = desk.learner
    assert later.shows_details
    later.learner = desk.store.add_learner("Tom")
    assert not later.shows_details


def test_the_prompt_shows_both_readings_a_guess_and_a_light_word(page, desk, settle):
    def ask(*exercise):
        desk.practise(Session(desk.store, desk.learner.id, [Exercise(*exercise)]))
        settle()
        return page.prompt

    prompt = ask("record")
    assert {prompt.word.pattern, prompt.other.pattern} == {"10", "01"}
    assert not prompt.guess.isVisible()
    assert "guess: flurbinate" in ask("We flurbinate <b>them</b>.", 1).guess.text()
    assert "<b>them" not in prompt.sentence.text()
    assert ask("A cup of tea.", 2).word.pattern == "0"


def test_the_accent_setting_reaches_the_prompt_and_the_verdict(page, desk, said, settle):
    desk.set_setting("accent", "gb")
    for own, used in (("any", "gb"), ("us", "us")):
        desk.practise(Session(desk.store, desk.learner.id, [replace(HOSPITAL, accent=own)]), said["right"])
        settle()
        assert page.result.analysis.accent == used
        assert ("ɒ" in page.prompt.sound.text()) == (used == "gb")


@pytest.mark.parametrize("key", ["H", "M", None])
def test_a_review_hides_the_stress_until_it_is_said_or_asked_for(page, desk, said, press, settle, key):
    desk.practise(Session(desk.store, desk.learner.id, [HOSPITAL], reviews=[HOSPITAL]))
    page.attempt(Recording(np.zeros(16000, np.float32), 16000))
    settle()
    assert page.prompt.spoken == "I said hospital five times. hospital"
    assert not (page.prompt.word.isVisible() or page.prompt.sound.isVisible())
    if key:
        press(key)
    else:
        page.attempt(said["right"])
    settle()
    assert page.prompt.word.parts == ["HOS", "pi", "tal"]


def test_a_second_miss_brings_a_technique(page, said, press, settle):
    for shown in (False, True):
        page.attempt(said["wrong"])
        settle()
        assert page.technique.isVisible() == shown
    press("N")
    assert not page.technique.isVisible()


def test_the_verdict_is_announced(page, said, settle, monkeypatch):
    told = []
    monkeypatch.setattr("tutor.ui.learner.practice.announce", lambda _, text: told.append(text))
    page.attempt(said["wrong"])
    settle()
    assert told[-1].startswith("Not yet")
    assert page.result.card.advice.text() in told[-1]


def test_compare_plays_the_learners_word_and_then_the_models(window, desk, said, press, settle):
    exercise = replace(HOSPITAL, model_sound=desk.store.sounds.save("models", said["right"]))
    desk.practise(Session(desk.store, desk.learner.id, [exercise]), said["wrong"])
    settle()
    word, heard = window.page("practice").result.analysis.words[2], []
    desk.player.started.connect(lambda: heard.append(desk.player.recording.duration_s))
    press("B")
    settle()
    assert heard == [pytest.approx(2 * (word.end_s - word.start_s) + 0.5, abs=0.35)]


def test_a_muted_microphone_is_explained_and_nothing_is_saved(page, desk, qtbot, press, virtual_microphone):
    press("Space")
    qtbot.waitUntil(lambda: page.record.state == "listening", timeout=15_000)
    qtbot.wait(700)
    press("Space")
    qtbot.waitUntil(lambda: page.record.state == "idle")
    assert "privacy settings" in desk.notices[-1]
    assert desk.store.history(desk.learner.id) == []


def test_record_pressed_over_and_over(page, desk, speak, said, press, virtual_microphone):
    for _ in range(20):
        press("Space")
    speak(page, said["right"])
    assert [mark.verdict for mark in desk.store.history(desk.learner.id)] == ["correct"]
    assert desk.notices == []


def test_a_microphone_pulled_out_leaves_files_working(
    page, window, desk, qtbot, press, said, settle, virtual_microphone, tmp_path
):
    press("Space")
    qtbot.waitUntil(lambda: page.record.state == "listening", timeout=15_000)
    virtual_microphone.stop()
    qtbot.waitUntil(lambda: page.record.state == "idle", timeout=15_000)
    assert "microphone stopped" in window.notice.text.text()
    write_audio(tmp_path / "mine.wav", said["right"])
    drop(window, tmp_path / "mine.wav")
    settle()
    assert "✓" in page.result.card.headline.text()


def test_leaving_the_page_closes_the_microphone(page, window, press, virtual_microphone):
    press("Space")
    window.show_page("today")
    assert page.record.state == "idle"


def test_closing_during_analysis_keeps_the_attempt(page, window, desk, said):
    page.attempt(said["right"])
    window.close()
    runner().finish()
    assert [mark.verdict for mark in desk.store.history(desk.learner.id)] == ["correct"]


def test_a_refused_recording_says_what_to_do_and_keeps_the_sentence_in_view(page, settle):
    page.attempt(Recording(np.zeros(16000, np.float32), 16000))
    settle()
    assert page.result.analysis.status == "no_speech"
    assert page.status.text() == page.result.analysis.message
    assert page.prompt.isVisible()


def test_a_try_that_cannot_be_saved_says_so(page, desk, said, settle):
    (desk.store.folder / "recordings").write_text("a file where the folder should be")
    page.attempt(said["right"])
    settle()
    assert desk.notices[-1].startswith("This try was not saved.")
    assert page.result.card.isVisible()


def test_a_dropped_file_asks_for_its_text_and_the_worst_word_leads(window, said, settle, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    drop(window, tmp_path / "notes.wav")
    settle()
    own = window.page("own_words")
    assert "is not a recording" in own.problem.text()
    write_audio(tmp_path / "mine.flac", said["wrong"])
    drop(window, tmp_path / "mine.flac")
    settle()
    for text, complaint in (("I said hos{pital", "brackets"), (HOSPITAL.text, "")):
        own.text.setPlainText(text)
        own.start.click()
        settle()
        assert complaint in own.problem.text()
    assert window.page("practice").result.card.heard.parts == ["hos", "PI", "tal"]


def test_a_focus_exercise_shows_its_context_and_leads_with_the_sentence(window, desk, said, settle):
    exercise = Exercise("I said hospital *five* times.", context="<b>How many</b> times?")
    desk.practise(Session(desk.store, desk.learner.id, [exercise]), said["right"])
    settle()
    page = window.page("practice")
    assert page.context.isVisible()
    assert page.context.textFormat() == Qt.TextFormat.PlainText
    assert page.result.card.expected.parts == ["I", "said", "hospital", "FIVE", "times"]


def test_the_model_key_asks_before_any_download(no_voice, page, desk, press, settle):
    press("M")
    settle()
    assert page.findChild(QDialog).isVisible()
    assert not desk.voice.running


def test_a_teachers_recording_is_the_model_and_its_pitch_is_laid_over(window, desk, said, press, settle):
    exercise = replace(HOSPITAL, model_sound=desk.store.sounds.save("models", said["right"]))
    desk.practise(Session(desk.store, desk.learner.id, [exercise]), said["wrong"])
    settle()
    press("D")
    settle()
    curve = window.page("practice").result.figure.plot.model
    assert np.isfinite(curve.yData).sum() > 30
    press("P")
    settle()
    assert len(curve.yData) == 0
    heard = []
    desk.player.moved.connect(lambda recording, _: heard.append(recording))
    press("M")
    settle()
    desk.stop_sound()
    assert len(heard[0].samples) == len(said["right"].samples)


def test_the_example_is_analysed_for_real_and_not_saved(window, desk, press, settle):
    window.page("today").example.click()
    settle()
    card = window.page("example").result.card
    assert "✓" in card.headline.text()
    press("2")
    settle()
    assert "✗" in card.headline.text()
    assert desk.store.history(desk.learner.id) == []


def test_many_rounds_leave_nothing_behind(page, window, desk, said, press, qapp, settle, virtual_microphone):
    def rounds(count):
        for _ in range(count):
            press("Space")
            press("Space")
            page.attempt(said["right"])
            settle()
            press("Y")
        desk.stop_sound()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return (
            len(qapp.allWidgets()),
            len(page.result.figure.plot.items()),
            tracemalloc.get_traced_memory()[0],
        )

    tracemalloc.start()
    before, after = rounds(3), rounds(12)
    device_thread.submit(int).result()  # stopping while an audio callback starts can crash tracemalloc
    tracemalloc.stop()
    assert after[:2] == before[:2]
    assert after[2] - before[2] < 3 * said["right"].samples.nbytes
    assert len(desk.store.history(desk.learner.id)) == 15
