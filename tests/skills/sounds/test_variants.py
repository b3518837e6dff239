import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.hearing.graph import PHONES
from tutor.lexicon.sentence import parse
from tutor.skills.sounds.pairing import pair_phones
from tutor.skills.sounds.slots import expected_phones, may_lack_r


def right(text, word, phone, accent="any"):
    """What may be said for the word's last `phone`, when the text is said with no pause."""
    tokens = parse(text, accent)
    phones = [("",), *(token.accepted[0].phones for token in tokens), ("",)]
    token = tokens[word]
    little = token.function_word and word < len(tokens) - 1
    own = expected_phones(token.accepted[0], phones[word][-1], phones[word + 2][0], little, may_lack_r(token))
    return [one.right for one in own if one.place.phone == phone][-1]


@pytest.mark.parametrize(
    ("text", "word", "phone", "said"),
    [
        ("water", 0, "T", "D"),
        ("get up", 0, "T", "D"),
        ("last night", 0, "T", ""),
        ("old man", 0, "D", ""),
        ("fish and oil", 1, "D", ""),
        ("tell him so", 1, "HH", ""),
        ("look at me", 1, "AE", "AH"),
        ("cot", 0, "AA", "AO"),
        ("car park", 0, "R", ""),
        ("ten boys", 0, "N", "M"),
        ("black cat", 0, "K", ""),
    ],
)
def test_what_natives_do_is_right(text, word, phone, said):
    assert said in right(text, word, phone)


@pytest.mark.parametrize(
    ("text", "word", "phone", "said"),
    [
        ("time", 0, "T", "D"),
        ("attack", 0, "T", "D"),
        ("we walked", 1, "T", ""),
        ("walked away", 0, "T", ""),
        ("had", 0, "AE", "AH"),
        ("had", 0, "HH", ""),
        ("ship", 0, "IH", "IY"),
        ("far", 0, "AA", "AO"),
        ("a red car", 1, "R", ""),
        ("think the", 1, "DH", "D"),
    ],
)
def test_the_same_change_elsewhere_is_not(text, word, phone, said):
    assert said not in right(text, word, phone)


phones = st.lists(st.sampled_from(PHONES[1:]), max_size=8).map(tuple)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(phones, phones)
def test_pairing_uses_each_phone_once_and_in_order(ours, theirs):
    cost, pairs = pair_phones(ours, theirs)
    assert [a for a, _ in pairs if a is not None] == list(range(len(ours)))
    assert [b for _, b in pairs if b is not None] == list(range(len(theirs)))
    assert (cost == 0) == (ours == theirs)
