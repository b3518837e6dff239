"""What a teacher can say that they heard, beyond right or wrong, and the result as their answer leaves it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.errors import Refusal
from tutor.lexicon.sentence import parse, phrase_around
from tutor.lexicon.words import Token
from tutor.result import Analysis
from tutor.store.marking import finding_of
from tutor.store.records import Exercise, Mark
from tutor.view import with_findings


@dataclass(frozen=True)
class Question:
    """Which part was the strongest: of a word's syllables, or of a sentence's words."""

    parts: tuple[str, ...] = ()  # none, where the teacher can only say right or wrong
    pattern: str = ""  # a digit for each part, as it should be said
    accepted: frozenset[int] = frozenset()
    of_syllables: bool = False

    def verdict(self, heard: int) -> Literal["correct", "wrong"] | None:
        return None if not self.accepted else "correct" if heard in self.accepted else "wrong"


def _which_syllable(tokens: Sequence[Token], word: int) -> Question:
    taught, *_ = accepted = tokens[word].accepted
    same_length = [reading for reading in accepted if len(reading.syllables) == len(taught.syllables)]
    primaries = frozenset(index for reading in same_length for index in reading.primaries)
    return Question(tuple(syllable.text for syllable in taught.syllables), taught.pattern, primaries, True)


def _which_word(tokens: Sequence[Token], word: int) -> Question:
    marked = [index for index, token in enumerate(tokens) if token.focus]
    focus = frozenset([index for index in marked if index in phrase_around(tokens, word)] or marked)
    pattern = "".join(str(int(index in focus)) for index in range(len(tokens)))
    return Question(tuple(token.text for token in tokens), pattern, focus)


_QUESTIONS: dict[str, Callable[[Sequence[Token], int], Question]] = {
    "stress": _which_syllable,
    "focus": _which_word,
}


def question(exercise: Exercise, mark: Mark) -> Question:
    """Made from the text alone, so that a recording that the program refused can be judged too."""
    if mark.skill not in _QUESTIONS or (exercise.by_word and mark.label == mark.item):
        return Question()
    try:
        tokens = parse(exercise.text, exercise.accent)
    except Refusal:
        return Question()
    return _QUESTIONS[mark.skill](tokens, mark.word) if mark.word < len(tokens) else Question()


def as_reviewed(analysis: Analysis, mark: Mark) -> Analysis:
    """The result as the learner should now read it. Advice on a verdict that was overruled is dropped."""
    review, found = mark.review, finding_of(analysis, mark)
    if (
        not review
        or not review.verdict
        or not found
        or (review.verdict == mark.verdict and review.heard is None)
    ):
        return analysis
    word, heard = analysis.words[mark.word], None
    main = review.heard
    if found.span == (mark.word, mark.word + 1) and (found.expected, found.heard) == (
        word.expected,
        word.heard,
    ):
        main = word.expected.find("1") if main is None and review.verdict == "correct" else main
        heard = "".join(str(int(main is not None and s.expected_index == main)) for s in word.syllables)
        word = replace(word, heard=heard)
    elif review.verdict == "correct":
        heard = found.expected or None
    elif main is not None:
        heard = "".join(str(int(index == main)) for index in range(*found.span))
    if (review.verdict, heard) == (mark.verdict, (found.heard or "").replace("2", "0")):
        return analysis
    # The teacher's word covers all of the skill's findings on this word, of which the mark was the worst.
    overruled = ("wrong", "unsure") if review.verdict == "correct" else ()
    findings = (
        replace(one, verdict=review.verdict, heard=heard if one is found else None, advice=())
        if one is found or ((one.skill, one.word) == (mark.skill, mark.word) and one.verdict in overruled)
        else one
        for one in analysis.findings
    )
    words = (*analysis.words[: mark.word], word, *analysis.words[mark.word + 1 :])
    return with_findings(replace(analysis, words=words), findings)
