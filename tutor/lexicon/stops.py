"""Which punctuation ends a phrase, and which a sentence."""

import re
from collections.abc import Sequence

from tutor.lexicon.data import function_words
from tutor.lexicon.pieces import Piece, tidy
from tutor.lexicon.spoken import is_abbreviation
from tutor.lexicon.wording import ways_in_context

_PHRASE_ENDS = {"。": ".", "、": ",", "—": ",", "―": ",", "–": ",", "-": ",", ")": ","} | {
    mark: mark for mark in ",;:.?!"
}
_NEVER_LAST = re.compile(r"mrs?|ms|prof|mt|e\.g|i\.e|vs|cf|approx|rev|gen|capt|lt|sgt|col|gov|sen|hon|messrs")
# A capital after these is usually a name: Dr. Lee, J. Smith, the U.S. Army, on Mon. Jan. 5.
_BEFORE_NAMES = re.compile(
    r"[A-Z]|(?:[A-Z]\.)+[A-Z]|[ap]\.m|Dr|St|Ft|Vol|Mon|Tues?|Wed|Thu(?:rs?)?|Fri|Sat|Sun"
)
_TITLES = re.compile(r"Rev|Gen|Col|Gov|Sen|Hon|Ms|Inc|Co|Corp|Bros|Ph\.D|al|cf|viz|ibid|ed|eds")
_OPENERS = frozenset(
    {
        "then",
        "however",
        "this",
        "these",
        "those",
        "what",
        "when",
        "where",
        "why",
        "how",
        "now",
        "today",
        "later",
    }
    | {
        "many",
        "most",
        "all",
        "everyone",
        "people",
        "please",
        "yes",
        "no",
        "not",
        "next",
        "here",
        "also",
        "don't",
    }
)
_CLOSING_QUOTES = re.compile(r"[\"'”’)\]]")


def phrase_end(marks: str) -> str:
    """The strongest of the marks, as one of ",;:.?!", or ""."""
    found = [_PHRASE_ENDS[mark] for mark in marks if mark in _PHRASE_ENDS]
    return min(found, key="?!.;:,".index, default="")


def stop_after(pieces: Sequence[Piece], index: int) -> tuple[str, bool]:
    """The mark that ends a phrase after this word, if any, and whether it ends the sentence too."""
    piece = pieces[index]
    last = index == len(pieces) - 1
    if not (piece.trailing or piece.marks):
        return "." * piece.ends_paragraph, last or piece.ends_paragraph
    marks = piece.trailing + tidy(piece.marks[:64])
    if last or piece.ends_paragraph:
        return phrase_end(marks) or "." * piece.ends_paragraph, True
    following = pieces[index + 1]
    if (
        piece.trailing.startswith(".")
        and _is_shortened(pieces, index)
        and not _opens_a_sentence(piece, following)
    ):
        marks = marks[1:]
    mark = phrase_end(marks)
    # “Why?” she asked. Well... perhaps.
    goes_on = following.word[:1].islower() and (".." in marks or _CLOSING_QUOTES.search(marks))
    return mark, mark in (".", "?", "!") and not goes_on


def _is_shortened(pieces: Sequence[Piece], index: int) -> bool:
    word = pieces[index].word
    if (
        is_abbreviation(word)
        or _TITLES.fullmatch(word)
        or (len(word) == 1 and word.isupper() and word != "I")
    ):
        return True
    return (
        word.isalpha()
        and len(word) < 5
        and not word.isupper()
        and bool(ways_in_context(pieces, index, False))
    )


def _opens_a_sentence(abbreviation: Piece, following: Piece) -> bool:
    if not following.word[:1].isupper() or _NEVER_LAST.fullmatch(abbreviation.word.lower()):
        return False
    if not _BEFORE_NAMES.fullmatch(abbreviation.word):
        return True
    key = following.word.lower().replace("’", "'")
    is_initial = len(key) == 1 and following.trailing.startswith(".")
    return not is_initial and key not in ("may", "will") and (key in function_words() or key in _OPENERS)
