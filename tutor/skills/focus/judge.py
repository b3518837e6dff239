"""A finding for each phrase: where its main accent was heard, and whether it was asked for there.

`expected` and `heard` have a digit for each word of the phrase: 1 the main accent, 2 another accent, 0 none.
`value` is the accent's strength, by which phrases can be compared.
"""

from collections.abc import Sequence
from math import log

import numpy as np

from tutor.advice import advise
from tutor.findings import Finding, Verdict
from tutor.hearing.detectors import HeardWord
from tutor.hearing.encoder import softmax
from tutor.hearing.models import Models
from tutor.hearing.utterance import Utterance
from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.words import Token
from tutor.messages import Message

# Shares of the phrase's probability, set by judgement: more than all its rivals together, and a long shot.
_CORRECT_FROM = 0.5
_WRONG_BELOW = 0.05
_FLAT_RANGE_ST = 2.0  # about the smallest pitch movement that listeners hear as an accent
_FEWEST_WORDS_FOR_A_REMARK = 4
_SURELY_UNACCENTED = 0.3
# A short phrase ("No, ...") seldom has the sentence's main accent: its odds go with the cube of its length.
_FULL_PHRASE_WORDS = 3
_LENGTH_POWER = 3
_WEIGHT = 0.8


def _is_flat(words: Sequence[HeardWord]) -> bool:
    pitches_st = [(one.f_m1 + one.f_m2) / 2 for word in words for one in word.syllables]
    moves_st = [abs(one.f_m2 - one.f_m1) for word in words for one in word.syllables]
    return bool(max(np.ptp(pitches_st), max(moves_st)) < _FLAT_RANGE_ST)


def _remark(tokens: Sequence[Token], words: Sequence[HeardWord | None]) -> list[Message]:
    """With no marked focus any choice is lawful, so only clear patterns are mentioned."""
    said = [(token, word) for token, word in zip(tokens, words, strict=True) if word]
    if len(said) < _FEWEST_WORDS_FOR_A_REMARK:
        return []
    if _is_flat([word for _, word in said]) or all(word.p_accent < _SURELY_UNACCENTED for _, word in said):
        return [advise("focus.none-strong")]
    if all(word.accented for _, word in said) and any(token.function_word for token, _ in said):
        return [advise("focus.all-strong")]
    return []


def _advice(verdict: Verdict, tokens: Sequence[Token], expected: int, heard: int) -> list[Message]:
    wanted, rival = tokens[expected].text.upper(), tokens[heard].text
    if verdict == "correct":
        return [advise("focus.good", wanted)]
    if verdict == "unsure":
        return [advise("focus.unclear", wanted)]
    found = advise("focus.heard", rival.upper())
    if tokens[-1].punctuation == "?":
        return [found, advise("focus.turn", wanted)]
    rest = advise("focus.low-after") if expected < heard else advise("focus.lighter", rival.lower())
    return [found, advise("focus.longer-higher", wanted), rest]


def _judge_phrase(utterance: Utterance, script: Sequence[Token], phrase: range) -> Finding:
    tokens, words = script[phrase.start : phrase.stop], utterance.words[phrase.start : phrase.stop]
    scores = np.array([word.focus_score if word else -np.inf for word in words], np.float32)
    heard = int(scores.argmax())
    expected = next((index for index, token in enumerate(tokens) if token.focus), None)
    verdict: Verdict = "unscored"
    p_wrong = None
    if expected is None:
        advice = _remark(tokens, words)
    elif words[expected] is None:
        advice = [utterance.not_heard(phrase[expected], tokens[expected])]
    else:
        share = float(softmax(scores)[expected])
        p_wrong = round(1 - share, 4)
        verdict = "correct" if share >= _CORRECT_FROM else "wrong" if share < _WRONG_BELOW else "unsure"
        if _is_flat([word for word in words if word]):
            verdict = "unsure"
        advice = _advice(verdict, tokens, expected, heard)
    digits = ["2" if word and word.accented else "0" for word in words]
    digits[heard] = "1"
    own = heard if expected is None else expected
    strength = float(scores[heard]) + _LENGTH_POWER * log(min(len(phrase), _FULL_PHRASE_WORDS))
    start_s, end_s = utterance.times_s(phrase)
    return Finding(
        skill="focus",
        word=phrase[own],
        span=(phrase.start, phrase.stop),
        verdict=verdict,
        expected="" if expected is None else "".join(str(int(at == expected)) for at in range(len(phrase))),
        heard="".join(digits) if any(words) else None,
        advice=tuple(advice),
        label=tokens[own].text,
        start_s=start_s,
        end_s=end_s,
        p_wrong=p_wrong,
        value=round(strength, 4) if any(words) else None,
        weight=_WEIGHT,
    )


def judge_focus(utterance: Utterance, script: Sequence[Token], models: Models) -> list[Finding]:
    return [_judge_phrase(utterance, script, phrase) for phrase in written_phrases(script)]
