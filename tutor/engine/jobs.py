"""What the engine's process does for the window. Heavy imports stay inside, so that only it pays for them."""

import random
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tutor.audio.recording import Recording, Samples
from tutor.cancelling import checkpoint
from tutor.engine.lanes import in_lane
from tutor.engine.memory import give_back_freed
from tutor.lexicon.words import Token
from tutor.messages import Message
from tutor.result import Analysis
from tutor.store.records import Exercise

if TYPE_CHECKING:
    from tutor.practice.listening import Pair, WordQuestion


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
def analyse(recording: Recording, text: str) -> Analysis:
    from tutor.analysis import analyze

    return analyze(recording, text)


@in_lane("quick")
def tokens(text: str) -> tuple[Token, ...]:
    from tutor.lexicon.sentence import parse

    return parse(text)


@in_lane("quick")
def live_pitch_hz(recording: Recording) -> Samples:
    from tutor.acoustics.frames import RATE_HZ
    from tutor.acoustics.pitch import track_pitch

    return track_pitch(recording.resampled(RATE_HZ).samples)


def speak(text: str, slow: bool = False) -> Recording:
    from tutor.voice import speech

    recording = speech.speak(text, slow)
    give_back_freed()  # loading the voice leaves much behind
    return recording


def model_pitch_hz(analysis: Analysis, teachers: Recording | None) -> Samples:
    """The pitch of the teacher's recording, or else of the model voice, on the learner's frames."""
    from tutor.voice.overlay import model_contour

    return model_contour(
        analysis, analyse(teachers, analysis.text) if teachers else analysed_model(analysis.text)
    )


@lru_cache(maxsize=2)
def analysed_model(text: str) -> Analysis:
    recording = speak(text)
    checkpoint()
    return analyse(recording, text)


def corrected(recording: Recording, analysis: Analysis, word: int | None) -> Corrected:
    from tutor.voice.correction import correct

    result = correct(recording, analysis, word)
    if not result.words:
        return Corrected(None, (0.0, 0.0), result.notes)
    said = [span for span, word in zip(result.spans_s, analysis.words, strict=True) if word.syllables]
    return Corrected(result.recording, (said[0][0], said[-1][1]), result.notes)


def own_exercises(text: str, whole: bool) -> tuple[Exercise, ...]:
    """`whole` keeps the text in one piece, as it is in a sound file."""
    from tutor.practice.own_text import exercises_from_text

    if whole:
        tokens(text)
        return (Exercise(" ".join(text.split())),)
    return exercises_from_text(text)


def heard_words(exercises: list[Exercise], count: int) -> list["WordQuestion"]:
    from tutor.practice.listening import heard_word

    words = [exercise for exercise in exercises if exercise.target is not None]
    return [heard_word(exercise) for exercise in random.sample(words, count)]


def heard_pairs(exercises: list[Exercise], count: int) -> list["Pair"]:
    from tutor.practice.listening import stress_pairs

    pairs = stress_pairs(exercises)
    return random.sample(pairs, min(count, len(pairs)))
