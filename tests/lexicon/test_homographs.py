import pytest

from tutor.lexicon.matching import can_be_wrong
from tutor.lexicon.sentence import parse


def word_in(text, word):
    return next(token for token in parse(text) if token.text.lower() == word)


@pytest.mark.parametrize(
    ("text", "word", "pattern"),
    [
        ("They will permit it.", "permit", "01"),
        ("Show me your permit.", "permit", "10"),
        ("She conducts the choir.", "conducts", "01"),
        ("We must reprint the book.", "reprint", "01"),  # a pair that the corpus lacks
        ("This is a cheap reprint.", "reprint", "10"),
        ("They will permit{noun} it.", "permit", "10"),
    ],
)
def test_a_clear_sentence_decides_and_markup_wins(text, word, pattern):
    token = word_in(text, word)
    assert {reading.pattern for reading in token.accepted} == {pattern}
    assert can_be_wrong(token) and not token.alternatives
    assert token.readings == parse(word)[0].readings


@pytest.mark.parametrize(
    ("text", "word", "ipa"),
    [
        ("Where do they live?", "live", "lɪv"),
        ("It was a live concert.", "live", "laɪv"),
        ("We have read your essay.", "read", "rɛd"),
        ("You should read more.", "read", "rid"),
        ("I estimate the cost.", "estimate", "ˈɛstəmeɪt"),
    ],
)
def test_the_sentence_chooses_sounds_too(text, word, ipa):
    assert word_in(text, word).accepted[0].ipa == ipa


@pytest.mark.parametrize(
    "text", ["object", "cat, object, dog", "Write object on the board.", "The word “object” is hard."]
)
def test_a_word_that_is_only_named_keeps_both_readings(text):
    token = word_in(text, "object")
    assert [reading.pattern for reading in (token.accepted[0], *token.alternatives)] == ["10", "01"]
    assert not can_be_wrong(token)


def test_a_rare_sense_does_not_leave_a_common_word_unscored():
    assert can_be_wrong(parse("entrance")[0])
    assert parse("entrance{verb}")[0].accepted[0].pattern == "01"


@pytest.mark.parametrize(
    ("text", "tails"),
    [
        ("the fire station", ["station"]),
        ("two library cards", ["cards"]),
        ("a swimming pool", ["pool"]),
        ("The bus stops here.", []),
        ("a paper bag", []),
        ("a big station", []),
        ("the fire *station*", []),
    ],
)
def test_compounds_have_their_accent_on_the_first_word(text, tails):
    assert [token.text for token in parse(text) if token.compound_tail] == tails
