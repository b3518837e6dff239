"""What the engine's process does for the window. Heavy imports stay inside, so that only it pays for them."""

from functools import lru_cache
from typing import NamedTuple

from tutor.audio.recording import Recording, Samples
from tutor.cancelling import checkpoint
from tutor.engine.lanes import in_lane
from tutor.engine.memory import give_back_freed
from tutor.findings import Finding
from tutor.lexicon.words import Accent, Token
from tutor.messages import Message
from tutor.practice.cue import Cue, cue_for
from tutor.practice.said import sound_of
from tutor.result import Analysis
from tutor.store.records import Exercise


class Corrected(NamedTuple):
    """A `Correction` that the window can take in without importing Praat."""

    recording: Recording | None  # None if nothing could be corrected
    speech_s: tuple[float, float]
    notes: tuple[Message, ...]


@in_lane("verdict")
def warm_up() -> None:
    from tutor import analysis

    analysis.warm_up()


@in_lane("verdict")
def analyse(recording: Recording, text: str, accent: Accent = "any") -> Analysis:
    from tutor.analysis import analyze

    return analyze(recording, text, accent=accent)


@in_lane("quick")
def cue(exercise: Exercise) -> Cue:
    return cue_for(exercise)


@in_lane("quick")
def tokens(text: str, accent: Accent = "any") -> tuple[Token, ...]:
    from tutor.lexicon.sentence import parse

    return parse(text, accent)


@in_lane("quick")
def live_pitch_hz(recording: Recording) -> Samples:
    from tutor.acoustics.frames import RATE_HZ
    from tutor.acoustics.pitch import track_pitch

    return track_pitch(recording.resampled(RATE_HZ).samples)


def speak(text: str, slow: bool = False, accent: Accent = "any") -> Recording:
    from tutor.voice import speech

    recording = speech.speak(text, slow, accent)
    give_back_freed()  # loading the voice leaves much behind
    return recording


def model_pitch_hz(analysis: Analysis, accent: Accent, teachers: Recording | None) -> Samples:
    """The pitch of the teacher's recording, or else of the model voice, on the learner's frames."""
    from tutor.voice.overlay import model_contour

    return model_contour(analysis, _model(analysis.text, accent, teachers)[1])


def model_words(text: str, accent: Accent, teachers: Recording | None, words: tuple[int, int]) -> Recording:
    """Those words of the model; all of it if they cannot be found."""
    recording, analysis = _model(text, accent, teachers)
    return sound_of(recording, analysis.words[slice(*words)]) or recording


def prepare_model(text: str, accent: Accent) -> None:
    _spoken_model(text, accent)


def _model(text: str, accent: Accent, teachers: Recording | None) -> tuple[Recording, Analysis]:
    return (teachers, analyse(teachers, text, accent)) if teachers else _spoken_model(text, accent)


@lru_cache(maxsize=2)
def _spoken_model(text: str, accent: Accent) -> tuple[Recording, Analysis]:
    recording = speak(text, accent=accent)
    checkpoint()
    return recording, analyse(recording, text, accent)


def corrected(recording: Recording, analysis: Analysis, shown: Finding) -> Corrected:
    """All that was wrong; or the finding that is shown, if it is only in doubt."""
    from tutor.voice.correction import can_correct, correct

    result = correct(recording, analysis, shown if shown.verdict == "unsure" and can_correct(shown) else None)
    if not result.words:
        return Corrected(None, (0.0, 0.0), result.notes)
    said = [span for span, word in zip(result.spans_s, analysis.words, strict=True) if word.syllables]
    return Corrected(result.recording, (min(said)[0], max(said)[1]), result.notes)


def own_exercises(text: str, whole: bool) -> tuple[Exercise, ...]:
    """`whole` keeps the text in one piece, as it is in a sound file."""
    from tutor.practice.own_text import exercises_from_text

    if whole:
        tokens(text)
        return (Exercise(" ".join(text.split())),)
    return exercises_from_text(text)
