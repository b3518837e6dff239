"""Taking files in: good ones, bad ones, and ones that were tampered with."""

import json
import random
import zipfile
from dataclasses import replace

import pytest

from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, snapshot
from tutor.classroom import gathering
from tutor.classroom.assignments import export_assignment, save_assignment
from tutor.classroom.corpus import export_recordings
from tutor.classroom.intake import import_files
from tutor.classroom.names import student_names
from tutor.classroom.overview import overview
from tutor.classroom.reviews import Scope
from tutor.classroom.sheets import write_xlsx
from tutor.store import bundle
from tutor.store.backup import back_up
from tutor.store.store import Store
from tutor.store.transfer import Added

TRIES = {HOSPITAL: "wrong wrong", MARY: "correct"}


def entries_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rezip(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)


def editing(prefix, change):
    """A tamperer that applies `change` to the JSON of the first entry whose name has the prefix."""

    def tamper(path):
        entries = entries_of(path)
        name = next(name for name in entries if name.startswith(prefix))
        document = json.loads(entries[name])
        change(document)
        rezip(path, entries | {name: json.dumps(document)})

    return tamper


def swapping(prefix, data):
    def tamper(path):
        entries = entries_of(path)
        name = [name for name in entries if name.startswith(prefix)][-1]
        del entries[name]
        rezip(path, entries if data is None else entries | {name: data})

    return tamper


def forge_review(index):
    attempt = index["attempts"][0]
    index["reviews"] = [
        {"attempt_id": attempt["id"], "skill": "stress", "word": 2, "at": attempt["at"], "verdict": "correct"}
    ]


def advice(template):
    return editing(
        "results", lambda r: r["findings"][0].update(advice=[{"template": template, "values": ["x"]}])
    )


BAD_FILES = {
    "empty": (lambda path: path.write_bytes(b""), "not a Stress Tutor"),
    "text": (lambda path: path.write_text("hello"), "not a Stress Tutor"),
    "gone": (lambda path: path.unlink(), "Cannot open"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-200]), "damaged"),
    "other zip": (lambda path: rezip(path, {"word/document.xml": "<a/>"}), "not a Stress Tutor"),
    "misnamed zip": (lambda path: rezip(path, {"Li/work.sthandin": "PK"}), "Unzip it"),
    "other index": (lambda path: rezip(path, {"index.json": "{}"}), "not a Stress Tutor"),
    "deep index": (lambda path: rezip(path, {"index.json": '{"a":' + "[" * 100_000}), "damaged"),
    "newer": (editing("index", lambda index: index.update(version=3, attempts="new")), "newer Stress Tutor"),
    "escaping entry": (lambda path: rezip(path, entries_of(path) | {"../../x": "x"}), "outside itself"),
    "escaping id": (editing("index", lambda index: index["learner"].update(id="../" + "a" * 29)), "damaged"),
    "own marks": (editing("index", forge_review), "damaged"),
    "lost result": (swapping("results", None), "damaged"),
    "lost audio": (swapping("audio", None), "damaged"),
    "huge result": (swapping("results", " " * 33_000_000), "too large"),
    "other audio": (swapping("audio", b"fLaC" + bytes(100)), "damaged"),
    "focus out of range": (
        editing("results", lambda result: result["findings"][-1].update(heard="0" * 99 + "1")),
        "damaged",
    ),
    "advice that looks inside": (advice("{0.__class__}"), "damaged"),
    "advice that fills memory": (advice("{0:>9999999999}"), "damaged"),
}


@pytest.mark.parametrize(("tamper", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(school, tamper, cause):
    path = school.hand_in("Li", TRIES)
    tamper(path)
    before = snapshot(school.teacher)
    (receipt,) = import_files(school.teacher, [path])
    assert receipt.added is None
    assert cause in str(receipt.message) and path.name in str(receipt.message)
    assert snapshot(school.teacher) == before


def test_a_file_that_unpacks_past_the_limit_is_refused(school, monkeypatch):
    path = school.hand_in("Li", TRIES)
    monkeypatch.setattr(bundle, "MAX_UNPACKED_BYTES", 10_000)
    assert "2 GB" in str(import_files(school.teacher, [path])[0].message)


def test_a_folder_goes_in_around_a_bad_file_with_steady_progress(school):
    inbox = school.folder / "inbox"
    for name in ("Ana", "Bo", "Cy"):
        (inbox / name).mkdir(parents=True)
        school.hand_in(name, TRIES).rename(inbox / name / "work.STHANDIN")
    (inbox / "Bo" / "work.STHANDIN").write_text("oops")
    (inbox / "Ana" / "._work.sthandin").write_text("from macOS")
    (inbox / "notes.txt").write_text("mine")
    steps = []
    receipts = import_files(school.teacher, [inbox], progress=lambda done, total: steps.append(done / total))
    assert [receipt.added for receipt in receipts] == [Added(3), None, Added(3), None]
    assert "Bo/work.STHANDIN" in str(receipts[1].message) and "notes.txt" in str(receipts[3].message)
    assert steps == sorted(steps) and steps[-1] == 1


def test_a_platforms_zip_goes_in_and_what_is_damaged_or_too_large_is_named(school, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_FILE_BYTES", 200_000)
    rezip(school.folder / "own.zip", {"work (1)": school.hand_in("Bo", TRIES).read_bytes()})
    entries = {
        "../Ana_1/work.sthandin": school.hand_in("Ana", TRIES).read_bytes(),
        "Bo_2/own.zip": (school.folder / "own.zip").read_bytes(),
        "Cy_3/work.sthandin": b"PK oops",
        "Di_4/film.mov": bytes(300_000),
        "Ed_5/Week 1.stwork": (school.folder / "Week 1.stwork").read_bytes(),
        "__MACOSX/Ana_1/._work.sthandin": b"",
    }
    rezip(school.folder / "all.zip", entries)
    receipts = import_files(school.teacher, [school.folder / "all.zip"], "teacher")
    assert [receipt.added for receipt in receipts] == [Added(3), Added(3), None, None, None]
    assert [str(receipt.message).split("/")[0] for receipt in receipts[2:]] == ["Cy_3", "Di_4", "Ed_5"]
    assert not list((school.teacher.folder / "incoming").iterdir())


def test_a_deleted_namesake_renames_nobody_and_returns_only_when_asked_for(school):
    first, second = (school.hand_in("Li Wei", TRIES) for _ in range(2))
    import_files(school.teacher, [first, second])
    school.teacher.delete_learner(next(iter(student_names(school.teacher))))
    for paths in ([school.folder], [first, second]):
        assert any(
            "was deleted" in str(one.message) for one in import_files(school.teacher, paths, "teacher")
        )
        assert list(student_names(school.teacher).values()) == ["Li Wei (2)"]
    assert import_files(school.teacher, [first])[0].added == Added(3)


def test_importing_twice_adds_nothing_and_a_later_hand_in_extends(school):
    li = school.home.add_learner("Li")
    first = school.hand_in(li, TRIES)
    school.home.rename_learner(li.id, "Li Wei")
    second = school.hand_in(li, {PERMIT: "correct"}, at=MONDAY_NOON + DAY_S)
    assert [r.added for r in import_files(school.teacher, [first, second])] == [Added(3), Added(1)]
    before = snapshot(school.teacher)
    assert [r.added for r in import_files(school.teacher, [second, first])] == [Added(), Added()]
    assert snapshot(school.teacher) == before
    assert school.teacher.learner(li.id).name == "Li Wei"
    assert school.teacher.learners() == []  # a student is not offered as someone to practise as


def test_a_classmates_work_under_a_new_name_is_refused(school):
    path = school.hand_in("Li", TRIES)
    import_files(school.teacher, [path])
    entries = entries_of(path)
    li = json.loads(entries["index.json"])["learner"]["id"]
    rezip(path, entries | {"index.json": entries["index.json"].replace(li.encode(), b"f" * 32)})
    assert "another student" in str(import_files(school.teacher, [path])[0].message)


def test_a_hand_in_cannot_rewrite_the_assignment(school):
    path = school.hand_in("Li", TRIES)
    editing("index", lambda index: index["assignments"][0].update(title="Easy", revised_at=2**33))(path)
    import_files(school.teacher, [path])
    assert school.teacher.assignments() == [school.assignment]


def test_a_revised_assignment_replaces_the_old_one_and_not_the_reverse(school):
    revised = save_assignment(school.teacher, replace(school.assignment, exercises=(PERMIT,)))
    export_assignment(school.teacher, revised, school.folder / "revised.stwork")
    import_files(school.home, [school.folder / "revised.stwork", school.folder / "Week 1.stwork"])
    assert school.home.assignments() == [revised]


def test_each_side_takes_only_its_own_kinds(school):
    path = school.hand_in("Li", TRIES)
    back_up(school.home, school.home.learners()[0].id, school.folder / "backup.zip")
    receipts = import_files(school.teacher, [path, school.folder / "backup.zip"], "learner")
    assert [receipt.added for receipt in receipts] == [None, None]
    assert "Teacher page" in str(receipts[0].message) and "Restore" in str(receipts[1].message)


def test_a_cancelled_import_leaves_nothing(school):
    class Cancelled(Exception):
        pass

    def cancel_at_the_last_recording(done, total):
        if done == total:
            raise Cancelled

    path, before = school.hand_in("Li", TRIES), snapshot(school.teacher)
    with pytest.raises(Cancelled):
        import_files(school.teacher, [path], progress=cancel_at_the_last_recording)
    assert snapshot(school.teacher) == before


def test_flipped_bytes_are_refused_or_harmless(school):
    path, rng = school.hand_in("Li", TRIES), random.Random(1)
    whole, before = path.read_bytes(), snapshot(school.teacher)
    refused = 0
    for _ in range(300):
        data = bytearray(whole)
        # Half of the damage falls on the zip's own tables, at the end.
        data[-rng.randint(1, rng.choice([500, len(data)]))] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        (receipt,) = import_files(school.teacher, [path])
        if receipt.added is None:
            refused += 1
            assert snapshot(school.teacher) == before
        else:
            assert receipt.added == Added(3)
            (student,) = overview(school.teacher, None).students
            assert all(
                school.teacher.recording(m.attempt_id).duration_s for m in school.teacher.history(student.id)
            )
            school.teacher.delete_learner(student.id)
            before = snapshot(school.teacher)
    assert refused > 100


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    7,
    2**70,
    1e308,
    -1e308,
    0.5,
    "",
    "x",
    "\0\x1b",
    "../..",
    "{",
    "9" * 32,
    [],
    {},
]


def spoil(document, rng):
    """Replace one value, anywhere inside."""
    key = rng.choice(list(document) if isinstance(document, dict) else range(len(document)))
    if document[key] and isinstance(document[key], dict | list) and rng.random() < 0.9:
        spoil(document[key], rng)
    else:
        document[key] = rng.choice(ODD_VALUES)


def test_odd_values_are_refused_or_can_be_reported_on(school, tmp_path):
    path, rng = school.hand_in("Li", TRIES), random.Random(2)
    whole, taken = path.read_bytes(), 0
    with Store(tmp_path / "teacher") as teacher:
        for _ in range(150):
            path.write_bytes(whole)
            editing(rng.choice(["index", "index", "results"]), lambda document: spoil(document, rng))(path)
            if import_files(teacher, [path])[0].added:
                taken += 1
                write_xlsx(
                    teacher, overview(teacher, next(iter(teacher.assignments()), None)), tmp_path / "m.xlsx"
                )
                export_recordings(teacher, [Scope()], tmp_path / "out")
                for student in overview(teacher, None).students:
                    teacher.delete_learner(student.id)
    assert 0 < taken < 100
