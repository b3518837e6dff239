import csv
from dataclasses import replace

import parselmouth
import pytest
from openpyxl import load_workbook

from tests.store.made import HOSPITAL, MARY, PERMIT
from tutor.audio.files import read_audio
from tutor.classroom.corpus import export_labels, export_recordings
from tutor.classroom.feedback import write_feedback
from tutor.classroom.names import file_stem
from tutor.classroom.overview import overview
from tutor.classroom.reviews import Scope, queue, review_of, save_review
from tutor.classroom.rosters import Listed, enrol
from tutor.classroom.sheets import write_csv, write_xlsx
from tutor.errors import TutorError
from tutor.store.records import Exercise
from tutor.tables import audio_path, read_manifest

NAMES = ["../../CON", "<b>Li</b>", "=SUM(A1)", "王芳"]


@pytest.fixture
def view(school):
    for name in NAMES:
        school.collect(name, {HOSPITAL: "correct", PERMIT: "wrong"})
    for mark in queue(school.teacher, Scope(label="permit (verb)")):
        save_review(school.teacher, replace(review_of(mark), verdict="wrong", heard=0, comment="=1+1\x07"))
    enrol(school.teacher, "7B", [Listed("#N/A")])
    return overview(school.teacher, school.assignment)


def test_csv_marks_hold_no_formula(view, tmp_path):
    write_csv(view, tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["Student"] for row in rows] == ["../../CON", "<b>Li</b>", "'=SUM(A1)", "王芳", "#N/A"]
    wanted = {
        "Score (%)": "33",
        "Not tried": "1",
        "hospital": "Right",
        "permit (verb)": "Missed",
        MARY.text: "",
    }
    assert wanted.items() <= rows[0].items()
    assert rows[-1]["Handed in"] == "No"


def test_xlsx_marks_keep_names_as_text_and_both_verdicts(school, view, tmp_path):
    write_xlsx(school.teacher, view, tmp_path / "marks.xlsx")
    book = load_workbook(tmp_path / "marks.xlsx")
    assert [cell.value for cell in book["Marks"]["A"]] == ["Student", *NAMES, "#N/A"]
    assert book["Marks"]["C2"].value == 33
    assert [cell.value for cell in book["Attempts"][3]][2:7] == [
        "permit (verb)",
        "Wrong",
        "Wrong",
        1,
        "=1+1 ",
    ]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {"s", "n", "d"}


def test_praat_opens_the_recordings_and_every_file_stays_in_its_folder(school, view, tmp_path):
    out = tmp_path / "deep" / "out"
    assert export_recordings(school.teacher, [Scope(label="hospital")], out) == 4
    for wav in out.glob("*/*.wav"):
        grid = parselmouth.read(str(wav.with_suffix(".TextGrid")))
        assert parselmouth.praat.call(grid, "Get label of interval", 1, 3) == "hospital"
        assert parselmouth.Sound(str(wav)).duration == pytest.approx(grid.xmax, abs=0.001)
    write_feedback(school.teacher, view, out)
    assert len(list(out.glob("*/*.wav"))) == len(list(out.glob("*.stfeedback"))) == 4


@pytest.mark.parametrize(
    ("text", "stem"), [("a/b: c?", "a b c"), ("nul", "nul_"), ("..", "_"), ("王芳", "王芳")]
)
def test_file_names_suit_every_system(text, stem):
    assert file_stem(text) == stem


def test_labels_make_a_manifest_with_a_value_for_each_word(school, tmp_path):
    with pytest.raises(TutorError, match="no labels yet"):
        export_labels(school.teacher, [Scope()], tmp_path / "labels")
    quoted = Exercise('"Happy - banana," I said.')
    school.collect("Secret Name", {PERMIT: "unsure", quoted: "wrong", MARY: "wrong", HOSPITAL: "correct"})
    judged = {
        "permit (verb)": ("wrong", 0),
        "happy": ("correct", None),
        "banana": ("wrong", None),
        MARY.text: ("wrong", 2),
        "hospital": (None, None),
    }
    for mark in queue(school.teacher, Scope()):
        verdict, heard = judged[mark.label]
        save_review(school.teacher, replace(review_of(mark), verdict=verdict, heard=heard, comment="Hm"))
    assert export_labels(school.teacher, [Scope()], tmp_path / "labels") == 3
    manifest = tmp_path / "labels" / "manifest.tsv"
    rows = list(read_manifest(manifest))
    assert {(row["text"], row["stressed_syllable"], row["main_accent_word"]) for row in rows} == {
        (PERMIT.text, "- 1 -", "-"),
        ("Happy - banana, I said.", "right wrong - -", "-"),
        (MARY.text, "- - -", "3"),
    }
    assert all(read_audio(audio_path(manifest, row)).duration_s for row in rows)
    assert "Secret" not in manifest.read_text()
