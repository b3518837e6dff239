"""All that was heard in a recording of a script. It is heard once, and every skill judges it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.acoustics.frames import Floats, seconds
from tutor.advice import advise
from tutor.errors import Refusal
from tutor.hearing.detectors import HeardWord
from tutor.hearing.models import Models
from tutor.hearing.signal import Signal
from tutor.lexicon.words import Token
from tutor.result import Phrase


@dataclass(frozen=True, eq=False)
class Utterance:
    signal: Signal  # the curves and the encoder's outputs
    words: list[HeardWord | None]  # one for each token of the script; None where it was not said
    phrases: list[Phrase]  # as they were spoken; `Measured.phrase` indexes them
    word_fit: Floats  # shaped (words, measures): see `fit.WORD_MEASURES`

    def times_s(self, words: range) -> tuple[float, float]:
        """From the start of the first of these words that was said to the end of the last; or zeros."""
        said = [word.said for word in self.words[words.start : words.stop] if word]
        return (seconds(said[0].start), seconds(said[-1].end)) if said else (0.0, 0.0)


def follow(signal: Signal, script: Sequence[Token], models: Models) -> Utterance:
    """Find the script in the signal. The aligner fits any text to any speech, so its words are checked."""
    hearing, calibration = models.detectors.detect(signal, tuple(script)), models.calibration
    replaced = calibration.are_other_words(hearing.word_fit)
    words = [None if other else word for word, other in zip(hearing.words, replaced, strict=True)]
    p_other_sentence = calibration.other_sentence.probability(hearing.sentence_fit)
    if not any(words) or p_other_sentence >= calibration.other_sentence_from:
        raise Refusal("wrong_text", advise("reading.other-words"))
    return Utterance(signal, words, hearing.phrases, hearing.word_fit)
