"""The pipeline: hear a recording once, then let each skill judge it."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.resources import files
from pathlib import Path

import numpy as np

from tutor.audio.files import read_audio
from tutor.audio.recording import RATES_HZ, Recording, Samples
from tutor.cancelling import checkpoint
from tutor.errors import Refusal
from tutor.findings import Finding
from tutor.hearing.alignment import Aligner, Route
from tutor.hearing.cursor import Cursor
from tutor.hearing.detectors import Detectors
from tutor.hearing.listener import Listener
from tutor.hearing.models import Models, shipped_models
from tutor.hearing.signal import Signal
from tutor.hearing.transcript import contours_of, words_of
from tutor.hearing.utterance import Utterance, follow
from tutor.lexicon.sentence import parse, with_signs
from tutor.lexicon.words import Accent, Token
from tutor.messages import english, say
from tutor.result import Analysis
from tutor.skills.focus.judge import judge_focus
from tutor.skills.rhythm.judge import judge_rhythm
from tutor.skills.sounds.judge import judge_sounds
from tutor.skills.stress.judge import judge_stress
from tutor.skills.tunes.judge import judge_tunes
from tutor.view import with_findings

Skill = Callable[[Utterance, Sequence[Token], Models], list[Finding]]

SKILLS: tuple[Skill, ...] = (judge_stress, judge_focus, judge_sounds, judge_tunes, judge_rhythm)


def analyze(
    audio: str | os.PathLike[str] | Recording, text: str, models: Models | None = None, accent: Accent = "any"
) -> Analysis:
    """Judge a recording of `text`. Bad input gives a status and a message, not an error."""
    try:
        script = parse(text, accent)
        recording = _checked(audio) if isinstance(audio, Recording) else read_audio(Path(audio))
    except Refusal as refusal:
        return replace(_refused(text, refusal), accent=accent)
    return LiveAnalysis(text, script, recording.rate_hz, models, accent).finish(recording.samples)


class LiveAnalysis:
    """An analysis that keeps up with its recording. It gives what `analyze` gives for the same samples."""

    def __init__(
        self,
        text: str,
        script: Sequence[Token],
        rate_hz: int,
        models: Models | None = None,
        accent: Accent = "any",
    ) -> None:
        self._text, self._script, self._accent = text, script, accent
        self._models = models or shipped_models()
        self._spoken = with_signs(script)
        self._listener = Listener(rate_hz, self._models.detectors.encoder)
        self._aligned = 0  # pieces
        self._count = 0  # samples
        self._cursor: Cursor | None = None

    @cached_property
    def _aligner(self) -> Aligner:
        return Aligner([token for _, token in self._spoken])

    def add(self, samples: Samples) -> int:
        """Hear some more, up to the limit of a recording. Returns the word that the reader has reached."""
        self._cursor = self._cursor or Cursor(self._aligner.follower.fork(), self._listener)
        self._count += len(samples)
        self._listener.add(samples)
        self._align()
        return sum(index is not None for index, _ in self._spoken[: self._cursor.add(samples)])

    def finish(self, samples: Samples) -> Analysis:
        """`samples` are the last ones, which `add` has not been given."""
        started = time.perf_counter()
        try:
            self._listener.add(samples)
            signal = self._listener.finish()
            self._align()
            analysis = judge(self._text, self._script, signal, self._models, self._aligner.route())
        except Refusal as refusal:
            analysis = _refused(self._text, refusal)
        return replace(
            analysis,
            duration_s=round((self._count + len(samples)) / self._listener.rate_hz, 3),
            analysis_ms=round(1000 * (time.perf_counter() - started)),
            accent=self._accent,
        )

    def _align(self) -> None:
        for piece in self._listener.pieces[self._aligned :]:
            checkpoint()
            self._aligner.add(piece.encoded.posteriors)
            self._aligned += 1


def _refused(text: str, refusal: Refusal) -> Analysis:
    return Analysis(refusal.status, str(refusal.message), text, message_parts=(refusal.message,))


def _checked(recording: Recording) -> Recording:
    if np.ndim(recording.samples) != 1 or recording.rate_hz not in RATES_HZ:
        raise Refusal("unreadable", say("Give one channel of samples, and their rate in Hz."))
    return recording


def warm_up() -> None:
    """Load and run everything once, so that the first verdict is as quick as the rest."""
    analyze(str(files("tutor.assets") / "examples" / "hospital-wrong.flac"), "I said hospital five times.")


def listen(recording: Recording, detectors: Detectors) -> Signal:
    """The half of the work that needs no text. Refuses a recording that cannot be judged."""
    listener = Listener(recording.rate_hz, detectors.encoder)
    listener.add(recording.samples)
    return listener.finish()


def judge(
    text: str, script: Sequence[Token], signal: Signal, models: Models, route: Route | None = None
) -> Analysis:
    """The other half. Refuses a recording of other words."""
    utterance = follow(signal, script, models, route)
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
