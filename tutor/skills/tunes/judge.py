"""A finding for each written phrase: the tune that was heard, and whether it is the one asked for.

Speakers choose their tunes freely, so only markup can make one wrong. The times are those of the tune itself,
from the main accent to the end of the phrase.
"""

from collections.abc import Sequence

from tutor.acoustics.frames import seconds
from tutor.advice import advise
from tutor.findings import Finding, Verdict
from tutor.hearing.detectors import HeardWord
from tutor.hearing.models import Models
from tutor.hearing.utterance import Utterance
from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.words import Token
from tutor.messages import Message
from tutor.skills.tunes.shape import Evidence, Shape, shape_of

_WEIGHT = 0.7


def _verdict(expected: str, shape: Shape) -> Verdict:
    if shape.tune == expected:
        return "correct" if shape.evidence >= Evidence.FAIR else "unsure"
    return "wrong" if shape.evidence == Evidence.CLEAR else "unsure"


def _advice(verdict: Verdict, expected: str, heard: str | None, word: str) -> tuple[Message, ...]:
    if verdict == "correct":
        return (advise(f"tunes.good-{expected}"),)
    if heard is None:
        return (advise("tunes.no-pitch"),)
    found = f"tunes.heard-{heard}" if verdict == "wrong" else "tunes.unclear"
    return advise(found), advise(f"tunes.make-{expected}", word)


def _in_order(said: list[tuple[HeardWord, bool]]) -> list[tuple[HeardWord, bool]]:
    """Without the words that were said again after those that follow them."""
    kept = said[-1:]
    for one in reversed(said[:-1]):
        if one[0].said.end <= kept[-1][0].said.start:
            kept.append(one)
    return kept[::-1]


def _judge_phrase(utterance: Utterance, script: Sequence[Token], phrase: range) -> Finding:
    last, span = phrase[-1], (phrase.start, phrase.stop)
    token, final = script[last], utterance.words[last]
    if final is None:
        missing = (utterance.not_heard(last, token),) if token.tune else ()
        return Finding("tunes", last, span, "unscored", token.tune, advice=missing, label=token.text)
    said = [(word, script[at].function_word) for at in phrase if (word := utterance.words[at])]
    said = _in_order(said)
    later = (word.said.start for word in utterance.words[phrase.stop : phrase.stop + 2] if word)
    stop = min((start for start in later if start >= final.said.end), default=len(utterance.signal.f0_hz))
    shape = shape_of(utterance.signal, [word for word, _ in said], [light for _, light in said], stop)
    verdict = _verdict(token.tune, shape) if token.tune else "unscored"
    return Finding(
        skill="tunes",
        word=last,
        span=span,
        verdict=verdict,
        expected=token.tune,
        heard=shape.tune,
        advice=_advice(verdict, token.tune, shape.tune, token.text) if token.tune else (),
        label=token.text,
        start_s=seconds(shape.start),
        end_s=seconds(final.said.end),
        weight=_WEIGHT,
    )


def judge_tunes(utterance: Utterance, script: Sequence[Token], models: Models) -> list[Finding]:
    return [_judge_phrase(utterance, script, phrase) for phrase in written_phrases(script)]
