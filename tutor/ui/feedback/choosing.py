"""Which finding of an attempt is shown."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.findings import Finding, ranked
from tutor.result import Analysis
from tutor.store.records import SENTENCE, Mark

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
    """As the teacher has left it."""
    if mark.position == SENTENCE:
        focus = analysis.focus
        found = of_skill(analysis, "focus", (focus.heard or 0) if focus.expected is None else focus.expected)
        verdict, advice = focus.verdict, focus.advice_parts
        heard = "".join(str(int(word == focus.heard)) for word in range(*found.span))
    else:
        found, word = of_skill(analysis, "stress", mark.position), analysis.words[mark.position]
        verdict, advice, heard = word.verdict, word.advice_parts, word.heard
    if (verdict, advice) == (found.verdict, found.advice):
        return found
    return replace(found, verdict=verdict, advice=advice, heard=heard)


def leading(analysis: Analysis, target: int | None = None, skills: Sequence[str] = ()) -> Finding:
    """What the learner is told about first: the word practised, a marked phrase, or else the worst of all."""
    if target is not None and 0 <= target < len(analysis.words):
        return of_each_word(analysis, skills)[target]
    findings = showable(analysis)
    marked = [one for one in findings if concerns_phrase(one) and one.expected]
    return next(iter(ranked(marked or findings, skills)), None) or of_each_word(analysis)[0]
