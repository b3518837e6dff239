"""All that was heard in a recording of a script. It is heard once, and every skill judges it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from tutor.acoustics.frames import Floats, quantile, seconds
from tutor.advice import advise
from tutor.errors import Refusal
from tutor.hearing.alignment import STRIDE, Route
from tutor.hearing.detectors import HeardWord
from tutor.hearing.fit import LOUD_ROOM, NOISE
from tutor.hearing.graph import COLUMN, SILENCE
from tutor.hearing.models import Models
from tutor.hearing.quality import check_room
from tutor.hearing.signal import Signal
from tutor.lexicon.phones import VOWELS
from tutor.lexicon.words import Token
from tutor.messages import Message
from tutor.result import Phrase

# The first frame's loudness, from the room's (0) to the loud vowels' (1). Recordings of whole words seldom
# begin above this, however tightly they are trimmed; a cut 0.15 s into a word leaves about 0.8.
_BEGINS_IN_SOUND = 0.3
_FIRST_FRAMES = 10
_SQUEEZED_FRAMES = 4  # the least that the aligner gives a vowel
_CLEAR_POSTERIOR = 0.3


@dataclass(frozen=True, eq=False)
class Utterance:
    signal: Signal  # the curves and the encoder's outputs
    words: list[HeardWord | None]  # one for each token of the script; None where it was not said
    phrases: list[Phrase]  # as they were spoken; `Measured.phrase` indexes them
    word_fit: Floats  # shaped (words, measures): see `fit.WORD_MEASURES`
    cut_off: int = 0  # how many words were lost because the recording began after the speaker

    def not_heard(self, index: int, token: Token) -> Message:
        """What to say about a word that was not heard."""
        if index >= self.cut_off and self.word_fit[index, NOISE] >= LOUD_ROOM:
            return advise("recording.room-hid-word", token.text)
        return advise("reading.too-soon") if index < self.cut_off else advise("reading.not-heard", token.text)

    def times_s(self, words: range) -> tuple[float, float]:
        """From the start of the first of these words that was said to the end of the last; or zeros."""
        said = [word.said for word in self.words[words.start : words.stop] if word]
        return (seconds(said[0].start), seconds(said[-1].end)) if said else (0.0, 0.0)


def follow(signal: Signal, script: Sequence[Token], models: Models, route: Route | None = None) -> Utterance:
    """Find the script in the signal. The aligner fits any text to any speech, so its words are checked."""
    hearing, calibration = models.detectors.detect(signal, tuple(script), route), models.calibration
    replaced = calibration.are_other_words(hearing.word_fit)
    words = [None if other else word for word, other in zip(hearing.words, replaced, strict=True)]
    p_other_sentence = calibration.other_sentence.probability(hearing.sentence_fit)
    cut_off = _words_cut_off(signal, words)
    words[:cut_off] = [None] * cut_off
    if not any(words) or p_other_sentence >= calibration.other_sentence_from:
        check_room(signal)
        raise Refusal("wrong_text", advise("reading.too-soon" if cut_off else "reading.other-words"))
    return Utterance(signal, words, hearing.phrases, hearing.word_fit, cut_off)


def _words_cut_off(signal: Signal, words: Sequence[HeardWord | None]) -> int:
    """A word that has lost its beginning cannot be judged: its first syllable would seem short and weak."""
    posteriors = signal.encoded.posteriors
    if posteriors[0, SILENCE] > 0.5:
        return 0
    room, loud = quantile(signal.loudness_sone, 0.03), quantile(signal.loudness_sone, 0.95)
    if signal.loudness_sone[0] - room < _BEGINS_IN_SOUND * (loud - room):
        return 0

    def is_cut(word: HeardWord | None) -> bool:
        if word is None:
            return True
        phone = word.said.phones[0]
        unclear = (
            phone.name in VOWELS or posteriors[phone.start // STRIDE, COLUMN[phone.name]] < _CLEAR_POSTERIOR
        )
        return phone.start < _FIRST_FRAMES and phone.end - phone.start <= _SQUEEZED_FRAMES and unclear

    return len(list(takewhile(is_cut, words))) if any(words) else 0
