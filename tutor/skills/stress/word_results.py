"""One word's entry in the result: what was heard, the verdict and the advice."""

from dataclasses import replace

from tutor.acoustics.features import Measured
from tutor.acoustics.frames import STEP_S, Floats
from tutor.hearing.calibration import Calibration
from tutor.hearing.detectors import HeardWord
from tutor.lexicon.phones import ipa
from tutor.lexicon.words import Token
from tutor.messages import english, say
from tutor.result import Phrase, Syllable, Verdict, Word
from tutor.skills.stress.advice import stress_advice, syllable_count_advice
from tutor.skills.stress.cues import cues_of, is_flat
from tutor.skills.stress.verdicts import Comparison, compare, may_be_a_shift, stress_evidence, verdict_for


def _seconds(frame: float) -> float:
    return round(frame * STEP_S, 3)


def _syllable(
    one: Measured, place: int | None, comparison: Comparison, word: HeardWord, p_primary: float
) -> Syllable:
    said = one.said
    weak = said.index is None or word.said.reading.syllables[said.index].weak
    sounds = ipa((phone.name for phone in said.phones), weak)
    return Syllable(
        text="ə" if place is None else comparison.expected.syllables[place].text,
        ipa=sounds,
        expected_index=place,
        start_s=_seconds(said.start),
        end_s=_seconds(said.end),
        vowel_start_s=_seconds(said.vowel.start),
        vowel_end_s=_seconds(said.vowel.end),
        nucleus_start_s=_seconds(one.nucleus_start),
        nucleus_end_s=_seconds(one.nucleus_end),
        p_primary=round(p_primary, 4),
        v_dur=round(one.v_dur, 3),
        v_loud=round(one.v_loud, 3),
        f_m1=round(one.f_m1, 3),
        f_m2=round(one.f_m2, 3),
        f_m1_s=_seconds(one.f_m1_frame + 0.5),
        f_m2_s=_seconds(one.f_m2_frame + 0.5),
    )


def unheard_word(token: Token, start_s: float, end_s: float) -> Word:
    taught = token.accepted[0]
    advice = (say("“{0}” was not heard. Say it again, clearly.", token.text),)
    return Word(
        text=token.text,
        start_s=start_s,
        end_s=end_s,
        expected=taught.pattern,
        expected_syllables=tuple(syllable.text for syllable in taught.syllables),
        heard="",
        verdict="unscored",
        p_wrong=None,
        accented=False,
        prominence=0.0,
        advice=english(advice),
        syllables=(),
        advice_parts=advice,
    )


def judged_word(token: Token, word: HeardWord, phrase: Phrase, fit: Floats, calibration: Calibration) -> Word:
    comparison = compare(token, word)
    verdict: Verdict = "unscored"
    p_wrong, advice = None, []
    if comparison.scored:
        cues, flat = cues_of(word, phrase), is_flat(word, phrase)
        evidence = stress_evidence(word, comparison, cues, fit)
        p_wrong = round(float(calibration.wrong_stress.probability(evidence)), 4)
        doubtful = flat or may_be_a_shift(token, word, comparison, phrase)
        verdict = verdict_for(p_wrong, comparison.right[word.primary], doubtful, calibration)
        rising = token.punctuation == "?" or word.syllables[-1].f_m2 > word.syllables[-1].f_m1 + 3
        advice = stress_advice(verdict, word, comparison, cues, flat, rising)
    if not token.guessed:
        advice += syllable_count_advice(comparison)
    return replace(
        unheard_word(token, _seconds(word.said.start), _seconds(word.said.end)),
        expected=comparison.expected.pattern,
        expected_syllables=tuple(syllable.text for syllable in comparison.expected.syllables),
        heard=word.pattern,
        verdict=verdict,
        p_wrong=p_wrong,
        accented=word.p_accent >= 0.5,
        prominence=round(word.p_accent, 4),
        advice=english(tuple(advice)),
        syllables=tuple(
            _syllable(one, place, comparison, word, float(p_primary))
            for one, place, p_primary in zip(word.syllables, comparison.places, word.p_primary, strict=True)
        ),
        advice_parts=tuple(advice),
    )
