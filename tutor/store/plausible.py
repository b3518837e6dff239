"""Whether a result from a file keeps the promises that the window and the exports rely on."""

from string import Formatter

from tutor.findings import Finding
from tutor.messages import Message
from tutor.result import Analysis, Contours, Word
from tutor.store.records import LONGEST_S, MAX_TEXT
from tutor.view import with_findings


def is_plausible(analysis: Analysis) -> bool:
    words = analysis.words
    return (
        (analysis.status != "ok" or 0 < analysis.duration_s <= LONGEST_S)
        and (analysis.status == "ok" or not words)
        and len(words) <= MAX_TEXT
        and all(map(_is_word, words))
        and all(_is_finding(finding, len(words)) for finding in analysis.findings)
        and all(
            index is None or 0 <= index < len(words)
            for focus in with_findings(analysis, analysis.findings).focuses
            for index in (focus.expected, focus.heard)
        )
        and (analysis.contours is None or _are_contours(analysis.contours))
    )


def _is_word(word: Word) -> bool:
    return (
        0 <= word.start_s <= word.end_s <= LONGEST_S
        and not (word.expected + word.heard).strip("012")
        and len(word.expected) == len(word.expected_syllables)
        and len(word.heard) == len(word.syllables)
        and all(0 <= s.start_s <= s.end_s <= LONGEST_S for s in word.syllables)
        and all(
            s.expected_index is None or 0 <= s.expected_index < len(word.expected) for s in word.syllables
        )
    )


def _is_finding(finding: Finding, words: int) -> bool:
    start, end = finding.span
    return (
        0 <= finding.word < words
        and 0 <= start <= end <= words
        and all(0 <= time_s <= LONGEST_S for time_s in (finding.start_s, finding.end_s))
    )


def is_safe_message(message: Message) -> bool:
    """Only bare numbered fields: `str.format` would follow {0.attribute} and obey {0:9999999999}."""
    numbers = [None, *map(str, range(min(len(message.values), 10)))]
    try:
        parts = list(Formatter().parse(message.template))
    except ValueError:
        return False
    return (
        all(field in numbers and not spec and not conversion for _, field, spec, conversion in parts)
        and len(parts) * sum(map(len, message.values)) < 1_000_000
    )


def _are_contours(contours: Contours) -> bool:
    frames = len(contours.f0_hz)
    return (
        frames == len(contours.loudness_sone)
        and contours.step_s > 0
        and frames * contours.step_s <= LONGEST_S
    )
