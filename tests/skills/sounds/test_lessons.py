from importlib import resources

import pytest

from tutor.lexicon.sentence import parse
from tutor.practice.lessons import read_lesson
from tutor.skills.sounds.slots import expected_phones

FOLDER = resources.files("tutor.assets") / "lessons"
LESSONS = [read_lesson(file) for file in sorted(FOLDER.iterdir()) if file.name.startswith("sounds-")]
CONTRASTS = [lesson for lesson in LESSONS if lesson.exercises[0].expected]


def target(exercise, accent="us"):
    return parse(exercise.text, accent)[exercise.target]


def test_there_are_about_25_contrasts_and_each_is_taught_once():
    assert len({frozenset(lesson.exercises[0].expected) for lesson in CONTRASTS}) == len(CONTRASTS) >= 25


@pytest.mark.parametrize("lesson", CONTRASTS, ids=lambda lesson: lesson.id)
def test_each_pair_differs_in_its_contrast_alone(lesson):
    for pair in zip(lesson.exercises[::2], lesson.exercises[1::2], strict=True):
        first, second = (target(exercise).accepted[0].phones for exercise in pair)
        differences = [(a, b) for a, b in zip(first, second, strict=True) if a != b]
        assert differences == [pair[0].expected], pair[0].text
        # In no accent may the two words be said alike.
        first, second = ({one.phones for one in target(exercise, "any").accepted} for exercise in pair)
        assert first.isdisjoint(second), pair[0].text


@pytest.mark.parametrize("lesson", CONTRASTS, ids=lambda lesson: lesson.id)
def test_natives_keep_the_contrast_in_each_sentence(lesson):
    """A flapped t or a weak form would make the rival sound right, and the item would teach nothing."""
    for exercise in lesson.exercises:
        tokens = parse(exercise.text)
        phones = [("",), *(token.accepted[0].phones for token in tokens), ("",)]
        token, at = tokens[exercise.target], exercise.target
        little = token.function_word and not token.punctuation
        expected = expected_phones(token.accepted[0], phones[at][-1], phones[at + 2][0], little, True)
        assert any(len(one.right & set(exercise.expected)) == 1 for one in expected), exercise.text


@pytest.mark.parametrize(("name", "kinds"), [("ending-s", ["S", "Z", "Z"]), ("ending-ed", ["T", "D", "D"])])
def test_endings_come_in_their_three_kinds(name, kinds):
    lesson = next(lesson for lesson in LESSONS if lesson.id.endswith(name))
    readings = [target(exercise).accepted[0] for exercise in lesson.exercises]
    endings = dict.fromkeys((one.phones[-1], len(one.syllables)) for one in readings)
    assert list(endings) == list(zip(kinds, [1, 1, 2], strict=True))
