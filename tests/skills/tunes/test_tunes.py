import random

import pytest

from tests.skills.made_up import made_up
from tutor.lexicon.sentence import parse
from tutor.messages import english
from tutor.skills.tunes.judge import judge_tunes

TEXT = "We know Neil"  # 20, 20 and 30 frames or so, all voiced
PITCHES_ST = {
    "fall": (0, 0, 0, 0, 1, 5, 0, -5),
    "rise": (0, 0, 0, 0, -2, -2, 2, 7),
    "fall-rise": (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 6, 1, -3, 3),
    "level": (0, 0.3),
}


def tune(pitch_st, text=TEXT, accent=-1, spoil=None):
    utterance, _ = made_up(TEXT, pitch_st, accent)
    if spoil:
        spoil(utterance.signal.f0_hz[: utterance.words[-1].said.end])
    return judge_tunes(utterance, parse(text), None)[-1]


@pytest.mark.parametrize("said", PITCHES_ST)
def test_what_is_heard_depends_on_neither_markup_nor_punctuation(said):
    for ending in ("", ".", "?", "!"):
        free = tune(PITCHES_ST[said], TEXT + ending)
        assert (free.heard, free.verdict, free.advice) == (said, "unscored", ())
    for asked in ("rise", "fall", "fall-rise"):
        judged = tune(PITCHES_ST[said], f"*We* know Neil{{{asked}}}.")
        assert (judged.heard, judged.verdict) == (said, "correct" if asked == said else "wrong")


def test_after_an_early_accent_the_height_of_the_tail_decides():
    assert tune((-3, 4, 5, 5, 5, 5, 5, 5), accent=0).heard == "rise"
    assert tune((6, 4, -3, -3, -3, -3, -3, -3), accent=0).heard == "fall"
    assert tune((6, 4, -3, -3, -3, -3, -3, 1), accent=0).heard == "fall-rise"


def test_an_octave_jump_at_the_end_of_a_fall_is_no_rise():
    def jump(f0_hz):
        f0_hz[-9:] *= 2

    assert tune(PITCHES_ST["fall"], spoil=jump).heard == "fall"


def test_creak_is_a_fall_but_too_thin_to_correct_by():
    def creak(f0_hz):
        f0_hz[-22:] = 0

    found = tune(PITCHES_ST["fall"], TEXT + "{rise}", spoil=creak)
    assert (found.heard, found.verdict) == ("fall", "unsure")


def test_a_whisper_has_no_tune():
    found = tune((0,), TEXT + "{fall}", spoil=lambda f0_hz: f0_hz.fill(0))
    assert (found.heard, found.verdict) == (None, "unsure")
    assert "whisper" in english(found.advice)


def test_every_phrase_has_a_finding_whatever_was_heard():
    rng = random.Random(0)
    for _ in range(100):
        utterance, script = made_up(
            "Yes{rise}, it is, a cat sat{fall}.", [rng.uniform(-12, 12) for _ in range(20)]
        )
        for at in rng.sample(range(len(utterance.signal.f0_hz)), rng.choice((0, 30, 120))):
            utterance.signal.f0_hz[at] = 0
        again, words = rng.randrange(6), utterance.words
        if rng.random() < 0.5:  # one word is said again at the end
            words[again], words[5] = words[5], words[again]
        words[rng.randrange(6)] = None
        findings = judge_tunes(utterance, script, None)
        assert [found.word for found in findings] == [0, 2, 5]
        assert all(found.verdict == "unscored" for found in findings if not utterance.words[found.word])
