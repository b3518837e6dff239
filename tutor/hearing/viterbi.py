"""The Viterbi search (Rabiner 1989, section III.B) of a text's graph, for one block of frames at a time.

A block is searched over a band of words, so time and memory grow with the recording alone. Besides the
graph's arcs, the best state may jump to any word of the band: the speaker went back, or passed over a line.
"""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats
from tutor.hearing.graph import SILENCE, Graph

# In nats. A word of two syllables costs about 70 as a sound that belongs to no word, so going back to say it
# again, and returning, must cost less.
_BACK_COST = 18.0
_FORWARD_COST = 28.0
_STOP_COST = 10.0
_COST_PER_WORD = 0.35
_BROKEN_WORD_COST = 6.0
# Words passed over while something else was said are more often mispronounced than skipped.
_UNQUIET_COST = 45.0
FAR_COST = 45.0
_JUMP_EVERY = 4  # frames; looking at every one would double the search's time

type Indexes = NDArray[np.intp]
type Mask = NDArray[np.bool_]


class Network:
    """A graph as arrays, each with a value for every state unless it says otherwise."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.columns = np.array(graph.columns)
        arcs = np.fromiter(chain.from_iterable(chain.from_iterable(graph.arcs)), np.float32).reshape(-1, 2)
        self.sources, self.costs = arcs[:, 0].astype(np.intp), arcs[:, 1].copy()  # for every arc
        self.first_arcs = np.cumsum([0, *map(len, graph.arcs)])
        self.quiets, others, unquiets, self.landings = np.array(graph.gaps).T  # for every gap
        self.places = np.searchsorted(self.quiets, np.arange(len(self.columns)), "right") - 1  # the word
        # Row 0 is for leaving a state to go back, and row 1 to go on.
        self.leaving = np.empty((2, len(self.columns)), np.float32)
        self.leaving[:] = [[_BROKEN_WORD_COST], [_UNQUIET_COST + _BROKEN_WORD_COST]]
        self.leaving[:, [*others, *unquiets]] = [[0.0], [_UNQUIET_COST]]
        self.leaving[:, [*self.quiets, *graph.word_ends]] = 0
        self.leaving[:, self.landings] = np.inf
        self.leaving += np.array([[_BACK_COST], [_FORWARD_COST]], np.float32)
        self.ending = np.full(len(self.columns), np.inf, np.float32)
        self.ending[[state for state, _ in graph.end_costs]] = [cost for _, cost in graph.end_costs]
        self.ending[self.quiets] = np.minimum(self.ending[self.quiets], _STOP_COST)

    def band(self, first_word: int, end_word: int) -> range:
        """The states of these words and the gaps around them."""
        last_gap = len(self.quiets) - 1
        return range(self.quiets[max(first_word, 0)], self.landings[min(end_word, last_gap)] + 1)


@dataclass(frozen=True, eq=False)
class Block:
    """A searched block. `totals` is shaped (1 + frames, len(band) + 1), in nats.

    Row 0 is what the block began with. The last column stands for every state outside the band.
    """

    band: range
    totals: Floats
    jumps: dict[int, tuple[Indexes, Mask]]  # by row: the two origins, and the landings taken

    @property
    def last(self) -> Floats:
        return self.totals[-1, :-1]

    @property
    def best(self) -> int:
        return self.band.start + int(self.last.argmax())


def search(network: Network, band: range, before: Floats, scores: Floats, restarts: Mask) -> Block:
    """`before` has a total for each state of the band, and `scores` is shaped (frames, the graph's columns).

    `restarts` says in which frames the speaker may go back.
    """
    low, high = band.start, band.stop
    own_arcs = slice(network.first_arcs[low], network.first_arcs[high])
    sources, costs = network.sources[own_arcs] - low, network.costs[own_arcs]
    sources[sources < 0] = len(band)
    first_arcs = network.first_arcs[low:high] - own_arcs.start
    places, leaving = network.places[low:high] - network.places[low], network.leaving[:, low:high]
    landings = network.landings[network.places[low] : network.places[high - 1] + 1] - low
    count = len(landings)
    distance_costs = _COST_PER_WORD * np.arange(count, dtype=np.float32)
    # From word p, the costs of landing before each word are the `count` values that begin at count - 1 - p.
    back = np.concatenate([distance_costs[::-1], np.full(count, np.inf, np.float32)])
    forward = np.concatenate([np.full(count, np.inf, np.float32), distance_costs])
    totals = np.empty((len(scores) + 1, len(band) + 1), np.float32)
    totals[0, :-1], totals[1:, :-1], totals[:, -1] = before, scores[:, network.columns[low:high]], -np.inf
    jumps = {}
    previous = totals[0]
    for number, row in enumerate(totals[1:, :-1], 1):
        reached = np.maximum.reduceat(previous.take(sources) - costs, first_arcs)
        if number % _JUMP_EVERY == 1:
            left = previous[:-1] - leaving
            origins = left.argmax(axis=1)
            a, b = origins.tolist()
            going_back = (left[0, a] if restarts[number - 1] else -np.inf) - back[count - 1 - places[a] :][
                :count
            ]
            going_on = left[1, b] - forward[count - 1 - places[b] :][:count]
            landed, staying = np.maximum(going_back, going_on), reached[landings]
            reached[landings] = np.maximum(landed, staying)
            jumps[number] = origins, np.array([landed > staying, going_on > going_back])
        row += reached
        previous = totals[number]
    return Block(band, totals, jumps)


def trace(network: Network, block: Block, state: int) -> list[int]:
    """The path that ends in `state`: its state before the block, and then in each frame."""
    low, graph, total = block.band.start, network.graph, block.totals.item
    path = [state]
    for number in range(len(block.totals) - 1, 0, -1):
        arcs = graph.arcs[state]
        if len(arcs) > 1:
            reached = [
                total(number - 1, source - low if source >= low else -1) - cost for source, cost in arcs
            ]
            state = arcs[reached.index(max(reached))][0]
        elif graph.columns[state] == SILENCE and number in block.jumps:
            place = network.places[state]
            origins, (taken, forward) = block.jumps[number]
            if state == network.landings[place] and taken[place - network.places[low]]:
                state = low + int(origins[int(forward[place - network.places[low]])])
        path.append(state)
    return path[::-1]
