import numpy as np

from tests.signals import evenly_said
from tutor.acoustics.features import measure
from tutor.hearing.detectors import HeardWord
from tutor.hearing.utterance import Utterance
from tutor.result import Analysis
from tutor.skills.focus.judge import judge_focus
from tutor.view import with_findings


def focus(text, scores, p_accents=None, f0_hz=(260, 180)):
    tokens, words = evenly_said(text)
    frames = words[-1].end
    _, syllables = measure(tokens, words, np.linspace(*f0_hz, frames), np.ones(frames))
    unused = np.zeros(1)
    heard = [
        HeardWord(word, [one for one in syllables if one.word == at], unused, unused, unused, p_accent, score)
        for at, (word, score, p_accent) in enumerate(
            zip(words, scores, p_accents or [0.9, 0.4, 0, 0.6], strict=True)
        )
    ]
    findings = judge_focus(Utterance(None, heard, [], unused), tokens, None)
    return with_findings(Analysis("ok", "", text), findings).focus


def test_right_wrong_and_unsure():
    assert focus("*Mary* bought the car", [4, -4, -4, -4]).verdict == "correct"
    assert focus("*Mary* bought the car", [0, -4, -4, 0.5]).verdict == "unsure"
    wrong = focus("*Mary* bought the car", [-4, -4, -4, 4])
    assert (wrong.verdict, wrong.expected, wrong.heard) == ("wrong", 0, 3)
    assert "on CAR. Make MARY longer and higher." in wrong.advice


def test_without_a_mark_any_choice_is_lawful():
    free = focus("Mary bought the car", [-4, -4, 4, -4])
    assert (free.verdict, free.expected, free.heard, free.advice) == ("unscored", None, 2, "")


def test_clear_patterns_get_a_remark():
    assert "Every word" in focus("Mary bought the car", [0, 0, 0, 1], [0.9] * 4).advice
    assert "No word" in focus("Mary bought the car", [0, 0, 0, 1], [0.1] * 4).advice


def test_a_monotone_is_not_praised():
    assert focus("Mary bought the *car*", [-4, -4, -4, 4], f0_hz=(200, 200)).verdict == "unsure"


def test_an_opening_no_does_not_take_the_sentences_accent():
    corrected = focus("No, I said *fifteen*", [4, -4, -4, 3])
    assert (corrected.verdict, corrected.heard) == ("correct", 3)
