import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import Refusal
from tutor.lexicon.sentence import parse
from tutor.practice.own_text import LONGEST_WORDS, exercise_for, exercises_from_text


def texts(text):
    return [exercise.text for exercise in exercises_from_text(text)]


def test_a_word_gets_a_carrier_and_keeps_its_markup():
    exercise = exercise_for(" permit{noun}. ")
    token = parse(exercise.text)[exercise.target]
    assert (exercise.label, token.text, token.accepted[0].pattern) == ("permit (noun)", "permit", "10")
    assert len(parse(exercise.text)) > 3


@pytest.mark.parametrize(
    "text",
    [
        "hotel\nbanana",
        "hotel, banana, hotel",
        "1. hotel\r\n\r\n2) banana\r\n",
        "• hotel\n• banana",
        "hotel，banana",
    ],
)
def test_a_list_gives_one_exercise_for_each_word(text):
    assert [exercise.label for exercise in exercises_from_text(text)] == ["hotel", "banana"]


def test_no_carrier_lets_the_stress_shift():
    words = "Japanese engineer understand economic photographic afternoon kangaroo volunteer guarantee"
    exercises = [exercise_for(word) for word in words.split()]
    assert len({e.text.replace(e.label, "") for e in exercises}) == 4
    for exercise in exercises:
        assert len({r.primaries for r in parse(exercise.text)[exercise.target].accepted}) == 1


def test_prose_is_split_into_sentences():
    text = "My day\n\nMr. Lee paid $3.50 for it, which was more than he had\nplanned. "
    text += "“Is it *yours*?” It is *mine*!"
    assert texts(text) == [
        "My day",
        "Mr. Lee paid $3.50 for it, which was more than he had planned.",
        "“Is it *yours*?”",
        "It is *mine*!",
    ]


def test_text_from_a_pdf_is_mended():
    assert texts("E. B. White wrote a beau-\ntiful book.[7] It cost $2\nmillion on Mar. 3 that year.") == [
        "E. B. White wrote a beautiful book.",
        "It cost $2 million on Mar. 3 that year.",
    ]


def test_a_long_sentence_is_cut_at_its_comma():
    first, second = (
        "When the rain had stopped at last,",
        "we all went down to the river to look at the old boats.",
    )
    assert texts(f"{first} {second}") == [first, second]


@pytest.mark.parametrize(
    ("text", "status"), [("", "bad_text"), ("你好", "bad_text"), ("word " * 11_000, "too_long")]
)
def test_unusable_text_is_refused(text, status):
    with pytest.raises(Refusal) as refusal:
        exercises_from_text(text)
    assert refusal.value.status == status


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([" ", " ", ", ", ". ", "? ", "\n", "\n\n", " - "]), min_size=1, max_size=60))
def test_no_word_is_lost_and_every_part_is_short(gaps):
    words = [f"day{number}" for number in range(len(gaps))]
    exercises = exercises_from_text("".join(word + gap for word, gap in zip(words, gaps, strict=True)))
    tokens = [parse(exercise.text) for exercise in exercises]
    assert [token.text for part in tokens for token in part if token.text.startswith("day")] == words
    assert max(map(len, tokens)) <= LONGEST_WORDS
