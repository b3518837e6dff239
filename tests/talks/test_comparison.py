import pytest

from tutor.findings import Finding
from tutor.result import Analysis, Word
from tutor.talks.comparison import compare
from tutor.talks.report import report_of
from tutor.talks.shadowing import shadowed

TEXT = "we think the hotel is near the hotel"


def take(*findings, text=TEXT, skipped=(), pauses=(), prominence=None):
    words, at_s = [], 0.0
    for at, word in enumerate(text.split()):
        heard = "" if at in skipped else "1"
        strength = (prominence or {}).get(at, 0.5)
        words.append(
            Word(word, at_s, at_s + 0.3, "1", (word,), heard, prominence=strength, syllables=(*heard,))
        )
        at_s += 0.3 + 0.5 * (at in pauses)
    return Analysis("ok", "", text, words=tuple(words), findings=findings)


def stress(word, verdict):
    return Finding("stress", word, (word, word + 1), verdict, "01", label="hotel")


def sound(word, verdict, phone="TH"):
    return Finding("sounds", word, (word, word + 1), verdict, phone, label=phone.lower(), weight=0.3)


def pause(word, verdict):
    return Finding("rhythm", word, (word, word + 2), verdict, topic="pause", label="the hotel", weight=0.4)


def outcome(earlier, later):
    found = compare(earlier, later)
    names = ("mended", "new", "still", "unchecked")
    places = {name: sorted(e.word for group in getattr(found, name) for e in group.errors) for name in names}
    return {name: words for name, words in places.items() if words}


@pytest.mark.parametrize(
    ("error", "later", "expected"),
    [
        (stress(3, "wrong"), take(stress(3, "correct")), "mended"),
        (stress(3, "wrong"), take(stress(3, "wrong")), "still"),
        (stress(3, "wrong"), take(stress(3, "unsure")), "unchecked"),
        (stress(3, "wrong"), take(stress(3, "unscored"), skipped=[3]), "unchecked"),
        (stress(3, "wrong"), take(stress(7, "correct")), "unchecked"),
        (sound(1, "wrong"), take(sound(1, "correct"), sound(1, "correct", "K")), "mended"),
        (sound(1, "wrong"), take(sound(1, "correct"), sound(1, "unsure", "K")), "unchecked"),
        (sound(1, "wrong", ""), take(sound(1, "correct")), "mended"),
        (sound(1, "wrong", ""), take(skipped=[1]), "unchecked"),
        (pause(2, "wrong"), take(), "mended"),
        (pause(2, "wrong"), take(skipped=[3]), "unchecked"),
        (pause(2, "wrong"), take(pauses=[2]), "unchecked"),  # the gap held a restart
        (pause(2, "wrong"), take(pause(2, "unscored"), pauses=[2]), "unchecked"),
    ],
)
def test_only_what_is_now_surely_right_is_mended(error, later, expected):
    assert outcome(take(error), later) == {expected: [error.word]}


def test_only_what_was_surely_right_is_new():
    earlier = take(stress(3, "correct"), stress(7, "unsure"))
    assert outcome(earlier, take(stress(3, "wrong"), stress(7, "wrong"))) == {"new": [3]}


def test_takes_are_compared_across_an_edit():
    earlier = take(sound(1, "wrong"), stress(3, "wrong"), stress(7, "wrong"))
    later = take(
        sound(1, "correct"),
        stress(5, "correct"),
        stress(9, "wrong"),
        text=TEXT.replace("think", "thought about it"),
    )
    assert outcome(earlier, later) == {"mended": [3], "still": [9], "unchecked": [1]}


def test_repeated_errors_are_one_item_and_small_slips_do_not_bury_a_stress():
    slips = [sound(word, "wrong") for word in range(8)]
    found = report_of(take(*slips, sound(1, "wrong", "K"), stress(3, "wrong"), stress(7, "unsure")))
    assert [(g.errors[0].label, len(g.errors)) for g in found.groups] == [("hotel", 1), ("th", 8), ("k", 1)]
    assert found.doubts == {7}


@pytest.mark.parametrize(
    ("learner", "model", "told"),
    [
        (take(prominence={3: 0.1}), take(prominence={3: 0.9}), "makes “hotel” stand out"),
        (take(prominence={3: 0.4}), take(prominence={3: 0.9}), ""),
        (take(pauses=[2]), take(), "does not pause between “the” and “hotel”"),
        (take(), take(pauses=[3]), "pauses after “hotel”"),
        (take(pause(2, "wrong"), pauses=[2]), take(pauses=[2]), ""),
        (take(skipped=[1]), take(), "“think” was not heard"),
    ],
)
def test_a_shadower_is_told_only_of_a_clear_difference(learner, model, told):
    advice = " ".join(map(str, shadowed(learner, model).advice))
    assert told in advice and bool(told) == bool(advice)
