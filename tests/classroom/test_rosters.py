import random
from dataclasses import replace
from datetime import date

import pytest
from openpyxl import Workbook

from tests.store.made import HOSPITAL
from tutor.classroom.assignments import save_assignment
from tutor.classroom.class_list import parse_class_list, read_class_list
from tutor.classroom.collecting import collect, match
from tutor.classroom.gradebook import gradebook
from tutor.classroom.names import student_names
from tutor.classroom.overview import overview
from tutor.classroom.rosters import Listed, enrol, move_pupil, roster, rosters
from tutor.classroom.terms import archive_term, delete_class, rename_class, reopen_class
from tutor.errors import TutorError
from tutor.store.given import offered_assignments

ANA, LI = Listed("Ana López", "00123", "Ana@example.org"), Listed("Li Wei", "00124", "li@example.org")


def names(store, class_name):
    shown = student_names(store)
    return sorted(shown[pupil] for pupil in roster(store, class_name).pupils)


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name,ID number,Email address\n"
        "Ana,López,00123,Ana@example.org\nLi,Wei,00124,li@example.org",
        "Class 7B\n\nNo.;Student ID;Name;E-mail\n"
        "1;00123;Ana López;Ana@example.org\n2;00124;Li Wei;li@example.org",
        "Surname\tName\tID\tMail\nLópez\tAna\t00123\tAna@example.org\nWei\tLi\t00124\tli@example.org\nTotal",
        "Class 7B\n1. Ana López <Ana@example.org> 00123\n2. Li Wei, 00124, li@example.org",
        "00123\tAna López\tAna@example.org\n00124\tLi\tWei\tli@example.org",
        "Name,Class,ID,Email\nAna López,7b,00123,Ana@example.org\nZed,9A,5,\nLi Wei,7B,00124,li@example.org",
    ],
)
def test_class_lists_as_teachers_have_them(text):
    assert parse_class_list(text, "7B").lines == [ANA, LI]


def test_canvas_s_own_export_and_what_is_left_out(tmp_path):
    book = Workbook()
    book.active.append(["Student", "ID", "SIS User ID", "SIS Login ID", "Section"])
    for row in (["    Points Possible"], ["Wei, Li", 77, 5001.0, "lwei"], ["Student, Test", 9]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    found = read_class_list(tmp_path / "class.xlsx")
    assert found.lines == [Listed("Wei, Li", "5001", "", "lwei", "77")]
    assert [note.values for note in found.notes] == [("2",), ("4",)]


def test_an_id_outlasts_a_spreadsheet_s_formats_or_is_named_as_lost():
    found = parse_class_list("Name;ID\nA;10 123\nB;1.0124E+04\nC;１０１２５\nD;1.23E+11")
    assert [line.student_id for line in found.lines] == ["10123", "10124", "10125", ""]
    assert "line 5 has lost digits" in str(found.notes[0])


def test_any_text_gives_a_list_that_can_be_enrolled_or_a_message(store):
    rng, pieces = (
        random.Random(1),
        ["Name", "ID", ",", ";", "\t", "\n", "\n", '"', "é", "王", "a@b", "123", " "],
    )
    for _ in range(150):
        try:
            lines = parse_class_list("".join(rng.choices(pieces, k=rng.randint(0, 25)))).lines
        except TutorError:
            continue
        assert all(line.name.strip() for line in lines)
    assert enrol(store, "7B", parse_class_list("王芳\n王芳").lines) == 2


def test_a_list_imported_again_adds_only_the_new_and_keeps_namesakes_apart(store):
    other_li = Listed("Li Wei", "00999")
    assert enrol(store, "7B", [ANA, LI]) == 2
    assert enrol(store, "7b", [other_li, replace(ANA, name="Lopez, Ana"), LI]) == 1
    assert names(store, "7B") == ["Ana López", "Li Wei", "Li Wei (2)"]
    enrol(store, "Club", [ANA, Listed("Zed", LI.student_id)])
    assert len(roster(store, "Club").pupils & roster(store, "7B").pupils) == 1


def test_a_first_hand_in_takes_its_place_on_the_list_unless_the_name_stands_twice(school):
    enrol(school.teacher, "7B", [ANA, LI, Listed("Li Wei", "00999")])
    collect(
        school.teacher,
        [school.hand_in(name, {HOSPITAL: "correct"}) for name in ("lopez ana", "Li Wei")],
        None,
    )
    view = overview(school.teacher, school.assignment)
    assert [one.name for one in view.students] == ["Ana López", "Li Wei (3)"]
    assert view.missing == ["Li Wei", "Li Wei (2)"]


@pytest.mark.parametrize(
    ("place", "sure", "likely"),
    [
        ("Ana Lopez_81_assignsubmission_file_/Recording 3", "Ana López", []),
        ("lopezana_LATE_12_99_memo", "Ana López", []),
        ("week3/AnaLópez", "Ana López", []),
        ("Ana Lopez/Bo", "Bo", []),
        ("Ana Lopez_81_assignsubmission_file_/Bo", None, ["Ana López", "Bo"]),
        ("Li Wei 00999", "Li Wei (2)", []),
        ("00124", "Li Wei", []),
        ("王芳作业", None, ["王芳"]),
        ("Li Wei", None, ["Li Wei", "Li Wei (2)"]),
        ("Ana Lopez 00124", None, ["Ana López", "Li Wei"]),
        ("ana", None, ["Ana López"]),
        ("Ana Lopes", None, ["Ana López"]),
        ("banana boat", None, []),
    ],
)
def test_a_file_is_surely_a_pupil_s_only_by_a_whole_name_or_an_id(school, place, sure, likely):
    enrol(school.teacher, "7B", [ANA, LI, Listed("Li Wei", "00999"), Listed("Bo"), Listed("王芳")])
    shown, found = student_names(school.teacher), match(school.teacher, place, school.assignment)
    assert (shown.get(found.sure), sorted(map(shown.get, found.likely))) == (sure, likely)


def test_a_moved_pupil_keeps_their_marks_and_owes_no_earlier_work(school):
    earlier = save_assignment(school.teacher, replace(school.assign("Earlier", "9A"), due=date(2020, 1, 1)))
    school.collect("Ana", {HOSPITAL: "correct"})
    school.assign("Week 2")
    (ana,) = roster(school.teacher, "7B").pupils
    move_pupil(school.teacher, ana, "7B", "9A")
    (old,), (new,) = (gradebook(school.teacher, name).lines for name in ("7B", "9A"))
    assert (old.has_left, old.share, new.share) == (True, 1 / 3, None)
    assert overview(school.teacher, earlier).missing == []


def test_an_archived_term_frees_its_names_and_sets_no_work(school, learner):
    store = school.teacher
    enrol(store, "7B", [Listed(learner.name)])
    school.collect("Ana", {HOSPITAL: "correct"})
    school.assign("Other", "9A")
    with pytest.raises(TutorError, match="already a class"):
        rename_class(store, "7B", "9a")
    archive_term(store, ["7B"], "Autumn")
    assert school.assignment.id not in {one.id for one in offered_assignments(store, learner.id)}
    assert overview(store, school.assign("Week 1")).missing == []
    assert [line.share for line in gradebook(store, "7B (Autumn)").lines] == [1 / 3, 0]
    reopen_class(store, "7B (Autumn)")
    assert [one.id for one in offered_assignments(store, learner.id)] == [school.assignment.id]


def test_deleting_a_class_spares_its_pupils_work_in_another(school):
    club, ana = school.assign("Songs", "Club"), school.home.add_learner("Ana")
    for student, assignment in ((ana, club), (ana, None), ("Bo", None)):
        school.collect(student, {HOSPITAL: "correct"}, assignment)
    delete_class(school.teacher, "7B")
    assert list(rosters(school.teacher)) == ["club"]
    assert [(one.name, one.attempts) for one in overview(school.teacher, None).students] == [("Ana", 1)]
    assert len(list(school.teacher.folder.glob("recordings/*/*"))) == 1
