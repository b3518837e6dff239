"""The focus and the tune that the voice gives a phrase: those that are marked, or else the usual ones."""

from collections.abc import Sequence
from itertools import dropwhile

from tutor.lexicon.sentence import is_yes_no_question
from tutor.lexicon.words import Token, Tune

_OPENERS = frozenset({"and", "but", "so", "then", "to", "for", "from", "at", "in", "on", "with", "by"})


def taught_focus(phrase: Sequence[Token]) -> int:
    """Unmarked, it is the last word that can take an accent."""
    marked = [at for at, token in enumerate(phrase) if token.focus]
    strong = [at for at, token in enumerate(phrase) if not (token.function_word or token.compound_tail)]
    return (marked or strong or [len(phrase) - 1])[-1]


def taught_tune(phrase: Sequence[Token]) -> Tune:
    """Empty within a sentence, where any tune will do unless one is marked."""
    last = phrase[-1]
    if last.tune or last.punctuation not in (".", "!", "?"):
        return last.tune
    asked = list(dropwhile(lambda token: token.text.lower() in _OPENERS, phrase))  # "And where is it?"
    return "rise" if is_yes_no_question(asked or phrase) else "fall"
