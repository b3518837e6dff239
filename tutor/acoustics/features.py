"""Li and Meng's syllable features (section 3.1), measured within each intonational phrase."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.acoustics.frames import STEP_S, Floats, quantile, runs
from tutor.acoustics.said import Alignment, SaidSyllable
from tutor.lexicon.words import Token
from tutor.result import Phrase

PAUSE_FRAMES = 30  # longer than any stop's closure, even in slow speech


@dataclass(frozen=True)
class Measured:
    """One said syllable and its features. Times are 10 ms frames."""

    word: int  # its token
    phrase: int
    said: SaidSyllable
    nucleus_start: int
    nucleus_end: int
    v_dur: float  # equation 1: ln of the nucleus's duration over the phrase's mean
    v_loud: float  # equation 2: sone above the phrase's mean
    f_m1: float  # equation 3: the nucleus's earlier pitch extreme, in semitones from the phrase's mean
    f_m2: float  # and its later one
    f_m1_frame: int
    f_m2_frame: int


def is_phrase_pause(silence_s: float) -> bool:
    """Also true if the silence is negative: the first word was said again later."""
    return not 0 <= round(silence_s / STEP_S) < PAUSE_FRAMES


def split_phrases(tokens: Sequence[Token], words: Alignment) -> list[list[int]]:
    """The indexes of the words that were said, grouped at pauses and punctuation."""
    phrases: list[list[int]] = []
    last_end = None
    for index, (token, word) in enumerate(zip(tokens, words, strict=True)):
        if word is not None:
            if last_end is None or is_phrase_pause((word.start - last_end) * STEP_S):
                phrases.append([])
            phrases[-1].append(index)
            last_end = word.end
        if token.punctuation:
            last_end = None
    return phrases


def bridged_semitones(f0_hz: Floats, reference_hz: float) -> Floats:
    """Semitones from the reference, with unvoiced frames filled in from their neighbours."""
    voiced = np.flatnonzero(f0_hz)
    if not len(voiced):
        return np.zeros_like(f0_hz)
    return np.interp(np.arange(len(f0_hz)), voiced, 12 * np.log2(f0_hz[voiced] / reference_hz)).astype(
        np.float32
    )


def _nucleus(syllable: SaidSyllable, loudness_sone: Floats, n_bottom: float) -> tuple[int, int]:
    """The stretch above N_bottom around the vowel's peak, so that a loud /s/ is no nucleus.

    A syllable that never reaches N_bottom keeps its loudest frame.
    """
    peak = syllable.vowel.start + int(loudness_sone[syllable.vowel.start : syllable.vowel.end].argmax())
    for start, end in runs(loudness_sone[syllable.start : syllable.end] > n_bottom):
        if start <= peak - syllable.start < end:
            return syllable.start + start, syllable.start + end
    return peak, peak + 1


def _measure_phrase(
    number: int, syllables: list[tuple[int, SaidSyllable]], f0_hz: Floats, loudness_sone: Floats
) -> tuple[Phrase, list[Measured]]:
    first, last = syllables[0][1].start, syllables[-1][1].end
    spoken = np.concatenate([loudness_sone[said.start : said.end] for _, said in syllables])
    n_bottom, mean_sone = quantile(spoken), float(spoken.mean())
    phrase_f0_hz = f0_hz[first:last]
    mean_f0_hz = float(phrase_f0_hz[phrase_f0_hz > 0].mean()) if phrase_f0_hz.any() else 0.0
    pitch_st = bridged_semitones(phrase_f0_hz, mean_f0_hz)
    nuclei = [_nucleus(said, loudness_sone, n_bottom) for _, said in syllables]
    mean_frames = np.mean([end - start for start, end in nuclei])
    measured = []
    for (word, said), (start, end) in zip(syllables, nuclei, strict=True):
        frames = start + np.flatnonzero(f0_hz[start:end]) if f0_hz[start:end].any() else np.arange(start, end)
        contour = pitch_st[frames - first]
        early, late = sorted((int(contour.argmin()), int(contour.argmax())))
        v_dur = float(np.log((end - start) / mean_frames))
        v_loud = float(loudness_sone[said.start : said.end].max()) - mean_sone
        pitches = float(contour[early]), float(contour[late]), int(frames[early]), int(frames[late])
        measured.append(Measured(word, number, said, start, end, v_dur, v_loud, *pitches))
    return Phrase(round(first * STEP_S, 2), round(last * STEP_S, 2), n_bottom, mean_f0_hz), measured


def measure(
    tokens: Sequence[Token], words: Alignment, f0_hz: Floats, loudness_sone: Floats
) -> tuple[list[Phrase], list[Measured]]:
    """Every phrase, and every syllable that was said, in order."""
    phrases, measured = [], []
    for number, members in enumerate(split_phrases(tokens, words)):
        syllables = [(index, said) for index in members if (word := words[index]) for said in word.syllables]
        phrase, own = _measure_phrase(number, syllables, f0_hz, loudness_sone)
        phrases.append(phrase)
        measured += own
    return phrases, measured
