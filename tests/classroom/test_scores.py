"""Giving up never pays, the program's doubt costs nothing, and no clock matters."""

import itertools
import time
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, noise, practise, result
from tutor.classroom.assignments import save_assignment
from tutor.classroom.overview import overview
from tutor.classroom.reviews import Scope, queue, review_of, save_review, waiting_count
from tutor.findings import Finding
from tutor.practice.progress import progress
from tutor.practice.schedule import due_dates
from tutor.practice.session import Session
from tutor.store.marking import marks_of
from tutor.store.records import Attempt, Exercise, Sitting, new_id
from tutor.store.scoring import rounds_of
from tutor.view import with_findings

PASSAGE = Exercise("Happy children visit the hospital.", label="Reading", passage=True)


def only_student(school, assignment):
    (student,) = overview(school.teacher, assignment).students
    return student


@pytest.mark.parametrize(
    "giving_up",
    ["", "wrong", "no_speech no_speech", "wrong_text", "wrong no_speech", "unsure", "wrong unsure"],
)
def test_giving_up_scores_no_more_than_trying_and_failing(school, giving_up):
    school.collect("Li", {HOSPITAL: "correct", PERMIT: giving_up, MARY: giving_up})
    for assignment in (school.assignment, None):
        assert (only_student(school, assignment).score, only_student(school, assignment).pending) == (
            1 / 3,
            0,
        )


@pytest.mark.parametrize("doubt", ["unsure unsure", "bad_audio bad_audio", "wrong unsure bad_audio"])
def test_lasting_doubt_is_pending_until_the_teacher_has_heard_it(school, doubt):
    school.collect("Li", {HOSPITAL: "correct", PERMIT: doubt, MARY: "correct"})
    student = only_student(school, school.assignment)
    assert (student.score, student.pending, waiting_count(school.teacher, Scope())) == (1, 1, 1)
    save_review(school.teacher, replace(review_of(queue(school.teacher, Scope())[0]), verdict="wrong"))
    student = only_student(school, school.assignment)
    assert (student.score, student.pending, student.waiting) == (2 / 3, 0, 0)


def test_silence_or_other_words_in_place_of_any_try_never_turn_a_miss_into_a_pass():
    marks = {
        verdict: marks_of(Attempt("", "", "", 0, HOSPITAL, ""), result(HOSPITAL.text, verdict))
        for verdict in ("correct", "wrong", "unsure", "bad_audio", "no_speech", "wrong_text")
    }

    def outcome(verdicts):
        return rounds_of([marks[verdict] for verdict in verdicts], by_word=False, one_take=False)[0].outcome

    for tries in itertools.product(marks, repeat=4):
        assert outcome([*tries, "no_speech"]) == outcome([*tries, "wrong_text"]) == outcome(tries)
        assert outcome(tries) not in ("right", "fixed") or "correct" in tries
        assert outcome(tries) != "pending" or sum(one in ("unsure", "bad_audio") for one in tries) > 1


def test_a_missed_week_counts_in_all_work_once_it_is_due(school):
    school.collect("Li", dict.fromkeys((HOSPITAL, PERMIT, MARY), "correct"))
    school.assign("Other", "9A")
    week_2 = save_assignment(
        school.teacher, replace(school.assign("Week 2"), due=date.today() + timedelta(2))
    )
    assert only_student(school, None).score == 1
    save_assignment(school.teacher, replace(week_2, due=date.today() - timedelta(2)))
    assert only_student(school, None).score == 1 / 2


def test_doubt_in_a_voice_memo_is_pending_at_once(school, learner):
    sitting = Sitting(new_id(), learner.id, MONDAY_NOON, assignment_id=school.assignment.id)
    school.teacher.save_attempt(sitting, HOSPITAL, noise(), result(HOSPITAL.text, "unsure"), one_take=True)
    assert only_student(school, school.assignment).pending == 1


def test_a_passage_counts_each_word_once_by_its_worst_skill(school, learner):
    store, said = school.teacher, result(PASSAGE.text, "correct")
    week = save_assignment(store, replace(school.assignment, exercises=(PASSAGE,)))
    unheard = replace(said.words[4], heard="", syllables=())
    findings = [
        *said.findings[:3],
        Finding("sounds", 0, (0, 1), "correct", "HH"),
        Finding("sounds", 1, (1, 2), "correct", "L"),
        Finding("sounds", 1, (1, 2), "wrong", "CH", "SH"),
        Finding("sounds", 2, (2, 3), "unsure", "V"),
    ]
    session = Session(store, learner.id, [PASSAGE], assignment_id=week.id)
    session.record(noise(), result(PASSAGE.text, "no_speech"))
    session.record(noise(), with_findings(replace(said, words=(*said.words[:4], unheard)), findings))
    summary, student = session.summary(), only_student(school, week)
    assert (summary.right, summary.missed) == (("happy",), ("children",))
    assert (summary.pending, summary.skipped) == (("visit",), ("hospital",))
    assert (student.score, student.pending) == (1 / 3, 1)
    assert [(m.skill, m.pattern) for m in store.history(learner.id) if m.word == 1] in (
        [("sounds", "CH"), ("stress", "10")],
        [("stress", "10"), ("sounds", "CH")],
    )
    assert [mark.verdict for mark in store.tries(learner.id)] == ["wrong", "unscored"]
    assert list(due_dates(store, learner.id)) == [("sounds", "children")]


def test_the_learners_own_figures_count_what_was_left_wrong(store, learner):
    practise(
        store, learner, {HOSPITAL: "correct", PERMIT: "wrong", replace(PERMIT, label="other"): "no_speech"}
    )
    assert [day.accuracy for day in progress(store, learner.id).days["stress"]] == [1 / 3]


@pytest.mark.parametrize(
    ("first", "then"), [(MONDAY_NOON + 400 * DAY_S, MONDAY_NOON), (MONDAY_NOON, -5), (1e12, 0)]
)
def test_a_wrong_clock_neither_reorders_tries_nor_spoils_the_hand_in(school, monkeypatch, first, then):
    li = school.home.add_learner("Li")
    practise(school.home, li, {HOSPITAL: "wrong wrong"}, first, school.assignment.id)
    monkeypatch.setattr(time, "time", lambda: then)
    school.collect(li, {HOSPITAL: "correct"}, at=then)
    monkeypatch.undo()
    assert only_student(school, school.assignment).cells["hospital"].outcome == "right"
