"""A finding for each little word that is normally weak, one for each pause, and one for the pace."""

from collections.abc import Iterator, Sequence
from math import exp

from tutor.advice import advise
from tutor.findings import Finding, Verdict
from tutor.hearing.models import Models
from tutor.hearing.utterance import Utterance
from tutor.lexicon.weak_forms import weak_forms
from tutor.lexicon.words import Token
from tutor.skills.rhythm.pauses import pace, pauses
from tutor.skills.rhythm.strength import cues_of
from tutor.skills.rhythm.weights import Weights, weights_in

_WEIGHT = 0.35
_ADVICE = {"correct": "rhythm.weak", "unsure": "rhythm.unclear", "wrong": "rhythm.strong"}


def _weak_forms(utterance: Utterance, script: Sequence[Token], weights: Weights) -> Iterator[Finding]:
    for index, forms in weak_forms(script).items():
        cues = cues_of(utterance.words, index, forms, utterance.signal.loudness_sone)
        if cues is None:
            continue
        odds = weights.log_odds(forms.respelled, cues)
        verdict: Verdict = (
            "wrong" if odds >= weights.wrong_from else "unsure" if odds >= weights.unsure_from else "correct"
        )
        start_s, end_s = utterance.times_s(range(index, index + 1))
        yield Finding(
            skill="rhythm",
            topic="weak-form",
            word=index,
            span=(index, index + 1),
            verdict=verdict,
            expected="weak",
            heard="strong" if odds >= 0 else "weak",
            advice=(advise(_ADVICE[verdict], script[index].text, forms.respelled),),
            label=script[index].text,
            start_s=start_s,
            end_s=end_s,
            p_wrong=round(1 / (1 + exp(-odds)), 4),
            weight=_WEIGHT,
        )


def judge_rhythm(utterance: Utterance, script: Sequence[Token], models: Models) -> list[Finding]:
    return [
        *_weak_forms(utterance, script, weights_in(models)),
        *pauses(utterance, script),
        pace(utterance, script),
    ]
