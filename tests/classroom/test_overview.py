from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, practise
from tutor.classroom.assignments import delete_assignment
from tutor.classroom.overview import Cell, overview
from tutor.practice.progress import Tally


def test_students_stand_against_the_assignments_items(school):
    school.collect("Bo", {HOSPITAL: "wrong wrong correct", PERMIT: "wrong wrong", MARY: "no_speech"})
    school.collect("Ana", {HOSPITAL: "correct", PERMIT: "wrong unsure wrong"})
    view = overview(school.teacher, school.assignment)
    ana, bo = view.students
    assert view.labels == ["hospital", "permit (verb)", MARY.text]
    assert ana.cells == {"hospital": Cell(1, 0, "right", 1), "permit (verb)": Cell(3, 1, "missed", 0)}
    assert [cell.outcome for cell in map(bo.cells.get, view.labels)] == ["fixed", "missed", "skipped"]
    assert (ana.score, bo.score) == (1 / 3, 1 / 3)
    assert view.hardest_words == [
        Tally("permit (verb)", 0, 2, skill="stress"),
        Tally("hospital", 1, 2, skill="stress", fixed=1),
    ]
    assert view.hardest_patterns == [
        Tally("01", 0, 2, skill="stress"),
        Tally("100", 1, 2, skill="stress", fixed=1),
    ]


def test_the_latest_decided_session_fills_the_cell_and_all_make_the_trend(school):
    li = school.home.add_learner("Li")
    for day, verdicts in enumerate(["wrong wrong", "correct", "unsure unsure"]):
        school.collect(li, {HOSPITAL: verdicts}, at=MONDAY_NOON + day * DAY_S)
    (student,) = overview(school.teacher, school.assignment).students
    assert student.cells["hospital"].outcome == "right"
    assert [day.accuracy for day in student.trend] == [0, 1]


def test_namesakes_stay_apart(school):
    school.collect("Li Wei", {HOSPITAL: "correct"})
    school.collect("Li Wei", {HOSPITAL: "wrong wrong"})
    students = overview(school.teacher, school.assignment).students
    assert [(s.name, s.cells["hospital"].outcome) for s in students] == [
        ("Li Wei", "right"),
        ("Li Wei (2)", "missed"),
    ]


def test_the_missing_come_from_the_class_list_and_from_earlier_weeks(school):
    week_2, other_class = school.assign("Week 2"), school.assign("Other", "9A")
    school.collect("Ana", {HOSPITAL: "correct"})
    school.collect("Li Wei", {HOSPITAL: "correct"}, week_2)
    school.collect("Zed", {HOSPITAL: "correct"}, other_class)
    assert overview(school.teacher, week_2).missing == ["Ana"]
    school.teacher.set_setting("class list/7b", ["wei, li", "Li Wei", "ana", "王芳"])  # as format 1 kept it
    assert overview(school.teacher, week_2).missing == ["Ana", "Li Wei (2)", "王芳"]


def test_learners_on_this_computer_appear_without_a_hand_in(school, learner):
    practise(school.teacher, learner, {HOSPITAL: "correct"}, assignment_id=school.assignment.id)
    practise(school.teacher, learner, {PERMIT: "correct"})
    assert list(overview(school.teacher, school.assignment).students[0].cells) == ["hospital"]
    delete_assignment(school.teacher, school.assignment)
    assert school.teacher.assignments() == []
    assert overview(school.teacher, None).labels == ["hospital"]
