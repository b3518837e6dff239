"""The documented fields of a result, filled in from its findings. Only here are all skills known by name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.findings import Finding, worst
from tutor.messages import english
from tutor.result import Analysis, Focus, Pace, Pause, Scores, Sound, Tune, WeakForm, Word

_SCORES = ("sounds-score", "fluency-score", "prosody-score", "overall-score")


def with_findings(analysis: Analysis, findings: Iterable[Finding]) -> Analysis:
    """`analysis` gives the words as they were said. Any verdicts that it had are replaced."""
    findings = tuple(findings)
    kinds: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    by_word: dict[tuple[str, str, int], list[Finding]] = defaultdict(list)
    for one in findings:
        kinds[one.skill, one.topic].append(one)
        by_word[one.skill, one.topic, one.word].append(one)
    phrases, paces = kinds["focus", ""], kinds["rhythm", "pace"]
    pauses = tuple(Pause(p.word, round(p.end_s - p.start_s, 3), p.verdict) for p in kinds["rhythm", "pause"])
    scores = [round(one.value or 0) for topic in _SCORES for one in kinds["sounds", topic][:1]]
    return replace(
        analysis,
        findings=findings,
        words=tuple(
            _word(
                word, by_word["stress", "", at], by_word["sounds", "", at], by_word["rhythm", "weak-form", at]
            )
            for at, word in enumerate(analysis.words)
        ),
        focus=_focus(max(phrases, key=_claim)) if phrases else Focus(),
        focuses=tuple(map(_focus, phrases)),
        tunes=tuple(
            Tune(one.word, one.expected or None, one.heard, one.verdict, english(one.advice))
            for one in kinds["tunes", ""]
        ),
        pace=Pace(round(paces[0].value or 0), pauses) if paces else None,
        scores=Scores(*scores) if len(scores) == len(_SCORES) else None,
    )


def _word(word: Word, stress: Sequence[Finding], sounds: Sequence[Finding], weak: Sequence[Finding]) -> Word:
    advice = stress[0].advice if stress else ()
    return replace(
        word,
        verdict=worst(one.verdict for one in stress),
        p_wrong=stress[0].p_wrong if stress else None,
        advice=english(advice),
        advice_parts=advice,
        sounds_verdict=worst(one.verdict for one in sounds),
        sounds=tuple(
            Sound(s.expected, s.label, s.start_s, s.end_s, s.value, s.verdict, s.heard, english(s.advice))
            for s in sounds
        ),
        weak_form=WeakForm(weak[0].heard, weak[0].verdict) if weak else None,
    )


def _claim(phrase: Finding) -> tuple[bool, bool, float]:
    """To be the focus of the whole text."""
    if phrase.expected:
        return True, True, -phrase.word
    return False, phrase.value is not None, phrase.value or 0.0


def _focus(phrase: Finding) -> Focus:
    expected, heard = (
        phrase.span[0] + digits.index("1") if digits and "1" in digits else None
        for digits in (phrase.expected, phrase.heard)
    )
    return Focus(expected, heard, phrase.verdict, english(phrase.advice), phrase.advice)
