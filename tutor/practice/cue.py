"""What the prompt shows of an exercise. Working it out takes the dictionary."""

from dataclasses import dataclass

from tutor.lexicon.letters import phone_letters
from tutor.lexicon.words import Reading, Token
from tutor.store.records import Exercise


@dataclass(frozen=True)
class Cue:
    tokens: tuple[Token, ...]
    spans: list[tuple[int, int]]  # of each token in the exercise's text
    weak: dict[int, str]  # the words that are weak here, respelled
    target: int | None  # the word to show in large type
    readings: tuple[Reading, ...] = ()  # its taught one, then another that is right too
    phone: str = ""  # its sound that is being practised
    letters: tuple[int, int] | None = None  # those that spell it


def cue_for(exercise: Exercise) -> Cue:
    from tutor.lexicon.sentence import parse, word_spans
    from tutor.lexicon.weak_forms import weak_forms

    tokens, spans = parse(exercise.text, exercise.accent), word_spans(exercise.text)
    weak = {index: forms.respelled for index, forms in weak_forms(tokens).items()}
    target = 0 if len(tokens) == 1 else exercise.target
    if target is None or target >= len(tokens):
        return Cue(tokens, spans, weak, None)
    token = tokens[target]
    taught = token.accepted[0]
    others = [*token.alternatives, *(one for one in token.accepted if _stressed_elsewhere(one, taught))]
    phone, letters = "", None
    if exercise.skills[:1] == ("sounds",):
        phones = zip(taught.phones, phone_letters(token.text, taught), strict=True)
        phone, letters = next((pair for pair in phones if pair[0] in exercise.expected), ("", None))
    return Cue(tokens, spans, weak, target, (taught, *others[:1]), phone, letters)


def _stressed_elsewhere(reading: Reading, taught: Reading) -> bool:
    return len(reading.syllables) > 1 and not set(reading.primaries) & set(taught.primaries)
