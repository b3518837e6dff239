"""What is stored. The same types are the JSON of the files that travel, so they carry their limits."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta

from tutor.findings import Verdict

SENTENCE = -1  # the position of a mark that concerns the sentence and no single word
FOCUS = "focus"  # the pattern of such a mark
MAX_NAME = 100
MAX_TEXT = 20_000
MAX_ITEMS = 20_000  # in an assignment

# Ids and digests become file names: nothing but hex digits may pass.
Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Digest = Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?\Z")]  # SHA-256 of a FLAC file, or ""
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Time = Annotated[float, Meta(ge=86_400, le=2**34)]  # Unix seconds that every system can show as a date

Outcome = Literal["right", "fixed", "missed", "undecided"]
OnProgress = Callable[[int, int], None]  # (done, total); it may raise to cancel


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True, slots=True)
class Exercise:
    """A text to say, and what in it is being practised."""

    text: Text  # with markup
    # Indexes Analysis.words. None means the focus if one is marked, and otherwise every scored word.
    target: Annotated[int, Meta(ge=0, le=MAX_TEXT)] | None = None
    label: Text = ""  # "hospital", "permit (noun)"
    context: Text = ""  # the question or situation shown with it
    lesson: Name = ""
    model_sound: Digest = ""  # the teacher's own recording

    @property
    def name(self) -> str:
        """Exercises with one name are one item in the schedule and in every report."""
        return self.label or self.text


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
    at: Time
    exercise: Exercise
    sound: Digest


@dataclass(frozen=True)
class Review:
    """A teacher's judgement of one mark."""

    attempt_id: Id
    position: Annotated[int, Meta(ge=SENTENCE, le=MAX_TEXT)]
    at: Time
    verdict: Literal["correct", "wrong"] | None = None  # None leaves the program's verdict standing
    heard: Annotated[int, Meta(ge=0, le=MAX_TEXT)] | None = None  # the syllable, or the focus word, from 0
    comment: Text = ""
    sound: Digest = ""  # a spoken comment


@dataclass(frozen=True)
class Mark:
    """The verdicts on one word of an attempt, or on its focus."""

    attempt_id: str
    learner_id: str
    position: int  # indexes Analysis.words, or is SENTENCE
    at: float
    label: str
    pattern: str  # "010", FOCUS, or "" where the recording was refused
    verdict: Verdict  # the program's
    review: Review | None = None

    @property
    def final_verdict(self) -> Verdict:
        return (self.review.verdict if self.review else None) or self.verdict
