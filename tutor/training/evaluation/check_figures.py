"""The figures for the checks that come before a verdict, and for added syllables."""

import re
from collections.abc import Iterator, Sequence

from tutor.lexicon.sentence import parse
from tutor.training.evaluation.figures import Estimate, figure
from tutor.training.evaluation.outcomes import Outcome

_INSERTED_VOWEL = re.compile(r"\[[^\]]*\b[AEIOU]\w*\d[^\]]*\]")


def _beside_accepting(name: str, cases: Sequence[tuple[str, bool]], accepting: bool) -> list[Estimate]:
    return figure("checks", name, cases, baselines={"accepts everything": [(accepting,)]})


def check_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    pairs = [(outcome.utterance.speaker, outcome) for outcome in outcomes]
    figures = _beside_accepting("recordings ok", [(who, one.own.status == "ok") for who, one in pairs], True)
    heard = [(who, bool(word.heard)) for who, one in pairs for word in one.own.words]
    figures += _beside_accepting("words heard, in those", heard, True)
    sentences = [
        (who, one.other_sentence_refused) for who, one in pairs if one.other_sentence_refused is not None
    ]
    figures += _beside_accepting("another sentence: wrong_text", sentences, False)
    words = [(who, one.other_word_noticed) for who, one in pairs if one.other_word_noticed is not None]
    figures += _beside_accepting("another word in the sentence: noticed", words, False)
    words = [(who, one.relative_noticed) for who, one in pairs if one.relative_noticed is not None]
    figures += _beside_accepting("a longer or shorter relative of a word: noticed", words, False)
    for name in next((one.varied for one in outcomes if one.varied), {}):
        swaps = [
            (who, {before.verdict, after.verdict} == {"correct", "wrong"})
            for who, one in pairs
            if one.varied
            for before, after in zip(one.own.words, one.varied[name].words, strict=False)
            if before.verdict != "unscored"
        ]
        figures += figure("checks", f"correct and wrong swap: {name}", swaps)
    return figures


def part_read_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    """The text goes on where the recording stops. A refusal gets every word wrong."""
    tried = [(one.utterance, one.part_read) for one in outcomes if one.part_read]
    words, said_or_not = [], []
    for utterance, result in tried:
        said = len(parse(utterance.text))
        for at in range(len(parse(result.text))):
            words.append(
                (utterance.speaker, bool(result.words) and bool(result.words[at].heard) == (at < said))
            )
            said_or_not.append((at < said,))
    return [
        *figure(
            "part read", "recordings ok", [(one.speaker, result.status == "ok") for one, result in tried]
        ),
        *figure(
            "part read", "words rightly heard or not", words, baselines={"hears every word": said_or_not}
        ),
    ]


def _added_syllables(outcome: Outcome) -> Iterator[tuple[bool, bool]]:
    """For each word: whether its label has an added vowel, and whether one was found."""
    utterance = outcome.utterance
    if outcome.own.status == "bad_text":
        return
    if marked := utterance.labels("phones_marked", "|"):
        added = [bool(_INSERTED_VOWEL.search(phones)) for phones in marked]
    elif utterance.labels("phones_said", "|"):
        added = [
            len(said.readings[0].syllables) > max(len(reading.syllables) for reading in token.readings)
            for said, token in zip(utterance.tokens_said(), parse(utterance.text), strict=True)
        ]
    else:
        return
    words = outcome.own.words
    for at, labelled in enumerate(added):
        yield labelled, bool(words) and any(one.expected_index is None for one in words[at].syllables)


def syllable_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    cases = [(outcome.utterance.speaker, *case) for outcome in outcomes for case in _added_syllables(outcome)]
    figures = []
    for name, labelled in (("found, in words labelled with one", True), ("reported, in other words", False)):
        among = [(speaker, found) for speaker, label, found in cases if label == labelled]
        figures += figure("added syllables", name, among, baselines={"never listens": [(False,)]})
    return figures
