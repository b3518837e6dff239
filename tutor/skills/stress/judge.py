"""A finding for each word. `expected` and `heard` have a digit for each syllable: 1 primary, 2 secondary."""

from collections.abc import Sequence

from tutor.acoustics.frames import Floats, seconds
from tutor.advice import advise
from tutor.findings import Finding, Verdict
from tutor.hearing.calibration import Calibration
from tutor.hearing.comparison import compare
from tutor.hearing.detectors import HeardWord
from tutor.hearing.fit import DIN, LOUD_ROOM, NOISE
from tutor.hearing.models import Models
from tutor.hearing.utterance import Utterance
from tutor.lexicon.words import Token
from tutor.result import Phrase
from tutor.skills.stress.advice import stress_advice, syllable_count_advice
from tutor.skills.stress.cues import cues_of, is_flat
from tutor.skills.stress.verdicts import is_doubtful, may_be_a_rise, stress_evidence, verdict_for

_RISING_ST = 3  # within the last syllable: more than declination or a microprosodic bump gives
_SURE_DESPITE_A_RISE = 0.8  # of `p_wrong`; natives' questions stay below it


def judge_stress(utterance: Utterance, script: Sequence[Token], models: Models) -> list[Finding]:
    return [
        judge_word(index, token, word, utterance.phrases[word.syllables[0].phrase], fit, models.calibration)
        if word
        else _unheard(utterance, index, token)
        for index, (token, word, fit) in enumerate(
            zip(script, utterance.words, utterance.word_fit, strict=True)
        )
    ]


def _unheard(utterance: Utterance, index: int, token: Token) -> Finding:
    advice = (utterance.not_heard(index, token),)
    expected = token.accepted[0].pattern
    return Finding("stress", index, (index, index + 1), "unscored", expected, None, advice, label=token.text)


def judge_word(
    index: int, token: Token, word: HeardWord, phrase: Phrase, fit: Floats, calibration: Calibration
) -> Finding:
    comparison = compare(token, word)
    verdict: Verdict = "unscored"
    p_wrong, advice = None, []
    if comparison.scored:
        cues = cues_of(word, phrase)
        evidence = stress_evidence(word, comparison, cues, fit)
        p_wrong = round(float(calibration.wrong_stress.probability(evidence)), 4)
        doubtful = is_doubtful(token, word, comparison, phrase)
        verdict = verdict_for(p_wrong, comparison.right[word.primary], doubtful, calibration)
        masked = p_wrong < _SURE_DESPITE_A_RISE and may_be_a_rise(word, comparison, phrase)
        if verdict == "wrong" and (masked or fit[NOISE] >= DIN):
            verdict = "unsure"
        rising = (
            masked
            or token.punctuation == "?"
            or word.syllables[-1].f_m2 > word.syllables[-1].f_m1 + _RISING_ST
        )
        advice = stress_advice(verdict, word, comparison, cues, doubtful and is_flat(word, phrase), rising)
        if verdict == "unsure" and masked:
            advice[0] = advise("stress.under-a-rise", token.text)
    in_noise = fit[NOISE] >= LOUD_ROOM
    if verdict == "unsure" and in_noise:
        advice = [advise("recording.room-hid-stress", token.text)]
    if not token.guessed and not in_noise:  # a neighbour's syllable is easily taken for an added one
        advice += syllable_count_advice(comparison)
    return Finding(
        skill="stress",
        word=index,
        span=(index, index + 1),
        verdict=verdict,
        expected=comparison.expected.pattern,
        heard=word.pattern,
        advice=tuple(advice),
        label=token.text,
        start_s=seconds(word.said.start),
        end_s=seconds(word.said.end),
        p_wrong=p_wrong,
    )
