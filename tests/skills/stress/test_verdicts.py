from types import SimpleNamespace

import pytest

from tutor.skills.stress.verdicts import may_be_a_rise


@pytest.mark.parametrize(
    ("last_st", "phrase_end_s", "expected"),
    [
        ((3, 8), 0.5, True),
        ((8, -2), 0.5, False),  # a fall on the last syllable is a stress
        ((0, 1), 0.5, False),
        ((3, 8), 1.5, False),  # other words follow, and would carry the rise
    ],
)
def test_a_questions_rise_is_not_taken_for_a_last_stress(last_st, phrase_end_s, expected):
    syllables = [SimpleNamespace(f_m1=first, f_m2=second) for first, second in ((-1, -2), last_st)]
    word = SimpleNamespace(syllables=syllables, primary=1, said=SimpleNamespace(end=50))
    comparison, phrase = SimpleNamespace(right=(True, False)), SimpleNamespace(end_s=phrase_end_s)
    assert may_be_a_rise(word, comparison, phrase) == expected
