from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, practise
from tutor.practice.schedule import due_at, due_count, todays_practice

LESSONS = [HOSPITAL, PERMIT, MARY]


def on_day(store, learner, day, size=12):
    return todays_practice(store, learner.id, LESSONS, size, now=MONDAY_NOON + day * DAY_S)


def test_a_new_learner_starts_with_the_first_items(store, learner):
    assert on_day(store, learner, 0, size=2) == [HOSPITAL, PERMIT]


def test_a_missed_word_is_back_tomorrow_ahead_of_new_ones_and_a_right_one_later(store, learner):
    practise(store, learner, {HOSPITAL: "correct", MARY: "wrong wrong"})
    assert on_day(store, learner, 0) == [PERMIT]
    assert on_day(store, learner, 1) == [MARY, PERMIT]
    assert on_day(store, learner, 5) == [MARY, HOSPITAL, PERMIT]
    assert on_day(store, learner, 5, size=1) == [MARY]
    assert due_count(store, learner.id, MONDAY_NOON + DAY_S) == 1


def test_a_refused_recording_leaves_the_item_new(store, learner):
    practise(store, learner, {HOSPITAL: "no_speech"})
    assert on_day(store, learner, 0) == LESSONS


def test_rests_grow_with_success_and_end_with_a_miss():
    rounds, rests = [(MONDAY_NOON, "right")], []
    for _ in range(4):
        rests.append(due_at(rounds) - rounds[-1][0])
        rounds.append((due_at(rounds), "right"))
    assert rests == sorted(set(rests))
    at = due_at(rounds)
    assert due_at([*rounds, (at, "missed")]) == at + DAY_S


def test_a_pending_round_never_shortens_a_rest():
    known = [(MONDAY_NOON + day * DAY_S, "right") for day in (0, 3, 15)]
    unsure = (MONDAY_NOON + 16 * DAY_S, "pending")
    later = (MONDAY_NOON + 60 * DAY_S, "right")
    assert due_at([*known, unsure]) == due_at(known)
    assert due_at([*known, unsure, later]) == due_at([*known, later])
