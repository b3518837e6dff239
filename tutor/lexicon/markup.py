"""One token's markup: `permit{noun}`, `permit{2}`, `*Mary*` and `Really{rise}`."""

import re
import unicodedata
from dataclasses import dataclass

from tutor.errors import Refusal
from tutor.lexicon.entries import SENSES
from tutor.lexicon.letters import plain
from tutor.lexicon.words import Tune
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
    """Whether a piece of text holds anything to say."""
    return any(map(str.isalnum, piece))


def without_markup(text: str) -> str:
    """The text as a learner should read it."""
    return _TAG.sub("", text).replace("*", "")


def read_markup(written: str) -> Marked:
    if written.isalpha():
        return Marked(written, "", False)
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
    if tags and tags[0] not in SENSES and not re.fullmatch("[0-9]+", tags[0]):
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
