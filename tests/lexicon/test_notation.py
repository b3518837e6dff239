import pytest

from tutor.lexicon.notation import stress_from_ipa


@pytest.mark.parametrize(
    ("word", "ipa", "number"),
    [
        ("ballet", "/ˈbæleɪ/", 1),
        ("ballet", "[bæ'leɪ]", 2),
        ("laboratory", "/ləˈbɒrətri/", 2),
        ("engineer", "ˌendʒɪˈnɪə(r)", 3),
        ("pronunciation", "prəˌnʌnsiˈeɪʃn", 4),
        ("creative", "kriˈeɪtɪv", 2),
        ("advertisement", "/ədˈvɜːtɪsmənt/ /ˌædvərˈtaɪzmənt/", 2),
        ("cat", "/kæt/", None),
    ],
)
def test_a_transcription_gives_the_stressed_syllable(word, ipa, number):
    assert stress_from_ipa(word, ipa) == number
