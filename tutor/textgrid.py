"""An analysis as a Praat TextGrid."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from tutor.findings import Finding, Verdict
from tutor.result import Analysis

Interval = tuple[float, float, str]


def write_textgrid(analysis: Analysis, path: str | os.PathLike[str]) -> None:
    Path(path).write_text(textgrid(analysis), encoding="utf-8")


def textgrid(analysis: Analysis) -> str:
    """Praat's long text format. A word that was not heard has no interval."""
    end_s = max(analysis.duration_s, 0.001)  # Praat refuses a grid of no length
    tiers = _tiers(analysis)
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", "xmin = 0", f"xmax = {end_s:.6f}"]
    lines += ["tiers? <exists>", f"size = {len(tiers)}", "item []:"]
    for number, (name, labelled) in enumerate(tiers.items(), 1):
        intervals = list(_cover(labelled, round(end_s, 6)))
        head = ['class = "IntervalTier"', f'name = "{name}"', "xmin = 0", f"xmax = {end_s:.6f}"]
        lines += [f"    item [{number}]:", *(f"        {line}" for line in head)]
        lines.append(f"        intervals: size = {len(intervals)}")
        for index, (start, end, label) in enumerate(intervals, 1):
            quoted = label.replace('"', '""')
            body = [f"xmin = {start:.6f}", f"xmax = {end:.6f}", f'text = "{quoted}"']
            lines += [f"        intervals [{index}]:", *(f"            {line}" for line in body)]
    return "\n".join(lines) + "\n"


def _tiers(analysis: Analysis) -> dict[str, list[Interval]]:
    words = analysis.words
    syllables = [pair for word in words for pair in zip(word.syllables, word.heard, strict=True)]
    roles: dict[int | None, str] = {}
    for focus in analysis.focuses or [analysis.focus]:
        roles |= {focus.expected: "expected", focus.heard: "heard"}
        if focus.heard == focus.expected:
            roles[focus.heard] = "expected, heard"
    sounds = [sound for word in words for sound in word.sounds]
    return {
        "words": [(word.start_s, word.end_s, word.text) for word in words],
        "syllables": [(syllable.start_s, syllable.end_s, syllable.text) for syllable, _ in syllables],
        "ipa": [(syllable.start_s, syllable.end_s, syllable.ipa) for syllable, _ in syllables],
        "nuclei": [(one.nucleus_start_s, one.nucleus_end_s, stress) for one, stress in syllables],
        "verdicts": [
            (word.start_s, word.end_s, _verdict(word.verdict, word.expected, word.heard))
            for word in words
            if word.verdict != "unscored"
        ],
        "accents": [(word.start_s, word.end_s, "accent") for word in words if word.accented],
        "focus": [(word.start_s, word.end_s, roles[i]) for i, word in enumerate(words) if i in roles],
        "sounds": [(sound.start_s, sound.end_s, sound.ipa) for sound in sounds],
        "sound verdicts": [
            (sound.start_s, sound.end_s, _verdict(sound.verdict, sound.phone, sound.heard))
            for sound in sounds
            if sound.verdict != "unscored"
        ],
        "tunes": _tier(analysis, "tunes"),
        "rhythm": _tier(analysis, "rhythm"),
    }


def _tier(analysis: Analysis, skill: str) -> list[Interval]:
    return [
        (one.start_s, one.end_s, _label(one))
        for one in analysis.findings
        if one.skill == skill and (one.heard or one.topic == "pause")
    ]


def _label(finding: Finding) -> str:
    if finding.expected:
        return _verdict(finding.verdict, finding.expected, finding.heard)
    return finding.heard or f"{finding.verdict} ({finding.topic})"


def _verdict(verdict: Verdict, expected: str, heard: str | None) -> str:
    if heard is None:
        return f"{verdict} (expected {expected})"
    return f"{verdict} (expected {expected or 'nothing'}, heard {heard or 'nothing'})"


def _cover(labelled: Iterable[Interval], end_s: float) -> Iterator[Interval]:
    """A tier has no gaps, overlaps or intervals of no length."""
    reached = 0.0
    for start, end, label in sorted(labelled):  # a word that was said again lies after those that follow it
        start, end = max(round(start, 6), reached), min(round(end, 6), end_s)
        if end <= start:
            continue
        if start > reached:
            yield reached, start, ""
        yield start, end, label
        reached = end
    if reached < end_s:
        yield reached, end_s, ""
