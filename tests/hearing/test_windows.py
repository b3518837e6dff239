import numpy as np

from tests.signals import evenly_said
from tutor.acoustics.features import measure
from tutor.hearing.windows import accent_bits, windowed


def test_a_window_stops_at_its_groups_edge():
    rows = windowed([[1], [2], [3], [4]], [0, 0, 0, 1], empty=-1)
    assert rows.tolist() == [[-1, -1, 1, 2, 3], [-1, 1, 2, 3, -1], [1, 2, 3, -1, -1], [-1, -1, 4, -1, -1]]


def test_the_accent_bits_are_the_papers():
    tokens, words = evenly_said("apartment door")
    _, syllables = measure(tokens, words, np.zeros(200, np.float32), np.ones(200, np.float32))
    empty, weak_onset, primary, weak, primary_onset = [1, 1, 0], [0, 0, 1], [0, 1, 0], [0, 0, 0], [0, 1, 1]
    assert accent_bits(syllables, words)[1].tolist() == empty + weak_onset + primary + weak + primary_onset
