"""Which findings of an attempt are shown, and which comes first. One thing is fixed at a time."""

from dataclasses import replace
from typing import NamedTuple

from tutor.findings import Finding, ranked
from tutor.result import Analysis
from tutor.store.marking import finding_of, marked_findings
from tutor.store.records import Exercise, Mark

_OF_PHRASES = ("focus", "tunes")
# Every word has several sounds, so a doubt or a success there is told only if sounds are being practised.
_ALWAYS_TOLD = ("stress", *_OF_PHRASES)


def concerns_phrase(finding: Finding) -> bool:
    return finding.skill in _OF_PHRASES


class Choice(NamedTuple):
    leading: Finding
    words: list[Finding]  # what matters most about each
    phrases: list[Finding]


def choose(analysis: Analysis, exercise: Exercise) -> Choice:
    """The analysis must have words."""
    practised = _practised(analysis, exercise)
    each = _of_each_word(analysis, exercise, practised)
    return Choice(_leading(analysis, exercise, practised, each), each, _of_each_phrase(analysis))


def of_mark(analysis: Analysis, mark: Mark) -> Finding:
    word = min(mark.word, len(analysis.words) - 1)
    return finding_of(analysis, mark) or choose(analysis, Exercise(analysis.text, word)).leading


def _leading(
    analysis: Analysis, exercise: Exercise, practised: list[Finding], each: list[Finding]
) -> Finding:
    """A practised word that was left out; else an error, the practised first; else how the practised went."""
    target = exercise.target if exercise.target in range(len(analysis.words)) else None
    of_target = [] if target is None else [each[target]]
    errors = ranked((one for one in analysis.findings if one.verdict == "wrong"), exercise.skills[:1])
    choices = (
        [one for one in of_target if not analysis.words[one.word].syllables],
        [one for one in (*practised, *errors) if one.verdict == "wrong"],
        [one for one in practised if one.verdict != "unscored"],
        [one for one in practised if concerns_phrase(one) and one.expected],
        of_target,
        [one for one in each if not analysis.words[one.word].syllables],
        [one for one in analysis.findings if one.verdict == "correct"],
    )
    return next((found[0] for found in choices if found), None) or each[0]


def _of_each_word(analysis: Analysis, exercise: Exercise, practised: list[Finding]) -> list[Finding]:
    found = [
        Finding("stress", at, (at, at + 1), "unscored", w.expected) for at, w in enumerate(analysis.words)
    ]
    others = [one for one in analysis.findings if one.verdict == "wrong" or one.skill == "stress"]
    judged = [one for one in practised if one.verdict != "unscored"]
    for one in reversed(ranked([*judged, *others], exercise.skills[:1])):
        if not concerns_phrase(one):
            found[one.word] = one
    return found


def _of_each_phrase(analysis: Analysis) -> list[Finding]:
    """Where something was asked of a phrase; and a lone sentence's focus, which may come with a remark."""
    found = [one for one in analysis.findings if concerns_phrase(one)]
    lone = len(analysis.focuses) == 1 and len(analysis.words) > 1
    return [one for one in found if one.expected or (lone and one.skill == "focus" and one.heard)]


def _practised(analysis: Analysis, exercise: Exercise) -> list[Finding]:
    told = (*exercise.skills[:1], *_ALWAYS_TOLD)
    worth_telling = tuple(one for one in analysis.findings if one.verdict == "wrong" or one.skill in told)
    found = marked_findings(exercise, replace(analysis, findings=worth_telling))
    # Of what went right, a marked phrase is what the exercise was written for.
    return sorted(
        found, key=lambda one: (one.verdict not in ("wrong", "unsure"), _is_incidental(one, exercise))
    )


def _is_incidental(finding: Finding, exercise: Exercise) -> bool:
    return finding.verdict == "correct" and not exercise.skills and not concerns_phrase(finding)
