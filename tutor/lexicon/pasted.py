"""A passage as it was pasted from a page or a PDF, made into the text that its writer meant."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tutor.lexicon.pieces import FOOTNOTE, mend_broken_words, pieces_of
from tutor.lexicon.stops import stop_after

BULLET = re.compile(r"(?m)^[ \t]*(?:[-*•·▪‣◦]|\d{1,3}[.)、])[ \t]+")

_NARROWEST_COLUMN = 40  # characters: lines of a shorter text were broken on purpose, unless they run on
_FULL_LINE = 0.7  # of the longest line. A line break after less was meant; after more, it is a page's margin.
_OPEN_END = re.compile(r"(?:,|\b(?:a|an|the|of|to|in|on|at|by|for|from|with|and|or|is|are|was|were|Mrs?\.))$")
_SENTENCE_END = re.compile(r"[.?!…。？！:][\"'”’)\]*]*$")


def clean_passage(text: str) -> str:
    """Without footnote marks, line-end hyphens or wrapped lines. A blank line parts each two paragraphs."""
    text = mend_broken_words(
        FOOTNOTE.sub(lambda note: " " * text[note.end() : note.end() + 1].isalnum(), text)
    )
    if not re.search(r"(?<![\w.,!?])\*\w", text):
        text = re.sub(r"(?<=[\w.,!?])\*+", "", text)  # a star that closes nothing points to a footnote
    text = re.sub("[\xad\u200b\ufeff]", "", text)
    return "\n\n".join(" ".join(" ".join(lines).split()) for lines in _paragraphs(text.splitlines()))


def sentences_of(text: str) -> Iterator[str]:
    """The sentences of a clean passage, as `Token.sentence` counts them, with their markup."""
    pieces = list(pieces_of(text))
    start = 0
    for index, piece in enumerate(pieces):
        if stop_after(pieces, index)[1]:
            end = pieces[index + 1].start if index + 1 < len(pieces) else len(text)
            end = text.find("\n", piece.end, end) if "\n" in text[piece.end : end] else end
            yield text[start:end].strip()
            start = end


def _paragraphs(lines: list[str]) -> Iterator[list[str]]:
    lines = [line.rstrip() for line in lines]
    # The upper quartile, because a mended word makes one line of two.
    lengths = sorted(len(line) for line in lines if line) or [0]
    full = max(_FULL_LINE * min(lengths[len(lengths) * 3 // 4], 100), _NARROWEST_COLUMN)
    prose = any(_SENTENCE_END.search(line) for line in lines)
    paragraph: list[str] = []
    for line, following in pairwise([*lines, ""]):
        paragraph += [line] if line else []
        if paragraph and not (following and _runs_on(line, following, len(line) >= full, prose)):
            yield paragraph
            paragraph = []


def _runs_on(line: str, following: str, full: bool, prose: bool) -> bool:
    if BULLET.match(following):
        return False
    if _OPEN_END.search(line[-9:]) and " " in line.strip():
        return prose or full
    if _SENTENCE_END.search(line[-9:]):
        # Nobody wraps a page at over 120 characters, and an indent opens a paragraph.
        return full and len(line) <= 120 and not following[0].isspace()
    return full or (prose and following.lstrip()[0].islower() and " " in line.strip())
