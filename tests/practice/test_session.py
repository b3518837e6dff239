import pytest

from tests.practice.simulation import heard, missing
from tests.store.made import HOSPITAL, MARY, MONDAY_NOON, PERMIT, noise, practise, result
from tutor.practice.session import Session
from tutor.store.records import Exercise


def say(session, verdicts):
    return [session.record(noise(), result(session.current.text, v)).next for v in verdicts.split()]


@pytest.mark.parametrize(
    ("verdicts", "steps", "outcome"),
    [
        ("correct", "done", "right"),
        ("wrong", "again", "missed"),
        ("wrong correct", "again done", "right"),
        ("wrong wrong", "again missed", "missed"),
        ("wrong unsure wrong", "again again missed", "missed"),
        ("wrong correct wrong", "again done again", "right"),
        ("wrong wrong correct", "again missed done", "fixed"),
        ("unsure unsure", "again done", "pending"),
        ("wrong unsure", "again again", "missed"),
        ("no_speech wrong_text correct", "again again done", "right"),
    ],
)
def test_a_miss_is_forgiven_by_the_next_try_and_never_by_giving_up(store, learner, verdicts, steps, outcome):
    session = Session(store, learner.id, [HOSPITAL])
    assert say(session, verdicts) == steps.split()
    assert getattr(session.summary(), outcome) == ("hospital",)


def test_a_missed_word_comes_back_once_at_the_end(store, learner):
    session = Session(store, learner.id, [HOSPITAL, MARY])
    seen = []
    while session.current:
        seen.append(session.current)
        say(session, "wrong wrong wrong" if session.current == HOSPITAL else "correct")
        session.advance()
    assert seen == [HOSPITAL, MARY, HOSPITAL]
    summary = session.summary()
    assert (summary.attempts, summary.right, summary.missed) == (7, (MARY.text,), ("hospital",))


def test_a_word_missed_in_a_pasted_text_comes_back_on_its_own(store, learner):
    session = Session(store, learner.id, [Exercise("It is a banana.")])
    say(session, "wrong wrong")
    session.advance()
    assert session.current == Exercise("It is a banana.", 3, "banana", skills=("stress",))


def test_a_clock_set_back_does_not_reorder_the_tries(store, learner):
    times = iter(range(int(MONDAY_NOON), 0, -3600))
    say(Session(store, learner.id, [PERMIT], clock=times.__next__), "wrong wrong correct")
    assert [mark.verdict for mark in store.history(learner.id)] == ["correct", "wrong", "wrong"]


def test_a_session_without_attempts_leaves_no_record(store, learner):
    Session(store, learner.id, [HOSPITAL]).advance()
    assert store.sittings(learner.id) == []


def test_a_review_hides_the_answer_until_it_has_been_heard(store, learner):
    session = Session(store, learner.id, [HOSPITAL, PERMIT], reviews=[HOSPITAL])
    say(session, "no_speech")
    assert session.hides_answer
    say(session, "wrong")
    assert not session.hides_answer
    session.advance()
    assert not session.hides_answer


def test_each_further_miss_brings_another_technique_and_so_does_another_day(store, learner):
    animal = Exercise("It is an animal.", 3, "animal", skills=("stress",))
    practise(store, learner, {animal: "correct", PERMIT: "correct"})

    def techniques():
        session = Session(store, learner.id, [HOSPITAL])
        return [session.record(noise(), result(HOSPITAL.text, "wrong")).technique for _ in range(3)]

    (none, *today), (_, *tomorrow) = techniques(), techniques()
    assert none is None
    assert [one.kind for one in today + tomorrow] == ["hum", "build", "compare", "rule"]
    assert tomorrow[0].known == animal


def test_a_bad_pause_comes_back_as_its_whole_sentence(store, learner):
    text = "We went to the shop."
    session = Session(store, learner.id, [Exercise(text)])
    for _ in range(2):
        session.record(noise(), heard(text, missing("rhythm", "")))
    session.advance()
    assert session.current == Exercise(text, None, "we", skills=("rhythm",))
