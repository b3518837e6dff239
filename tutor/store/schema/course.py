"""A learner's way through the course."""

from dataclasses import dataclass
from typing import Any

from tutor.store.records import Id, Name, Text, Time
from tutor.store.schema.table import Table


@dataclass(frozen=True)
class Answer:
    """To one question of ear training."""

    id: Id
    learner_id: Id
    at: Time
    skill: Name
    label: Text
    expected: Name
    chosen: Name


@dataclass(frozen=True)
class Preference:
    """A learner's own setting, such as their accent, their view or their placement."""

    learner_id: Id
    name: Name
    value: Any  # anything that JSON can hold
    at: Time


ANSWERS = Table("answers", Answer, key=("id",))
PREFERENCES = Table("preferences", Preference, key=("learner_id", "name"), newer="at")

TABLES = (ANSWERS, PREFERENCES)
