"""Questions for ear training, drawn from the lessons."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.lexicon.sentence import parse
from tutor.store.records import Exercise


@dataclass(frozen=True)
class WordQuestion:
    """A word to hear by itself; the learner picks its stressed syllable."""

    word: str
    text: str  # for the model voice
    syllables: tuple[str, ...]
    pattern: str
    stressed: int  # the answer, counted from 0


@dataclass(frozen=True)
class Pair:
    """One spelling with two stresses; the learner hears one and picks noun or verb."""

    word: str
    noun: WordQuestion
    verb: WordQuestion
    noun_example: Exercise
    verb_example: Exercise


def heard_word(exercise: Exercise) -> WordQuestion:
    """The question for an exercise that has a `target`. Each costs a look-up: make them as needed."""
    if exercise.target is None:
        raise ValueError(f"{exercise.text!r} practises no single word")
    token = parse(exercise.text)[exercise.target]
    reading = token.accepted[0]
    stressed = reading.primaries[-1] if reading.primaries else 0
    syllables = tuple(syllable.text for syllable in reading.syllables)
    return WordQuestion(
        token.text, f"*{token.text}{{{stressed + 1}}}*.", syllables, reading.pattern, stressed
    )


def stress_pairs(exercises: Iterable[Exercise]) -> tuple[Pair, ...]:
    """The words that are practised both as a noun and as a verb, with different stress."""
    by_label = {exercise.label: exercise for exercise in exercises if exercise.skills == ("stress",)}
    pairs = []
    for label, noun in by_label.items():
        word = label.removesuffix(" (noun)")
        if word != label and (verb := by_label.get(f"{word} (verb)")):
            pairs.append(Pair(word, heard_word(noun), heard_word(verb), noun, verb))
    return tuple(pair for pair in pairs if pair.noun.stressed != pair.verb.stressed)
