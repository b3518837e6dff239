"""Forced alignment: where each word of a text was said. Of several tries at a word, the last counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import fmean

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.acoustics.said import SaidPhone, SaidWord, said_word
from tutor.hearing.following import Follower
from tutor.hearing.graph import COLUMN, PHONES, SILENCE, Graph
from tutor.hearing.viterbi import Mask
from tutor.lexicon.phones import VOWELS
from tutor.lexicon.words import Token

STRIDE = 2  # 10 ms frames in each frame of the encoder
VOWEL_COLUMNS = [COLUMN[name] for name in PHONES if name in VOWELS]
_ADDED_COLUMNS = [COLUMN[name] for name in ("AH", "IH", "UH", "UW", "ER", "IY")]
_FLOOR = 3e-4
_OTHER_SOUND_PER_FRAME = 3.0
_ADDED_VOWEL_PER_FRAME = 0.8  # or it would soak up hesitations and the next word's vowel
# Stress changes vowels, so any vowel may stand in for the written one at this share of its posterior.
_VOWEL_TOLERANCE = 0.5
# A later try that fits this much worse, in nats a phone, is a remark or a neighbour, and not the same words.
_WORSE_TRY = 0.9
# Some word of the text fits any mumble about this well, so going back is believed only if the words that are
# said again do better, by as much as two or three clear phones would. Set on learners' sentences.
_CHANCE_FIT = -2.3
_RESTART_EVIDENCE = 5.0
_SQUEEZED_FRAMES_PER_PHONE = 2


@dataclass(frozen=True)
class _Try:
    token: int
    word: SaidWord | None  # None if it was broken off
    frames: slice  # of 20 ms
    fit: float  # how far its phones fell short of the best ones, in nats; 0 is perfect


@dataclass(frozen=True, eq=False)
class Route:
    words: list[SaidWord | None]  # None where a token was left out
    posteriors: (
        Floats  # with silence in place of the tries that do not count, so that they are not held against it
    )


def frame_scores(posteriors: Floats) -> Floats:
    """Shaped (frames, the graph's columns), in nats below each frame's best phone."""
    scores = posteriors.copy()
    scores[:, VOWEL_COLUMNS] += _VOWEL_TOLERANCE * posteriors[:, VOWEL_COLUMNS].sum(axis=1, keepdims=True)
    other = posteriors[:, 1:].max(axis=1) * np.exp(-_OTHER_SOUND_PER_FRAME, dtype=np.float32)
    added = posteriors[:, _ADDED_COLUMNS].sum(axis=1) * np.exp(-_ADDED_VOWEL_PER_FRAME, dtype=np.float32)
    scores = np.log(np.column_stack([scores, other, added]) + _FLOOR)
    return scores - scores.max(axis=1, keepdims=True)


def _passes(graph: Graph, path: list[int], scores: Floats) -> Iterator[list[_Try]]:
    """The tries from one jump to the next."""
    shortfalls = scores[np.arange(len(path)), [graph.columns[state] for state in path]].tolist()
    landings = {gap.landing for gap in graph.gaps}
    tries: list[_Try] = []
    end = 0
    for owner, states in groupby(path, lambda state: (one := graph.phones[state]) and one.token):
        start, own = end, list(states)
        end += len(own)
        if owner is None:
            if tries and landings.intersection(own):
                yield tries
                tries = []
            continue
        phones, fits, at = [], [], start
        for phone, frames in groupby(graph.phones[state] for state in own):
            assert phone
            first, at = at, at + len(list(frames))
            phones.append(SaidPhone(phone.name, phone.syllable, STRIDE * first, STRIDE * at))
            fits.append(fmean(shortfalls[first:at]))
        whole = (
            own[-1] in graph.word_ends and own == sorted(own) and any(one.name in VOWELS for one in phones)
        )
        assert phone
        tries.append(
            _Try(owner, said_word(phone.reading, phones) if whole else None, slice(start, end), fmean(fits))
        )
    yield tries


def _without_phantoms(tries: list[_Try], count: int) -> list[_Try]:
    """Beside words that were not said, squeezing a short one in can be cheaper than skipping it."""
    said = {-1, count, *(one.token for one in tries)}
    return [
        one
        for one in tries
        if not one.word
        or one.fit > _CHANCE_FIT
        or {one.token - 1, one.token + 1} <= said
        or one.frames.stop - one.frames.start > _SQUEEZED_FRAMES_PER_PHONE * len(one.word.phones)
    ]


def _believed_restarts(passes: list[list[_Try]], frames: int) -> tuple[Mask, int]:
    """The frames in which the speaker really went back, and the last frame at which they only seemed to."""
    restarts, doubted = np.zeros(frames, bool), -1
    for (*_, last), tries in pairwise(filter(None, passes)):
        again = [one for one in tries if one.token <= last.token]
        evidence = sum(len(one.word.phones) * (one.fit - _CHANCE_FIT) for one in again if one.word)
        if evidence >= _RESTART_EVIDENCE:
            restarts[last.frames.stop : tries[0].frames.start] = True
        elif again:
            doubted = tries[0].frames.start
    return restarts, doubted


def _counted(passes: list[list[_Try]]) -> tuple[dict[int, _Try], list[_Try]]:
    """Each token's try that counts, and the true tries that do not."""
    counted: dict[int, _Try] = {}
    uncounted: list[_Try] = []
    for tries in passes:
        again = [(one, counted[one.token]) for one in tries if one.word and one.token in counted]
        gain = fmean(new.fit - old.fit for new, old in again) if again else 0.0
        counted |= {
            one.token: one for one in tries if one.word and (gain > -_WORSE_TRY or one.token not in counted)
        }
        if abs(gain) < _WORSE_TRY:
            uncounted += [old for _, old in again] + [one for one in tries if not one.word]
    return counted, uncounted


class Aligner:
    """Takes the posteriors of a recording's pieces, each shaped (20 ms frames, len(PHONES)), as they come."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.follower = Follower(tokens)
        self._count = len(tokens)
        self._posteriors: list[Floats] = []
        self._scores: list[Floats] = []
        self._recent: list[list[_Try]] = []  # in the last two pieces

    def add(self, posteriors: Floats) -> None:
        scores, before = frame_scores(posteriors), self.follower.fork()
        self._posteriors.append(posteriors)
        self._scores.append(scores)
        self.follower.hear(scores)
        recent = np.concatenate(self._scores[-2:])
        self._recent = self._tries(recent)
        restarts, doubted = _believed_restarts(self._recent, len(recent))
        if doubted >= len(recent) - len(scores):
            self.follower = before
            self.follower.hear(scores, restarts[-len(scores) :])
            self._recent = self._tries(recent)

    def route(self) -> Route:
        passes = self._tries(np.concatenate(self._scores)) if len(self._scores) > 2 else self._recent
        counted, uncounted = _counted(passes)
        posteriors = np.concatenate(self._posteriors)
        for one in uncounted:
            posteriors[one.frames] = np.arange(len(PHONES)) == SILENCE
        return Route([counted[at].word if at in counted else None for at in range(self._count)], posteriors)

    def _tries(self, scores: Floats) -> list[list[_Try]]:
        """In the last frames that were heard, whose scores these are."""
        passes = _passes(self.follower.network.graph, self.follower.path()[-len(scores) :], scores)
        return [_without_phantoms(tries, self._count) for tries in passes]


def find_route(posteriors: Floats, tokens: Sequence[Token]) -> Route:
    aligner = Aligner(tokens)
    aligner.add(posteriors)
    return aligner.route()


def align(posteriors: Floats, tokens: Sequence[Token]) -> list[SaidWord | None]:
    return find_route(posteriors, tokens).words
