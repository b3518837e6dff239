from datetime import date

import pytest

from tests.practice.simulation import heard
from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, noise, practise, result
from tutor.findings import Finding
from tutor.practice.progress import Progress, Tally, daily_scores, lesson_progress, progress, save_skips
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.view import with_findings


def day(number):
    return date.fromtimestamp(MONDAY_NOON + number * DAY_S)


def test_a_new_learner_has_an_empty_progress(store, learner):
    assert progress(store, learner.id) == Progress(0, 0, 0, {}, [], [])


def test_accuracy_by_day_and_pattern_leaves_out_what_is_pending(store, learner):
    first = practise(
        store, learner, {HOSPITAL: "no_speech wrong wrong", PERMIT: "correct", MARY: "unsure unsure"}
    )
    second = practise(store, learner, {PERMIT: "unsure unsure", HOSPITAL: "correct"}, MONDAY_NOON + DAY_S)
    practise(store, store.add_learner("Someone else"), {HOSPITAL: "correct"})
    found = progress(store, learner.id, day(1))
    assert (found.attempts, found.words) == (9, 3)
    assert found.days == {
        "stress": [Tally(str(day(0)), 1, 2, 0, 0, "stress"), Tally(str(day(1)), 1, 1, 0, 1, "stress")],
        "focus": [Tally(str(day(0)), 0, 0, 0, 1, "focus")],
    }
    assert found.patterns == [Tally("100", 1, 2, 0, 0, "stress"), Tally("01", 1, 1, 0, 1, "stress")]
    (weakest,) = found.weakest
    assert (weakest.tally, weakest.exercise) == (Tally("hospital", 1, 2, skill="stress"), HOSPITAL)
    assert (weakest.first.attempt_id, weakest.latest.attempt_id) == (first[1], second[2])


def test_a_streak_lasts_until_a_whole_day_is_left_out(store, learner):
    for number in (0, 2, 3):
        practise(store, learner, {HOSPITAL: "unsure"}, MONDAY_NOON + number * DAY_S)
    assert [progress(store, learner.id, day(n)).streak_days for n in (3, 4, 5)] == [2, 2, 0]


def test_a_lesson_counts_the_items_that_were_last_right(store, learner):
    practise(store, learner, {HOSPITAL: "correct", PERMIT: "correct"})
    practise(store, learner, {HOSPITAL: "unsure", PERMIT: "wrong wrong"}, MONDAY_NOON + DAY_S)
    assert lesson_progress(store, learner.id) == {"three": 1}


def test_easy_words_and_sounds_do_not_drown_out_seven_wrong_stresses(store, learner):
    words = "table window pencil garden kitchen morning summer winter music money"
    talk = Exercise(" ".join(f"We all had a good look at the big old {word}." for word in words.split()))
    session, wrong = Session(store, learner.id, [talk]), words.split()[:7]
    session.record(noise(), heard(talk.text, lambda one: one.skill == "stress" and one.label in wrong))
    session.advance()
    assert sorted(session.summary().missed) == sorted(wrong)
    lately = progress(store, learner.id).weakest_skill
    assert (lately.skill, lately.score) == ("stress", 0.3)


@pytest.mark.parametrize("tries", ["", "no_speech", "wrong_text", "wrong", "unsure", "wrong wrong"])
def test_no_way_of_giving_up_beats_an_honest_miss(store, learner, tries):
    session = Session(store, learner.id, [HOSPITAL, PERMIT])
    for verdicts in ("correct", tries):
        for verdict in verdicts.split():
            session.record(noise(), result(session.current.text, verdict))
        session.advance()
    save_skips(store, learner.id, session.summary().untried)
    assert progress(store, learner.id).weakest_skill.score == 0.5


def test_a_days_score_weighs_its_recordings_by_their_words(store, learner):
    for text, score in (("Hello.", 20), ("It is a banana.", 70)):
        analysis = result(text, "correct")
        scored = Finding("sounds", 0, (0, 1), "unscored", topic="overall-score", value=score)
        session = Session(store, learner.id, [Exercise(text)], clock=lambda: MONDAY_NOON)
        session.record(noise(), with_findings(analysis, [*analysis.findings, scored]))
    assert daily_scores(store, learner.id, "overall-score") == [(str(day(0)), 60.0)]
