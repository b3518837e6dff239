"""Memos in the model voice, which can stress a word wrongly on request."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from tests.voice.conftest import model_voice  # noqa: F401
from tutor.audio.cutting import in_turn
from tutor.audio.files import write_audio
from tutor.audio.recording import Recording
from tutor.classroom.assignments import save_assignment
from tutor.classroom.collecting import Owner, collect
from tutor.classroom.items import make_item
from tutor.classroom.overview import checked, overview
from tutor.classroom.rehearing import unchecked_count
from tutor.classroom.reviews import Scope, waiting_count
from tutor.store.records import Assignment, new_id
from tutor.voice.speech import speak

WORDS = ("umbrella", "cinema", "tomato", "holiday")


@cache
def line(word):
    return speak(word if " " in word else f"We said {word} in class.")


@pytest.fixture
def week(store):
    items = tuple(make_item(f"We said {word} in class.", 2) for word in WORDS)
    return save_assignment(store, Assignment(new_id(), "Week 1", 0, items, "7B"))


@pytest.fixture
def send(store, week, tmp_path, model_voice):  # noqa: F811
    def send(*said, change=lambda samples: samples):
        whole = in_turn([line(word) for word in said], gap_s=0.7)
        write_audio(tmp_path / "memo.wav", Recording(change(np.pad(whole.samples, 8000)), whole.rate_hz))
        (receipt,) = collect(store, [tmp_path / "memo.wav"], week, owner=Owner(name="Ana")).receipts
        return receipt

    return send


def outcomes(store, week):
    (student,) = overview(store, week).students
    return {
        name: cell.outcome for name, cell in student.cells.items() if cell.outcome != "skipped"
    }, student.score


def test_the_last_try_counts_and_an_item_left_out_scores_nothing(store, week, send):
    send("My name is Ana.", "umbrella{1}", "umbrella", "cinema{2}", "holiday")
    assert outcomes(store, week) == ({"umbrella": "right", "cinema": "missed", "holiday": "right"}, 2 / 4)
    assert unchecked_count(store, Scope()) == 0
    assert all(
        store.recording(mark.attempt_id).duration_s < 4
        for mark in store.history(overview(store, week).students[0].id)
    )


def test_a_memo_is_judged_again_when_an_item_changes(store, week, send):
    send("umbrella", "cinema{2}", "tomato", "holiday")
    items = (week.exercises[0], make_item("We said cinema{2} in class.", 2), *week.exercises[2:])
    changed = save_assignment(store, replace(week, exercises=items))
    assert checked(store, overview(store, changed)).students[0].score == 1


def test_a_memo_too_bad_to_judge_is_pending_and_goes_to_review(store, week, send):
    send(*WORDS, change=lambda samples: np.clip(samples * 200, -1, 1))
    assert outcomes(store, week) == (dict.fromkeys(WORDS, "pending"), None)
    assert waiting_count(store, Scope()) == 4


def test_a_memo_of_other_words_is_refused_and_adds_nobody(store, week, send):
    assert send("bicycle", "vocabulary").added is None
    assert overview(store, week).students == overview(store, week).absent == []
