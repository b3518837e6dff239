"""Which verdicts of an attempt are kept as marks, and what a run of marks amounts to."""

from collections.abc import Iterable

from tutor.findings import Verdict
from tutor.result import Analysis
from tutor.store.records import FOCUS, SENTENCE, Attempt, Mark, Outcome


def marks_of(attempt: Attempt, analysis: Analysis) -> list[Mark]:
    """At least one mark, so that a teacher can reach and judge even a recording that was refused."""

    def mark(position: int, label: str, pattern: str, verdict: Verdict) -> Mark:
        return Mark(attempt.id, attempt.learner_id, position, attempt.at, label, pattern, verdict)

    exercise, words = attempt.exercise, analysis.words
    target = exercise.target
    if target is not None and target < len(words):
        word = words[target]
        return [mark(target, exercise.name, word.expected, word.verdict)]
    if target is None and analysis.focus.expected is not None:
        return [mark(SENTENCE, exercise.name, FOCUS, analysis.focus.verdict)]
    scored = [
        mark(position, word.text.lower(), word.expected, word.verdict)
        for position, word in enumerate(words)
        if target is None and word.verdict != "unscored"
    ]
    position = SENTENCE if target is None else target
    return scored or [mark(position, exercise.name, "", "unscored")]


def outcome_of(tries: Iterable[Mark]) -> Outcome:
    """The outcome of the tries at one item in one session, oldest first.

    One verdict can be mistaken, so a miss needs a second `wrong` with no `correct` between, or a
    teacher's word. `unsure` and `unscored` change nothing. A miss that is then said right is `fixed`.
    """
    outcome: Outcome = "undecided"
    suspected = False
    for mark in tries:
        if mark.final_verdict == "correct":
            outcome = "fixed" if outcome in ("missed", "fixed") else "right"
            suspected = False
        elif mark.final_verdict == "wrong":
            if suspected or (mark.review and mark.review.verdict):
                outcome = "missed"
            suspected = True
    return outcome
