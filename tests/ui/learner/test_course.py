"""The pages of the course, in a real window."""

import pytest
from PySide6.QtWidgets import QLabel

from tests.practice.simulation import missing, speak
from tests.store.made import HOSPITAL, PERMIT, noise, practise, result
from tests.ui.screens import SIZES, faults
from tutor.engine import jobs
from tutor.messages import say
from tutor.practice.audible import is_audible
from tutor.practice.listening import Choice, Question
from tutor.practice.progress import LISTENING, progress, summed
from tutor.practice.session import Session
from tutor.practice.techniques import Technique, technique_sound
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.learner.starting import course


def shown(page):
    return " ".join(label.text() for label in page.findChildren(QLabel) if label.isVisible())


def answer(quiz, press, is_right=True):
    press(str(1 + (quiz.question.answer if is_right else int(quiz.question.answer == 0))))
    assert quiz.feedback.text()[0] == ("✓" if is_right else "✗")
    press("N")


def test_every_game_fits_and_marks_right_and_wrong_answers(window, desk, press, settle, model_voice):
    window.resize(*SIZES[-1])
    window.show_page("listening")
    page = window.page("listening")
    for game in range(page.games.count()):
        page.games.setCurrentIndex(game)
        settle()
        assert page.quiz.question.game == page.games.currentData()
        assert faults(window) == []
        for is_right in (True, False):
            answer(page.quiz, press, is_right)
        assert page.quiz.score.text() == "1 of 2 right"
    settle()
    heard = summed(progress(desk.store, desk.learner.id).days[LISTENING])
    assert (heard.right, heard.total) == (page.games.count(), 2 * page.games.count())


def test_what_today_promises_is_what_comes(model_voice, window, press, settle):
    page = window.page("today")
    assert page.plan.text() == "Listening questions: 6. Things to say: 18. About 10 minutes."
    press("Space")
    settle()
    for _ in range(6):
        assert window.current == "today"
        answer(page.quiz, press)
    session = window.page("practice").session
    assert (window.current, session.total) == ("practice", 18)
    speak(session, slips=lambda: True)
    assert session.total == 18


def test_a_placement_ends_on_a_profile_and_leads_to_the_weak_sound(window, settle):
    window.page("today").placement.click()
    page = window.page("practice")
    assert page.session.hides_answer
    speak(page.session, missing("sounds", "TH"))
    page.advance()
    settle()
    assert "Sounds to work on: /θ/" in shown(window.page("summary"))
    assert "Think and sink" in window.page("summary").profile.plan.text()
    window.page("summary").done.click()
    settle()
    assert not window.page("today").placement.isVisible()
    window.show_page("progress")
    sounds = window.page("progress").sounds
    window.page("progress").tabs.setCurrentWidget(sounds)
    settle()
    assert "often like /s/" in shown(sounds)
    sounds.practise.click()
    settle()
    assert page.session.current.expected == ("TH", "S")


def test_a_skipped_item_spoils_the_praise_and_the_figure(window, desk, settle):
    desk.practise(Session(desk.store, desk.learner.id, [HOSPITAL, PERMIT]))
    page = window.page("practice")
    page.session.record(noise(), result(HOSPITAL.text, "correct"))
    page.advance()
    page.advance()
    settle()
    assert "Well done" not in shown(window.page("summary"))
    assert "Not said" in shown(window.page("summary"))
    practise(desk.store, desk.learner, {PERMIT: "unsure unsure"})
    window.show_page("today")
    settle()
    assert "50% Word stress: right lately  ·  Not sure: 1" in shown(window.page("today").totals)


@pytest.mark.parametrize(("kind", "times"), [("hum", 2), ("build", 2.5), ("compare", 3)])
def test_a_technique_plays_more_than_the_word(desk, model_voice, kind, times):
    technique = Technique(kind, HOSPITAL, PERMIT if kind == "compare" else None)
    word_s = desk.engine.call(jobs.speak, "*hospital*.").duration_s
    assert desk.engine.call(technique_sound, technique).duration_s > times * word_s


@pytest.mark.parametrize(("rival", "is_asked"), [("right", True), ("lite", False)])
def test_a_pair_is_asked_only_if_the_voice_says_it_apart(desk, model_voice, rival, is_asked):
    choices = tuple(Choice(word, f"The word is *{word}*.") for word in ("light", rival))
    assert desk.engine.call(is_audible, Question("pairs", say("Listen"), choices, 0), "any") == is_asked


def test_the_british_setting_offers_its_voice_and_reaches_lessons_and_own_words(
    model_voice, window, said, settle
):
    window.show_page("settings")
    settings = window.page("settings")
    offer = settings.findChild(VoiceOffer)
    assert not offer.isVisible()
    settings.accent.setCurrentIndex(settings.accent.findData("gb"))
    settings.accent.activated.emit(settings.accent.currentIndex())
    assert offer.isVisible() and "British" in offer.title.text()
    assert "colourless" in {one.name for lesson in course(window.desk) for one in lesson.exercises}
    window.show_page("own_words")
    window.page("own_words").text.setPlainText("I said hospital five times.")
    window.page("own_words").start.click()
    settle()
    window.page("practice").attempt(said["right"])
    settle()
    store = window.desk.store
    assert store.analysis(store.history(window.desk.learner.id)[0].attempt_id).accent == "gb"
    window.show_page("progress")
    window.page("progress").tabs.setCurrentIndex(2)
    settle()
    assert 0 < window.page("progress").scores.tallies[0].right <= 100


def test_a_long_paste_can_be_taken_to_rehearse(window, settle):
    window.show_page("own_words")
    page = window.page("own_words")
    page.text.setPlainText("A short sentence.")
    assert not page.rehearse.isVisible()
    page.text.setPlainText("A short sentence. " * 30)
    page.rehearse.click()
    settle()
    assert window.current == "rehearse"
