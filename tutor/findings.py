"""What a skill found. Marks, reviews, schedules, reports and the verdict card need nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.messages import Message

Verdict = Literal["correct", "wrong", "unsure", "unscored"]

_WORST_FIRST: tuple[Verdict, ...] = ("wrong", "unsure", "correct", "unscored")


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing that one skill heard. docs/development.md lists each skill's topics and values."""

    skill: str
    word: int  # the word that it is pinned to, which indexes the script
    span: tuple[int, int]  # the words that it concerns; the end is exclusive
    verdict: Verdict
    expected: str = ""  # empty where nothing is asked for
    heard: str | None = None  # None where it was not heard, or cannot be told
    advice: tuple[Message, ...] = ()  # made by `tutor.advice.advise`
    topic: str = ""  # tells apart the kinds of finding that one skill makes
    label: str = ""  # what it is about, as a learner would see it written: "hospital", "θ"
    start_s: float = 0.0
    end_s: float = 0.0
    p_wrong: float | None = None
    value: float | None = None  # what the topic measures: a score, a rate
    weight: float = 1.0  # how much an error here matters to a listener, where a misplaced stress is 1
    letters: tuple[int, int] | None = None  # its part of the word's spelling; the end is exclusive


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=_WORST_FIRST.index, default="unscored")


def ranked(findings: Iterable[Finding], practised: Sequence[str] = ()) -> list[Finding]:
    """What to fix first comes first: errors before doubts, then a practised skill, then the surest error that
    matters most."""

    def urgency(finding: Finding) -> tuple[int, bool, float]:
        sureness = 1.0 if finding.p_wrong is None else finding.p_wrong
        return _WORST_FIRST.index(finding.verdict), finding.skill not in practised, -sureness * finding.weight

    return sorted(findings, key=urgency)
