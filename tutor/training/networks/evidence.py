"""What detectors hear in speech that they never trained on: the data for calibration."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.hearing.comparison import compare
from tutor.hearing.detectors import Detectors
from tutor.hearing.signal import hear
from tutor.lexicon.sentence import parse
from tutor.skills.stress.cues import cues_of
from tutor.skills.stress.verdicts import is_doubtful, stress_evidence
from tutor.training.data.augment import degraded
from tutor.training.data.clips import Clip
from tutor.training.data.labels import wrong_votes
from tutor.training.data.trials import decoys_for
from tutor.training.work import progress


@dataclass(frozen=True, eq=False)
class StressCase:
    row: Floats
    votes: int  # of five listeners, how many would call it wrong
    heard_right: bool
    doubtful: bool
    fit: Floats


@dataclass(eq=False)
class Evidence:
    """From one recording. The fits are paired with whether the text was false."""

    person: str
    stress: list[StressCase] = field(default_factory=list)
    word_fits: list[tuple[Floats, bool]] = field(default_factory=list)
    sentence_fits: list[tuple[Floats, bool]] = field(default_factory=list)


def gather(clips: Sequence[Clip], detectors: Detectors, degraded_share: float, seed: int) -> list[Evidence]:
    """`clips` come from one corpus."""
    rng = np.random.default_rng(seed)
    gathered = []
    all_decoys = decoys_for([clip.utterance for clip in clips], seed)
    for clip, decoys in progress(zip(clips, all_decoys, strict=True), "Listening", len(clips)):
        utterance = clip.utterance
        samples = degraded(clip.samples, rng) if rng.random() < degraded_share else clip.samples
        signal, tokens = hear(samples, detectors.encoder, clip.f0_hz), parse(utterance.text)
        hearing = detectors.detect(signal, tokens)
        evidence = Evidence(utterance.person)
        evidence.sentence_fits.append((hearing.sentence_fit, False))
        for token, word, fit, votes in zip(
            tokens, hearing.words, hearing.word_fit, wrong_votes(utterance, tokens), strict=True
        ):
            if word is None:
                continue
            evidence.word_fits.append((fit, False))
            comparison = compare(token, word)
            if comparison.scored and votes is not None:
                phrase = hearing.phrases[word.syllables[0].phrase]
                row = stress_evidence(word, comparison, cues_of(word, phrase), fit)
                doubtful = is_doubtful(token, word, comparison, phrase)
                evidence.stress.append(StressCase(row, votes, comparison.right[word.primary], doubtful, fit))
        if decoys.sentence:
            evidence.sentence_fits.append(
                (detectors.detect(signal, parse(decoys.sentence)).sentence_fit, True)
            )
        if decoys.with_other_word:
            changed = detectors.detect(signal, parse(decoys.with_other_word))
            if changed.words[decoys.other_word]:
                evidence.word_fits.append((changed.word_fit[decoys.other_word], True))
        gathered.append(evidence)
    return gathered
