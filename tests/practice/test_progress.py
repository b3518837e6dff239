from datetime import date

from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, practise
from tutor.practice.progress import Progress, Tally, lesson_progress, progress


def day(number):
    return date.fromtimestamp(MONDAY_NOON + number * DAY_S)


def test_a_new_learner_has_an_empty_progress(store, learner):
    assert progress(store, learner.id) == Progress(0, 0, 0, [], [], [])


def test_accuracy_by_day_and_pattern_leaves_out_what_is_pending(store, learner):
    first = practise(
        store, learner, {HOSPITAL: "no_speech wrong wrong", PERMIT: "correct", MARY: "unsure unsure"}
    )
    second = practise(store, learner, {PERMIT: "unsure unsure", HOSPITAL: "correct"}, MONDAY_NOON + DAY_S)
    practise(store, store.add_learner("Someone else"), {HOSPITAL: "correct"})
    found = progress(store, learner.id, day(1))
    assert (found.attempts, found.words) == (9, 3)
    assert found.days == [Tally(str(day(0)), 1, 2, pending=1), Tally(str(day(1)), 1, 1, pending=1)]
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
