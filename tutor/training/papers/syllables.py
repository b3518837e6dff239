"""One table of every said syllable: both papers' features, the dictionary's stress and the labels."""

import inspect
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.features import bridged_semitones, measure
from tutor.acoustics.frames import HOP, STEP_S, Floats, power_spectrum
from tutor.acoustics.loudness import levelled, spectrum_loudness_sone
from tutor.acoustics.said import SaidPhone
from tutor.hearing.alignment import STRIDE
from tutor.hearing.windows import paper_features
from tutor.lexicon.matching import accepted_places, match_syllables
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Reading, Token
from tutor.training.data.clips import Clip
from tutor.training.data.corpora import Utterance
from tutor.training.networks.targets import targets_of
from tutor.training.papers.speech import Speech, digest, recording_id
from tutor.training.work import cached, progress

type Syllables = NDArray[np.void]
type Ints = NDArray[np.int64]
type Mask = NDArray[np.bool_]

PROSODY = ("v_dur", "v_loud", "f_m1", "f_m2")
UNKNOWN = -1
LONG_WORD = 3  # syllables: neither paper scores the stress of a shorter word
_REFERENCE_HZ = 100.0
COLUMNS = np.dtype(
    [
        ("kind", "O"),  # the corpus
        ("person", "O"),
        ("recording", "O"),
        ("token", "i2"),
        ("text", "O"),
        ("starts_word", "?"),
        ("starts_phrase", "?"),
        ("length", "i1"),  # of its word, without added syllables
        ("plain", "?"),  # its word has one right stress, and no syllable was added or dropped
        ("function_word", "?"),
        ("dictionary", "i1"),  # 0 none, 1 primary, 2 secondary
        ("stress", "i1"),  # the label, coded likewise
        ("accent", "i1"),
        ("vowel", "O"),
        ("vowel_frame", "i4"),  # its middle
        *((name, "f4") for name in PROSODY),  # Li and Meng's
        *((name, "f4") for name in ("f0", "slope1", "slope2", "eng", "dur")),  # Kim and Beutnagel's
        ("shipped_stress", "i1"),  # what the program heard, if its models never met this person
        ("shipped_accent", "i1"),
    ]
)


def identity(person: str) -> str:
    """`prominence` and `readers` are both cut from LibriSpeech, so a number means one reader in both."""
    corpus, _, speaker = person.partition("/")
    return f"readers/{speaker}" if corpus == "prominence" else person


def word_ids(syllables: Syllables) -> Ints:
    return np.cumsum(syllables["starts_word"]) - 1


def all_in_word(values: Mask, syllables: Syllables) -> Mask:
    """For each word, whether the value holds for all its syllables."""
    return np.bincount(word_ids(syllables), ~values) == 0


def _dictionary_stresses(token: Token, said: Reading) -> list[int]:
    """For each syllable of `said`, its stress in the nearest reading that the dictionary has.

    A synthetic voice's own reading holds the moved stress, which the dictionary must not know.
    """
    if said in token.accepted:
        return [syllable.stress for syllable in said.syllables]
    options = (
        [0 if place is None else reading.syllables[place].stress for place in match_syllables(said, reading)]
        for reading in token.accepted
    )
    return max(
        options, key=lambda stresses: sum(str(a) == b for a, b in zip(stresses, said.pattern, strict=True))
    )


def _vowel_measures(vowel: SaidPhone, pitch_st: Floats, log_energy: Floats) -> tuple[float, ...]:
    """Mean pitch, its slope in semitones a second over each half-phone, mean log energy, and duration."""
    first, middle, last = vowel.start, (vowel.start + vowel.end) // 2, vowel.end - 1
    halves = ((first, middle), (middle, last))
    slopes = [(pitch_st[b] - pitch_st[a]) / (max(b - a, 1) * STEP_S) for a, b in halves]
    frames = slice(vowel.start, vowel.end)
    pitch, energy = float(pitch_st[frames].mean()), float(log_energy[frames].mean())
    return pitch, *slopes, energy, (vowel.end - vowel.start) * STEP_S


def _dictionary_tokens(utterance: Utterance, tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    return parse(utterance.text) if utterance.cells.get("phones_said") else tokens


def clip_rows(kind: str, clip: Clip) -> Iterator[tuple[object, ...]]:
    samples = clip.samples
    power = levelled(power_spectrum(np.pad(samples - samples.mean(), (0, HOP * STRIDE))))
    f0_hz = np.pad(clip.f0_hz, (0, 2 * STRIDE))[: len(power)]
    _, measured = measure(clip.tokens, clip.words, f0_hz, spectrum_loudness_sone(power))
    pitch_st, log_energy = bridged_semitones(f0_hz, _REFERENCE_HZ), np.log(power.sum(axis=1) + 1e-3)
    targets, features = targets_of([clip]), paper_features(measured)
    source = kind, identity(clip.utterance.person), recording_id(clip.utterance)
    row = 0
    for index, (token, word) in enumerate(
        zip(_dictionary_tokens(clip.utterance, clip.tokens), clip.words, strict=True)
    ):
        if word is None:
            continue
        stresses, places = _dictionary_stresses(token, word.reading), [one.index for one in word.syllables]
        plain = (
            places == list(range(len(stresses)))
            and not token.guessed
            and len(accepted_places(token, word.reading)) == 1
        )
        for at, said in enumerate(word.syllables):
            yield (
                *(*source, index, token.text.lower()),
                *(at == 0, row == 0 or measured[row].phrase != measured[row - 1].phrase),
                *(len(places) - places.count(None), plain, token.function_word),
                0 if said.index is None else stresses[said.index],
                *(targets.stress[row], targets.accent[row]),
                *(said.vowel.name, (said.vowel.start + said.vowel.end) // 2),
                *features[row],
                *_vowel_measures(said.vowel, pitch_st, log_energy),
                *(UNKNOWN, UNKNOWN),
            )
            row += 1


def syllable_table(speech: Speech, kind: str) -> Syllables:
    def make() -> Syllables:
        clips = progress(speech.clips(kind), f"Measuring {kind}")
        return np.array([row for clip in clips for row in clip_rows(kind, clip)], COLUMNS)

    if not speech.utterances(kind):
        return np.empty(0, COLUMNS)
    # Corpora measured by two versions of the feature code must never meet in one table.
    steps = (power_spectrum, spectrum_loudness_sone, measure, targets_of, clip_rows)
    code = digest(*(Path(inspect.getfile(step)).read_bytes() for step in steps))
    return cached(speech.work / "syllables" / f"{speech.name(kind)}-{code}.pickle", make)
