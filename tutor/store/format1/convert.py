"""Format 1's records and results as today's. They knew two skills, and the position -1 for the focus."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from tutor.errors import Refusal
from tutor.findings import Verdict
from tutor.lexicon.sentence import word_spans
from tutor.messages import Message
from tutor.result import Analysis
from tutor.store.format1.advice import advice_id
from tutor.store.records import Assignment, Exercise, as_time
from tutor.store.results import StoredFinding, StoredMessage, StoredResult, decode_result

Json = dict[str, Any]
_FOCUS_POSITION = -1
_PIECE = re.compile(r"\S+")
_STARRED = re.compile(r"[*＊][^\s*＊]+[*＊]")
_SLACK_S = 86_400  # a zip's dates are in an unknown time zone


@dataclass(frozen=True)
class _Judged:
    verdict: Verdict = "unscored"
    advice: str = ""
    advice_parts: tuple[Message, ...] = ()


@dataclass(frozen=True)
class _Word(_Judged):
    p_wrong: float | None = None


@dataclass(frozen=True)
class _Focus(_Judged):
    expected: int | None = None
    heard: int | None = None


@dataclass(frozen=True)
class _Verdicts:
    """The part of a result that has become its findings. The rest is read as it stands."""

    message: str = ""
    message_parts: tuple[Message, ...] = ()
    words: tuple[_Word, ...] = ()
    focus: _Focus = _Focus()


def result(data: bytes) -> Analysis:
    """As `decode_result`."""
    old, new = msgspec.json.decode(data, type=_Verdicts), msgspec.json.decode(data, type=StoredResult)
    new.message_parts = _advice(old.message, old.message_parts)
    findings = [
        StoredFinding(
            *("stress", at, (at, at + 1), judged.verdict, word.expected, word.heard or None),
            advice=_advice(judged.advice, judged.advice_parts),
            label=word.text,
            start_s=word.start_s,
            end_s=word.end_s,
            p_wrong=judged.p_wrong,
        )
        for at, (word, judged) in enumerate(zip(new.words, old.words, strict=True))
    ]
    new.findings = (*findings, *([_focus(old.focus, new)] if new.words else []))
    return decode_result(msgspec.json.encode(new))


def _focus(focus: _Focus, new: StoredResult) -> StoredFinding:
    places = range(len(new.words))
    if not {focus.expected, focus.heard} <= {None, *places}:
        raise ValueError("the focus is on no word")
    expected, heard = ("".join(str(int(at == one)) for at in places) for one in (focus.expected, focus.heard))
    word = (focus.heard or 0) if focus.expected is None else focus.expected
    return StoredFinding(
        *("focus", word, (0, len(places)), focus.verdict),
        expected="" if focus.expected is None else expected,
        heard=None if focus.heard is None else heard,
        advice=_advice(focus.advice, focus.advice_parts, "focus"),
        label=new.words[word].text,
        start_s=new.words[0].start_s,
        end_s=new.words[-1].end_s,
    )


def _advice(text: str, parts: tuple[Message, ...], skill: str = "stress") -> tuple[StoredMessage, ...]:
    if text and not parts:
        return (StoredMessage(values=(text,), template="{0}"),)
    return tuple(StoredMessage(advice_id(part.template, skill), part.values, part.template) for part in parts)


def exercise(old: Exercise) -> Exercise:
    """Of an attempt, whose result, marks and reviews all count the words that stood between spaces.

    Where today's lexicon would count others, the text is respelled so that it does not: and/or as and-or.
    """
    text = _PIECE.sub(lambda piece: _as_one_word(piece[0]), old.text)
    if text != old.text:
        old = replace(old, text=text, label=old.name)
    return _with_skill(old)


def item(old: Exercise) -> Exercise:
    """Of an assignment. It is still to be said, so its text stays and its target moves."""
    pieces = [piece for piece in _PIECE.finditer(old.text) if _has_word(piece[0])]
    if old.target is not None and old.target < len(pieces):
        first, last = pieces[old.target].span()
        inside = {
            at: end - start
            for at, (start, end) in enumerate(_spans(old.text))
            if start < last and first < end
        }
        old = replace(old, target=max(inside, key=inside.__getitem__, default=old.target))
    return _with_skill(old)


def _with_skill(old: Exercise) -> Exercise:
    if old.target is None and _STARRED.search(old.text):
        return replace(old, skills=("focus",))
    return replace(old, skills=("stress",), passage=old.target is None)


def _as_one_word(piece: str) -> str:
    if piece.isalpha() or not _has_word(piece) or len(_spans(piece)) == 1:
        return piece
    word = "-".join(re.findall(r"[\w'’]+", re.sub(r"\{.*?\}", "", piece)))
    return f"*{word}*" if "*" in piece else word


def _has_word(piece: str) -> bool:
    return any(map(str.isalnum, piece))


def _spans(text: str) -> list[tuple[int, int]]:
    try:
        return word_spans(text)
    except Refusal:
        return []


def assignment(old: Assignment) -> Assignment:
    return replace(old, exercises=tuple(map(item, old.exercises)))


def mark_key(position: int) -> tuple[str, int]:
    """No skill stands for the attempt's only mark."""
    return ("", 0) if position == _FOCUS_POSITION else ("stress", position)


def sequence(at: float, written_at: float) -> float:
    """A try dated after its own file was made before the clock was put right, and so before the others."""
    return as_time(at) / 1e6 if at > written_at + _SLACK_S else max(at, 0)


def index(old: Json, written_at: float) -> Json:
    """A bundle's index.json, not yet checked: what is not as it should be raises, here or when it is read."""

    def new_exercise(fields: Json, change: Callable[[Exercise], Exercise] = item) -> Json:
        return dict(msgspec.to_builtins(change(msgspec.convert(fields, Exercise))))

    for one in old.get("assignments", ()):
        one.update(revised_at=as_time(one["revised_at"]), exercises=list(map(new_exercise, one["exercises"])))
    for one in old.get("sessions", ()):
        one.update(started_at=as_time(one["started_at"]))
    for one in old.get("attempts", ()):
        at = one["at"]
        one.update(
            at=as_time(at),
            sequence=sequence(at, written_at),
            exercise=new_exercise(one["exercise"], exercise),
        )
    for one in old.get("reviews", ()):
        one["skill"], one["word"] = mark_key(one["position"])
        one.update(at=as_time(one["at"]))
    return old
