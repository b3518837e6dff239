import random

from tutor.lexicon.sentence import parse
from tutor.training.data.trials import relatives_of, with_other_sounds


def test_relatives_differ_by_an_ending_that_is_more_than_a_sound_or_two():
    assert "hospitality" in relatives_of("hospital")
    assert "hospital" in relatives_of("hospitality")
    assert "wanted" not in relatives_of("want")


def test_other_sounds_keep_the_words_shape():
    (token,) = parse("hospital")
    changed = [with_other_sounds(token, random.Random(seed)).readings[0] for seed in range(20)]
    assert {reading.pattern for reading in changed} == {token.readings[0].pattern}
    differences = {
        sum(a != b for a, b in zip(one.phones, token.readings[0].phones, strict=True)) for one in changed
    }
    assert {1, 2} <= differences <= {0, 1, 2}
