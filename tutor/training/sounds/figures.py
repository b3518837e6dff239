"""The sounds skill's figures, each beside the encoder's plain posteriors and, for learners, one expert.

The baseline is each phone's mean log posterior, cut where it raises as many false alarms as the product does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import cache

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.result import Analysis, Sound
from tutor.skills.sounds.pairing import pair_phones
from tutor.training.data.corpora import ADULT_AGE
from tutor.training.evaluation.figures import Estimate, Values, figure
from tutor.training.evaluation.outcomes import Outcome
from tutor.training.sounds.attempts import NOT_FOUND, is_native
from tutor.training.sounds.examples import RIGHT_MARK, WRONG_MARK
from tutor.training.sounds.experts import Marks, read_marks

_GARBLED_BELOW = 5  # the experts' median mark for the word, out of 10
_PLAIN, _EXPERT = "plain posteriors", "one expert"
_marks_in = cache(read_marks)


@dataclass(frozen=True, eq=False)
class _Phone:
    """One that the experts marked. One of a word that was refused or not heard scores 0, and is flagged."""

    speaker: str
    experts: Floats
    score: float
    flagged: bool
    goodness: float


def correlation(rows: Values) -> float:
    return float(np.corrcoef(rows, rowvar=False).flat[1]) if rows.std(axis=0).all() else float("nan")


def _marks(one: Outcome) -> Marks | None:
    audio = one.utterance.audio.resolve()
    marks = next((own[audio] for folder in audio.parents[:3] if audio in (own := _marks_in(folder))), None)
    return marks if marks and len(one.own.words) in (0, len(marks.words)) else None


def _asked(analysis: Analysis, word: int) -> list[Sound]:
    return [sound for sound in analysis.words[word].sounds if sound.phone] if analysis.words else []


def _partners(ours: tuple[str, ...], theirs: Sequence[str]) -> dict[int | None, int | None]:
    return dict(pair_phones(ours, tuple(theirs))[1])


def _phones(one: Outcome, analysis: Analysis, marks: Marks) -> Iterator[_Phone]:
    for at, word in enumerate(marks.words):
        sounds, plain = _asked(analysis, at), one.sounds.plain[at] if one.sounds.plain else None
        judged = _partners(word.phones, [sound.phone for sound in sounds])
        aligned = _partners(word.phones, plain.phones if plain else ())
        for place, experts in enumerate(word.marks):
            ours, theirs = judged[place], aligned[place]
            goodness = plain.goodness[theirs] if plain and theirs is not None else NOT_FOUND
            if not sounds:
                yield _Phone(one.utterance.speaker, experts, 0.0, True, goodness)
            elif ours is not None and (score := sounds[ours].score) is not None:
                yield _Phone(one.utterance.speaker, experts, score, sounds[ours].verdict == "wrong", goodness)


def _each_against_the_rest(marks: Sequence[Floats]) -> list[tuple[float, ...]]:
    """(one expert's mark, the mean of the others')."""
    return [(mark, (sum(own) - mark) / (len(own) - 1)) for own in map(list, marks) for mark in own if own[1:]]


def _phone_figures(group: str, phones: Sequence[_Phone]) -> list[Estimate]:
    means = [round(float(one.experts.mean()), 4) for one in phones]
    experts = _each_against_the_rest([one.experts for one in phones])
    cases = [(one.speaker, one.score, mean) for one, mean in zip(phones, means, strict=True)]
    plain = [(one.goodness, mean) for one, mean in zip(phones, means, strict=True)]
    figures = figure(
        group, "r, phones against the experts", cases, correlation, {_PLAIN: plain, _EXPERT: experts}
    )
    right = [one for one, mean in zip(phones, means, strict=True) if mean >= RIGHT_MARK]
    cut = (
        np.quantile([one.goodness for one in right], np.mean([one.flagged for one in right])) if right else 0
    )
    for name, low, high in (("wrong phones caught", 0, WRONG_MARK), ("right phones flagged", RIGHT_MARK, 1)):
        own = [one for one, mean in zip(phones, means, strict=True) if low <= mean <= high]
        baselines: dict[str, Sequence[tuple[float, ...]]] = {
            _PLAIN: [(one.goodness <= cut,) for one in own],
            _EXPERT: [(mark == 0,) for mark, rest in experts if low <= rest <= high],
        }
        figures += figure(group, name, [(one.speaker, one.flagged) for one in own], baselines=baselines)
    return figures


def _learner_figures(group: str, marked: Sequence[tuple[Outcome, Marks]]) -> list[Estimate]:
    figures = _phone_figures(
        group, [phone for one, marks in marked for phone in _phones(one, one.own, marks)]
    )
    garbled = [
        (one.utterance.speaker, bool(one.own.words) and one.own.words[at].sounds_verdict == "correct")
        for one, marks in marked
        for at, word in enumerate(marks.words)
        if word.accuracy < _GARBLED_BELOW
    ]
    figures += figure(group, "garbled words passed", garbled)
    scored = [(one, astuple(one.own.scores), marks) for one, marks in marked if one.own.scores]
    goodness = [np.mean([own for word in one.sounds.plain for own in word.goodness]) for one, _, _ in scored]
    for at, name in enumerate(("sounds", "fluency", "prosody", "overall")):
        cases = [(one.utterance.speaker, scores[at], marks.sentence[at]) for one, scores, marks in scored]
        baselines: dict[str, Sequence[tuple[float, ...]]] = {
            _PLAIN: [(float(own), case[2]) for own, case in zip(goodness, cases, strict=True)],
            _EXPERT: _each_against_the_rest([marks.sentences[at] for _, _, marks in scored]),
        }
        figures += figure(group, f"r, {name} score against the experts", cases, correlation, baselines)
    return figures


def _native_words(one: Outcome, analysis: Analysis) -> list[tuple[str, str]]:
    return [(one.utterance.speaker, word.sounds_verdict) for word in analysis.words]


def _native_figures(natives: Sequence[Outcome]) -> list[Estimate]:
    words = [word for one in natives for word in _native_words(one, one.own)]
    return [
        estimate
        for name, wanted in (
            ("words corrected for a sound", "wrong"),
            ("words with correct sounds", "correct"),
        )
        for estimate in figure("natives", name, [(speaker, verdict == wanted) for speaker, verdict in words])
    ]


def _trial_figures(outcomes: Sequence[Outcome], kind: str, group: str) -> list[Estimate]:
    trials = [
        (one.utterance.speaker, own) for one in outcomes for own in one.sounds.trials if own.kind == kind
    ]
    true, rival = (
        [(who, own) for who, own in trials if (own.said is None) == right] for right in (True, False)
    )
    if not true:
        return []
    flagged = ("wrong", "unscored")
    false_alarms = np.mean([own.verdict in flagged for _, own in true])
    cut = float(np.quantile([own.plain_goodness for _, own in true], false_alarms))
    figures = []
    for name, cases in (("rival texts caught", rival), ("true texts flagged", true)):
        plain = [(own.plain_goodness <= cut,) for _, own in cases]
        figures += figure(
            group, name, [(who, own.verdict in flagged) for who, own in cases], baselines={_PLAIN: plain}
        )
    plain = [(own.plain_named and own.plain_goodness <= cut,) for _, own in rival]
    named = [(who, own.named) for who, own in rival]
    return figures + figure(
        group, "rival texts caught, and the sound named", named, baselines={_PLAIN: plain}
    )


def _false_alarms(one: Outcome, analysis: Analysis) -> list[tuple[str, bool]]:
    """Of natives' words, or of learners' right phones in the words that were heard."""
    if marks := _marks(one):
        phones = _phones(one, analysis, marks)
        return [
            (own.speaker, own.flagged and own.score > 0) for own in phones if own.experts.mean() >= RIGHT_MARK
        ]
    words = _native_words(one, analysis) if is_native(one.utterance) else []
    return [(speaker, verdict == "wrong") for speaker, verdict in words]


def _room_figures(outcomes: Sequence[Outcome]) -> Iterator[Estimate]:
    for room in dict.fromkeys(room for one in outcomes for room in one.among_voices):
        tried = [one for one in outcomes if room in one.among_voices]
        cases = [case for one in tried for case in _false_alarms(one, one.among_voices[room])]
        quiet = [(flagged,) for one in tried for _, flagged in _false_alarms(one, one.own)]
        yield from figure(room, "right sounds corrected", cases, baselines={"in quiet": quiet})


def sounds_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    marked = [(one, marks) for one in outcomes if (marks := _marks(one))]
    figures = _learner_figures("all", marked)
    for group, adult in (("children", False), ("adults", True)):
        ages = [(pair, pair[0].utterance.cells.get("age", "")) for pair in marked]
        own = [pair for pair, age in ages if age.isdigit() and (int(age) >= ADULT_AGE) == adult]
        figures += _learner_figures(group, own)
    figures += _native_figures([one for one in outcomes if is_native(one.utterance)])
    figures += _trial_figures(outcomes, "rhyme", "rhymes") + _trial_figures(outcomes, "vowel", "vowels")
    return [*figures, *_room_figures(outcomes)]
