"""What the sounds network is told about each slot of a stretch of speech."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats
from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import QUIET_DB
from tutor.hearing.graph import COLUMN, PHONES, SILENCE
from tutor.hearing.signal import Signal
from tutor.skills.sounds.contrasts import rivals as rivals_of
from tutor.skills.sounds.ear import ear_input
from tutor.skills.sounds.slots import PAUSE_FRAMES, Expected, Slot
from tutor.skills.sounds.variants import LEFT_OUT

# A row begins with blocks of len(PHONES) columns, and ends with the encoder's mean state.
OWN, RIGHT, BESIDE, ENCODER, EAR = (slice(at * len(PHONES), (at + 1) * len(PHONES)) for at in range(5))
LOG_SCALE = 4.0  # log posteriors are divided by it

_FLOOR = 1e-4
_RIVALS = np.array([np.isin(PHONES, rivals_of(phone)) for phone in PHONES], np.float32)
# The network learnt from single sentences, so a passage is cut into stretches of about their length.
_ENOUGH_SLOTS, _MOST_SLOTS = 30, 60
_SLOWED_SLOTS = 4  # a pause lengthens about a syllable before it


def rival_posteriors(rows: Floats) -> Floats:
    """For each row, how far both the encoder and the ear hear one sound that learners put in its place."""
    both = np.exp(LOG_SCALE * (np.minimum(rows[:, ENCODER], rows[:, EAR]) - 1))
    return (both * (rows[:, OWN] @ _RIVALS) * (1 - rows[:, RIGHT])).max(axis=1)


def stretches(words: Sequence[list[Slot]]) -> Iterator[list[Slot]]:
    """Whole words, cut at a pause where there is one."""
    stretch: list[Slot] = []
    for at, word in enumerate(words):
        paused = bool(stretch) and word[0].start - stretch[-1].end >= PAUSE_FRAMES
        if len(stretch) >= (_ENOUGH_SLOTS if paused else _MOST_SLOTS) and len(words) - at > 3:
            yield stretch
            stretch = []
        stretch += word
    if stretch:
        yield stretch


def before_pause(spans: NDArray[np.intp]) -> NDArray[np.bool_]:
    paused = np.append(spans[1:, 0] - spans[:-1, 1] >= PAUSE_FRAMES, True)
    return np.convolve(paused, np.ones(_SLOWED_SLOTS))[_SLOWED_SLOTS - 1 :] > 0


@lru_cache(maxsize=4096)
def _asked(expected: Expected | None) -> Floats:
    """The blocks OWN, RIGHT and BESIDE, and then flags. An added sound stands where silence is expected."""
    own, right, beside = np.zeros((3, len(PHONES)), np.float32)
    if expected is None:
        own[SILENCE] = right[SILENCE] = 1
        return np.concatenate([own, right, beside, np.zeros(8, np.float32)])
    at, may_drop = expected.place, LEFT_OUT in expected.right
    own[COLUMN[at.phone]] = 1
    beside[[COLUMN.get(name, SILENCE) for name in (at.before, at.after)]] = 1
    right[[COLUMN.get(name, SILENCE) for name in expected.right]] = 1
    flags = (
        at.first,
        at.last,
        at.weak,
        at.little,
        may_drop,
        expected.stress == 1,
        not at.before,
        not at.after,
    )
    return np.concatenate([own, right, beside, np.array(flags, np.float32)])


def _log(p: Floats) -> Floats:
    return np.log(p + _FLOOR) / LOG_SCALE + 1


def rows_of(signal: Signal, slots: Sequence[Slot], listen: Callable[[Floats], Floats]) -> Floats:
    """A row for each slot. `listen` is the ear: from `ear_input` to posteriors over PHONES."""
    asked = np.array([_asked(slot.expected) for slot in slots])
    own, right, beside = asked[:, OWN], asked[:, RIGHT], asked[:, BESIDE]
    spans = np.array([(slot.start, slot.end) for slot in slots])
    ear = listen(ear_input(signal.power, signal.f0_hz, spans, before_pause(spans)))

    # A slot of no length is given the frame at its place.
    starts = np.minimum(spans[:, :1] // STRIDE, len(signal.encoded.posteriors) - 1)
    ends = np.maximum(spans[:, 1:] // STRIDE, starts + 1)
    frames = np.arange(starts.min(), ends.max())
    inside = (starts <= frames) & (frames < ends)
    mean = (inside / (ends - starts)).astype(np.float32)
    posteriors = signal.encoded.posteriors[frames]
    pooled, fitting = mean @ posteriors, right @ posteriors.T
    foreign = (1 - right) * (1 - beside)
    fits = [(p * mask).sum(axis=1) for p in (pooled, ear) for mask in (own, right, beside)]
    rivals = [(p * foreign).max(axis=1) for p in (pooled, ear, np.sqrt(pooled * ear))]
    clearest = (fitting * inside).max(axis=1)

    f0_hz, loudness = signal.f0_hz[frames * STRIDE], signal.loudness_sone[frames * STRIDE]
    voiced = f0_hz > 0
    octaves = np.log2(np.maximum(f0_hz, 1)) * voiced
    octaves = (octaves - octaves.sum() / max(1, int(voiced.sum()))) * voiced
    gaps = np.log1p(np.maximum(spans[1:, 0] - spans[:-1, 1], 0) / 5)
    words = np.array([slot.word for slot in slots])
    # Most wrong phones lie in words that are garbled throughout, so each slot is told how its word went.
    in_word = words[:, np.newaxis] == words
    goodness, squeezed = (mean * _log(fitting)).sum(axis=1), (ends - starts)[:, 0] == 1
    shared = np.column_stack(
        [
            *(goodness, clearest, _log(fits[4]), rivals[0], squeezed),
            np.log((spans[:, 1] - spans[:, 0] + 1) / 10),
            mean @ posteriors.max(axis=1),
        ]
    )
    stray = np.cumsum((1 - posteriors[:, SILENCE]) * ~inside.any(axis=0))[ends[:, 0] - 1 - frames[0]]
    stray = np.log1p(np.maximum(np.diff(stray, prepend=0, append=stray[-1]), 0) / 3)
    return np.column_stack(
        [
            asked[:, : BESIDE.stop],
            _log(np.column_stack([pooled, ear, *fits, *rivals, clearest])),
            shared,
            in_word @ shared / in_word.sum(axis=1, keepdims=True),
            np.tile(shared.mean(axis=0), (len(slots), 1)),
            asked[:, BESIDE.stop :],
            *(np.append(0, gaps), np.append(gaps, 0), stray[:-1], stray[1:]),
            np.log(in_word.sum(axis=1) / 4),
            np.diff(words, prepend=words[0]) > 1,  # a word before it was skipped
            np.full(len(slots), words[0] == words[-1]),
            mean @ np.column_stack([voiced, 3 * octaves.clip(-1, 1), loudness / 12 - 1]),
            mean @ (signal.encoded.room_db[frames] / QUIET_DB),
            mean @ signal.encoded.states[frames],
        ]
    ).astype(np.float32)
