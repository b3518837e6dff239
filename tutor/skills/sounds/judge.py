"""A finding for each phone and for each added sound, and the experts' marks for the whole recording."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from tutor.acoustics.frames import Floats, seconds
from tutor.acoustics.said import Alignment
from tutor.findings import Finding, Verdict
from tutor.hearing.alignment import STRIDE
from tutor.hearing.graph import PHONES, SILENCE
from tutor.hearing.models import Models
from tutor.hearing.utterance import Utterance
from tutor.lexicon.letters import phone_letters
from tutor.lexicon.words import Token
from tutor.skills.sounds.advice import Judged, sound_advice
from tutor.skills.sounds.contrasts import weight_of
from tutor.skills.sounds.listener import Opinion, Thresholds, listener_in
from tutor.skills.sounds.rows import stretches
from tutor.skills.sounds.slots import Slot, slots_of
from tutor.skills.sounds.variants import LEFT_OUT

SCORE_TOPICS = ("sounds-score", "fluency-score", "prosody-score", "overall-score")

_SAID = (LEFT_OUT, *PHONES[1:])
_NAMED_FROM = 0.5  # a sound is named only when it is likelier than all others together
_BESIDE_FRAMES = 15  # of 20 ms; one added sound fills less than half of them
_letters = lru_cache(maxsize=1024)(phone_letters)


def judge_sounds(utterance: Utterance, script: Sequence[Token], models: Models) -> list[Finding]:
    listener, signal = listener_in(models), utterance.signal
    said = [word.said if word else None for word in utterance.words]
    crowded = _beside_other_speech(said, signal.encoded.posteriors)
    findings: list[Finding] = []
    sentence_marks, lengths = [], []
    for slots in stretches(slots_of(script, said, signal.encoded.posteriors)):
        opinion = listener.opinion(signal, slots)
        sentence_marks.append(opinion.sentence)
        lengths.append(len(slots))
        for index, word in groupby(_judged(slots, opinion, listener.thresholds), lambda one: one.slot.word):
            own = [one for one in word if one.slot.expected or index not in crowded]
            findings += _word_findings(index, script[index], own)
    scores = (100 * np.average(sentence_marks, axis=0, weights=lengths)).tolist() if lengths else []
    return findings + [
        Finding("sounds", 0, (0, len(script)), "unscored", topic=topic, value=round(score, 1))
        for topic, score in zip(SCORE_TOPICS, scores, strict=False)
    ]


def _beside_other_speech(said: Alignment, posteriors: Floats) -> set[int]:
    """The words next to a false start, or to another word, whose sounds would seem added to them."""
    stray = posteriors[:, SILENCE] < 0.5
    spans = {at: (word.start // STRIDE, word.end // STRIDE) for at, word in enumerate(said) if word}
    for start, end in spans.values():
        stray[start:end] = False
    return {
        at
        for at, (start, end) in spans.items()
        for beside in (stray[max(0, start - _BESIDE_FRAMES) : start], stray[end : end + _BESIDE_FRAMES])
        if np.count_nonzero(beside) > _BESIDE_FRAMES / 2
    }


def _judged(slots: Sequence[Slot], opinion: Opinion, thresholds: Thresholds) -> Iterator[Judged]:
    """An added sound is kept only if it is surely there, and can be named."""
    columns = zip(slots, opinion.p_wrong.tolist(), opinion.marks.tolist(), opinion.said, strict=True)
    for slot, p_wrong, mark, said in columns:
        verdict: Verdict = "correct" if p_wrong < thresholds.unsure_from else "unsure"
        heard = None
        if p_wrong >= thresholds.wrong_from:
            verdict = "wrong"
            heard = _SAID[said.argmax()] if said.max() >= _NAMED_FROM else None
        if slot.expected or heard:
            yield Judged(slot, verdict, heard, p_wrong, mark)


def _word_findings(index: int, token: Token, word: Sequence[Judged]) -> Iterator[Finding]:
    spans, letters = _letters(token.text, word[0].slot.reading), (0, 0)
    scored = not token.guessed  # a guess at how to say it is no ground for a correction
    for at, one in enumerate(word):
        slot, fault = one.slot, scored and one.verdict != "correct"
        letters = spans[slot.expected.index] if slot.expected else (letters[1], letters[1])
        if scored or slot.expected:
            yield Finding(
                skill="sounds",
                word=index,
                span=(index, index + 1),
                verdict=one.verdict if scored else "unscored",
                expected=slot.phone,
                heard=one.heard if scored else None,
                advice=sound_advice(token, word, at) if fault else (),
                label=one.ipa,
                start_s=seconds(slot.start),
                end_s=seconds(slot.end),
                p_wrong=round(one.p_wrong, 4) if scored else None,
                value=round(one.mark, 3) if scored else None,
                weight=weight_of(slot.phone, one.heard, one.weak, token.function_word),
                letters=letters,
            )
