"""Where the words of a text stand, as it was typed or pasted."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tutor.lexicon.addresses import is_address
from tutor.lexicon.dictionary import listed, look_up
from tutor.lexicon.letters import plain
from tutor.lexicon.markup import is_word, without_markup

# Typesetters' notes in brackets, and raised numbers unless they are powers (m², 10³).
FOOTNOTE = re.compile(
    r"\[(?:\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[a-z]|(?:note|nb|n) ?\d{1,3}|[a-z ]{1,30} needed"
    r"|(?:who|when|which|where|why|how|by whom|according to whom)\?"
    r"|edit|update|sic|\.\.\.|…)\](?::\u200a\d+)?"
    r"|(?:(?<=[^\W\d_]{3})|(?<=\d{4})|(?<=[.,;:?!”’\")]))[⁰¹²³⁴-⁹]+(?:[,˒⁻][⁰¹²³⁴-⁹]+)*"
    r"|[†‡]|(?<=[a-z]{4}[.?!])\d{1,2}(?= +[A-Z]|\s*$)"
)
# PDF readers give a line-end hyphen as itself, as a soft hyphen, or as U+FFFE or U+0002.
_BROKEN_WORD = re.compile(
    r"(?<![^\W\d_])([^\W\d_]{1,30})([-‐\xad\ufffe\x02][ \t]{0,9}(?:\r\n|[\r\n])?[ \t]{0,40})"
    r"(?=([^\W\d_]{1,30}))"
)
_GONE = "\0"  # stands for a character that is left out, so that all others keep their places
_JOINT = re.compile(
    r"(?:[—―…，。；：？！、]|--|\.\.\.)[-.—…”’)]{0,9}(?=[*“‘\"(]{0,3}\w)"
    r"|(?<=[^\W\d_]{2})[*}”\")]{0,3}(?:[,;?!]{1,9}[”\")]?|:(?!\d))(?=[*“‘(]{0,3}\w)"
    r"|(?<=\d)[,;?!](?=[^\W\d_])"
    r"|(?<=[a-z\d]{2})[*}”\")]{0,3}\.[”\")]?(?=[*“‘]?(?:[A-Z][a-z]|[AI]\b|[a-z]{3}))|(?<=\b[MD]r)\.(?=[A-Z])"
    r"|(?<=[^\W\d_]{2})\.?[/–](?=\*?[^\W\d_]{2})|(?<=[a-z]{3})(?=\([a-z]{4})"
)
_CORE = re.compile(r"(?:^[-−](?=\d))?(?:[$£€¥#](?=\d)|°(?=[CF]\b))?[^\W_](?:.*[^\W_])?(?:(?<=\d)[%°$£€¥])?")
_APOSTROPHES = str.maketrans(dict.fromkeys("‘ʼ´`′", "’"))
_PARAGRAPH = re.compile(r"\n[^\S\n]*\n|\r\r|\u2029|\f")


class Piece(NamedTuple):
    start: int
    end: int
    written: str  # with its markup, and the punctuation that touches it
    word: str  # without either
    trailing: str  # the punctuation that touches its end
    marks: str = ""  # the punctuation and signs that stand alone after it
    ends_paragraph: bool = False


def pieces_of(text: str) -> Iterator[Piece]:
    """A piece for each word. It refuses nothing."""
    if not text.replace(" ", "").isalpha():
        text = mend_broken_words(FOOTNOTE.sub(lambda note: " " * len(note[0]), text), _GONE)
    last: Piece | None = None
    marks: list[str] = []
    for start, end in _spans(text):
        written = text[start:end].replace(_GONE, "")
        if not is_word(written):
            marks.append(written)
            continue
        if last:
            paragraph = start - last.end > 1 and _PARAGRAPH.search(text, last.end, start) is not None
            yield (
                last._replace(marks="".join(marks), ends_paragraph=paragraph) if marks or paragraph else last
            )
        last, marks = Piece(start, end, written, *_word_and_trailing(written)), []
    if last:
        yield last._replace(marks="".join(marks)) if marks else last


def mend_broken_words(text: str, filler: str = "") -> str:
    """Join each word that a line's end has cut in two. `filler` takes the place of each character removed."""

    def mended(match: re.Match[str]) -> str:
        head, gap, tail = match.groups()
        whole, soft = plain(head + tail), gap[0] not in "-‐"
        if len(gap) == 1 and gap != "\ufffe" and gap != "\x02":
            return match[0]
        apart = all(len(part) > 1 and listed(plain(part)) for part in (head, tail))
        # "hos- pital" has lost its line break, but "pre- and post-war" is meant as it stands.
        meant = (apart and (len(head) > 3 or tail in ("and", "or", "to"))) or not look_up(whole)
        if meant and not soft and gap.strip(" \t") == gap[0]:
            return match[0]
        joined = gap[0] == "\xad" or look_up(whole) or not (apart or tail[0].isupper() or len(head) == 1)
        return head + ("" if joined else "-").ljust(len(gap) * len(filler), filler or " ")

    return _BROKEN_WORD.sub(mended, text)


def tidy(text: str) -> str:
    """Full-width and ligature forms as ordinary ones, without emoji or invisible characters."""
    if text.isascii() and text.isprintable():
        return text.replace("`", "’").replace("^", "")
    text = text.translate(_APOSTROPHES)
    unseen = ("So", "Sk", "Cf", "Cc", "Cs", "Me", "Cn", "Co")
    kept = (c for c in text if c in "°℃℉№" or unicodedata.category(c) not in unseen)
    powers = re.sub(r"(?<=\d)²", "-squared", re.sub(r"(?<=\d)³", "-cubed", "".join(kept)))
    composed = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", "&", powers))
    return "".join(c for c in composed if unicodedata.category(c) != "Mn").replace("⁄", "/").replace("‐", "-")


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """The stretches between spaces, cut again where punctuation joins two words."""
    for match in re.finditer(r"\S+", text):
        if match[0].isalpha() or is_address(_word_and_trailing(match[0])[0]):
            yield match.span()
        else:
            joints = (joint.end() for joint in _JOINT.finditer(text, *match.span()))
            yield from pairwise([match.start(), *joints, match.end()])


def _word_and_trailing(written: str) -> tuple[str, str]:
    if written.isascii() and written.isalpha():
        return written, ""
    text = without_markup(tidy(written))
    core = _CORE.search(text)
    return (core[0], text[core.end() :]) if core else ("", "")
