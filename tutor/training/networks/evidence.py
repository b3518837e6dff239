"""What detectors hear in speech that they never trained on: the data for calibration."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.audio.recording import Samples
from tutor.hearing.comparison import compare
from tutor.hearing.detectors import Detectors, Hearing
from tutor.hearing.signal import Signal, hear
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token
from tutor.skills.stress.cues import cues_of
from tutor.skills.stress.verdicts import is_doubtful, stress_evidence
from tutor.training.data.augment import Talkers, with_noise, with_voices
from tutor.training.data.clips import Clip
from tutor.training.data.corpora import Utterance
from tutor.training.data.labels import garbled_words, wrong_votes
from tutor.training.data.trials import Decoys, decoys_for, with_other_sounds
from tutor.training.work import progress

_SNR_DB = (3, 20)
_CARRIERS = (("I said", "five times"), ("Please write", "for me"), ("She put the", "on the board"))


@dataclass(frozen=True, eq=False)
class StressCase:
    row: Floats
    votes: int  # of five listeners, how many would call it wrong
    heard_right: bool
    doubtful: bool
    garbled: bool
    fit: Floats


@dataclass(frozen=True, eq=False)
class FitCase:
    row: Floats
    trial: str  # "own" and "other sounds" are the text that was said; the rest are not

    @property
    def false(self) -> bool:
        return self.trial not in ("own", "other sounds")


@dataclass(eq=False)
class Evidence:
    """From one recording."""

    person: str
    noisy: bool
    stress: list[StressCase] = field(default_factory=list)
    word_fits: list[FitCase] = field(default_factory=list)
    sentence_fits: list[FitCase] = field(default_factory=list)


def _in_noise(samples: Samples, talkers: Talkers, rng: np.random.Generator) -> Samples:
    count, snr_db = int(rng.choice([0, 1, 1, 3, 6, 6])), rng.uniform(*_SNR_DB)
    if count == 0:
        return with_noise(samples, snr_db, 1, rng)
    return with_voices(samples, talkers, count, snr_db + 4 * (count == 1), rng)


def _stress_cases(utterance: Utterance, tokens: Sequence[Token], hearing: Hearing) -> list[StressCase]:
    cases = []
    labels = wrong_votes(utterance, tokens), garbled_words(utterance, len(tokens))
    for token, word, fit, votes, garbled in zip(
        tokens, hearing.words, hearing.word_fit, *labels, strict=True
    ):
        if word and votes is not None and (comparison := compare(token, word)).scored:
            phrase = hearing.phrases[word.syllables[0].phrase]
            row = stress_evidence(word, comparison, cues_of(word, phrase), fit)
            doubtful = is_doubtful(token, word, comparison, phrase)
            cases.append(StressCase(row, votes, comparison.right[word.primary], doubtful, garbled, fit))
    return cases


def _try_other_texts(
    evidence: Evidence,
    signal: Signal,
    own: tuple[Token, ...],
    decoys: Decoys,
    detectors: Detectors,
    rng: random.Random,
) -> None:
    def words_of(tokens: tuple[Token, ...], places: Sequence[int], trial: str) -> Hearing:
        hearing = detectors.detect(signal, tokens)
        evidence.word_fits += [FitCase(hearing.word_fit[at], trial) for at in places if hearing.words[at]]
        return hearing

    if decoys.with_other_word:
        words_of(parse(decoys.with_other_word), [decoys.other_word], "other word")
    if decoys.with_relative:
        words_of(parse(decoys.with_relative), [decoys.relative], "relative")
    if decoys.sentence:
        other = parse(decoys.sentence)
        evidence.sentence_fits.append(FitCase(detectors.detect(signal, other).sentence_fit, "other sentence"))
        if len(own) > 2 and rng.random() < 0.3:  # the speaker stops early
            longer = own + other[: rng.choice([1, 2, 3, len(other)])]
            hearing = words_of(longer, range(len(own), len(longer)), "unsaid")
            evidence.sentence_fits.append(FitCase(hearing.sentence_fit, "own"))
        if len(own) == 1:  # the practised word is said without its carrier
            before, after = (parse(part) for part in rng.choice(_CARRIERS))
            for middle, trial in ((own, "own"), (other[:1], "other sentence")):
                evidence.sentence_fits.append(
                    FitCase(detectors.detect(signal, before + middle + after).sentence_fit, trial)
                )
    if rng.random() < 0.5 or len(own) == 1:  # "berry beeg" is a matter for the sounds, and must be judged
        places = rng.sample(range(len(own)), max(1, len(own) // 3))
        changed = tuple(with_other_sounds(one, rng) if at in places else one for at, one in enumerate(own))
        evidence.sentence_fits.append(
            FitCase(words_of(changed, places, "other sounds").sentence_fit, "other sounds")
        )


def _as_cut(clip: Clip) -> Utterance:
    """A clip that was cut out of a recording says only its own words."""
    if len(clip.tokens) == len(parse(clip.utterance.text)):
        return clip.utterance
    return replace(clip.utterance, text=" ".join(token.text for token in clip.tokens), cells={})


def gather(clips: Sequence[Clip], detectors: Detectors, talkers: Talkers, seed: int) -> list[Evidence]:
    """`clips` come from one corpus. With `talkers`, each is heard in a noisy room."""
    rng, choices = np.random.default_rng(seed), random.Random(seed)
    utterances, gathered = [_as_cut(clip) for clip in clips], []
    trials = zip(clips, utterances, decoys_for(utterances, seed + bool(talkers)), strict=True)
    for clip, utterance, decoys in progress(trials, "Listening", len(clips)):
        signal = hear(_in_noise(clip.samples, talkers, rng) if talkers else clip.samples, detectors.encoder)
        tokens = parse(utterance.text)
        hearing = detectors.detect(signal, tokens)
        evidence = Evidence(
            utterance.person,
            bool(talkers),
            _stress_cases(utterance, tokens, hearing),
            [FitCase(fit, "own") for word, fit in zip(hearing.words, hearing.word_fit, strict=True) if word],
            [FitCase(hearing.sentence_fit, "own")],
        )
        _try_other_texts(evidence, signal, tokens, decoys, detectors, choices)
        gathered.append(evidence)
    return gathered
