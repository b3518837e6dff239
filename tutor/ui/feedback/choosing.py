"""Which finding of an attempt is shown."""

from collections.abc import Sequence

from tutor.findings import Finding, ranked
from tutor.result import Analysis
from tutor.store.marking import finding_of
from tutor.store.records import Mark

_OF_PHRASES = ("focus",)


def concerns_phrase(finding: Finding) -> bool:
    return finding.skill in _OF_PHRASES


def showable(analysis: Analysis) -> list[Finding]:
    """All but the bare measurements, such as scores and the pace."""
    return [one for one in analysis.findings if not one.topic or one.verdict != "unscored"]


def of_each_word(analysis: Analysis, skills: Sequence[str] = ()) -> list[Finding]:
    """What matters most about each word."""
    found = [
        Finding("stress", at, (at, at + 1), "unscored", w.expected) for at, w in enumerate(analysis.words)
    ]
    for one in reversed(ranked(showable(analysis), skills or ("stress",))):
        if not concerns_phrase(one):
            found[one.word] = one
    return found


def of_skill(analysis: Analysis, skill: str, word: int) -> Finding:
    """What matters most of what one skill found at a word."""
    own = [one for one in showable(analysis) if one.skill == skill and word in range(*one.span)]
    return ranked(own)[0] if own else leading(analysis, word)


def of_mark(analysis: Analysis, mark: Mark) -> Finding:
    word = min(mark.word, len(analysis.words) - 1)
    return finding_of(analysis, mark) or of_skill(analysis, mark.skill, word)


def leading(analysis: Analysis, target: int | None = None, skills: Sequence[str] = ()) -> Finding:
    """What the learner is told about first: the word practised, a marked phrase, or else the worst of all."""
    if target is not None and 0 <= target < len(analysis.words):
        return of_each_word(analysis, skills)[target]
    findings = showable(analysis)
    marked = [one for one in findings if concerns_phrase(one) and one.expected]
    return next(iter(ranked(marked or findings, skills)), None) or of_each_word(analysis)[0]
