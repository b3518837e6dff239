"""The ways in which a text may be said, as the states of a hidden Markov model.

Every reading of every word is offered, so the expected one cannot steer the result. At a cost, the
speaker may also pause, make other sounds between words, skip a word, add a vowel or drop one. Going back, and
passing over several words, are jumps, which the search adds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.lexicon.phones import CONSONANT_IPA, VOWEL_IPA, VOWELS
from tutor.lexicon.words import Reading, Token

# The encoder's phone outputs, in order, and two more columns that the aligner derives from them.
PHONES = ("SIL", *VOWEL_IPA, *CONSONANT_IPA)
COLUMN = {name: column for column, name in enumerate(PHONES)}
SILENCE = COLUMN["SIL"]
OTHER_SOUND = len(PHONES)
ADDED_VOWEL = len(PHONES) + 1

# Costs are in nats, like the log posteriors of the 20 ms frames that they compete with. They were set by
# reading the alignments of learners' sentences.
_OTHER_SOUND_COST = 8.0
_SKIP_COST_PER_PHONE = 5.5
_ADDED_VOWEL_COST = 6.0
_DROPPED_VOWEL_COST = 9.0
_MOST_COST_OF_WORDS_UNREAD = 20
_ADDED_VOWEL_FRAMES = 3
_VOWEL_FRAMES = 2
_NEVER_BEFORE_ADDED_VOWEL = VOWELS | {"R", "W", "Y", "HH"}
_NEVER_AFTER_ADDED_VOWEL = VOWELS | {"W", "Y"}

Arcs = list[tuple[int, float]]  # (state, cost)


@dataclass(frozen=True)
class GraphPhone:
    """One phone of one reading of one token."""

    token: int
    reading: Reading
    name: str
    syllable: int | None


class Gap(NamedTuple):
    """The states before a word, or after the last."""

    quiet: int  # silence straight after the word before
    other: int  # a sound that belongs to no word
    unquiet: int  # silence after such a sound, or after a word that was left out
    landing: int  # silence after a jump


@dataclass
class Graph:
    """States in the text's order: a gap, a word's readings, the next gap. Arcs go back only within a gap."""

    columns: list[int] = field(default_factory=list)  # which output scores each state
    phones: list[GraphPhone | None] = field(default_factory=list)  # None between words
    arcs: list[Arcs] = field(default_factory=list)  # how each state is reached
    gaps: list[Gap] = field(default_factory=list)
    word_ends: set[int] = field(default_factory=set)  # the states in which a word is complete
    end_costs: Arcs = field(default_factory=list)

    def add(self, column: int, phone: GraphPhone | None, arcs: Arcs, frames: int = 1) -> int:
        """Add a sound that lasts at least `frames` frames, and return its last state."""
        for _ in range(frames):
            state = len(self.columns)
            self.columns.append(column)
            self.phones.append(phone)
            self.arcs.append([(state, 0.0), *arcs])
            arcs = [(state, 0.0)]
        return state


def _dearer(arcs: Arcs, extra: float) -> Arcs:
    return [(state, cost + extra) for state, cost in arcs]


def _add_vowel(graph: Graph, token: int, reading: Reading, arcs: Arcs) -> tuple[int, float]:
    added = GraphPhone(token, reading, "AH", None)
    return graph.add(ADDED_VOWEL, added, _dearer(arcs, _ADDED_VOWEL_COST), _ADDED_VOWEL_FRAMES), 0.0


def _add_reading(graph: Graph, token: int, reading: Reading, arcs: Arcs) -> Arcs:
    phones = [(name, at) for at, syllable in enumerate(reading.syllables) for name in syllable.phones]
    if reading.syllables[0].onset[:1] == ("S",) and len(reading.syllables[0].onset) > 1:
        arcs = [*arcs, _add_vowel(graph, token, reading, arcs)]  # "eschool"
    for (name, at), (following, _) in zip(phones, [*phones[1:], ("", 0)], strict=True):
        frames = _VOWEL_FRAMES if name in VOWELS else 1
        ends = [(graph.add(COLUMN[name], GraphPhone(token, reading, name, at), arcs, frames), 0.0)]
        if name in VOWELS and at != reading.pattern.find("1") and len(reading.syllables) > 2:
            # The first stressed vowel always stays, so that every word keeps a syllable.
            ends += _dearer(arcs[:2], _DROPPED_VOWEL_COST) if "1" in reading.pattern else []
        elif name not in _NEVER_BEFORE_ADDED_VOWEL and following not in _NEVER_AFTER_ADDED_VOWEL:
            ends.append(_add_vowel(graph, token, reading, ends))
        arcs = ends
    return arcs


def _add_gap(graph: Graph, word_ends: Arcs, skips: Arcs) -> Arcs:
    quiet = graph.add(SILENCE, None, word_ends)
    other = graph.add(OTHER_SOUND, None, _dearer([(quiet, 0.0), *word_ends], _OTHER_SOUND_COST))
    unquiet = graph.add(SILENCE, None, [(other, 0.0), *skips])
    graph.arcs[other].append((unquiet, _OTHER_SOUND_COST))
    graph.gaps.append(Gap(quiet, other, unquiet, graph.add(SILENCE, None, [])))
    return [(quiet, 0.0), (other, 0.0), (unquiet, 0.0)]


def build_graph(tokens: Sequence[Token]) -> Graph:
    graph = Graph()
    skip_costs = [_SKIP_COST_PER_PHONE * (1 + len(token.readings[0].phones)) for token in tokens]
    gap = _add_gap(graph, [], [])
    ends: Arcs = []
    ends_before_skip: Arcs = []
    for index, token in enumerate(tokens):
        # A speaker who stops early skips all the rest at once, for little more than two words cost.
        unread = min(len(tokens) - index, _MOST_COST_OF_WORDS_UNREAD)
        graph.end_costs += _dearer(gap, sum(skip_costs[index : index + 2]) + unread)
        entries = [*gap, (graph.gaps[-1].landing, 0.0), *ends, *ends_before_skip]
        ends_before_skip = _dearer(ends[:2], skip_costs[index])
        ends = []
        for reading in {reading.phones: reading for reading in reversed(token.readings)}.values():
            ends = _add_reading(graph, index, reading, entries) + ends
        graph.word_ends.update(state for state, _ in ends)
        gap = _add_gap(graph, ends, _dearer(gap, skip_costs[index]))
    graph.end_costs += [*gap, (graph.gaps[-1].landing, 0.0), *ends]
    return graph
