"""Every declared table is created, backed up, restored and deleted, with no code of its own."""

import random
from datetime import date

import msgspec
import pytest
from msgspec import inspect

from tests.classroom.test_intake import editing, spoil
from tests.store.made import HOSPITAL, MONDAY_NOON, noise, practise, result, snapshot
from tutor.advice import advise
from tutor.findings import Finding
from tutor.practice.session import Session
from tutor.store import schema, tallies
from tutor.store.backup import back_up, restore
from tutor.store.bundle import BundleError
from tutor.store.records import new_id
from tutor.store.school_backup import back_up_school, restore_school
from tutor.store.sounds import MODELS
from tutor.view import with_findings


def sample(kind):
    match kind:
        case inspect.UnionType():
            return sample(kind.types[0])
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.StrType():
            return new_id() if "32" in (kind.pattern or "") else "" if kind.pattern else "x"
        case inspect.IntType() | inspect.FloatType():
            return max(kind.ge or 0, 1)
        case inspect.BoolType():
            return False
        case inspect.DateType():
            return date(2027, 1, 8).isoformat()
        case inspect.DataclassType():
            return {field.name: sample(field.type) for field in kind.fields}
        case inspect.DictType() | inspect.AnyType():
            return {}
    return []


def fill(store, learner):
    """A row in every table."""
    (attempt,) = practise(store, learner, {HOSPITAL: "correct"})
    ids = {"attempts": attempt, "sessions": store.attempt(attempt).session_id, "learners": learner.id}
    for table in schema.TABLES:
        row = sample(inspect.type_info(table.record)) | {
            field: ids[parent] for field, parent in table.parents
        }
        row |= {"learner_id": learner.id} if table.of_learner else {}
        row |= {one: store.sounds.save(row.get("learner_id", MODELS), noise()) for one in table.sounds}
        ids[table.name] = row.get("id")
        with store.database.writing() as db:
            table.put(db, msgspec.convert(row, table.record))


def rows_of(store):
    with store.database.reading() as db:
        return {table.name: table.select(db) for table in schema.TABLES}


def test_the_two_backups_hold_every_table_and_deleting_empties_the_learners(
    store, learner, other_store, tmp_path
):
    fill(store, learner)
    back_up_school(store, tmp_path / "school.zip")
    back_up(store, learner.id, tmp_path / "mine.zip")
    restore_school(other_store, tmp_path / "school.zip")
    filled = {name for name, found in rows_of(other_store).items() if found}
    assert filled == {table.name for table in schema.TABLES if table.teachers or not table.of_learner}
    restore(other_store, tmp_path / "mine.zip")
    assert rows_of(other_store) == rows_of(store)
    assert set(snapshot(other_store)[1].values()) == set(snapshot(store)[1].values())
    store.delete_learner(learner.id)
    filled = {name for name, found in rows_of(store).items() if found}
    assert filled == {table.name for table in schema.TABLES if not table.of_learner}


@pytest.mark.parametrize("entry", ["index", "pupils"])
def test_odd_values_in_a_backup_are_refused_or_can_be_read(store, learner, other_store, tmp_path, entry):
    fill(store, learner)
    path, rng, taken = tmp_path / "backup.zip", random.Random(3), 0
    back_up(store, learner.id, path) if entry == "index" else back_up_school(store, path)
    whole = path.read_bytes()
    for _ in range(60):
        path.write_bytes(whole)
        editing(entry, lambda index: spoil(index["tables"] if rng.random() < 0.7 else index, rng))(path)
        try:
            (restore if entry == "index" else restore_school)(other_store, path)
        except BundleError:
            continue
        taken += 1
        assert any(rows_of(other_store).values()) or other_store.history(learner.id)
        other_store.delete_learner(learner.id)
    assert 0 < taken < 60


def test_findings_are_tallied_whether_marked_or_not_and_a_self_correction_replaces_them(store, learner):
    def said(heard, score):
        analysis = result(HOSPITAL.text, "correct")
        more = [
            Finding("sounds", 3, (3, 4), "wrong", "F", heard, (advise("reading.not-heard", "five"),)),
            Finding("sounds", 0, (0, 5), "unscored", topic="overall-score", value=score),
        ]
        return with_findings(analysis, [*analysis.findings, *more])

    session = Session(store, learner.id, [HOSPITAL], clock=lambda: MONDAY_NOON)
    first = session.record(noise(), said("P", 60)).attempt_id
    session.record(noise(), said(None, 80), replaces=session.record(noise(), said("V", 70)).attempt_id)
    assert store.analysis(first) == said("P", 60)
    assert b"was not heard" not in store.analysis_json(first)
    with store.database.reading() as db:
        counts = tallies.counts(db, "learner_id = ?", [learner.id])
        assert {(one.heard, one.count) for one in counts if one.skill == "sounds"} == {("P", 1), (None, 1)}
        assert db.execute(
            "SELECT value FROM measures WHERE topic = 'overall-score' ORDER BY 1"
        ).fetchall() == [(60,), (80,)]
    assert len(store.sounds.held(learner.id)) == 2
