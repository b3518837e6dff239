"""How well the sounds fit the text, word by word: the evidence for "not heard" and for `wrong_text`."""

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.acoustics.said import Alignment, SaidWord
from tutor.hearing.alignment import STRIDE, VOWEL_COLUMNS
from tutor.hearing.graph import COLUMN, SILENCE
from tutor.lexicon.phones import VOWELS

WORD_MEASURES = (
    "goodness",  # the mean log posterior of its phones, each phone counting once
    "frame_goodness",  # the same, each frame counting once
    "consonant_goodness",
    "vowel_goodness",
    "vowelness",  # whether its vowels lie on any vowel at all
    "found_share",  # of its phones, those that were clearly present
    "certainty",  # how sure the encoder was of some phone: another word is clear, a heavy accent is not
    "log_phones",
    "log_frames_per_phone",
    "squeezed_share",  # of its phones, those given the least time possible
    "stray_beside",  # speech next to it that belongs to no word
)
GOODNESS = WORD_MEASURES.index("goodness")
OTHERS_GOODNESS = len(WORD_MEASURES) + GOODNESS
_FLOOR = 1e-3
_BESIDE = 12
_FRAMES_PER_PHONE = 4  # of 20 ms, at an ordinary pace
_LEFT_OUT = (-6.0, -6.0, -6.0, -6.0, -5.0, 0.0, 0.9, 1.0, 0.0, 1.0, 0.0)


def _word_measures(word: SaidWord, posteriors: Floats, stray: Floats) -> tuple[float, ...]:
    phones = [phone for phone in word.phones if phone.syllable is not None]
    spans = [posteriors[phone.start // STRIDE : phone.end // STRIDE] for phone in phones]
    own = [span[:, COLUMN[phone.name]] + _FLOOR for phone, span in zip(phones, spans, strict=True)]
    frames = np.array([len(values) for values in own])
    firsts, joined = np.cumsum(frames) - frames, np.concatenate(own)
    goodness = np.add.reduceat(np.log(joined), firsts) / frames
    vowel = np.array([phone.name in VOWELS for phone in phones])
    whole = np.concatenate(spans)
    start, end = word.start // STRIDE, word.end // STRIDE
    return (
        goodness.mean(),
        np.log(joined).mean(),
        goodness[~vowel].mean() if not vowel.all() else goodness.mean(),
        goodness[vowel].mean(),
        np.log(whole[np.repeat(vowel, frames)][:, VOWEL_COLUMNS].sum(axis=1) + _FLOOR).mean(),
        (np.maximum.reduceat(joined, firsts) > 0.15).mean(),
        whole.max(axis=1).mean(),
        np.log(len(phones)),
        np.log(frames.mean()),
        (frames <= 1 + vowel).mean(),
        (stray[max(0, start - _BESIDE) : start].sum() + stray[end : end + _BESIDE].sum()) / _BESIDE,
    )


def fit_measures(words: Alignment, posteriors: Floats) -> tuple[Floats, Floats]:
    """A row for each word, with its own measures and then the other words' mean; and one for the sentence."""
    speech = 1 - posteriors[:, SILENCE]
    stray = speech.copy()
    for word in filter(None, words):
        stray[word.start // STRIDE : word.end // STRIDE] = 0
    own = np.array(
        [_word_measures(word, posteriors, stray) if word else _LEFT_OUT for word in words], np.float32
    )
    weights = np.exp(own[:, WORD_MEASURES.index("log_phones"), None])
    # Words left out count against the text only as far as something else was said in their place.
    left_out = np.array([word is None for word in words])
    suspicion = min(1.0, float(stray.sum() / (_FRAMES_PER_PHONE * weights[left_out].sum() + 1)))
    weights[left_out] *= suspicion if not left_out.all() else 1
    total = (own * weights).sum(axis=0)
    # A word said alone is compared with a middling learner.
    prior = np.array([-1.2, -1.0, -1.2, -1.2, -0.3, 0.85, 0.7], np.float32)
    others = ((total - own * weights)[:, : len(prior)] + 2 * prior) / (weights.sum() - weights + 2)
    sentence = [
        *total / weights.sum(),
        np.quantile(own[~left_out | left_out.all(), GOODNESS], 0.75),
        suspicion * left_out.sum() / (suspicion * left_out.sum() + (~left_out).sum() + 1e-6),
        stray.sum() / (speech.sum() + 1),
        np.log(min(weights.sum(), 40)),
    ]
    return np.hstack([own, others]), np.array(sentence, np.float32)
