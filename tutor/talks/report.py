"""What the window shows of a take. A long take's whole analysis would hold the window while it arrived."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tutor.findings import Finding, ranked
from tutor.messages import Message
from tutor.result import Analysis, Scores

FIRST_FIXES = 5  # as many as one can keep in mind for the next take


class Group(NamedTuple):
    """Errors that one piece of advice mends. The surest comes first."""

    errors: tuple[Finding, ...]
    words: tuple[str, ...]  # each once


class Figures(NamedTuple):
    words_per_minute: int | None
    scores: Scores | None
    heard: int
    words: int


class Report(NamedTuple):
    remarks: tuple[Message, ...]  # on the whole take; or why it could not be judged
    figures: Figures
    groups: tuple[Group, ...]  # what to fix first comes first
    unheard: frozenset[int]
    doubts: frozenset[int]  # words whose stress, accent or tune may be wrong
    tunes: dict[int, str]  # as heard, by the phrase's last word


def report_of(analysis: Analysis) -> Report:
    findings = analysis.findings
    pace = (message for one in findings if one.topic == "pace" for message in one.advice)
    return Report(
        remarks=(*analysis.message_parts, *pace),
        figures=figures_of(analysis),
        groups=grouped(analysis, errors_of(analysis)),
        unheard=frozenset(at for at, word in enumerate(analysis.words) if not word.syllables),
        doubts=frozenset(
            one.word for one in findings if one.verdict == "unsure" and one.skill not in ("sounds", "rhythm")
        ),
        tunes={tune.last_word: tune.heard for tune in analysis.tunes if tune.heard},
    )


def figures_of(analysis: Analysis) -> Figures:
    heard = sum(bool(word.syllables) for word in analysis.words)
    pace = analysis.pace.words_per_minute if analysis.pace else None
    return Figures(pace, analysis.scores, heard, len(analysis.words))


def errors_of(analysis: Analysis) -> list[Finding]:
    return [one for one in analysis.findings if one.verdict == "wrong"]


def grouped(analysis: Analysis, errors: Iterable[Finding]) -> tuple[Group, ...]:
    alike: dict[tuple[str, ...], list[Finding]] = defaultdict(list)
    for one in ranked(errors):
        alike[one.skill, one.topic, _habit(one)].append(one)
    return tuple(
        Group(tuple(group), tuple({(w := _words(analysis, one)).lower(): w for one in group}.values()))
        for group in sorted(alike.values(), key=_harm, reverse=True)
    )


def _habit(error: Finding) -> str:
    """Stress is learnt word by word. A sound or a tune is one habit, whatever the word."""
    if error.skill == "stress":
        return f"{error.label.lower()} {error.expected}"
    if error.skill == "sounds":
        return error.label if error.expected else f"added {error.label}"
    return error.expected if error.skill == "tunes" else ""


def _harm(errors: list[Finding]) -> float:
    """The second counts a half, the third a third: many small slips should not bury a misplaced stress."""
    return sum(one.weight * (one.p_wrong or 1.0) / place for place, one in enumerate(errors, 1))


def _words(analysis: Analysis, error: Finding) -> str:
    word = analysis.words[error.word]
    if error.skill == "stress" and "".join(word.expected_syllables).lower() == word.text.lower():
        syllables = zip(word.expected_syllables, word.expected, strict=True)
        return "".join(text.upper() if stress == "1" else text.lower() for text, stress in syllables)
    return error.label if error.topic == "pause" else word.text
