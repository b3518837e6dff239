"""The ways in which a text may be said, as the states of a hidden Markov model.

Every reading of every word is offered, so the expected one cannot steer the result. At a cost, the
speaker may also pause, make other sounds between words, skip a word, add a vowel or drop one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tutor.lexicon.phones import CONSONANT_IPA, VOWEL_IPA, VOWELS
from tutor.lexicon.words import Reading, Token

# The encoder's phone outputs, in order, and two more columns that the aligner derives from them.
PHONES = ("SIL", *VOWEL_IPA, *CONSONANT_IPA)
COLUMN = {name: column for column, name in enumerate(PHONES)}
SILENCE = COLUMN["SIL"]
OTHER_SOUND = len(PHONES)
ADDED_VOWEL = len(PHONES) + 1

# Costs are in nats, like the log posteriors of the 20 ms frames that they compete with.
_OTHER_SOUND_COST = 8.0
_SKIP_COST_PER_PHONE = 5.5
_ADDED_VOWEL_COST = 6.0
_DROPPED_VOWEL_COST = 9.0
_ADDED_VOWEL_FRAMES = 3
_VOWEL_FRAMES = 2
_NEVER_BEFORE_ADDED_VOWEL = VOWELS | {"R", "W", "Y", "HH"}

Arcs = list[tuple[int, float]]  # (state, cost)


@dataclass(frozen=True)
class GraphPhone:
    """One phone of one reading of one token."""

    token: int
    reading: Reading
    name: str
    syllable: int | None


@dataclass
class Graph:
    """States in an order in which arcs only lead forward, or stay within a gap between words."""

    columns: list[int] = field(default_factory=list)  # which output scores each state
    sounds: list[GraphPhone | None] = field(default_factory=list)  # None between words
    arcs: list[Arcs] = field(default_factory=list)  # how each state is reached
    start_costs: Arcs = field(default_factory=list)
    end_costs: Arcs = field(default_factory=list)

    def add(self, column: int, sound: GraphPhone | None, arcs: Arcs, frames: int = 1) -> int:
        """Add a sound that lasts at least `frames` frames, and return its last state."""
        for _ in range(frames):
            state = len(self.columns)
            self.columns.append(column)
            self.sounds.append(sound)
            self.arcs.append([(state, 0.0), *arcs])
            arcs = [(state, 0.0)]
        return state


def _dearer(arcs: Arcs, extra: float) -> Arcs:
    return [(state, cost + extra) for state, cost in arcs]


def _add_reading(graph: Graph, token: int, reading: Reading, arcs: Arcs) -> Arcs:
    phones = [(name, at) for at, syllable in enumerate(reading.syllables) for name in syllable.phones]
    for (name, at), (following, _) in zip(phones, [*phones[1:], ("", 0)], strict=True):
        frames = _VOWEL_FRAMES if name in VOWELS else 1
        ends = [(graph.add(COLUMN[name], GraphPhone(token, reading, name, at), arcs, frames), 0.0)]
        if name in VOWELS and at != reading.pattern.find("1") and len(reading.syllables) > 2:
            # The first stressed vowel always stays, so that every word keeps a syllable.
            ends += _dearer(arcs[:2], _DROPPED_VOWEL_COST) if "1" in reading.pattern else []
        elif name not in _NEVER_BEFORE_ADDED_VOWEL and following not in VOWELS | {"W", "Y"}:
            added = GraphPhone(token, reading, "AH", None)
            ends += [
                (graph.add(ADDED_VOWEL, added, _dearer(ends, _ADDED_VOWEL_COST), _ADDED_VOWEL_FRAMES), 0.0)
            ]
        arcs = ends
    return arcs


def _add_gap(graph: Graph, word_ends: Arcs, skips: Arcs) -> Arcs:
    silence = graph.add(SILENCE, None, word_ends + skips)
    other = graph.add(OTHER_SOUND, None, _dearer([(silence, 0.0), *word_ends], _OTHER_SOUND_COST))
    graph.arcs[silence].append((other, 0.0))
    return [(silence, 0.0), (other, 0.0)]


def build_graph(tokens: Sequence[Token]) -> Graph:
    graph = Graph()
    skip_costs = [_SKIP_COST_PER_PHONE * (1 + len(token.readings[0].phones)) for token in tokens]
    gap = _add_gap(graph, [], [])
    graph.start_costs = [gap[0], (gap[1][0], _OTHER_SOUND_COST)]
    ends: Arcs = []
    ends_before_skip: Arcs = []
    for index, token in enumerate(tokens):
        # A speaker who stops early skips all the rest at once, for little more than two words cost.
        graph.end_costs += _dearer(gap, sum(skip_costs[index : index + 2]) + len(tokens) - index)
        entries = [*gap, *ends, *ends_before_skip]
        ends_before_skip = _dearer(ends[:2], skip_costs[index])
        ends = []
        for reading in {reading.phones: reading for reading in reversed(token.readings)}.values():
            first = len(graph.columns)
            ends = _add_reading(graph, index, reading, entries) + ends
            if index == 0:
                graph.start_costs.append((first, 0.0))
        gap = _add_gap(graph, ends, _dearer(gap, skip_costs[index]))
    graph.end_costs += gap + ends
    return graph
