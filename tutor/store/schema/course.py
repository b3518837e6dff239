"""A learner's way through the course."""

from dataclasses import dataclass

from tutor.store.records import Id, Name, Text, Time
from tutor.store.schema.table import Table


@dataclass(frozen=True)
class Answer:
    """To one question of ear training."""

    id: Id
    learner_id: Id
    at: Time
    game: Name
    spoken: Text
    is_right: bool


@dataclass(frozen=True)
class Skip:
    """An item that was passed over with no try. It counts against the learner's figures as a miss would."""

    id: Id
    learner_id: Id
    at: Time
    skill: Name


ANSWERS = Table("answers", Answer, key=("id",))
SKIPS = Table("skips", Skip, key=("id",))

TABLES = (ANSWERS, SKIPS)
