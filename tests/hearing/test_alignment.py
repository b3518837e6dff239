import random

import pytest

from tests.signals import posteriors_of
from tutor.hearing.alignment import align
from tutor.lexicon.sentence import parse


def syllables(text, phones):
    return [
        word and [(one.index, " ".join(phone.name for phone in one.phones)) for one in word.syllables]
        for word in align(posteriors_of(phones), parse(text))
    ]


def test_boundaries_are_found():
    we, see = align(posteriors_of("SIL W IY SIL SIL S IY SIL"), parse("we see"))
    assert (we.start, we.end, see.start, see.syllables[0].vowel.start, see.end) == (8, 24, 40, 48, 56)


@pytest.mark.parametrize("text", ["record", "record{1}", "record{2}", "*record{noun}*"])
def test_the_sound_chooses_the_reading_whatever_the_markup(text):
    assert align(posteriors_of("R EH K ER D"), parse(text))[0].reading.primaries == (0,)
    assert align(posteriors_of("R IH K AO R D"), parse(text))[0].reading.primaries == (1,)


def test_the_papers_apartment_gains_a_syllable():
    (word,) = syllables("apartment", "SIL AH P AA R T M AH N T AH SIL")
    assert word == [(0, "AH"), (1, "P AA R T"), (2, "M AH N"), (None, "T AH")]


def test_a_dropped_vowel_drops_its_syllable():
    (word,) = syllables("universe", "SIL Y UW N V ER S SIL")
    assert [index for index, _ in word] == [0, 2]


def test_skipped_words_and_an_early_stop():
    found = syllables("we often see big green trees", "SIL W IY S IY B IH G SIL")
    assert [word is not None for word in found] == [True, False, True, True, False, False]


def test_a_false_start_belongs_to_no_word():
    _, coffee = align(posteriors_of("M AO R SIL SH UW Z SIL K AA F IY"), parse("more coffee"))
    assert (coffee.start, len(coffee.syllables)) == (64, 2)


def test_four_hundred_words_stay_in_step():
    words = align(
        posteriors_of("W IY S IY K AA F IY N AW SIL " * 100, frames=3), parse("we see coffee now " * 100)
    )
    assert [word.start for word in words[::4]] == list(range(0, 6600, 66))


def test_a_text_far_longer_than_the_sound():
    words = align(posteriors_of("SIL W IY SIL"), parse("we see coffee now " * 100))
    assert [index for index, word in enumerate(words) if word] == [0]


def starts(text, phones, frames=6):
    """Where each word begins, counted in phones."""
    return [word and word.start // (2 * frames) for word in align(posteriors_of(phones, frames), parse(text))]


WE_SEE, COFFEE, NOW = "W IY S IY", "K AA F IY", "N AW"


@pytest.mark.parametrize(
    ("phones", "expected"),
    [
        (f"{WE_SEE} {COFFEE} {NOW} SIL {WE_SEE} {COFFEE} {NOW}", [11, 13, 15, 19]),
        (f"{WE_SEE} {COFFEE} SIL {COFFEE} {NOW}", [0, 2, 9, 13]),
        (f"{WE_SEE} {COFFEE} {COFFEE} {NOW}", [0, 2, 8, 12]),
        (f"{WE_SEE} K AA SIL {WE_SEE} {COFFEE} {NOW}", [7, 9, 11, 15]),
        (f"{WE_SEE} {COFFEE} {NOW} SIL {COFFEE} SIL", [0, 2, 11, 8]),
        (f"{WE_SEE} {COFFEE} {NOW} SIL K AA SIL", [0, 2, 4, 8]),
        (f"{WE_SEE} {COFFEE} {NOW} SIL TH AE NG K Y UW SIL", [0, 2, 4, 8]),
        (f"SIL {COFFEE} SIL", [None, None, 1, None]),
    ],
    ids=["twice", "word", "no pause", "restart", "afterwards", "broken off", "a remark", "no carrier"],
)
def test_the_last_complete_try_counts(phones, expected):
    assert starts("we see coffee now", phones) == expected


def test_a_vowel_before_a_cluster_is_an_added_syllable():
    assert syllables("school", "SIL IH S K UW L SIL") == [[(None, "AH"), (0, "S K UW L")]]


@pytest.mark.parametrize("seed", range(3))
def test_a_reader_is_found_again_anywhere_in_a_long_text(seed):
    rng = random.Random(seed)
    words = parse("red green window table doctor music paper garden river summer pencil yellow city farmer")
    lines = [rng.choices(words, k=8) for _ in range(40)]
    order = [*range(3, 10), *range(25, 30), 28, 29, *range(30, 36), 0]
    phones = [
        f"{' '.join(p for token in lines[at] for p in token.readings[0].phones)} SIL SIL SIL" for at in order
    ]
    found = align(posteriors_of(" ".join(phones)), [token for line in lines for token in line])
    assert [sum(map(bool, found[8 * at : 8 * at + 8])) for at in range(40)] == [
        8 * (at in order) for at in range(40)
    ]
