"""The three MD-DNNs over the encoder: word stress, pitch accent and the sentence's main accent."""

from dataclasses import dataclass
from importlib.resources.abc import Traversable
from itertools import groupby

import numpy as np

from tutor.acoustics.features import Measured, measure
from tutor.acoustics.frames import Floats
from tutor.acoustics.said import Alignment, SaidWord
from tutor.hearing.alignment import Route, find_route
from tutor.hearing.encoder import Encoded, SpeechEncoder, softmax
from tutor.hearing.fit import fit_measures
from tutor.hearing.runtime import load_session
from tutor.hearing.signal import Signal
from tutor.hearing.windows import accent_rows, over_vowels, stress_rows
from tutor.lexicon.sentence import with_signs
from tutor.lexicon.words import Token
from tutor.result import Phrase

# Only one syllable in twenty-five has secondary stress, so at even odds it would hardly ever be shown.
_SECONDARY_WEIGHT = 5
# In the training tunes the last word has the main accent four or five times as often as any other word.
# Taking those odds out again leaves the choice to the sound.
_LAST_WORD_LOG_ODDS = 1.5


@dataclass(frozen=True, eq=False)
class HeardWord:
    """What was heard of one word. Nothing here depends on the text's markup."""

    said: SaidWord
    syllables: list[Measured]
    stress: Floats  # each syllable's posteriors: none, primary, secondary
    p_primary: Floats  # that each syllable is the word's one primary stress; sums to 1
    vowels: Floats  # each vowel's mean phone posteriors
    p_accent: float
    focus_score: float  # log odds of carrying the main accent

    @property
    def primary(self) -> int:
        return int(self.p_primary.argmax())

    @property
    def accented(self) -> bool:
        return self.p_accent >= 0.5

    @property
    def pattern(self) -> str:
        if len(self.syllables) == 1:
            return "0" if self.said.reading.pattern == "0" else "1"
        digits = ["2" if _SECONDARY_WEIGHT * secondary > none else "0" for none, _, secondary in self.stress]
        digits[self.primary] = "1"
        return "".join(digits)


@dataclass(frozen=True, eq=False)
class Hearing:
    phrases: list[Phrase]
    words: list[HeardWord | None]  # None where the aligner found a word left out
    word_fit: Floats
    sentence_fit: Floats


class Detectors:
    def __init__(self, folder: Traversable) -> None:
        self.encoder = SpeechEncoder(folder / "encoder.onnx")
        self._networks = {
            name: load_session((folder / f"{name}.onnx").read_bytes())
            for name in ("stress", "accent", "focus")
        }

    def detect(self, signal: Signal, tokens: tuple[Token, ...], route: Route | None = None) -> Hearing:
        places, said = zip(*with_signs(tokens), strict=True)
        route = route or find_route(signal.encoded.posteriors, said)
        word_fit, sentence_fit = fit_measures(route.words, route.posteriors, signal.encoded.room_db)
        own = [at for at, place in enumerate(places) if place is not None]
        aligned = [route.words[at] for at in own]
        phrases, syllables = measure(tokens, aligned, signal.f0_hz, signal.loudness_sone)
        words = self._words(syllables, aligned, signal.encoded)
        return Hearing(phrases, words, word_fit[own], sentence_fit)

    def _logits(self, name: str, rows: Floats) -> Floats:
        return self._networks[name].run(None, {"rows": rows})[0]

    def _words(
        self, syllables: list[Measured], aligned: Alignment, encoded: Encoded
    ) -> list[HeardWord | None]:
        words: list[HeardWord | None] = [None] * len(aligned)
        if not syllables:
            return words
        stress = self._logits("stress", stress_rows(syllables, encoded))
        primary_odds = stress[:, 1] - np.logaddexp(stress[:, 0], stress[:, 2])
        # An added vowel is never taken for the stress, so a false one cannot cause a false correction.
        primary_odds[[one.said.index is None for one in syllables]] = -np.inf
        rows = accent_rows(syllables, aligned, encoded)
        accent = softmax(self._logits("accent", rows))[:, 1]
        focus = np.diff(self._logits("focus", rows))[:, 0]
        last_words = {one.phrase: one.word for one in syllables}
        focus[[last_words[one.phrase] == one.word for one in syllables]] -= _LAST_WORD_LOG_ODDS
        posteriors, vowels = softmax(stress), over_vowels(encoded.posteriors, syllables)
        own = slice(0, 0)
        for index, members in groupby(syllables, key=lambda one: one.word):
            own = slice(own.stop, own.stop + len(list(members)))
            if said := aligned[index]:
                words[index] = HeardWord(
                    said,
                    syllables[own],
                    posteriors[own],
                    softmax(primary_odds[own]),
                    vowels[own],
                    float(accent[own].max()),
                    float(np.logaddexp.reduce(focus[own])),
                )
        return words
