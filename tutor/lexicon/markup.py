"""One token's markup: `permit{noun}`, `permit{2}`, `*Mary*` and `Really{rise}`."""

import re
import unicodedata
from dataclasses import dataclass

from tutor.errors import Refusal
from tutor.lexicon.dictionary import PARTS_OF_SPEECH
from tutor.lexicon.letters import plain
from tutor.lexicon.spoken import Spoken
from tutor.lexicon.stress import with_primary
from tutor.lexicon.words import Reading, Tune
from tutor.messages import say

_TAG = re.compile(r"\{([^{}]*)\}")
_STARRED = re.compile(r"(\W*?)(\*{1,2})([^*]*\w[^*]*)\2((?:['’]\w+)?[^\w*]*)")
_SHORT_TAGS = {"n": "noun", "v": "verb", "adjective": "adj"}
_TUNES: dict[str, Tune] = {"rise": "rise", "fall": "fall", "fall-rise": "fall-rise"}


@dataclass(frozen=True)
class Marked:
    text: str  # with its punctuation
    tag: str  # a part of speech, a syllable's number, or ""
    focus: bool
    tune: Tune = ""


def is_word(piece: str) -> bool:
    """Whether a piece of text between spaces is a word of the result."""
    return any(map(str.isalnum, piece))


def without_markup(text: str) -> str:
    """The text as a learner should read it."""
    return _TAG.sub("", text).replace("*", "")


def read_markup(written: str) -> Marked:
    text = "".join(unicodedata.normalize("NFKC", c) if c in "｛｝＊" else c for c in written)
    tags = [_SHORT_TAGS.get(plain(tag), plain(tag)) for tag in _TAG.findall(text)]
    tunes = [_TUNES[tag] for tag in tags if tag in _TUNES]
    tags = [tag for tag in tags if tag not in _TUNES]
    text = _TAG.sub("", text)
    if len(tags) > 1 or len(tunes) > 1 or "{" in text or "}" in text or not is_word(text):
        raise Refusal(
            "bad_text",
            say(
                "Check the brackets in “{0}”. Put one pair straight after the word: permit{{noun}}.", written
            ),
        )
    if tags and tags[0] not in PARTS_OF_SPEECH and not re.fullmatch("[0-9]+", tags[0]):
        raise Refusal(
            "bad_text",
            say(
                "In “{0}”, write noun, verb, adj, rise, fall, fall-rise or a number in the brackets.",
                written,
            ),
        )
    starred = _STARRED.fullmatch(text)
    if "*" in text and not starred:
        raise Refusal(
            "bad_text",
            say("Check the stars in “{0}”. Put one before and one after a single word: *Mary*.", written),
        )
    return Marked(
        text.replace("*", ""), tags[0] if tags else "", starred is not None, tunes[0] if tunes else ""
    )


def accepted_readings(word: str, said: Spoken, tag: str) -> tuple[Reading, ...]:
    """The readings that count as right under the tag."""
    if tag.isdigit():
        return _stressed_on(word, said.readings, int(tag))
    if not tag or not any(said.senses):
        return said.readings
    # A reading that only this part of speech has is taught before one that it shares.
    ranked = sorted(zip(said.readings, said.senses, strict=True), key=lambda pair: len(pair[1]))
    meant = tuple(reading for reading, senses in ranked if tag in senses)
    if not meant:
        known = ", ".join(
            f"{word}{{{part}}}" for part in PARTS_OF_SPEECH if any(part in s for s in said.senses)
        )
        raise Refusal("bad_text", say("“{0}” has no {1} reading. Use one of these: {2}.", word, tag, known))
    return meant


def _stressed_on(word: str, readings: tuple[Reading, ...], number: int) -> tuple[Reading, ...]:
    longest = max(len(reading.syllables) for reading in readings)
    if not 1 <= number <= longest:
        raise Refusal(
            "bad_text", say("“{0}” has no syllable {1}. Use a number from 1 to {2}.", word, number, longest)
        )
    index = number - 1
    chosen = [reading for reading in readings if index in reading.primaries]
    if not chosen:
        # Syllable 2 of fam·i·ly is not syllable 2 of fam·ily, so only readings of one length are moved.
        length = next(len(reading.syllables) for reading in readings if index < len(reading.syllables))
        chosen = [reading for reading in readings if len(reading.syllables) == length]
    moved = (reading if reading.primaries == (index,) else with_primary(reading, index) for reading in chosen)
    return tuple(dict.fromkeys(moved))
