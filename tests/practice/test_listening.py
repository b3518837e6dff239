from typing import get_args

import pytest

from tutor.lexicon.phones import CONSONANT_IPA, VOWEL_IPA
from tutor.lexicon.sentence import parse
from tutor.practice.answers import games_for, save_answer
from tutor.practice.lessons import load_lessons
from tutor.practice.listening import Game, deal
from tutor.practice.progress import LISTENING, progress, summed
from tutor.practice.weak_sounds import SoundTally, practice_on


def as_said(text, accent):
    tokens = parse(text, accent)
    assert not any(token.guessed for token in tokens), text
    return tuple(
        (
            one.accepted[0].phones,
            one.accepted[0].primaries,
            one.stress_marked,
            one.focus,
            one.tune,
            bool(one.punctuation),
        )
        for one in tokens
    )


@pytest.mark.parametrize("accent", ["any", "gb"])
@pytest.mark.parametrize("game", get_args(Game))
def test_every_game_has_choices_that_are_said_differently(game, accent):
    questions = deal([game], [one.in_accent(accent) for one in load_lessons()], 40, accent, seed=0)
    assert len(questions) >= 4 and {question.game for question in questions} == {game}
    assert len({question.answer for question in questions}) > 1
    for question in questions:
        assert len({as_said(one.spoken, accent) for one in question.choices}) == len(question.choices) > 1
        if game == "stress":
            assert parse(question.spoken, accent)[0].accepted[0].primaries == (question.pattern.index("1"),)


def test_questions_come_from_todays_lessons_but_are_not_todays_items():
    lesson = load_lessons()[0]
    asked, *today = [one.name for one in lesson.exercises]
    (question,) = deal(["stress"], load_lessons(), 1, first=[lesson.id], avoid=today)
    assert "".join(choice.shown for choice in question.choices) == asked


def test_answers_count_in_progress_and_a_misheard_game_comes_more_often(store, learner):
    for game, slip in (("tunes", 1), ("stress", 0)):
        for question in deal([game], load_lessons(), 5):
            save_answer(store, learner.id, question, question.answer + slip)
    found = progress(store, learner.id)
    assert (summed(found.days[LISTENING]).score, found.streak_days, found.weakest_skill) == (0.5, 1, None)
    games = games_for(store, learner.id, [])
    assert games[0] == "tunes" and "stress" not in games


def test_every_sound_can_be_practised():
    lessons = load_lessons()
    assert all(practice_on(SoundTally(phone), lessons) for phone in VOWEL_IPA | CONSONANT_IPA)
