"""Marks in the CSV files that Moodle's and Canvas's gradebooks import. The headings are never translated.

Neither can show that a score has pending items, so such a score is held back.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from tutor.classroom import gradebook
from tutor.classroom.gradebook import Entry, Gradebook
from tutor.classroom.overview import Overview
from tutor.classroom.rosters import class_key
from tutor.classroom.sheets import Line, whole_percent, write_lines
from tutor.errors import TutorError
from tutor.messages import Message, say
from tutor.store.records import Assignment
from tutor.store.schema.classes import Member
from tutor.store.store import Store

Columns = dict[int, str]  # the title of each assignment that is exported, by its place in the gradebook


def book_of(store: Store, view: Overview) -> Gradebook:
    classes = {class_key(one.class_name) for one in view.assignments}
    if len(classes) != 1:
        raise TutorError(say("A learning platform takes one class at a time. Choose one."))
    return gradebook.gradebook(store, classes.pop())


def write_moodle(book: Gradebook, assignment: Assignment | None, path: Path) -> list[Message]:
    """Of one assignment or of all. Returns what was left out.

    Moodle finds a student by one column, and gives up at a row that it cannot place. Its "no grade" is "-".
    """
    columns, listed = _columns(book, assignment), [(line, _member(book, line)) for line in _current(book)]
    keys = {"Email address": "email", "ID number": "student_id", "Username": "login"}
    key = max(keys, key=lambda key: sum(bool(getattr(member, keys[key])) for _, member in listed))
    placed = [(line, member) for line, member in listed if getattr(member, keys[key])]
    if not placed:
        raise TutorError(
            say("Moodle finds students by e-mail address or id. Import a class list that has them.")
        )

    def lines() -> Iterator[Line]:
        yield [key, "Full name", *(name for one in columns.values() for name in (one, f"{one} (Feedback)"))]
        for line, member in placed:
            marks = (cell for at in columns for cell in _moodle_cells(line.entries[at]))
            yield [getattr(member, keys[key]), line.name, *marks]

    write_lines(lines(), path)
    left_out = [line.name for line, member in listed if not getattr(member, keys[key])]
    notes = [say("Left out, for lack of an e-mail address or id: {0}.", ", ".join(left_out))] * bool(left_out)
    return [say("In Moodle, map from the column “{0}”.", key), *notes, *_held_back(book, columns)]


def write_canvas(book: Gradebook, assignment: Assignment | None, path: Path) -> list[Message]:
    """Canvas wants these five columns first. It finds a student by any of the ids, or else by name."""
    columns = _columns(book, assignment)

    def lines() -> Iterator[Line]:
        yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *columns.values()]
        yield ["Points Possible", "", "", "", "", *[100] * len(columns)]
        for line in _current(book):
            member = _member(book, line)
            ids = (member.platform_id, member.student_id, member.login or member.email)
            yield [line.name, *ids, book.roster.name, *(_mark(line.entries[at]) for at in columns)]

    write_lines(lines(), path)
    return _held_back(book, columns)


def _columns(book: Gradebook, assignment: Assignment | None) -> Columns:
    columns: Columns = {}
    for at, one in enumerate(book.roster.assignments):
        if assignment is None or one.id == assignment.id:
            # Canvas takes a number in round brackets for the id of one of its own assignments.
            title = re.sub(r"\((\d+)\)$", r"[\1]", one.title)
            columns[at] = f"{title} [{at + 1}]" if title in columns.values() else title
    return columns


def _current(book: Gradebook) -> list[gradebook.Line]:
    return [line for line in book.lines if not line.has_left]


def _member(book: Gradebook, line: gradebook.Line) -> Member:
    return book.roster.members.get(line.id) or Member("", line.id)


def _mark(entry: Entry) -> int | None:
    """What missing work costs is for the platform's own rules to say."""
    return whole_percent(entry.share) if entry.state == "done" and not entry.pending else None


def _moodle_cells(entry: Entry) -> Line:
    return ["-" if (mark := _mark(entry)) is None else mark, entry.grade.comment if entry.grade else ""]


def _held_back(book: Gradebook, columns: Columns) -> list[Message]:
    names = [line.name for line in _current(book) if any(line.entries[at].pending for at in columns)]
    note = say(
        "Scores with pending items were left empty. Review those, and export again: {0}.", ", ".join(names)
    )
    return [note] * bool(names)
