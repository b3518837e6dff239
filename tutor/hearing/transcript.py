"""An utterance as the words and curves of a result, before any skill has judged it."""

from collections.abc import Sequence

from tutor.acoustics.features import Measured
from tutor.acoustics.frames import STEP_S, seconds
from tutor.hearing.comparison import Comparison, compare
from tutor.hearing.detectors import HeardWord
from tutor.hearing.utterance import Utterance
from tutor.lexicon.phones import ipa
from tutor.lexicon.words import Token
from tutor.result import Contours, Syllable, Word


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
        start_s=seconds(said.start),
        end_s=seconds(said.end),
        vowel_start_s=seconds(said.vowel.start),
        vowel_end_s=seconds(said.vowel.end),
        nucleus_start_s=seconds(one.nucleus_start),
        nucleus_end_s=seconds(one.nucleus_end),
        p_primary=round(p_primary, 4),
        v_dur=round(one.v_dur, 3),
        v_loud=round(one.v_loud, 3),
        f_m1=round(one.f_m1, 3),
        f_m2=round(one.f_m2, 3),
        f_m1_s=seconds(one.f_m1_frame + 0.5),
        f_m2_s=seconds(one.f_m2_frame + 0.5),
    )


def _unheard_word(token: Token, at_s: float) -> Word:
    taught = token.accepted[0]
    return Word(token.text, at_s, at_s, taught.pattern, tuple(one.text for one in taught.syllables), heard="")


def _heard_word(token: Token, word: HeardWord) -> Word:
    comparison = compare(token, word)
    return Word(
        text=token.text,
        start_s=seconds(word.said.start),
        end_s=seconds(word.said.end),
        expected=comparison.expected.pattern,
        expected_syllables=tuple(syllable.text for syllable in comparison.expected.syllables),
        heard=word.pattern,
        accented=word.accented,
        prominence=round(word.p_accent, 4),
        syllables=tuple(
            _syllable(one, place, comparison, word, float(p_primary))
            for one, place, p_primary in zip(word.syllables, comparison.places, word.p_primary, strict=True)
        ),
    )


def words_of(utterance: Utterance, script: Sequence[Token]) -> tuple[Word, ...]:
    words: list[Word] = []
    for token, word in zip(script, utterance.words, strict=True):
        words.append(
            _heard_word(token, word) if word else _unheard_word(token, words[-1].end_s if words else 0.0)
        )
    return tuple(words)


def contours_of(utterance: Utterance) -> Contours:
    signal = utterance.signal
    f0_hz, loudness_sone = (
        tuple(curve.astype(float).round(2).tolist()) for curve in (signal.f0_hz, signal.loudness_sone)
    )
    return Contours(STEP_S, f0_hz, loudness_sone, tuple(utterance.phrases))
