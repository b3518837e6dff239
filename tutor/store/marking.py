"""Which findings of an attempt are kept as marks."""

from collections.abc import Iterator

from tutor.findings import Finding, ranked
from tutor.result import Analysis, Status
from tutor.store.records import Attempt, Exercise, Gap, Mark

# Any other refusal is the speaker's doing. A text that cannot be read is nobody's.
_REFUSALS: dict[Status, Gap] = {"bad_audio": "unclear", "bad_text": ""}


def marked_findings(exercise: Exercise, analysis: Analysis) -> list[Finding]:
    """The findings that the exercise is about, what to fix first coming first."""
    skills, expected = exercise.skills, exercise.expected
    return ranked(
        (
            finding
            for finding in analysis.findings
            if exercise.target in (None, finding.word)
            and (not skills or finding.skill in skills)
            and (not expected or finding.skill not in skills[:1] or finding.expected in expected)
        ),
        skills[:1],
    )


def finding_of(analysis: Analysis, mark: Mark) -> Finding | None:
    """The finding behind a mark; None if the recording was refused or the skill found nothing there."""
    found = ranked(one for one in analysis.findings if (one.skill, one.word) == (mark.skill, mark.word))
    return next((one for one in found if _pattern(one) == mark.pattern), found[0] if found else None)


def marks_of(attempt: Attempt, analysis: Analysis) -> list[Mark]:
    """At least one mark, so that a teacher can reach and judge even a recording that was refused."""
    exercise = attempt.exercise
    item, practised = exercise.name, exercise.skills[0] if exercise.skills else ""

    def mark(word: int, finding: Finding | None = None, gap: Gap = "", whole: bool = False) -> Mark:
        label = analysis.words[word].text.lower() if exercise.by_word and not whole else item
        where = (attempt.id, attempt.learner_id, finding.skill if finding else practised, word, attempt.at)
        if finding:
            return Mark(*where, item, label, _pattern(finding), finding.verdict)
        return Mark(*where, item, label, "", "unscored", gap)

    judged = [one for one in marked_findings(exercise, analysis) if one.verdict != "unscored"]
    marks: dict[tuple[str, int], Mark] = {}
    for finding in judged:
        if (finding.skill, finding.word) not in marks:
            marks[finding.skill, finding.word] = mark(finding.word, finding)
    for word in _unsaid(exercise, analysis, judged):
        marks.setdefault((practised, word), mark(word, gap="unsaid"))
    gap = "" if analysis.status == "ok" else _REFUSALS.get(analysis.status, "unsaid")
    found = sorted(marks.values(), key=lambda one: (one.word, one.skill))
    return found or [mark(exercise.target or 0, gap=gap, whole=True)]


def _unsaid(exercise: Exercise, analysis: Analysis, judged: list[Finding]) -> Iterator[int]:
    """The words that were left out, but not those of a phrase that could be judged without them."""
    covered = set() if exercise.by_word else {word for one in judged for word in range(*one.span)}
    for index, word in enumerate(analysis.words):
        if not word.heard and exercise.target in (None, index) and index not in covered:
            yield index
            if not exercise.by_word:
                return


def _pattern(finding: Finding) -> str:
    """A digit for each word of one phrase is no pattern that others share."""
    return "" if finding.span[1] - finding.span[0] > 1 and finding.expected.isdigit() else finding.expected
