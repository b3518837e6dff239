"""The pipeline: text and samples, aligned syllables, features, posteriors, verdicts."""

import os
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from tutor.acoustics.frames import RATE_HZ, STEP_S
from tutor.acoustics.knocks import without_knocks
from tutor.audio.files import read_audio
from tutor.audio.recording import MAX_DURATION_S, RATES_HZ, Recording
from tutor.errors import Refusal
from tutor.hearing.detectors import Detectors, HeardWord, Hearing
from tutor.hearing.models import Models, shipped_models
from tutor.hearing.quality import check_samples, check_sound
from tutor.hearing.signal import Signal, hear
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token
from tutor.messages import say
from tutor.result import Analysis, Contours, Word
from tutor.skills.focus.judge import judge_focus
from tutor.skills.stress.word_results import judged_word, unheard_word


def analyze(audio: str | os.PathLike[str] | Recording, text: str, models: Models | None = None) -> Analysis:
    """Judge the stress in a recording of `text`. Bad input gives a status and a message, not an error."""
    duration_s, started = 0.0, None
    try:
        tokens = parse(text)
        recording = _checked(audio) if isinstance(audio, Recording) else read_audio(Path(audio))
        duration_s = round(recording.duration_s, 3)
        models = models or shipped_models()
        started = time.perf_counter()
        signal = listen(recording, models.detectors)
        analysis = judge(text, tokens, signal, models.detectors.detect(signal, tokens), models)
    except Refusal as refusal:
        analysis = Analysis(refusal.status, str(refusal.message), text, message_parts=(refusal.message,))
    analysis_ms = 0 if started is None else round(1000 * (time.perf_counter() - started))
    return replace(analysis, duration_s=duration_s, analysis_ms=analysis_ms)


def _checked(recording: Recording) -> Recording:
    if np.ndim(recording.samples) != 1 or recording.rate_hz not in RATES_HZ:
        raise Refusal("unreadable", say("Give one channel of samples, and their rate in Hz."))
    return recording


def warm_up() -> None:
    """Load and run everything once, so that the first verdict is as quick as the rest."""
    detectors = shipped_models().detectors
    noise = np.random.default_rng(0).normal(0, 0.1, RATE_HZ).astype(np.float32)
    detectors.detect(hear(noise, detectors.encoder), parse("hospital"))


def listen(recording: Recording, detectors: Detectors) -> Signal:
    """The half of the work that needs no text. Refuses a recording that cannot be judged."""
    if recording.duration_s > MAX_DURATION_S:
        message = say("A recording may last {0} seconds. Record a shorter part.", round(MAX_DURATION_S))
        raise Refusal("too_long", message)
    recording = Recording(
        np.nan_to_num(recording.samples.astype(np.float32), posinf=0, neginf=0), recording.rate_hz
    )
    check_samples(recording)
    recording = without_knocks(recording)
    signal = hear(recording.resampled(RATE_HZ).samples, detectors.encoder)
    check_sound(recording, signal)
    return signal


def judge(text: str, tokens: tuple[Token, ...], signal: Signal, hearing: Hearing, models: Models) -> Analysis:
    heard = _words_really_said(hearing, models)
    words: list[Word] = []
    for token, word, fit in zip(tokens, heard, hearing.word_fit, strict=True):
        if word:
            phrase = hearing.phrases[word.syllables[0].phrase]
            words.append(judged_word(token, word, phrase, fit, models.calibration))
        else:
            at_s = words[-1].end_s if words else 0.0
            words.append(unheard_word(token, at_s, at_s))
    curves = (tuple(curve.astype(float).round(2).tolist()) for curve in (signal.f0_hz, signal.loudness_sone))
    return Analysis(
        status="ok",
        message="",
        text=text,
        words=tuple(words),
        focus=judge_focus(tokens, heard),
        model_version=models.provenance.version,
        contours=Contours(STEP_S, next(curves), next(curves), tuple(hearing.phrases)),
    )


def _words_really_said(hearing: Hearing, models: Models) -> list[HeardWord | None]:
    """The aligner fits any text to any speech, so its words are checked."""
    calibration = models.calibration
    replaced = calibration.are_other_words(hearing.word_fit)
    heard = [None if other else word for word, other in zip(hearing.words, replaced, strict=True)]
    p_other_sentence = calibration.other_sentence.probability(hearing.sentence_fit)
    if not any(heard) or p_other_sentence >= calibration.other_sentence_from:
        raise Refusal("wrong_text", say("That sounded like other words. Read the sentence and say it again."))
    return heard
