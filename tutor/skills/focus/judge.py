"""The sentence's main accent: where it was heard, and whether that is where it was asked for."""

from collections.abc import Sequence

import numpy as np

from tutor.hearing.detectors import HeardWord
from tutor.hearing.encoder import softmax
from tutor.lexicon.words import Token
from tutor.messages import Message, english, say
from tutor.result import Focus, Verdict

_CORRECT_FROM = 0.5
_WRONG_BELOW = 0.05
_FLAT_RANGE_ST = 2.0
_FEWEST_WORDS_FOR_A_REMARK = 4


def _is_flat(words: Sequence[HeardWord]) -> bool:
    pitches_st = [(one.f_m1 + one.f_m2) / 2 for word in words for one in word.syllables]
    moves_st = [abs(one.f_m2 - one.f_m1) for word in words for one in word.syllables]
    return bool(max(np.ptp(pitches_st), max(moves_st)) < _FLAT_RANGE_ST)


def _remark(tokens: Sequence[Token], words: Sequence[HeardWord | None]) -> list[Message]:
    """With no marked focus any choice is lawful, so only clear patterns are mentioned."""
    said = [(token, word) for token, word in zip(tokens, words, strict=True) if word]
    if len(said) < _FEWEST_WORDS_FOR_A_REMARK:
        return []
    if _is_flat([word for _, word in said]) or all(word.p_accent < 0.3 for _, word in said):
        return [say("No word stood out. Choose the most important word and make it longer and higher.")]
    if all(word.p_accent >= 0.5 for _, word in said) and any(token.function_word for token, _ in said):
        return [say("Every word was strong. Say the small words quickly and lightly.")]
    return []


def _advice(verdict: Verdict, wanted: str, heard: str, early: bool, question: bool) -> list[Message]:
    if verdict == "correct":
        return [say("Good. The main accent was on {0}.", wanted)]
    if verdict == "unsure":
        return [say("The main accent was not clear. Try again, and make {0} stand out.", wanted)]
    advice = [say("The main accent was on {0}.", heard)]
    if question:
        return [*advice, say("Make {0} longer, and let your voice turn there.", wanted)]
    advice.append(say("Make {0} longer and higher.", wanted))
    return [
        *advice,
        say("Keep the words after it low and light.")
        if early
        else say("Say “{0}” more lightly.", heard.lower()),
    ]


def judge_focus(tokens: Sequence[Token], words: Sequence[HeardWord | None]) -> Focus:
    """At least one of `words` was heard."""
    scores = np.array([word.focus_score if word else -np.inf for word in words], np.float32)
    clauses = np.cumsum([0, *(bool(token.punctuation) for token in tokens[:-1])])
    # Each clause has a main accent of its own; a short one ("No, ...") is seldom the sentence's.
    heard = int((scores + 3 * np.log(np.minimum(np.bincount(clauses)[clauses], 3))).argmax())
    expected = next((index for index, token in enumerate(tokens) if token.focus), None)
    verdict: Verdict = "unscored"
    if expected is None:
        advice = _remark(tokens, words)
    elif words[expected] is None:
        advice = [say("“{0}” was not heard. Say it again, clearly.", tokens[expected].text)]
    else:
        shares = softmax(np.where(clauses == clauses[expected], scores, -np.inf))
        rival = heard if clauses[heard] == clauses[expected] else int(shares.argmax())
        share = shares[expected]
        verdict = "correct" if share >= _CORRECT_FROM else "wrong" if share < _WRONG_BELOW else "unsure"
        if _is_flat([word for word in words if word]):
            verdict = "unsure"
        names = tokens[expected].text.upper(), tokens[rival].text.upper()
        advice = _advice(verdict, *names, early=expected < rival, question=tokens[-1].punctuation == "?")
    return Focus(expected, heard, verdict, english(tuple(advice)), tuple(advice))
