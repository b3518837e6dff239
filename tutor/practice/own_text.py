"""Exercises from what a learner types or pastes."""

import re
import zlib
from collections.abc import Iterator
from itertools import pairwise

from tutor.errors import Refusal
from tutor.lexicon.pasted import BULLET, clean_passage, sentences_of
from tutor.lexicon.pieces import mend_broken_words
from tutor.lexicon.sentence import count_words, parse, word_spans
from tutor.messages import say
from tutor.practice.lessons import word_label
from tutor.store.records import MAX_TEXT, Exercise

LONGEST_WORDS = 16  # what a learner can say in one breath and keep in mind
# They fit any word. Each follows it with a weak syllable, so that its stress has no reason to shift.
_CARRIERS = (
    "Please say {} for me.",
    "I can say {} to you.",
    "Write {} on the board.",
    "We said {} in class.",
)
_JOINING = ("and", "but", "or", "because", "that", "which", "who", "when", "while", "if", "so")
_SENTENCE_END = re.compile(r"([.?!…。？！])[\"'”’)\]*]*$")


def exercise_for(text: str) -> Exercise:
    """One word in a carrier sentence, or a sentence as it stands. Raises Refusal."""
    tokens = parse(text)
    if len(tokens) > 1:
        return Exercise(" ".join(text.split()))
    tag = re.search(r"\{.*\}", text)
    word = tokens[0].text + (tag[0] if tag else "")
    carrier = _CARRIERS[zlib.crc32(tokens[0].text.lower().encode()) % len(_CARRIERS)]
    return Exercise(carrier.format(word), count_words(carrier.partition("{}")[0]), word_label(word))


def exercises_from_text(text: str) -> tuple[Exercise, ...]:
    """An exercise for each word of a list, or for each sentence of a text. Raises Refusal."""
    if len(text) > MAX_TEXT:
        raise Refusal(
            "too_long", say("The text has more than {0} characters. Paste a shorter part.", MAX_TEXT)
        )
    passage = BULLET.sub("", clean_passage(text))
    cells = re.split(r"[\n\r\t;，、]|,(?!\d)", BULLET.sub("", mend_broken_words(text)))
    entries = [cell for cell in cells if count_words(cell)]
    if all(count_words(entry) == 1 for entry in entries) and not _SENTENCE_END.search(passage):
        pieces = entries or [text]
    else:
        pieces = [part for sentence in sentences_of(passage) for part in _breaths(_words(sentence))] or [text]
    return tuple(dict.fromkeys(exercise_for(piece) for piece in pieces))


def _words(sentence: str) -> list[str]:
    """Each word with all that stands between it and the next."""
    starts = [start for start, _ in word_spans(sentence)]
    return [sentence[start:end] for start, end in pairwise([0, *starts[1:], len(sentence)])]


def _breaths(words: list[str]) -> Iterator[str]:
    """A long sentence in parts, cut near the middle: at punctuation, or else before a joining word."""
    if len(words) <= LONGEST_WORDS:
        yield "".join(words)
        return

    def cost(at: int) -> float:
        before, after = words[at - 1].strip(), words[at].strip()
        natural = 1.0 if before[-1] in ",;:—–" else 0.4 if after.lower() in _JOINING else 0.0
        # A name, a date or an amount is read as a whole: Henry VIII, $2 million.
        whole = not natural and not (before.islower() and before.isalpha() and after[0].isalpha())
        return abs(at / len(words) - 0.5) * 2 - natural + 0.5 * whole

    cut = min(range(3, len(words) - 2), key=cost)
    yield from _breaths(words[:cut])
    yield from _breaths(words[cut:])
