"""What is stored. The same types are the JSON of the files that travel, so they carry their limits."""

import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta

from tutor.findings import Verdict
from tutor.lexicon.words import Accent

MAX_NAME = 100
MAX_TEXT = 50_000  # 2,500 long words with their markup
MAX_ITEMS = 20_000  # in an assignment
LONGEST_S = 901.0  # a take of 15 minutes
_EARLIEST, _LATEST = 86_400, 2**34  # Unix seconds that every system can show as a date
_LONGEST_ITEM_NAME = 200

# Ids and digests become file names: nothing but hex digits may pass.
Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Digest = Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?\Z")]  # SHA-256 of a FLAC file, or ""
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Index = Annotated[int, Meta(ge=0, le=MAX_TEXT)]
Time = Annotated[float, Meta(ge=_EARLIEST, le=_LATEST)]

Kind = Literal["assignment", "hand-in", "feedback", "backup", "school"]  # of a file that travels
Outcome = Literal["right", "fixed", "missed", "pending", "skipped"]
Gap = Literal["", "unsaid", "unclear"]  # why there is no verdict: nothing or other words, or a bad recording
OnProgress = Callable[[int, int], None]  # (done, total); it may raise to cancel


def new_id() -> str:
    return uuid.uuid4().hex


def as_time(seconds: float | None = None) -> float:
    """A clock's reading, by default this one's, as a `Time`. A wrong clock must not spoil a file."""
    return min(max(time.time() if seconds is None else seconds, _EARLIEST), _LATEST)


@dataclass(frozen=True, slots=True)
class Exercise:
    """A text to say, and what in it is being practised."""

    text: Text  # with markup
    target: Index | None = None  # the one word that is marked; it indexes Analysis.words
    label: Text = ""  # "hospital", "permit (noun)"
    context: Text = ""  # the question or situation shown with it
    lesson: Name = ""
    model_sound: Digest = ""  # the teacher's own recording
    skills: Names = ()  # those that are marked, the one being practised first; none means all
    expected: Names = ()  # if any, the first skill is marked only where it expects one of these: TH, S
    accent: Accent = "any"
    passage: bool = False

    @property
    def name(self) -> str:
        """Exercises with one name are one item in every report."""
        return (self.label or self.text)[:_LONGEST_ITEM_NAME]

    @property
    def by_word(self) -> bool:
        """Whether each word counts by itself: in a passage, and in any text with nothing chosen."""
        return self.target is None and (self.passage or not self.skills)


@dataclass(frozen=True)
class Learner:
    id: Id
    name: Name


@dataclass(frozen=True)
class Assignment:
    id: Id
    title: Name
    revised_at: Time
    exercises: Annotated[tuple[Exercise, ...], Meta(max_length=MAX_ITEMS)]
    class_name: Name = ""
    note: Text = ""
    due: date | None = None
    accent: Accent = "any"  # saving gives it to every exercise


@dataclass(frozen=True)
class Sitting:
    """The record of one practice session."""

    id: Id
    learner_id: Id
    started_at: Time
    title: Text = ""
    assignment_id: Id | None = None


@dataclass(frozen=True)
class Attempt:
    id: Id
    learner_id: Id
    session_id: Id
    at: Time  # only to be shown
    exercise: Exercise
    sound: Digest
    # Orders a learner's tries: the time or, if the clock has gone back, just past their last try's.
    sequence: Annotated[float, Meta(ge=0, le=2 * _LATEST)] = 0.0
    one_take: bool = False  # there was no asking for another try, as in a voice memo


@dataclass(frozen=True)
class Review:
    """A teacher's judgement of one mark."""

    attempt_id: Id
    skill: Name
    word: Index
    at: Time
    verdict: Literal["correct", "wrong"] | None = None  # None leaves the program's verdict standing
    heard: Index | None = None  # the teacher's answer to `classroom.questions.question`
    comment: Text = ""
    sound: Digest = ""  # a spoken comment


@dataclass(frozen=True)
class Mark:
    """One skill's worst finding on one word of an attempt. Without a finding, it is `unscored`."""

    attempt_id: str
    learner_id: str
    skill: str  # may be empty where nothing was found and the exercise names no skill
    word: int  # indexes Analysis.words
    at: float
    item: str  # the exercise's name
    label: str  # the same or, in a passage, the word. With the skill, it names a card in the schedule.
    pattern: str  # what was expected, where other words can share it: "010", "TH", "rise"
    verdict: Verdict  # the program's
    gap: Gap = ""
    review: Review | None = None

    @property
    def key(self) -> tuple[str, str, int]:
        return self.attempt_id, self.skill, self.word

    @property
    def final_verdict(self) -> Verdict:
        return (self.review.verdict if self.review else None) or self.verdict
