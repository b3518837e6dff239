"""Utterances that are made up, so that their pitch, lengths and vowels are known."""

from types import SimpleNamespace

import numpy as np

from tests.signals import evenly_said
from tutor.hearing.fit import WORD_MEASURES
from tutor.hearing.graph import COLUMN, PHONES, SILENCE
from tutor.hearing.utterance import Utterance


def made_up(text, pitch_st=(0,), accent=-1, pause=None, strong=(), frames=10):
    """The pitch is spread evenly over the speech. `pause` is (the word before it, frames). The `strong` words
    have long, full vowels; every other little word has a short "uh"."""
    tokens, said = evenly_said(text, frames)
    words, shift = [], 0
    for index, (token, word) in enumerate(zip(tokens, said, strict=True)):
        vowel = word.syllables[0].vowel
        extra = frames if index in strong else -frames // 2 if token.function_word else 0
        word = word.retimed(lambda frame, a=shift, b=extra, end=vowel.end: frame + a + b * (frame >= end))
        shift += extra + (pause[1] if pause and pause[0] == index else 0)
        vowels = np.zeros((len(word.syllables), len(PHONES)))
        vowels[:, [COLUMN[name] for name in (("EY", "AA", "UW") if index in strong else ("AH",))]] = 0.9
        primary = max(0, word.reading.pattern.find("1"))
        score = 3.0 * (index == accent % len(tokens))
        words.append(SimpleNamespace(said=word, primary=primary, vowels=vowels, focus_score=score))
    end = words[-1].said.end
    f0_hz = 150 * 2 ** (np.interp(np.arange(end), np.linspace(0, end, len(pitch_st)), pitch_st) / 12)
    posteriors = np.zeros((end // 2 + 10, len(PHONES)))
    posteriors[:, SILENCE] = 1
    encoded = SimpleNamespace(posteriors=posteriors)
    signal = SimpleNamespace(
        f0_hz=np.pad(f0_hz, (0, 20)), loudness_sone=np.full(end + 20, 20.0), encoded=encoded
    )
    return Utterance(signal, words, [], np.zeros((len(words), len(WORD_MEASURES)))), tokens
