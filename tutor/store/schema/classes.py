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


@dataclass(frozen=True)
class Grade:
    """The teacher's word on one pupil's whole assignment."""

    learner_id: Id
    assignment_id: Id
    at: Time
    score: Annotated[float, Meta(ge=0, le=100)] | None = None  # entered by hand; it replaces the counted one
    comment: Text = ""


CLASSES = Table("classes", SchoolClass, key=("id",))
MEMBERS = Table(
    "members",
    Member,
    key=("class_id", "learner_id"),
    travels_in=(),
    parents=(("class_id", "classes"),),
    teachers=True,
)
GRADES = Table(
    "grades",
    Grade,
    key=("learner_id", "assignment_id"),
    travels_in=("feedback", "backup"),
    newer="at",
    teachers=True,
)

TABLES = (CLASSES, MEMBERS, GRADES)
