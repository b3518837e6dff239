"""Verdicts and advice for a made-up hearing of "coffee", so that each cue can be set by itself."""

import numpy as np
import pytest

from tests.signals import evenly_said, posteriors_of
from tutor.acoustics.features import measure
from tutor.acoustics.said import SaidPhone, said_word
from tutor.hearing.detectors import HeardWord
from tutor.hearing.fit import fit_measures
from tutor.hearing.models import shipped_models
from tutor.hearing.transcript import words_of
from tutor.hearing.utterance import Utterance
from tutor.result import Analysis
from tutor.skills.stress.judge import judge_word
from tutor.view import with_findings


def judged(text="coffee", p_second=0.999, f0_hz=(200, 200), sone=(10, 10), first_vowel="AA", added=False):
    tokens, words = evenly_said(text, frames=8)
    fit = fit_measures(words, posteriors_of(" ".join(phone.name for phone in words[0].phones)))[0][0]
    p_primary = [1 - p_second, p_second]
    if added:
        end = words[0].end
        words = [said_word(words[0].reading, [*words[0].phones, SaidPhone("AH", None, end, end + 8)])]
        p_primary.append(0)
    second = words[0].syllables[1].start
    curves = [np.where(np.arange(80) < second, *pair).astype(np.float32) for pair in (f0_hz, sone)]
    (phrase,), syllables = measure(tokens, words, *curves)
    stress = np.array([(1 - p, p, 0) for p in p_primary])
    vowels = posteriors_of(f"{first_vowel} IY AH", frames=1)[: len(p_primary)]
    heard = HeardWord(words[0], syllables, stress, np.array(p_primary), vowels, 0.9, 0.0)
    finding = judge_word(0, tokens[0], heard, phrase, fit, shipped_models().calibration)
    said = words_of(Utterance(None, [heard], [phrase], fit[None]), tokens)
    return with_findings(Analysis("ok", "", text, words=said), [finding]).words[0]


@pytest.mark.parametrize(
    ("f0_hz", "sone", "change"),
    [
        ((200, 260), (20, 10), "longer and higher"),
        ((260, 200), (10, 20), "longer and louder"),
        ((200, 260), (10, 20), "longer, higher and louder"),
    ],
)
def test_advice_names_only_the_cues_that_were_missing(f0_hz, sone, change):
    word = judged(f0_hz=f0_hz, sone=sone)
    assert (word.verdict, word.heard) == ("wrong", "01")
    assert word.advice.startswith(f"You stressed FEE. Make COF {change}.")


def test_a_question_is_not_told_to_raise_the_stressed_syllable():
    assert "Make COF longer and louder." in judged("coffee?", f0_hz=(200, 260)).advice


def test_a_reduced_vowel_is_named():
    assert "Give COF its full, clear vowel." in judged(f0_hz=(200, 260), first_vowel="AH").advice


def test_flat_speech_is_not_praised():
    word = judged(p_second=0.001)
    assert word.verdict == "unsure"
    assert "flat" in word.advice
    assert judged(p_second=0.001, f0_hz=(240, 200)).verdict == "correct"


def test_a_close_call_asks_for_another_try():
    word = judged(p_second=0.505, f0_hz=(240, 200))
    assert word.verdict == "unsure"
    assert "Try again" in word.advice


def test_an_added_syllable_is_reported_and_the_stress_still_judged():
    word = judged("market", p_second=0.001, f0_hz=(240, 200), added=True)
    assert (word.verdict, word.expected, word.heard) == ("correct", "10", "100")
    assert [syllable.expected_index for syllable in word.syllables] == [0, 1, None]
    assert "You added a syllable at the end." in word.advice
