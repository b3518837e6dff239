"""The pipeline: hear a recording once, then let each skill judge it."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from tutor.acoustics.frames import RATE_HZ
from tutor.acoustics.knocks import without_knocks
from tutor.audio.files import read_audio
from tutor.audio.recording import MAX_DURATION_S, RATES_HZ, Recording
from tutor.errors import Refusal
from tutor.findings import Finding
from tutor.hearing.detectors import Detectors
from tutor.hearing.models import Models, shipped_models
from tutor.hearing.quality import check_samples, check_sound
from tutor.hearing.signal import Signal, hear
from tutor.hearing.transcript import contours_of, words_of
from tutor.hearing.utterance import Utterance, follow
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Accent, Token
from tutor.messages import english, say
from tutor.result import Analysis
from tutor.skills.focus.judge import judge_focus
from tutor.skills.stress.judge import judge_stress
from tutor.view import with_findings

Skill = Callable[[Utterance, Sequence[Token], Models], list[Finding]]

SKILLS: tuple[Skill, ...] = (judge_stress, judge_focus)


def analyze(
    audio: str | os.PathLike[str] | Recording, text: str, models: Models | None = None, accent: Accent = "any"
) -> Analysis:
    """Judge a recording of `text`. Bad input gives a status and a message, not an error."""
    duration_s, started = 0.0, None
    try:
        tokens = parse(text, accent)
        recording = _checked(audio) if isinstance(audio, Recording) else read_audio(Path(audio))
        duration_s = round(recording.duration_s, 3)
        models = models or shipped_models()
        started = time.perf_counter()
        signal = listen(recording, models.detectors)
        analysis = judge(text, tokens, signal, models)
    except Refusal as refusal:
        analysis = Analysis(refusal.status, str(refusal.message), text, message_parts=(refusal.message,))
    analysis_ms = 0 if started is None else round(1000 * (time.perf_counter() - started))
    return replace(analysis, duration_s=duration_s, analysis_ms=analysis_ms, accent=accent)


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
        message = say("A recording may last {0} minutes. Record a shorter part.", round(MAX_DURATION_S / 60))
        raise Refusal("too_long", message)
    recording = Recording(
        np.nan_to_num(recording.samples.astype(np.float32), posinf=0, neginf=0), recording.rate_hz
    )
    check_samples(recording)
    recording = without_knocks(recording)
    signal = hear(recording.resampled(RATE_HZ).samples, detectors.encoder)
    check_sound(recording, signal)
    return signal


def judge(text: str, script: Sequence[Token], signal: Signal, models: Models) -> Analysis:
    """The other half. Refuses a recording of other words."""
    utterance = follow(signal, script, models)
    cut_off = (utterance.not_heard(0, script[0]),) if utterance.cut_off else ()
    said = Analysis(
        status="ok",
        message=english(cut_off),
        text=text,
        words=words_of(utterance, script),
        message_parts=cut_off,
        model_version=models.provenance.version,
        contours=contours_of(utterance),
    )
    return with_findings(said, (finding for skill in SKILLS for finding in skill(utterance, script, models)))
