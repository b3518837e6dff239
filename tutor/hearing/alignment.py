"""Forced alignment: the Viterbi path of the encoder's phone posteriors through a text's graph."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.acoustics.said import SaidPhone, SaidWord, said_word
from tutor.hearing.graph import COLUMN, PHONES, Graph, build_graph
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
# Only this many states around the best one are searched, so time grows linearly with a long reading.
_BAND = 900


def _frame_scores(posteriors: Floats) -> Floats:
    scores = posteriors.copy()
    scores[:, VOWEL_COLUMNS] += _VOWEL_TOLERANCE * posteriors[:, VOWEL_COLUMNS].sum(axis=1, keepdims=True)
    other = posteriors[:, 1:].max(axis=1) * np.exp(-_OTHER_SOUND_PER_FRAME, dtype=np.float32)
    added = posteriors[:, _ADDED_COLUMNS].sum(axis=1) * np.exp(-_ADDED_VOWEL_PER_FRAME, dtype=np.float32)
    return np.log(np.column_stack([scores, other, added]) + _FLOOR)


def _best_path(graph: Graph, scores: Floats) -> list[int]:
    count = len(graph.columns)
    sources = np.zeros((max(map(len, graph.arcs)), count), np.intp)
    costs = np.full(sources.shape, np.inf, np.float32)
    for state, arcs in enumerate(graph.arcs):
        for slot, (source, cost) in enumerate(arcs):
            sources[slot, state], costs[slot, state] = source, cost
    columns = np.array(graph.columns)
    totals = np.full(count, -np.inf, np.float32)
    for state, cost in graph.start_costs:
        totals[state] = scores[0, columns[state]] - cost
    low, history = 0, []
    for frame in scores[1:]:
        history.append((low, totals[low : low + _BAND].copy()))
        previous_low = low
        if count > _BAND:
            low = min(max(low, low + int(history[-1][1].argmax()) - _BAND // 2), count - _BAND)
        band = slice(low, low + _BAND)
        totals[band] = (totals[sources[:, band]] - costs[:, band]).max(axis=0) + frame[columns[band]]
        totals[previous_low:low] = -np.inf
    path = [max(graph.end_costs, key=lambda end: totals[end[0]] - end[1])[0]]
    for low, before in reversed(history):
        arcs = [arc for arc in graph.arcs[path[-1]] if low <= arc[0] < low + len(before)]
        path.append(arcs[int(np.argmax([before[state - low] - cost for state, cost in arcs]))][0])
    return path[::-1]


def align(posteriors: Floats, tokens: Sequence[Token]) -> list[SaidWord | None]:
    """Find each token in `posteriors`, shaped (20 ms frames, len(PHONES)); None where it was left out."""
    graph = build_graph(tokens)
    phones: list[list[SaidPhone]] = [[] for _ in tokens]
    readings = {}
    start = 0
    for sound, frames in groupby(
        graph.sounds[state] for state in _best_path(graph, _frame_scores(posteriors))
    ):
        end = start + STRIDE * len(list(frames))
        if sound is not None:
            phones[sound.token].append(SaidPhone(sound.name, sound.syllable, start, end))
            readings[sound.token] = sound.reading
        start = end
    return [said_word(readings[index], said) if said else None for index, said in enumerate(phones)]
