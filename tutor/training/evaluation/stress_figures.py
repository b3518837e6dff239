"""The figures for word stress. A word that was refused or not heard stays in every denominator."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tutor.lexicon.matching import accepted_places
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token
from tutor.result import Word
from tutor.training.data.labels import WRONG_VOTES, garbled_words, wrong_votes
from tutor.training.evaluation.figures import Estimate, auc, figure
from tutor.training.evaluation.outcomes import Outcome


@dataclass(frozen=True)
class _Case:
    speaker: str
    wrong: bool
    verdict: str
    p_wrong: float
    length_lead: float  # ln of the longest wrong vowel over the longest right one
    votes: int | None = None  # of five listeners; None where the label is not theirs
    garbled: bool = False

    @property
    def disputed(self) -> bool:
        return 0 < (self.votes or 0) < WRONG_VOTES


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


def _labelled(outcomes: Sequence[Outcome]) -> Iterator[_Case]:
    for outcome in outcomes:
        utterance = outcome.utterance
        if outcome.own.status == "bad_text" or utterance.cells.get("sense"):
            continue
        tokens, voted = parse(utterance.text), "wrong_stress_votes" in utterance.cells
        words = outcome.own.words or [None] * len(tokens)
        labels = wrong_votes(utterance, tokens), garbled_words(utterance, len(tokens))
        for token, word, votes, garbled in zip(tokens, words, *labels, strict=True):
            if votes is not None:
                case = _case(utterance.speaker, votes >= WRONG_VOTES, token, word)
                yield replace(case, votes=votes if voted else None, garbled=garbled)


def _one_expert(cases: Sequence[_Case], among_errors: bool) -> list[bool]:
    """Whether each of the five listeners calls a word wrong, where the other four agree on what it is."""
    calls = []
    for votes in (one.votes for one in cases if one.votes is not None):
        for own in [True] * votes + [False] * (5 - votes):
            if votes - own >= WRONG_VOTES if among_errors else votes - own == 0:
                calls.append(own)
    return calls


def _verdict_figures(group: str, labelled: Sequence[_Case]) -> list[Estimate]:
    cases = [one for one in labelled if not one.disputed]

    def called(name: str, among: Sequence[_Case], verdict: str) -> list[Estimate]:
        baselines: dict[str, Sequence[tuple[float, ...]]] = {
            "never listens": [(verdict == "correct",) for _ in among],
            "longest vowel": [(verdict == ("wrong" if one.length_lead > 0 else "correct"),) for one in among],
        }
        if verdict != "unsure":
            calls = _one_expert(labelled, among_errors=among is errors)
            baselines["one expert"] = [(wrong == (verdict == "wrong"),) for wrong in calls]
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
    """A garbled word is a matter for the sounds, so where words are rated, the two kinds stand apart."""
    cases = list(_labelled(outcomes))
    if not any("word_accuracy" in outcome.utterance.cells for outcome in outcomes):
        return _verdict_figures(group, cases)
    return [
        *_verdict_figures(f"{group}, intelligible", [one for one in cases if not one.garbled]),
        *_verdict_figures(f"{group}, garbled", [one for one in cases if one.garbled]),
    ]


def room_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    """With other speakers of the corpus talking in the background, beside the same recordings in quiet."""
    tried = [outcome for outcome in outcomes if outcome.among_voices]
    figures = []
    for room in tried[0].among_voices if tried else ():
        mixed = [replace(outcome, own=outcome.among_voices[room]) for outcome in tried]
        noisy, quiet = ([one for one in _labelled(own) if not one.disputed] for own in (mixed, tried))
        for name, wrong, verdict in (
            ("right words called wrong (false alarms)", False, "wrong"),
            ("right words called correct", False, "correct"),
            ("errors called wrong (recall)", True, "wrong"),
            ("errors called correct", True, "correct"),
        ):
            cases, before = (
                [
                    (one.speaker, one.verdict == verdict)
                    for one in own
                    if one.wrong == wrong and not one.garbled
                ]
                for own in (noisy, quiet)
            )
            figures += figure(room, name, cases, baselines={"in quiet": [case[1:] for case in before]})
        for status in ("wrong_text", "bad_audio"):
            refused = [(one.utterance.speaker, one.own.status == status) for one in mixed]
            figures += figure(room, f"recordings {status}", refused)
    return figures


def said_twice_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    once = [outcome for outcome in outcomes if outcome.said_twice]
    twice = [replace(outcome, own=outcome.said_twice or outcome.own) for outcome in once]
    cases, before = (
        [(one.speaker, one.verdict == "correct") for one in _labelled(own) if not (one.wrong or one.disputed)]
        for own in (twice, once)
    )
    baselines: dict[str, Sequence[tuple[float, ...]]] = {"said once": [case[1:] for case in before]}
    return figure("said twice", "right words called correct", cases, baselines=baselines)


def calibration_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    """How often words really were wrong, beside how often `p_wrong` said they would be."""
    cases = [
        one for one in _labelled(outcomes) if not (one.verdict == "unscored" or one.disputed or one.garbled)
    ]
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
