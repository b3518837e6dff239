"""The store at size: a class's hand-ins and its view, and one learner's years of practice.

Every attempt carries the example recording and its real analysis. Only labels, times and verdicts are
made up, and each recording is made unique so that none is stored twice.
"""

import hashlib
import random
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from importlib import resources
from pathlib import Path

import msgspec

from benchmarks.figures import best_s
from tutor.analysis import analyze
from tutor.audio.files import decode_audio, encode_audio
from tutor.classroom.assignments import save_assignment
from tutor.classroom.intake import import_files
from tutor.classroom.overview import overview
from tutor.classroom.rehearing import unchecked_count
from tutor.classroom.reviews import Scope
from tutor.classroom.rosters import Listed, enrol, roster
from tutor.findings import Verdict
from tutor.practice.lessons import load_lessons
from tutor.practice.plan import todays_plan
from tutor.practice.progress import progress
from tutor.practice.schedule import reschedule
from tutor.practice.session import Session
from tutor.result import Analysis
from tutor.store import rows
from tutor.store.bundle import INDEX, Contents, result_entry, sound_entry, write_bundle
from tutor.store.marking import marks_of
from tutor.store.records import Assignment, Attempt, Exercise, Learner, Sitting, new_id
from tutor.store.results import encode_result
from tutor.store.store import Store
from tutor.view import with_findings

TEXT = "I said hospital five times."
TARGET = 2
PER_SESSION = 40
_VERDICTS: tuple[Verdict, ...] = ("correct", "wrong", "unsure")
EXAMPLE = decode_audio((resources.files("tutor.assets") / "examples" / "hospital-right.flac").read_bytes())


def class_week(files: list[Path]) -> dict[str, float]:
    """Seconds to import hand-ins from `write_hand_ins`, and to build their class view."""
    with tempfile.TemporaryDirectory() as scratch, Store(Path(scratch)) as store:
        import_s = best_s(lambda: import_files(store, files))
        (assignment,) = store.assignments()
        assert len(overview(store, assignment).students) == len(files)
        return {"import_s": import_s, "view_s": best_s(lambda: overview(store, assignment))}


def long_history(attempts: int) -> dict[str, float]:
    """Seconds to gather a learner's progress, to save one more attempt, and to choose today's practice."""
    exercises, results = _exercises(700), _results()
    with tempfile.TemporaryDirectory() as scratch:
        learner = write_history(Path(scratch), attempts)
        with Store(Path(scratch)) as store:
            session = Session(store, learner.id, exercises)
            lessons = load_lessons()
            figures = {
                "progress_s": best_s(lambda: progress(store, learner.id)),
                "save_attempt_s": best_s(lambda: session.record(EXAMPLE, results["correct"])),
                "todays_practice_s": best_s(lambda: todays_plan(store, learner.id, lessons)),
            }
            assert progress(store, learner.id).attempts == attempts + 1
    return figures


def write_hand_ins(folder: Path, students: int, attempts: int) -> None:
    assignment, results = Assignment(new_id(), "Week 1", time.time(), _exercises(50)), _results()
    for number in range(students):
        entries = _hand_in(f"Student {number}", assignment, attempts, results)
        write_bundle(folder / f"{number}.sthandin", entries, limited=True)


def write_history(folder: Path, attempts: int) -> Learner:
    """Make a data folder with one learner. Only the newest attempt has a recording."""
    exercises, results = _exercises(700), _results()
    with Store(folder) as store:
        learner = store.add_learner("Learner")
        sittings, made = _work(learner, exercises, attempts - 1, None)
        packed = {verdict: rows.pack(made[0], result) for verdict, result in results.items()}
        with store.database.writing() as db:
            for sitting in sittings:
                rows.add_sitting(db, sitting)
            rows.add_attempts(db, (_repacked(attempt, packed, results) for attempt in made))
        reschedule(store, learner.id)
        Session(store, learner.id, exercises).record(EXAMPLE, results["correct"])
    return learner


def write_term(folder: Path, pupils: int, assignments: int, items: int = 10) -> None:
    """Make a data folder with one class, in which every pupil has tried every item. It has no recordings."""
    exercises, results = _exercises(items), _results()
    with Store(folder) as store:
        enrol(store, "7B", [Listed(f"Student {number}") for number in range(pupils)])
        learners = [store.learner(pupil) for pupil in roster(store, "7B").pupils]
        example = Attempt(new_id(), new_id(), new_id(), time.time(), exercises[0], "")
        packed = {verdict: rows.pack(example, result) for verdict, result in results.items()}
        for number in range(assignments):
            week = save_assignment(store, Assignment(new_id(), f"Week {number}", 0, exercises, "7B"))
            with store.database.writing() as db:
                for place, learner in enumerate(learners):
                    start = time.time() - (assignments - number) * 86_400 + place * items
                    sitting = Sitting(new_id(), learner.id, start, week.title, week.id)
                    made = (
                        Attempt(new_id(), learner.id, sitting.id, start + at, item, "", start + at, True)
                        for at, item in enumerate(exercises)
                    )
                    rows.add_sitting(db, sitting)
                    rows.add_attempts(db, (_repacked(attempt, packed, results) for attempt in made))
        assert not unchecked_count(store, Scope())


def _exercises(count: int) -> tuple[Exercise, ...]:
    return tuple(Exercise(TEXT, TARGET, f"word {number}", skills=("stress",)) for number in range(count))


def _results() -> dict[str, Analysis]:
    real = analyze(EXAMPLE, TEXT)
    assert real.status == "ok", real.message
    return {
        verdict: with_findings(
            real, (replace(one, verdict=verdict) if one.word == TARGET else one for one in real.findings)
        )
        for verdict in _VERDICTS
    }


def _verdict(attempt: Attempt) -> str:
    return random.Random(attempt.at).choices(["correct", "wrong", "unsure"], [6, 3, 1])[0]


def _work(
    learner: Learner, exercises: tuple[Exercise, ...], count: int, assignment_id: str | None
) -> tuple[list[Sitting], list[Attempt]]:
    """A session a day, up to today."""
    rng, days = random.Random(learner.name), -(-count // PER_SESSION)
    starts = (time.time() - (days - day) * 86_400 for day in range(days))
    sittings = [Sitting(new_id(), learner.id, at, "Practice", assignment_id) for at in starts]
    attempts = []
    for number in range(count):
        sitting = sittings[number // PER_SESSION]
        at = sitting.started_at + number % PER_SESSION
        attempts.append(Attempt(new_id(), learner.id, sitting.id, at, rng.choice(exercises), "", at))
    return sittings, attempts


def _repacked(
    attempt: Attempt, packed: dict[str, rows.PackedAttempt], results: dict[str, Analysis]
) -> rows.PackedAttempt:
    verdict = _verdict(attempt)
    return replace(packed[verdict], attempt=attempt, marks=marks_of(attempt, results[verdict]))


def _hand_in(
    name: str, assignment: Assignment, count: int, results: dict[str, Analysis]
) -> Iterator[tuple[str, bytes]]:
    learner, flac = Learner(new_id(), name), encode_audio(EXAMPLE)
    sittings, attempts = _work(learner, assignment.exercises, count, assignment.id)
    for number, attempt in enumerate(attempts):
        unique = flac[:26] + bytes.fromhex(attempt.id) + flac[42:]  # in place of the header's MD5
        attempts[number] = replace(attempt, sound=hashlib.sha256(unique).hexdigest())
        yield sound_entry(attempts[number].sound), unique
        yield result_entry(attempt.id), encode_result(results[_verdict(attempt)])
    yield (
        INDEX,
        msgspec.json.encode(Contents("hand-in", learner, (assignment,), tuple(sittings), tuple(attempts))),
    )
