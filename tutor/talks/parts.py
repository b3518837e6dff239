"""A few words of a long take, as if they were an attempt of their own, with the verdicts that they had."""

from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.audio.cutting import excerpt
from tutor.audio.recording import Recording
from tutor.findings import Finding
from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.sentence import parse, word_spans
from tutor.practice.said import said_s
from tutor.result import Analysis, Contours
from tutor.view import with_findings

_MARGIN_S = 0.15
_LONGEST_WORDS = 16  # their chips fit two rows
_REACH_WORDS = 6  # to each side, in a phrase longer than that

# One text is asked about again and again.
_parsed, _spans = lru_cache(maxsize=1)(parse), lru_cache(maxsize=1)(word_spans)


class Part(NamedTuple):
    analysis: Analysis
    recording: Recording
    first: int  # its first word's place in the whole


def words_around(text: str, word: int) -> range:
    """Its sentence; or of a long one, its phrase; or of a long one, its neighbours."""
    tokens = _parsed(text)
    sentence = [at for at, token in enumerate(tokens) if token.sentence == tokens[word].sentence]
    phrase = next(one for one in written_phrases(tokens) if word in one)
    for words in (range(sentence[0], sentence[-1] + 1), phrase):
        if len(words) <= _LONGEST_WORDS or (words is phrase and (tokens[word].focus or tokens[word].tune)):
            return words
    return range(max(word - _REACH_WORDS, phrase.start), min(word + _REACH_WORDS + 1, phrase.stop))


def text_of(text: str, words: range) -> str:
    """With its markup."""
    spans = _spans(text)
    return text[spans[words.start][0] : spans[words[-1]][1]]


def part_of(analysis: Analysis, recording: Recording, words: range) -> Part:
    contours, first = analysis.contours, words.start
    assert contours is not None
    own = analysis.words[first : words.stop]
    start_s, end_s = said_s(own) or (own[0].start_s, own[0].start_s)
    start, end = (max(round(at_s / contours.step_s), 0) for at_s in (start_s - _MARGIN_S, end_s + _MARGIN_S))
    start_s, end_s = start * contours.step_s, end * contours.step_s
    sound = excerpt(recording, start_s, end_s)
    phrases = (one for one in contours.phrases if one.end_s > start_s and one.start_s < end_s)
    part = Analysis(
        status="ok",
        message="",
        text=text_of(analysis.text, words),
        duration_s=sound.duration_s,
        words=tuple(
            replace(_earlier(word, start_s), syllables=tuple(_earlier(s, start_s) for s in word.syllables))
            for word in own
        ),
        model_version=analysis.model_version,
        contours=Contours(
            contours.step_s,
            contours.f0_hz[start:end],
            contours.loudness_sone[start:end],
            tuple(_earlier(one, start_s) for one in phrases),
        ),
        accent=analysis.accent,
    )
    findings = (
        replace(
            _earlier(one, start_s), word=one.word - first, span=(one.span[0] - first, one.span[1] - first)
        )
        for one in analysis.findings
        if first <= one.span[0] and one.span[1] <= words.stop and not _is_of_whole(one)
    )
    return Part(with_findings(part, findings), sound, first)


def _is_of_whole(finding: Finding) -> bool:
    return finding.topic == "pace" or finding.topic.endswith("-score")


def _earlier[T](timed: T, by_s: float) -> T:
    """A dataclass with all its times moved."""
    record: Any = timed
    names = (field.name for field in fields(record) if field.name.endswith("_s"))
    moved: T = replace(record, **{name: max(round(getattr(record, name) - by_s, 3), 0.0) for name in names})
    return moved
