"""The figures for word stress. A word that was refused or not heard stays in every denominator."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tutor.lexicon.matching import accepted_places
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token
from tutor.result import Word
from tutor.training.data.labels import WRONG_VOTES, wrong_votes
from tutor.training.evaluation.figures import Estimate, auc, figure
from tutor.training.evaluation.outcomes import Outcome


@dataclass(frozen=True)
class _Case:
    speaker: str
    wrong: bool
    verdict: str
    p_wrong: float
    length_lead: float  # ln of the longest wrong vowel over the longest right one


def _length_lead(token: Token, word: Word) -> float:
    reading = next(
        (one for one in token.accepted if len(one.syllables) == len(word.expected)), token.accepted[0]
    )
    places = accepted_places(token, reading)
    longest_s = {True: 0.01, False: 0.01}
    for syllable in word.syllables:
        right = syllable.expected_index in places
        longest_s[right] = max(longest_s[right], round(syllable.vowel_end_s - syllable.vowel_start_s, 2))
    return float(np.log(longest_s[False] / longest_s[True]))


def _case(speaker: str, wrong: bool, token: Token, word: Word | None) -> _Case:
    if word is None:
        return _Case(speaker, wrong, "unscored", 0.0, 0.0)
    return _Case(speaker, wrong, word.verdict, word.p_wrong or 0.0, _length_lead(token, word))


def _labelled(outcome: Outcome) -> Iterator[_Case]:
    if outcome.own.status == "bad_text" or outcome.utterance.cells.get("sense"):
        return
    tokens = parse(outcome.utterance.text)
    words = outcome.own.words or [None] * len(tokens)
    for token, word, votes in zip(tokens, words, wrong_votes(outcome.utterance, tokens), strict=True):
        if votes is not None and not 0 < votes < WRONG_VOTES:
            yield _case(outcome.utterance.speaker, votes > 0, token, word)


def _verdict_figures(group: str, cases: Sequence[_Case]) -> list[Estimate]:
    def called(name: str, among: Sequence[_Case], verdict: str) -> list[Estimate]:
        baselines: dict[str, Sequence[tuple[float, ...]]] = {
            "never listens": [(verdict == "correct",) for _ in among],
            "longest vowel": [(verdict == ("wrong" if one.length_lead > 0 else "correct"),) for one in among],
        }
        return figure(
            group, name, ((one.speaker, one.verdict == verdict) for one in among), baselines=baselines
        )

    errors, right = [one for one in cases if one.wrong], [one for one in cases if not one.wrong]
    ranked: dict[str, Sequence[tuple[float, ...]]] = {
        "never listens": [(0.0, one.wrong) for one in cases],
        "longest vowel": [(one.length_lead, one.wrong) for one in cases],
    }
    corrections = [(one.speaker, one.wrong) for one in cases if errors and one.verdict == "wrong"]
    by_length: Sequence[tuple[float, ...]] = [(one.wrong,) for one in cases if one.length_lead > 0]
    return [
        *figure(
            group, "AUC of p_wrong", ((one.speaker, one.p_wrong, one.wrong) for one in cases), auc, ranked
        ),
        *called("errors called wrong (recall)", errors, "wrong"),
        *figure(
            group,
            "corrections that are true (precision)",
            corrections,
            baselines={"longest vowel": by_length},
        ),
        *called("errors called correct", errors, "correct"),
        *called("right words called wrong (false alarms)", right, "wrong"),
        *called("right words called correct", right, "correct"),
        *called("words unsure", cases, "unsure"),
    ]


def stress_figures(group: str, outcomes: Sequence[Outcome]) -> list[Estimate]:
    return _verdict_figures(group, [case for outcome in outcomes for case in _labelled(outcome)])


def calibration_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    """How often words really were wrong, beside how often `p_wrong` said they would be."""
    cases = [case for outcome in outcomes for case in _labelled(outcome) if case.verdict != "unscored"]
    figures = []
    for low, high in (
        ((0, 0.05), (0.05, 0.2), (0.2, 0.5), (0.5, 1)) if any(one.wrong for one in cases) else ()
    ):
        among = [one for one in cases if low < one.p_wrong <= high or one.p_wrong == low == 0]
        figures += figure(
            "calibration",
            f"errors among words with p_wrong {low} to {high}",
            ((one.speaker, one.wrong) for one in among),
            baselines={"mean p_wrong": [(one.p_wrong,) for one in among]},
        )
    return figures


def pair_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    """Recordings of words such as "record", each tried against the reading said and the other one."""
    cases = [
        _case(outcome.utterance.speaker, not matches, parse(result.text)[0], next(iter(result.words), None))
        for outcome in outcomes
        for matches, result in outcome.against_readings
    ]
    return _verdict_figures("noun/verb pairs", cases)
