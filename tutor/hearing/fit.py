"""How well the sounds fit the text, word by word: the evidence for "not heard" and for `wrong_text`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tutor.acoustics.frames import Floats, joined_spans, quantile
from tutor.acoustics.said import Alignment, SaidWord
from tutor.hearing.alignment import STRIDE, VOWEL_COLUMNS
from tutor.hearing.encoder import QUIET_DB
from tutor.hearing.graph import COLUMN, PHONES, SILENCE
from tutor.hearing.viterbi import Indexes
from tutor.lexicon.phones import VOWELS

LOUD_ROOM = 0.5  # `noise_of` other sound 17.5 dB below the speaker, where verdicts begin to suffer
DIN = 0.78  # the same of sound 7.7 dB below the speaker, where its syllables are taken for theirs
_IS_VOWEL = np.array([name in VOWELS for name in PHONES])
_FLOOR = 1e-3  # added to a posterior before its log is taken
_FOUND_FROM = 0.15  # the posterior that a phone must reach in some frame to count as present
_BESIDE_FRAMES = 12  # of 20 ms: about a syllable
_EDGE_PHONES = 3  # as many as an ending such as -ity has
_FRAMES_PER_PHONE = 4  # of 20 ms, at an ordinary pace
_LONG_TEXT_PHONES = 40  # from here on, more text makes a misfit no surer


class WordFit(NamedTuple):
    """Goodness is a mean log posterior, in nats: 0 is perfect. The defaults describe a word left out."""

    goodness: float = -6.0  # of its phones, each phone counting once
    frame_goodness: float = -6.0  # the same, each frame counting once
    consonant_goodness: float = -6.0
    vowel_goodness: float = -6.0
    vowelness: float = -5.0  # whether its vowels lie on any vowel at all
    found_share: float = 0.0  # of its phones, those that were clearly present
    certainty: float = 0.9  # how sure the encoder was of some phone: another word is clear, an accent is not
    log_phones: float = 1.0
    log_frames_per_phone: float = 0.0
    squeezed_share: float = 1.0  # of its phones, those given the least time possible
    stray_before: float = 0.0  # the share of the frames next to it that hold speech of no word
    stray_after: float = 0.0
    # What tells a word from a longer or shorter relative, as "hospitality" from "hospital":
    dropped_syllables: float = 0.0
    added_syllables: float = 0.0
    missing_phones: float = 3.0  # dropped, or squeezed in where they were not found
    worst_stretch: float = -6.0  # the goodness of its worst few phones in a row
    ending_goodness: float = -6.0
    log_ending_frames: float = 0.0
    longest_misfit: float = 0.0  # the log of the most frames of one phone that sounded like something else
    noise: float = 0.0  # see `noise_of`


# A word is compared with the others, in the measures before this one, as though two more phones had been said
# by a middling learner. That is all that a word said alone is compared with.
_MIDDLING = np.array(WordFit(-1.2, -1.0, -1.2, -1.2, -0.3, 0.85, 0.7)[: WordFit._fields.index("log_phones")])
_MIDDLING_PHONES = 2

WORD_MEASURES = WordFit._fields
GOODNESS, NOISE, LOG_PHONES = map(WORD_MEASURES.index, ("goodness", "noise", "log_phones"))
OTHERS_GOODNESS = len(WORD_MEASURES) + GOODNESS


def noise_of(room_db: Floats) -> float:
    """The mean of some frames of `Encoded.room_db`, from 0 in quiet to 1 if as loud as the speaker."""
    return float(1 - room_db.mean() / QUIET_DB)


def _word_fits(words: Sequence[SaidWord], posteriors: Floats, stray: Floats, room_db: Floats) -> Floats:
    """A `WordFit` for each word, as a row. They are worked out together: one by one is ten times slower."""
    kept = [[phone for phone in word.phones if phone.syllable is not None] for word in words]
    starts, ends, columns = np.array([(p.start, p.end, COLUMN[p.name]) for own in kept for p in own]).T
    # For each phone, and then for each frame of a phone:
    frames, vowel = ends // STRIDE - starts // STRIDE, _IS_VOWEL[columns]
    heard, firsts = joined_spans(posteriors, starts // STRIDE, frames)
    own = heard[np.arange(len(heard)), np.repeat(columns, frames)] + _FLOOR
    logs = np.log([own, heard[:, VOWEL_COLUMNS].sum(axis=1) + _FLOOR])
    log_sums, vowel_sums, certainty = np.add.reduceat([*logs, heard.max(axis=1)], firsts, axis=1)
    goodness, found = log_sums / frames, np.maximum.reduceat(own, firsts) > _FOUND_FROM
    squeezed = frames <= 1 + vowel
    misfits = np.add.reduceat(own < _FOUND_FROM / 10, firsts, dtype=np.intp)
    # For each word:
    phones, written, said, start, end = np.array(
        [
            (len(own), len(word.reading.phones), len(word.phones), word.start // STRIDE, word.end // STRIDE)
            for word, own in zip(words, kept, strict=True)
        ]
    ).T
    last = np.cumsum(phones)
    first, edge = last - phones, np.minimum(phones, _EDGE_PHONES)
    before, after = np.maximum(start - _BESIDE_FRAMES, 0), np.minimum(end + _BESIDE_FRAMES, len(stray))
    stretch_ends = np.minimum(np.arange(len(frames)) + np.repeat(edge, phones), np.repeat(last, phones))
    stretches = _sums(goodness, stretch_ends - np.repeat(edge, phones), stretch_ends)

    def total(values: ArrayLike) -> Floats:
        return np.add.reduceat(values, first, dtype=np.float64)

    consonants = ~vowel | np.repeat(total(~vowel) == 0, phones)  # or all, where a word has none
    fits = WordFit(
        goodness=total(goodness) / phones,
        frame_goodness=total(log_sums) / total(frames),
        consonant_goodness=total(goodness * consonants) / total(consonants),
        vowel_goodness=total(goodness * vowel) / total(vowel),
        vowelness=total(vowel_sums * vowel) / total(frames * vowel),
        found_share=total(found) / phones,
        certainty=total(certainty) / total(frames),
        log_phones=np.log(phones),
        log_frames_per_phone=np.log(total(frames) / phones),
        squeezed_share=total(squeezed) / phones,
        stray_before=_sums(stray, before, start) / _BESIDE_FRAMES,
        stray_after=_sums(stray, end, after) / _BESIDE_FRAMES,
        dropped_syllables=written - phones,
        added_syllables=said - phones,
        missing_phones=written - phones + total(squeezed & ~found),
        worst_stretch=np.minimum.reduceat(stretches, first) / edge,
        ending_goodness=_sums(goodness, last - edge, last) / edge,
        log_ending_frames=np.log(_sums(frames, last - edge, last) / edge),
        longest_misfit=np.log1p(np.maximum.reduceat(misfits, first)),
        noise=1 - _sums(room_db, before, after) / (after - before) / QUIET_DB,
    )
    return np.array(fits, np.float32).T


def _sums(values: Floats, starts: Indexes, ends: Indexes) -> Floats:
    running = np.cumulative_sum(values, dtype=np.float64, include_initial=True)
    return running[ends] - running[starts]


def fit_measures(
    words: Alignment, posteriors: Floats, room_db: Floats | None = None
) -> tuple[Floats, Floats]:
    """The words' rows, and one for the sentence.

    `posteriors` is shaped (20 ms frames, len(PHONES)), and `room_db` (20 ms frames,); without it the room is
    quiet. A word's row is its `WordFit`, then the other words' mean of the first measures. The sentence's is
    the mean `WordFit`, then how its better words fit, its share left out, its share stray and its log length.
    """
    room_db = np.full(len(posteriors), QUIET_DB, np.float32) if room_db is None else room_db
    speech = 1 - posteriors[:, SILENCE]
    stray = speech.copy()
    for word in filter(None, words):
        stray[word.start // STRIDE : word.end // STRIDE] = 0
    left_out = np.array([word is None for word in words])
    own = np.full((len(words), len(WORD_MEASURES)), WordFit(noise=noise_of(room_db)), np.float32)
    if not left_out.all():
        own[~left_out] = _word_fits([word for word in words if word], posteriors, stray, room_db)
    weights = np.exp(own[:, LOG_PHONES, None])
    # Words left out count against the text only as far as something else was said in their place.
    suspicion = min(1.0, float(stray.sum() / (_FRAMES_PER_PHONE * weights[left_out].sum() + 1)))
    weights[left_out] *= suspicion if not left_out.all() else 1
    total = (own * weights).sum(axis=0)
    others = (total - own * weights)[:, : len(_MIDDLING)] + _MIDDLING_PHONES * _MIDDLING
    others /= weights.sum() - weights + _MIDDLING_PHONES
    sentence = [
        *total / weights.sum(),
        quantile(own[~left_out | left_out.all(), GOODNESS], 0.75),
        suspicion * left_out.sum() / (suspicion * left_out.sum() + (~left_out).sum() + 1e-6),
        stray.sum() / (speech.sum() + 1),
        np.log(min(float(weights.sum()), _LONG_TEXT_PHONES)),
    ]
    return np.hstack([own, others], dtype=np.float32), np.array(sentence, np.float32)
