"""A teacher's classes, and the marks that they give by hand."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from tutor.store.records import Id, Name, Text, Time
from tutor.store.schema.table import Table


@dataclass(frozen=True)
class SchoolClass:
    id: Id
    name: Name  # as its assignments have it
    archived: bool = False


@dataclass(frozen=True)
class Member:
    """A line of a class's roster."""

    class_id: Id
    learner_id: Id
    student_id: Name = ""  # the school's own
    email: Text = ""
    login: Text = ""  # on the learning platform
    platform_id: Name = ""  # Canvas's own number for them
    joined_at: Time | None = None  # for one who came from another class, and owes none of the earlier work


@dataclass(frozen=True)
class Leaver:
    """One whose work stays in a class's gradebook, but who is set no more."""

    class_id: Id
    learner_id: Id


@dataclass(frozen=True)
class Addition:
    """An item that was added to an assignment after it was set."""

    assignment_id: Id
    subject: Text  # see `classroom.assignments.subject_of`
    at: Time


@dataclass(frozen=True)
class Grade:
    """The teacher's word on one pupil's whole assignment."""

    learner_id: Id
    assignment_id: Id
    at: Time
    score: Annotated[float, Meta(ge=0, le=100)] | None = None  # entered by hand; it replaces the counted one
    comment: Text = ""
    late: bool | None = None  # None goes by the times of the tries


CLASSES = Table("classes", SchoolClass, key=("id",))
MEMBERS = Table(
    "members",
    Member,
    key=("class_id", "learner_id"),
    travels_in=(),
    parents=(("class_id", "classes"),),
    teachers=True,
)
LEAVERS = Table(
    "leavers",
    Leaver,
    key=("class_id", "learner_id"),
    travels_in=(),
    parents=(("class_id", "classes"),),
    teachers=True,
)
ADDITIONS = Table("additions", Addition, key=("assignment_id", "subject"))
GRADES = Table(
    "grades",
    Grade,
    key=("learner_id", "assignment_id"),
    travels_in=("feedback", "backup"),
    newer="at",
    teachers=True,
)

TABLES = (CLASSES, MEMBERS, LEAVERS, ADDITIONS, GRADES)
