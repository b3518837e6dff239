from dataclasses import replace
from itertools import permutations

import pytest

from tutor.classroom.items import (
    CARRIERS,
    KINDS,
    choices,
    describe,
    doubt_about,
    kind_of,
    make_item,
    make_passage,
    right_way,
    token_of,
    with_carrier,
    with_kind,
    with_sound,
    with_tag,
    with_target,
    with_tune,
    word_of_passage,
)
from tutor.errors import TutorError
from tutor.lexicon.markup import without_markup
from tutor.store.records import Exercise


@pytest.mark.parametrize(
    ("text", "target", "name"),
    [
        ("I said HOSPITAL five times.", 2, "hospital"),
        ("Universities permit{verb} it.", 1, "permit (verb)"),
        ("Well - permit{2} it.", 1, "perMIT"),
        ("*Mary* bought a banana.", None, "*Mary* bought a banana."),
    ],
)
def test_a_sentence_teaches_its_marked_or_longest_word(text, target, name):
    item = make_item(text)
    assert (item.target, item.name) == (target, name)


@pytest.mark.parametrize(
    ("word", "doubt"),
    [("banana", None), ("permit", "several readings"), ("florbitaxy", "guessed"), ("cat", "one syllable")],
)
def test_doubts_are_raised_until_the_teacher_chooses(word, doubt):
    item = make_item(word)
    assert doubt_about(item) == doubt
    assert doubt_about(with_tag(item, "1")) is None


@pytest.mark.parametrize("carrier", CARRIERS)
def test_no_carrier_lets_the_stress_shift(carrier):
    assert doubt_about(with_carrier(make_item("photographic"), carrier)) is None


def test_readings_are_offered_by_part_of_speech():
    offered = choices(token_of(make_item("record")))
    assert [(choice.tag, choice.reading.primaries) for choice in offered] == [("noun", (0,)), ("verb", (1,))]


def test_markup_goes_inside_the_punctuation():
    item = with_tag(make_item("He said, “permit!”", 2), "noun")
    assert item.text == "He said, “permit{noun}!”"
    assert with_target(item, 2, focus=True).text == "He said, “*permit{noun}*!”"
    assert with_target(with_target(item, 0, focus=True), 2, focus=False) == item


@pytest.mark.parametrize(
    ("carrier", "text", "target"),
    [
        ("___", "permit{verb}", 0),
        ("Do they ____?", "Do they permit{verb}?", 2),
        ("Say “___” - twice.", "Say “permit{verb}” - twice.", 1),
        ("She permitted it.", "She permitted{verb} it.", 1),
    ],
)
def test_a_word_keeps_its_reading_in_a_new_carrier(carrier, text, target):
    item = with_carrier(make_item("They permit{verb} it."), carrier)
    assert (item.text, item.target) == (text, target)


def test_a_carrier_without_the_word_is_refused():
    with pytest.raises(TutorError, match="must hold “permit”"):
        with_carrier(make_item("permit"), "They allow it.")


def test_the_teachers_recording_goes_when_it_no_longer_fits():
    item = replace(make_item("They permit{verb} bananas."), model_sound="a" * 64)
    assert with_tag(item, "verb") == item
    assert with_target(item, 2, focus=False).model_sound == item.model_sound
    assert with_tag(item, "noun") == Exercise(
        "They permit{noun} bananas.", 1, "permit (noun)", skills=("stress",)
    )


def test_an_item_turns_from_any_skill_to_any_other_and_keeps_its_words():
    for first, second in permutations(KINDS, 2):
        item = with_kind(with_kind(make_item("Is it a big—huge permit{noun}?"), first), second)
        assert (kind_of(item), without_markup(item.text)) == (second, "Is it a big—huge permit?")
        assert describe(item).stress and right_way(item, {"permit"})


def test_a_tune_or_a_sound_outlasts_other_changes():
    asked = with_kind(make_item("Is it a banana?"), "tunes")
    assert (asked.text, asked.skills) == ("Is it a banana{rise}?", ("tunes",))
    assert with_tune(asked, "fall") == make_item("Is it a banana{fall}?")
    think = with_carrier(with_sound(make_item("think"), "TH"), CARRIERS[0])
    assert (think.target, think.skills, think.expected) == (2, ("sounds",), ("TH",))
    assert with_sound(think, "S") is None


def test_a_word_of_a_passage_comes_with_its_own_sentence():
    passage = make_passage("It was late. We ran to the\nhospital at once. Nobody came.")
    item = word_of_passage(passage, "hospital", "stress")
    assert (passage.name, item.text, item.target) == (
        "It was late. We ran…",
        "We ran to the hospital at once.",
        4,
    )
