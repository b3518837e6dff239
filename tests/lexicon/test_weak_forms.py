import pytest

from tutor.lexicon.sentence import parse
from tutor.lexicon.weak_forms import weak_forms


@pytest.mark.parametrize(
    ("text", "weak"),
    [
        ("We ate a bowl of rice and went to bed.", "a of and to"),
        ("I can see them.", "can them"),
        ("Yes, I can.", ""),
        ("Who is it for?", ""),
        ("What are you looking at now?", "are"),
        ("The man I spoke to was kind.", "The was"),
        ("I *can* swim.", ""),
        ("Open a can of beans.", "a of"),
        ("We walk to and from school.", "and"),
        ("It is for Ann, not from Ann.", ""),
        ("It is for Ann, not for Tom.", "for for"),
        ("Take vitamin A daily.", ""),
        ("I said TO him.", ""),
        ("the", ""),
    ],
)
def test_which_words_are_weak(text, weak):
    script = parse(text)
    assert [script[index].text for index in weak_forms(script)] == weak.split()


def test_the_and_to_keep_their_vowel_before_another():
    before_vowel, before_consonant = (weak_forms(parse(text)) for text in ("the egg to eat", "the pie to go"))
    assert [forms.weak[-1] for forms in before_vowel.values()] == ["IY0", "UW0"]
    assert [forms.weak[-1] for forms in before_consonant.values()] == ["AH0", "AH0"]
