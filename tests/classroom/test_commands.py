"""`assign`, `import` and `report`, run as a teacher runs them."""

import csv
import shutil
import subprocess
from types import SimpleNamespace

import pytest
from openpyxl import Workbook, load_workbook

from tests.classroom.test_rehearing import claim
from tests.signals import example_path
from tests.store.made import HOSPITAL
from tutor import cli
from tutor.classroom.assignments import export_assignment, save_assignment
from tutor.classroom.intake import import_files
from tutor.store.records import Assignment, new_id
from tutor.store.store import Store

SENTENCE = "I said hospital five times."


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("STRESS_TUTOR_HOME", str(tmp_path / "teacher"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text(SENTENCE)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["stress-tutor", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        out, err = capsys.readouterr()
        code = ended.value.code
        assert "\x1b" not in out + err + str(code)
        return SimpleNamespace(code=1 if isinstance(code, str) else code, out=out, err=f"{err}{code}")

    return run


@pytest.fixture
def marks(run):
    def marks(*options):
        done = run("report", "--out", "marks.csv", *options)
        assert done.code == 0, done.err
        with open("marks.csv", encoding="utf-8-sig", newline="") as file:
            return [(row["Student"], row["Class"], row["Score (%)"]) for row in csv.DictReader(file)]

    return marks


def test_assign_shows_the_stresses_and_writes_a_file_that_opens(store, run, tmp_path):
    (tmp_path / "list.txt").write_text("banana\npermit\npermit{9}\nflorbitaxy\n")
    done = run("assign", "list.txt", "--out", "Week 1.stwork", "--due", "2027-01-11", "--accent", "gb")
    assert done.code == 0
    assert "ba-NA-na" in done.out and "a guess" in done.out and "Line 3 was left out" in done.err
    import_files(store, [tmp_path / "Week 1.stwork"])
    with Store(tmp_path / "teacher") as teacher:
        (assignment,) = teacher.assignments()
    assert store.assignments() == [assignment]
    assert (assignment.title, str(assignment.due), len(assignment.exercises)) == ("Week 1", "2027-01-11", 3)
    assert {assignment.accent, *(item.accent for item in assignment.exercises)} == {"gb"}


def test_assign_offers_the_other_sheets_and_other_skills(run):
    book = Workbook()
    book.active.append(["window"])
    book.create_sheet("Summer").append(["think"])
    book.save("list.xlsx")
    assert '--sheet "Summer"' in run("assign", "list.xlsx", "--out", "a.stwork").err
    assert (
        "think /θ"
        in run("assign", "list.xlsx", "--out", "b.stwork", "--sheet", "Summer", "--skill", "sounds").out
    )
    assert (
        "no sheet called “Winter”" in run("assign", "list.xlsx", "--out", "c.stwork", "--sheet", "Winter").err
    )


def test_marks_outlast_a_second_assign_and_a_title_in_two_classes(run, marks, tmp_path):
    for name in ("7A", "7B"):
        run("assign", "list.txt", "--out", f"{name}.stwork", "--title", "Week", "--class", name)
    assert "--class" in run("import", example_path("right"), "--assignment", "week", "--student", "Ana").err
    for name, said, student in (("7A", "right", "Ana"), ("7b", "wrong", "Bo\x1b[2J")):
        options = ("--assignment", "week", "--class", name, "--student", student)
        assert run("import", example_path(said), *options).code == 0
    assert (
        "nothing new" in run("import", example_path("right"), "--assignment", "week", "--student", "ana").out
    )
    both = [("Ana", "7A", "100"), ("Bo\ufffd[2J", "7B", "0")]
    assert marks("--assignment", "Week") == marks() == both

    again = ("assign", "list.txt", "--out", "7A.stwork", "--title", "Week", "--class", "7A")
    (tmp_path / "list.txt").write_text(f"{SENTENCE}\nbanana")
    assert "keeps the work" in run(*again).out
    assert marks("--assignment", "Week", "--class", "7a") == marks("--class", "7A") == both[:1]
    (tmp_path / "list.txt").write_text("volcano")
    assert "“Week #2”" in run(*again).out
    assert marks("--assignment", "Week", "--class", "7A") == both[:1]


def test_memos_are_matched_by_name_and_the_doubtful_are_named(run, marks, tmp_path):
    run("assign", "list.txt", "--out", "Week.stwork", "--class", "7B")
    run("import", example_path("wrong"), "--assignment", "Week", "--student", "Ana López")
    (tmp_path / "in").mkdir()
    for name in ("lopez_ana week.flac", "New Recording.flac"):
        shutil.copy(example_path("right"), tmp_path / "in" / name)
    (tmp_path / "in" / "Ana Lopez.m4a").write_text("?")
    assert "--assignment" in run("import", "in").err
    done = run("import", "in", "--assignment", "Week")
    assert done.code == 1 and "from Ana López. Items found: 1 of 1" in done.out
    assert "New Recording.flac was not imported" in done.err and "Ana Lopez.m4a was not imported" in done.err
    assert marks() == [("Ana López", "7B", "100")]


def test_no_output_replaces_other_work(run, tmp_path):
    run("assign", "list.txt", "--out", "Week.stwork")
    run("import", example_path("right"), "--assignment", "Week", "--student", "Ana")
    (tmp_path / "words.csv").write_text("word\nbanana")
    kept = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    for arguments in (
        ("assign", "words.csv", "--out", "words.csv"),
        ("assign", "words.csv", "--out", "list.txt"),
        ("assign", "words.csv", "--out", "Week.stwork", "--title", "Another"),
        ("assign", "words.csv", "--out", "teacher/tutor.sqlite3"),
        ("report", "--out", "words.csv"),
        ("report", "--out", "new.csv", "--recordings", "teacher/recordings"),
    ):
        assert run(*arguments).code == 1, arguments
    assert kept == {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    for _ in range(2):
        assert run("report", "--out", "marks.csv", "--recordings", "wavs").code == 0
        assert run("report", "--out", "canvas.csv", "--for", "canvas").code == 0


@pytest.fixture
def week(school):
    return save_assignment(school.teacher, Assignment(new_id(), "Week 2", 0, (HOSPITAL,), "7B"))


def test_report_hears_hand_ins_before_it_gives_their_marks(school, week, run, tmp_path):
    assert "no marks yet" in run("report", "--out", "marks.csv").err
    (tmp_path / "bad.sthandin").write_text("?")
    import_files(school.home, [send(school, week)])
    done = run("import", "bad.sthandin", claim(school, week, "wrong", HOSPITAL, "王芳"))
    assert done.code == 1
    assert "bad.sthandin is not" in done.err and "from 王芳. New attempts: 1" in done.out
    assert "Class: 7B" in run("report", "--out", "marks.xlsx", "--assignment", "week 2").out
    assert [cell.value for cell in load_workbook("marks.xlsx")["Marks"][2]][:3] == ["王芳", "Yes", 0]
    assert run("report", "--out", "marks.doc").code == 2


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler's pdftotext to read the PDF")
def test_pdfs_need_no_screen_keep_names_as_text_and_show_the_right_way(run, monkeypatch):
    def text_of(*arguments):
        assert run(*arguments).code == 0
        return subprocess.check_output(["pdftotext", "out.pdf", "-"], encoding="utf-8")

    monkeypatch.delenv("DISPLAY", raising=False)
    assert "said hospital five times." in text_of(
        "assign", "list.txt", "--out", "Week.stwork", "--worksheet", "out.pdf"
    )
    for name in ("<b>Li</b>", "=SUM(A1)"):
        run("import", example_path("wrong"), "--assignment", "Week", "--student", name)
    assert "<b>Li</b>" in text_of("report", "--out", "out.pdf")
    alone = text_of("report", "--out", "out.pdf", "--student", "=sum(a1)")
    assert "=SUM(A1)" in alone and "Missed" in alone and "HOS-pi-tal" in alone and "Li</b>" not in alone


def send(school, assignment):
    export_assignment(school.teacher, assignment, school.folder / "sent.stwork")
    return school.folder / "sent.stwork"
