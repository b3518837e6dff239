"""Taking in whatever a class sends: hand-ins and voice memos, loose or in a learning platform's zip."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from tutor.audio.recording import Recording
from tutor.classroom import memos
from tutor.classroom.gathering import Found, gathered
from tutor.classroom.intake import Receipt, Side, import_found
from tutor.classroom.matching import Match, whose
from tutor.classroom.names import student_names
from tutor.classroom.rosters import add_pupil, match_newcomers, roster
from tutor.classroom.sheets import Translate
from tutor.errors import TutorError
from tutor.messages import Message, printable, say
from tutor.store.records import Assignment, OnProgress
from tutor.store.store import Store
from tutor.store.transfer import Added

Key = tuple[int, PurePosixPath]  # a file's place among all that were given
Run = Callable[..., Any]  # calls a function with its arguments, here or in the engine
_STEPS_PER_FILE = 100


@dataclass(frozen=True)
class Owner:
    """A student of the class or, with only a name, one who is new to it."""

    id: str = ""
    name: str = ""


@dataclass(frozen=True)
class Doubtful:
    """A memo that was not taken, because it is not known whose it is or what it is of."""

    key: Key
    clue: str  # the names of its folders and its own
    opening: Recording


@dataclass
class Collected:
    receipts: list[Receipt] = field(default_factory=list)
    doubtful: list[Doubtful] = field(default_factory=list)


def _here(function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)


def collect(
    store: Store,
    paths: Iterable[Path],
    assignment: Assignment | None,
    progress: OnProgress | None = None,
    *,
    side: Side = "teacher",
    owner: Owner | None = None,
    answers: Mapping[Key, Owner] | None = None,
    run: Run = _here,
    translate: Translate = str,
) -> Collected:
    """Memos are of `assignment`, and all `owner`'s if one is given. With `answers`, only those go in."""
    result = Collected()
    with gathered(store, paths) as files:
        keyed = {(at, file.place): file for at, file in enumerate(files)}
        spoken = {key: file for key, file in keyed.items() if _is_memo(file) and key in (answers or keyed)}
        others = [] if answers else [file for key, file in keyed.items() if key not in spoken]
        total = _STEPS_PER_FILE * (len(others) + len(spoken))

        def report(done: int, _: int = 0) -> None:
            if progress:
                progress(done, total)

        try:
            result.receipts += import_found(store, others, side, report)
        finally:
            match_newcomers(store)
        refuse = partial(_refused, translate=translate)
        new: dict[Owner, Owner] = {}
        for done, (key, file) in enumerate(spoken.items(), len(others)):
            report(_STEPS_PER_FILE * done)
            clue = _clue(store, file)
            whom = answers[key] if answers else owner
            if assignment and not whom and (sure := match(store, clue, assignment).sure):
                whom = Owner(sure)
            if assignment and whom:
                taken = _take(store, file, assignment, whom, new, run)
                result.receipts.append(refuse(file, taken) if isinstance(taken, Message) else taken)
            elif isinstance(opening := run(memos.opening_of, file.path), Message):
                result.receipts.append(refuse(file, opening))
            else:
                result.doubtful.append(Doubtful(key, clue, opening))
        report(total)
    return result


def match(store: Store, clue: str, assignment: Assignment) -> Match:
    with store.database.reading() as db:
        names = dict(db.execute("SELECT id, name FROM learners"))
    own = roster(store, assignment.class_name)
    # The file's own name comes before its folder's: "Ana's class/Bo.m4a".
    nearest = whose(clue.rpartition("/")[2], own, names)
    return nearest if nearest.sure and "assignsubmission" not in clue else whose(clue, own, names)


def _is_memo(file: Found) -> bool:
    from tutor.audio.files import SUFFIXES

    return not file.problem and file.place.suffix.lower() in SUFFIXES


def _clue(store: Store, file: Found) -> str:
    is_copy = file.path.is_relative_to(store.folder)
    above = "" if is_copy or len(file.place.parts) > 1 else file.path.absolute().parent.name
    return str(above / file.place.with_suffix(""))


def _take(
    store: Store, file: Found, assignment: Assignment, whom: Owner, new: dict[Owner, Owner], run: Run
) -> Receipt | Message:
    learner_id = new.get(whom, whom).id
    try:
        if memos.is_held(store, memos.session_id(file.path, assignment, learner_id)):
            return Receipt(file.path, say("{0}: nothing new.", file.place), Added())
        pieces = run(memos.cut_memo, file.path, assignment)
        if isinstance(pieces, Message):
            return pieces
        if not learner_id:
            learner_id = add_pupil(store, assignment.class_name, whom.name).id
            new[whom] = replace(whom, id=learner_id)
        late = bool(re.search(r"_(LATE|late)_\d", file.place.name))  # as Canvas names a late submission
        session = memos.session_id(file.path, assignment, learner_id)
        memos.save_memo(store, assignment, learner_id, session, pieces, late)
    except TutorError as error:
        return error.message
    counts = (sum(piece.analysis.status != "wrong_text" for piece in pieces), len(assignment.exercises))
    said = say(
        "{0}: a voice memo from {1}. Items found: {2} of {3}.",
        file.place,
        student_names(store)[learner_id],
        *counts,
    )
    return Receipt(file.path, said, Added(attempts=len(pieces)))


def _refused(file: Found, why: Message, translate: Translate) -> Receipt:
    # A file from a zip was read under a name of ours.
    name = printable(file.place.name)
    why = replace(why, values=tuple(name if value == file.path.name else value for value in why.values))
    return Receipt(file.path, say("{0} was not imported. {1}", file.place, translate(why)))
