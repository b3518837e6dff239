"""A result as it is stored and sent: the words as said, the contours and the findings.

These types are part of the format, so a field may be added with a default but never changed. The rest of an
`Analysis` is rebuilt from the findings.
"""

from dataclasses import replace
from typing import Literal

import msgspec
from msgspec import Struct

from tutor.advice import templates
from tutor.messages import Message, english
from tutor.result import Analysis
from tutor.store.plausible import is_safe_message


class StoredMessage(Struct, omit_defaults=True):
    id: str = ""
    values: tuple[str, ...] = ()
    template: str = ""  # only of a message that has no id


class StoredSyllable(Struct):
    text: str
    ipa: str
    expected_index: int | None
    start_s: float
    end_s: float
    vowel_start_s: float
    vowel_end_s: float
    nucleus_start_s: float
    nucleus_end_s: float
    p_primary: float
    v_dur: float
    v_loud: float
    f_m1: float
    f_m2: float
    f_m1_s: float
    f_m2_s: float


class StoredWord(Struct):
    text: str
    start_s: float
    end_s: float
    expected: str
    expected_syllables: tuple[str, ...]
    heard: str
    accented: bool
    prominence: float
    syllables: tuple[StoredSyllable, ...]


class StoredPhrase(Struct):
    start_s: float
    end_s: float
    n_bottom_sone: float
    mean_f0_hz: float


class StoredContours(Struct):
    step_s: float
    f0_hz: tuple[float, ...]
    loudness_sone: tuple[float, ...]
    phrases: tuple[StoredPhrase, ...]


class StoredFinding(Struct, omit_defaults=True):
    skill: str
    word: int
    span: tuple[int, int]
    verdict: Literal["correct", "wrong", "unsure", "unscored"]
    expected: str = ""
    heard: str | None = None
    advice: tuple[StoredMessage, ...] = ()
    topic: str = ""
    label: str = ""
    start_s: float = 0.0
    end_s: float = 0.0
    p_wrong: float | None = None
    value: float | None = None
    weight: float = 1.0
    letters: tuple[int, int] | None = None


class StoredResult(Struct):
    status: str
    text: str
    duration_s: float = 0.0
    analysis_ms: int = 0
    model_version: str = ""
    accent: str = "any"
    message_parts: tuple[StoredMessage, ...] = ()
    words: tuple[StoredWord, ...] = ()
    contours: StoredContours | None = None
    findings: tuple[StoredFinding, ...] = ()
    version: Literal[2] = 2


def encode_result(analysis: Analysis) -> bytes:
    # Through JSON, which turns numpy's numbers into plain ones.
    plain = msgspec.json.encode(analysis, enc_hook=lambda number: number.item())
    result = msgspec.json.decode(plain, type=StoredResult)
    for messages in (result.message_parts, *(finding.advice for finding in result.findings)):
        for message in messages:
            if message.id:
                message.template = ""
    return msgspec.json.encode(result)


def decode_result(data: bytes) -> Analysis:
    """Without its view: `view.with_findings` adds that to a plausible result. Raises ValueError."""
    result = msgspec.json.decode(data, type=StoredResult)
    for stored in result.findings:
        stored.advice = _worded(stored.advice)
    fields = msgspec.structs.asdict(result) | {"message": "", "message_parts": _worded(result.message_parts)}
    analysis = msgspec.convert(fields, Analysis, from_attributes=True)
    return replace(analysis, message=english(analysis.message_parts))


def _worded(messages: tuple[StoredMessage, ...]) -> tuple[StoredMessage, ...]:
    """Advice that this version does not know is left out."""
    for message in messages:
        if message.id:
            message.template = templates().get(message.id, "")
        elif not is_safe_message(Message(message.template, message.values)):
            raise ValueError("a message is not a plain template")
    return tuple(m for m in messages if m.template and is_safe_message(Message(m.template, m.values)))
