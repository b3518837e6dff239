"""Verdicts and advice for a made-up hearing of "coffee", so that each cue can be set by itself."""

import re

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
        ((200, 260), (20, 10), "make your voice higher on the strong part"),
        ((260, 200), (10, 20), "make the strong part louder"),
        ((200, 260), (10, 12), "make your voice higher on the strong part"),
        ((220, 200), (10.6, 10), "make the strong part longer"),
    ],
)
def test_advice_names_the_one_cue_that_falls_furthest_short(f0_hz, sone, change):
    word = judged(f0_hz=f0_hz, sone=sone)
    assert (word.verdict, word.heard) == ("wrong", "01")
    assert word.advice == f"You said cofFEE. Say COFfee: {change}."


def test_a_question_is_not_told_to_raise_the_stressed_syllable():
    assert "higher" not in judged("coffee?", f0_hz=(200, 260)).advice


def test_a_reduced_vowel_is_named():
    assert "full, clear vowel" in judged(f0_hz=(200, 260), first_vowel="AH").advice


@pytest.mark.parametrize("text", ["mother", "busy"])
@pytest.mark.parametrize("p_second", [0.001, 0.495, 0.505, 0.999])
def test_no_piece_of_a_word_is_spelt_by_itself(text, p_second):
    advice = judged(text, p_second, f0_hz=(240, 200)).advice
    assert {word.lower() for word in re.findall(r"\w*[A-Z]{2}\w*", advice)} == {text}


def test_flat_speech_is_not_praised():
    word = judged(p_second=0.001)
    assert word.verdict == "unsure"
    assert "flat" in word.advice
    assert judged(p_second=0.001, f0_hz=(240, 200)).verdict == "correct"


@pytest.mark.parametrize(
    ("p_second", "f0_hz", "sone", "why"),
    [
        (0.505, (240, 200), (10, 10), "It may have been cofFEE"),
        (0.495, (220, 200), (10, 10), "seemed right, but syllable 2 was nearly as strong"),
        (0.495, (260, 200), (14, 10), "seemed right, but the word was hard to hear"),
    ],
)
def test_not_sure_says_why(p_second, f0_hz, sone, why):
    word = judged(p_second=p_second, f0_hz=f0_hz, sone=sone)
    assert word.verdict == "unsure"
    assert why in word.advice


def test_an_added_syllable_is_reported_and_the_stress_still_judged():
    word = judged("market", p_second=0.001, f0_hz=(240, 200), added=True)
    assert (word.verdict, word.expected, word.heard) == ("correct", "10", "100")
    assert [syllable.expected_index for syllable in word.syllables] == [0, 1, None]
    assert "You added a syllable at the end." in word.advice
