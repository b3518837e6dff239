"""Following a reader through a text: the state of its graph in each frame."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property

import numpy as np

from tutor.acoustics.frames import Floats, runs
from tutor.hearing.graph import COLUMN, PHONES, SILENCE, build_graph
from tutor.hearing.viterbi import FAR_COST, Block, Mask, Network, search, trace
from tutor.lexicon.words import Token

# Frames are 20 ms. A block ends at a pause where it can, because that is where readers lose their place.
_SHORTEST_BLOCK, _LONGEST_BLOCK, _PAUSE = 60, 300, 8
_WORDS_BEHIND, _WORDS_AHEAD = 16, 40  # a sentence back; a fast reader's block and a skipped line on
_OPEN_BLOCKS = 4  # the path before these is taken as settled
_MOST_OPEN_BLOCKS = 16
# Fluent readers lose about 0.2 nats a frame of speech to the best phones, learners 1, and other words over 2.
_LOST_PER_FRAME = 1.3
_RUN_PHONES = 3
_VOTE_WORDS = 8


class Follower:
    """Scores come from `alignment.frame_scores`, and may be given while they are being recorded."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.network = Network(build_graph(tokens))
        self._tokens = tokens
        self._settled: list[int] = []
        self._open: list[tuple[Block, int | None]] = []  # each with the state that a far jump to it left

    @property
    def place(self) -> int:
        """The word that is being said, or that comes next."""
        return int(self.network.places[self._open[-1][0].best]) if self._open else 0

    def fork(self) -> Follower:
        """A copy that can go on by itself."""
        other = copy(self)
        other._settled, other._open = [*self._settled], [*self._open]
        return other

    def hear(self, scores: Floats, restarts: Mask | None = None) -> None:
        """`restarts` limits the frames in which the speaker may go back."""
        restarts = np.ones(len(scores), bool) if restarts is None else restarts
        for block in _blocks(scores):
            self._open.append(self._search(scores[block], restarts[block]))
            if len(self._open) >= 2 * _OPEN_BLOCKS:
                self._settle()

    def _settle(self) -> None:
        """Waits while the best path is changing, as one slip can make it do in a text that repeats itself."""
        frames = sum(len(one.totals) - 1 for one, _ in self._open[:_OPEN_BLOCKS])
        now, before = (_traced(self.network, own, own[-1][0].best) for own in (self._open, self._open[:-2]))
        if now[frames - 1] == before[frames - 1] or len(self._open) >= _MOST_OPEN_BLOCKS:
            self._settled += now[:frames]
            self._open = self._open[_OPEN_BLOCKS:]

    def path(self) -> list[int]:
        last = self._open[-1][0]
        ending = self.network.ending[last.band.start : last.band.stop]
        return self._settled + _traced(
            self.network, self._open, last.band.start + int((last.last - ending).argmax())
        )

    def _band(self, place: int) -> range:
        if len(self._tokens) <= _WORDS_BEHIND + _WORDS_AHEAD:
            return range(len(self.network.columns))
        return self.network.band(place - _WORDS_BEHIND, place + _WORDS_AHEAD)

    def _search(self, scores: Floats, restarts: Mask) -> tuple[Block, int | None]:
        band, network = self._band(self.place), self.network
        totals = np.full(len(network.columns), -np.inf, np.float32)
        if self._open:
            last = self._open[-1][0]
            totals[last.band.start : last.band.stop] = last.last - last.last.max()
        else:
            totals[network.quiets[0]] = 0
        near = search(network, band, totals[band.start : band.stop], scores, restarts)
        if len(band) == len(totals) or near.last.max() > -FAR_COST:
            return near, None
        place = self._likeliest_place(scores)
        if abs(place - network.places[near.best]) <= _WORDS_BEHIND:
            return near, None
        band = self._band(max(place - _VOTE_WORDS, 0))
        totals = np.full_like(totals, -np.inf)
        totals[network.landings] = -FAR_COST
        far = search(network, band, totals[band.start : band.stop], scores, restarts)
        lost = -FAR_COST - _LOST_PER_FRAME * np.count_nonzero(scores[:, SILENCE] < 0)
        if far.last.max() <= near.last.max(initial=lost):
            return near, None
        return far, self._open[-1][0].best if self._open else 0

    @cached_property
    def _words_with(self) -> dict[tuple[int, ...], list[int]]:
        """Where each run of phones occurs in the text."""
        places, phones = zip(
            *(
                (at, COLUMN[name])
                for at, token in enumerate(self._tokens)
                for name in token.readings[0].phones
            ),
            strict=True,
        )
        index = defaultdict(list)
        for at, place in enumerate(places):
            index[phones[at : at + _RUN_PHONES]].append(place)
        return index

    def _likeliest_place(self, scores: Floats) -> int:
        """The word around which the most runs of phones that were heard are found. Rare runs count most."""
        best = scores[:, : len(PHONES)].argmax(axis=1)
        heard = tuple(best[(np.diff(best, prepend=-1) != 0) & (best != SILENCE)].tolist())
        votes = np.zeros(len(self._tokens))
        for run in {heard[at : at + _RUN_PHONES] for at in range(len(heard))}:
            if places := self._words_with.get(run):
                votes[places] += 1 / np.sqrt(len(places))
        return int(np.convolve(votes, np.ones(_VOTE_WORDS), "same").argmax())


def _traced(network: Network, blocks: Sequence[tuple[Block, int | None]], state: int) -> list[int]:
    path: list[int] = []
    for block, origin in reversed(blocks):
        before, *own = trace(network, block, state)
        path[:0], state = own, before if origin is None else origin
    return path


def _blocks(scores: Floats) -> Iterator[slice]:
    pauses = [(start + end) // 2 for start, end in runs(scores[:, SILENCE] == 0) if end - start >= _PAUSE]
    start = 0
    for end in [*(pauses if len(scores) > _LONGEST_BLOCK else ()), len(scores)]:
        while end - start > _LONGEST_BLOCK:
            middle = start + min(_LONGEST_BLOCK, (end - start) // 2)
            yield slice(start, middle)
            start = middle
        if end - start >= _SHORTEST_BLOCK or start < end == len(scores):
            yield slice(start, end)
            start = end
