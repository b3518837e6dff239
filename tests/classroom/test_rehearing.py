"""With the real analysis: the example recordings say HOSpital and hosPItal."""

from dataclasses import replace

import pytest

from tests.classroom.test_intake import editing, entries_of, rezip
from tests.signals import example_path
from tests.store.made import result
from tutor.audio.files import read_audio
from tutor.classroom.assignments import save_assignment
from tutor.classroom.homework import hand_in
from tutor.classroom.intake import import_files
from tutor.classroom.items import make_item, with_carrier, with_tag
from tutor.classroom.names import student_names
from tutor.classroom.overview import overview
from tutor.classroom.rehearing import analyse_here, hear_again, unchecked_count
from tutor.classroom.reviews import Scope, queue, review_of, save_review
from tutor.practice.session import Session
from tutor.store.pupils import merge_learners

ITEM = make_item("I said hospital five times.", 2)


@pytest.fixture
def week(school):
    return save_assignment(school.teacher, replace(school.assignment, exercises=(ITEM,)))


def claim(school, week, recording, exercise=ITEM, name="Li"):
    """A hand-in that says `correct`, whatever its recording holds."""
    pupil = school.home.add_learner(name)
    session = Session(school.home, pupil.id, [exercise], assignment_id=week.id)
    session.record(read_audio(example_path(recording)), result(exercise.text, "correct"))
    hand_in(school.home, pupil.id, [session.sitting.id], school.folder / f"{name}.sthandin")
    return school.folder / f"{name}.sthandin"


def scores(school, week):
    hear_again(school.teacher, Scope(week.id))
    assert unchecked_count(school.teacher, Scope()) == 0
    return [student.score for student in overview(school.teacher, week).students]


def test_the_mark_follows_the_recording_and_not_the_claim(school, week):
    import_files(school.teacher, [claim(school, week, "right", name="Ana"), claim(school, week, "wrong")])
    assert unchecked_count(school.teacher, Scope()) == 2
    assert scores(school, week) == [1, 0]
    assert hear_again(school.teacher, Scope()) == 0


def test_a_hand_in_cannot_bring_its_own_expectation(school, week):
    easier = replace(ITEM, text="I said hospital{2} five times.")
    import_files(school.teacher, [claim(school, week, "wrong", easier)])
    assert scores(school, week) == [0]


def test_a_claim_without_its_recording_earns_nothing_until_the_recording_comes(school, week):
    path = claim(school, week, "right")
    whole = path.read_bytes()
    editing("index", lambda index: index.update(lost_sounds=[index["attempts"][0]["sound"]]))(path)
    rezip(path, {name: data for name, data in entries_of(path).items() if not name.startswith("audio")})
    import_files(school.teacher, [path])
    assert scores(school, week) == [0]
    path.write_bytes(whole)
    import_files(school.teacher, [path])
    assert scores(school, week) == [1]


def test_work_is_judged_again_when_its_item_changes_and_when_that_is_taken_back(school, week):
    import_files(school.teacher, [claim(school, week, "right", name="Ana"), claim(school, week, "wrong")])
    assert scores(school, week) == [1, 0]
    save_review(
        school.teacher, replace(review_of(queue(school.teacher, Scope())[0]), verdict="wrong", heard=1)
    )
    second = with_tag(ITEM, "2")
    for item, expected in [(second, [0, 1]), (with_carrier(second, "Say ___ now."), [0, 1]), (ITEM, [1, 0])]:
        week = save_assignment(school.teacher, replace(week, exercises=(item,)))
        assert scores(school, week) == expected
        assert all(list(student.cells) == [item.name] for student in overview(school.teacher, week).students)


def test_a_pupil_who_is_merged_while_being_heard_keeps_their_mark(school, week):
    def analyse(recording, exercise):
        if handed_in.id in student_names(store):
            merge_learners(store, handed_in.id, store.add_learner("Li Wei", remote=True).id)
        return analyse_here(recording, exercise)

    store = school.teacher
    import_files(store, [claim(school, week, "right")])
    (handed_in,) = school.home.learners()
    hear_again(store, Scope(), analyse=analyse)
    assert [(one.name, one.score) for one in overview(store, week).students] == [("Li Wei", 1)]
    assert queue(store, Scope())[0].learner_id in student_names(store)
