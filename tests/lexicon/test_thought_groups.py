import random

import pytest

from tutor.lexicon.sentence import parse
from tutor.lexicon.thought_groups import Joint, joint_after, thought_groups


@pytest.mark.parametrize(
    "grouped",
    [
        "We left early.",
        "Well, / we left early.",
        "We left the party early / because the last bus goes at ten.",
        "My brother bought a small red car / from a man in the village.",
    ],
)
def test_groups(grouped):
    script = parse(grouped.replace("/ ", ""))
    assert [len(group) for group in thought_groups(script)] == [len(g.split()) for g in grouped.split("/")]


@pytest.mark.parametrize(
    ("text", "tight"),
    [
        ("Open the / door", True),
        ("Go to / school", True),
        ("We / left", True),
        ("The man I spoke to / was kind", False),
        ("So do I / sometimes", False),
        ("The old man / left", False),
        ("Take vitamin A / daily", False),
    ],
)
def test_tight_joints(text, tight):
    joint = joint_after(parse(text.replace("/ ", "")), text.split().index("/") - 1)
    assert (joint == Joint.TIGHT) == tight


def test_any_text_is_covered_by_groups_that_fit_a_breath():
    rng = random.Random(0)
    for _ in range(60):
        words = rng.choices(["the", "dog", "ran", "and", "in", "of", "home,"], k=rng.randint(1, 60))
        groups = thought_groups(parse(" ".join(words)))
        assert [index for group in groups for index in group] == list(range(len(words)))
        assert all(1 <= len(group) <= 14 for group in groups)
