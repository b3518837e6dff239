from tests.store.made import DAY_S, MONDAY_NOON
from tutor.practice.schedule import due_at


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
