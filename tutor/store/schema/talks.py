"""The texts that a learner rehearses."""

from dataclasses import dataclass

from tutor.store.records import Digest, Id, Name, Text, Time
from tutor.store.schema.table import Table


@dataclass(frozen=True)
class Talk:
    id: Id
    learner_id: Id
    name: Name
    text: Text  # with markup
    revised_at: Time
    model_sound: Digest = ""  # a speaker to shadow


@dataclass(frozen=True)
class Take:
    """Says that an attempt is a reading of a talk."""

    attempt_id: Id
    learner_id: Id
    talk_id: Id


TALKS = Table("talks", Talk, key=("id",), newer="revised_at", sounds=("model_sound",))
TAKES = Table("takes", Take, key=("attempt_id",), parents=(("attempt_id", "attempts"), ("talk_id", "talks")))

TABLES = (TALKS, TAKES)
