"""Marks rest on what this computer hears, against the assignment as it now stands.

A result that came in a file may have been edited, and a teacher may change an item after it was said.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import msgspec

from tutor.audio.recording import Recording
from tutor.classroom.questions import question
from tutor.classroom.reviews import Scope
from tutor.errors import Refusal
from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import word_spans
from tutor.messages import say
from tutor.result import Analysis
from tutor.store import rows
from tutor.store.records import Assignment, Attempt, Exercise, Mark, OnProgress, Review, as_time
from tutor.store.store import Store

Analyse = Callable[[Recording, Exercise], Analysis]
_PUNCTUATION = "\"'“”‘’.,;:?!()[]—–…"


def analyse_here(recording: Recording, exercise: Exercise) -> Analysis:
    from tutor.analysis import analyze

    return analyze(recording, exercise.text, accent=exercise.accent)


def unchecked_count(store: Store, scope: Scope) -> int:
    """How many attempts `hear_again` would hear. While there are any, the marks are provisional."""
    return len(_unchecked(store, scope))


def hear_again(
    store: Store, scope: Scope, progress: OnProgress | None = None, analyse: Analyse = analyse_here
) -> int:
    """Judge whatever came in a file or has had its item changed, and return how many attempts that was.

    Each is saved as it is done, so this may be cancelled, and may run twice at once.
    """
    unchecked = _unchecked(store, scope)
    for done, (attempt, exercise) in enumerate(unchecked, 1):
        while current := _if_unchecked(store, attempt.id, exercise):
            if _hear(store, current, exercise, analyse):
                break
        if progress:
            progress(done, len(unchecked))
    return len(unchecked)


def _if_unchecked(store: Store, attempt_id: str, exercise: Exercise) -> Attempt | None:
    with store.database.reading() as db:
        clauses = "WHERE id = ? AND (NOT heard_here OR exercise != ?)"
        return next(iter(rows.attempts(db, clauses, (attempt_id, msgspec.json.encode(exercise)))), None)


def _hear(store: Store, attempt: Attempt, exercise: Exercise, analyse: Analyse) -> bool:
    """False if the attempt changed meanwhile, as it does when its learner is merged with another."""
    recording = store.sounds.load_if_whole(attempt.learner_id, attempt.sound)
    if recording:
        analysis = analyse(recording, exercise)
    else:
        # No credit without a recording. If a file brings it back, the attempt is heard then.
        lost = say("The recording is missing or damaged, so this try could not be checked.")
        analysis = Analysis("unreadable", str(lost), exercise.text, message_parts=(lost,))
    packed = rows.pack(replace(attempt, exercise=exercise), analysis)
    with store.database.writing() as db:
        if rows.attempts(db, "WHERE id = ?", [attempt.id]) != [attempt]:
            return False
        before = rows.marks(db, "WHERE attempt_id = ? AND r.verdict IS NOT NULL", [attempt.id])
        rows.replace_result(db, packed)
        if _expectation(attempt.exercise) != _expectation(exercise):
            for mark in before:
                now = packed.marks[0] if len(packed.marks) == 1 else mark
                review = _revised(mark, attempt.exercise, now, exercise)
                rows.put_review(db, attempt.learner_id, review, made_here=True)
    return True


def _revised(mark: Mark, old: Exercise, now: Mark, new: Exercise) -> Review:
    """A teacher's verdict follows from what they heard. Where that is not known, it is withdrawn."""
    assert mark.review
    review, asked, now_asked = mark.review, question(old, mark), question(new, now)
    heard = review.heard
    if heard is None and review.verdict == "correct" and len(asked.accepted) == 1:
        (heard,) = asked.accepted
    if (_taught(old), old.skills[:1]) != (_taught(new), new.skills[:1]):
        review = replace(review, verdict=None, heard=None)
    elif len(asked.parts) != len(now_asked.parts):
        wanted = [{one.parts[index] for index in one.accepted} for one in (asked, now_asked)]
        review = replace(review, verdict=review.verdict if wanted[0] == wanted[1] else None, heard=None)
    elif asked.parts and asked.accepted != now_asked.accepted:
        review = replace(review, verdict=None if heard is None else now_asked.verdict(heard))
    elif not asked.parts and _written(old, mark.word) != _written(new, now.word):
        review = replace(review, verdict=None)
    return replace(review, at=as_time(max(as_time(), review.at + 0.001)))


def _unchecked(store: Store, scope: Scope) -> list[tuple[Attempt, Exercise]]:
    """Each attempt with the exercise to judge it against. Later tries, which decide most, come first."""
    assignments = {one.id: one for one in store.assignments()}
    where, values = replace(scope, label=None).condition()
    found: list[tuple[Attempt, Exercise]] = []
    settled = []
    with store.database.reading() as db:
        sessions = db.execute(
            f"""SELECT s.id, assignment_id FROM sessions s LEFT JOIN assignments w ON w.id = assignment_id
            WHERE s.id IN (SELECT session_id FROM outcomes WHERE {where})
            AND checked IS NOT ifnull(revised_at, 0)""",
            values,
        ).fetchall()
        for session_id, assignment_id in sessions:
            assignment = assignments.get(assignment_id)
            tries = rows.attempts(db, "WHERE session_id = ?", [session_id])
            firsts = db.execute(
                "SELECT id, heard_here, first_exercise FROM attempts WHERE session_id = ?", [session_id]
            )
            said = {one: (heard, first) for one, heard, first in firsts}
            owed = list(_owed(tries, said, assignment))
            found += owed
            if not owed:
                settled.append((assignment.revised_at if assignment else 0, session_id, len(tries)))
    if settled:
        with store.database.writing() as db:
            db.executemany(
                """UPDATE sessions SET checked = ?1 WHERE id = ?2
                AND ?3 = (SELECT sum(heard_here) FROM attempts WHERE session_id = ?2)""",
                settled,
            )
    return sorted(found, key=lambda pair: -pair[0].sequence)


def _owed(
    tries: Sequence[Attempt], said: dict[str, tuple[bool, bytes | None]], assignment: Assignment | None
) -> Iterator[tuple[Attempt, Exercise]]:
    # Matching starts from the exercise that the pupil was shown, so a change can be taken back.
    firsts = [
        msgspec.json.decode(body, type=Exercise) if (body := said[one.id][1]) else one.exercise
        for one in tries
    ]
    names = {first.name for first in firsts}
    items = _items(assignment) if assignment else {}
    for attempt, first in zip(tries, firsts, strict=True):
        exercise = _as_set(first, items, names)
        if exercise != attempt.exercise and (
            _expectation(exercise) != _expectation(attempt.exercise) or exercise.name != attempt.exercise.name
        ):
            yield attempt, exercise
        elif not said[attempt.id][0]:
            yield attempt, attempt.exercise


@lru_cache(maxsize=4)
def _items(assignment: Assignment) -> dict[tuple[str, str], list[Exercise]]:
    """By name, by wording, and by the word that they teach."""
    items = defaultdict(list)
    for item in assignment.exercises:
        for key in _keys(item):
            items[key].append(item)
    return dict(items)


def _keys(exercise: Exercise) -> list[tuple[str, str]]:
    keys = [("name", exercise.name), ("wording", _plain(exercise.text))]
    return [*keys, ("word", word)] if (word := _taught(exercise)) else keys


def _as_set(said: Exercise, items: dict[tuple[str, str], list[Exercise]], names: set[str]) -> Exercise:
    """The item that an exercise has become. One that the session has under its own name is no other's."""
    if said in items.get(("name", said.name), ()):
        return said
    matches = [
        item
        for key in _keys(said)
        for item in items.get(key, ())
        if item.name == said.name or item.name not in names
    ]
    if not matches:
        return said

    def likeness(item: Exercise) -> tuple[bool, ...]:
        same = (_plain(item.text) == _plain(said.text), _taught(item) == _taught(said))
        return item.name == said.name, *same, item.text == said.text

    item = max(matches, key=likeness)
    if _plain(item.text) == _plain(said.text) or not _taught(item) or _taught(item) != _taught(said):
        return item
    # Only the carrier has changed. The recording is of the old one, with the word as it is now expected.
    assert said.target is not None
    start, end = word_spans(said.text)[said.target]
    word = _written(item, item.target or 0).strip(_PUNCTUATION)
    written = said.text[start:end].replace(said.text[start:end].strip(_PUNCTUATION), word, 1)
    return replace(
        item, text=said.text[:start] + written + said.text[end:], target=said.target, model_sound=""
    )


def _expectation(exercise: Exercise) -> Exercise:
    return replace(exercise, label="", context="", lesson="", model_sound="")


@lru_cache(maxsize=1024)  # a class says the same few sentences
def _written(exercise: Exercise, word: int) -> str:
    try:
        spans = word_spans(exercise.text)
    except Refusal:
        return ""
    return exercise.text[slice(*spans[word])] if word < len(spans) else ""


def _taught(exercise: Exercise) -> str:
    return "" if exercise.target is None else _plain(_written(exercise, exercise.target))


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", without_markup(text).casefold()))
