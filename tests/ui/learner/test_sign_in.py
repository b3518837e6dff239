import pytest

from tests.store.made import HOSPITAL, PERMIT, enrol, practise
from tutor.classroom.pin import set_pin
from tutor.store.records import new_id
from tutor.ui.learner import learner_pins


@pytest.fixture
def sign_in(window, desk, settle):
    def sign_in(name, pin="", teachers_pin="", forgot=False):
        """Returns the labels in the history of whoever got in, or None."""
        desk.choose_learner(None)
        settle()
        card = window.page("welcome").known
        card.search.setText(name)
        if forgot:
            card.forgot.click()
        card.pin.setText(pin)
        card.teachers_pin.setText(teachers_pin)
        card.enter.click()
        settle()
        return desk.learner and [mark.label for mark in desk.store.history(desk.learner.id)]

    return sign_in


def test_whoever_invents_a_teachers_pin_hears_no_private_practice_and_locks_nobody_out(desk, sign_in):
    store, mei = desk.store, desk.learner
    learner_pins.lock(store, mei.id, "1234")
    practise(store, mei, {HOSPITAL: "correct"})
    practise(store, mei, {PERMIT: "correct"}, assignment_id=new_id())
    store.add_learner("Ana")
    set_pin(store.folder, "teach")
    assert sign_in("ana") == []
    assert sign_in("mei", "teach") is None
    assert sign_in("mei", "5678", "guess", forgot=True) is None
    assert sign_in("mei", "5678", "teach", forgot=True) == [PERMIT.label]
    assert sign_in("mei", "1234") == [HOSPITAL.label]


def test_practice_comes_back_when_the_old_pin_is_remembered(window, desk, sign_in, settle):
    store, mei = desk.store, desk.learner
    learner_pins.lock(store, mei.id, "1234")
    (attempt,) = practise(store, mei, {HOSPITAL: "correct"})
    set_pin(store.folder, "teach")
    assert sign_in("mei", "5678", "teach", forgot=True) == []
    for code, marks in [("teach", 0), ("1234", 1)]:
        window.show_page("settings")
        window.page("settings").data.old_pin.setText(code)
        window.page("settings").data.old_pin.returnPressed.emit()
        settle()
        assert len(store.history(mei.id)) == marks
    assert store.recording(attempt).duration_s
    assert [path.name for path in (store.folder / "pins").iterdir()] == [mei.id]


def test_a_pupil_finds_their_name_on_the_roster_and_cannot_take_a_classmates_work(desk, sign_in):
    store = desk.store
    pupils = [store.add_learner(name, remote=True) for name in ("José Ruiz", "Bo", "Cy", "Di", "Ed")]
    enrol(store, "7B", *pupils)
    practise(store, pupils[1], {PERMIT: "correct"}, assignment_id=new_id())
    set_pin(store.folder, "teach")
    assert sign_in("") is None
    assert sign_in("ruiz jose", "1234") == []
    assert desk.learner == pupils[0]
    assert sign_in("jose", "4321") is None
    assert sign_in("bo", "1234") is None
    assert sign_in("bo", "1234", "teach") == [PERMIT.label]


def test_only_a_teachers_own_computer_opens_on_their_page(desk):
    store = desk.store
    store.delete_learner(desk.learner.id)
    assert not learner_pins.opens_for_teacher(store)
    set_pin(store.folder, "teach")
    assert learner_pins.opens_for_teacher(store)
    enrol(store, "7B", store.add_learner("Ana"))
    assert not learner_pins.opens_for_teacher(store)
