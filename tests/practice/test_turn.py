"""Hands-free recording, in the samples' own time: real speech, analysis and store; a scripted microphone."""

from collections import deque
from types import SimpleNamespace

import numpy as np
import pytest

from tutor.analysis import analyze
from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.practice.capture import Capture
from tutor.practice.ending import still_to_come_s
from tutor.practice.said import said_s
from tutor.practice.session import Session
from tutor.practice.turn import Turn
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.ui.kit.resources import asset

RATE_HZ, BLOCK = 16_000, 320
HOSPITAL = Exercise("I said hospital five times.", 2, "hospital", skills=("stress",))


def speech(kind):
    """Without the silence after it."""
    recording = read_audio(asset("examples", f"hospital-{kind}.flac")).resampled(RATE_HZ)
    words = analyze(recording, HOSPITAL.text).words
    return recording.samples[: round(said_s(words)[1] * RATE_HZ)], words


def quiet(seconds):
    return np.zeros(round(seconds * RATE_HZ), np.float32)


@pytest.fixture(scope="module")
def right():
    return speech("right")


@pytest.fixture(scope="module")
def wrong():
    return speech("wrong")


@pytest.fixture
def speak():
    """Gives each verdict with the time at which it came, what was saved, and when the microphone closed."""

    def speak(*parts, neighbour=None, stop_s=None):
        speak.analysed_s = []
        samples = np.concatenate([*parts, quiet(6)])
        samples += np.random.default_rng(0).normal(0, 3e-4, len(samples)).astype(np.float32)
        if neighbour is not None:
            samples += np.resize(neighbour, len(samples))
        blocks, pending, verdicts, now_s = deque(), deque(), [], 0.0
        capture = Capture(lambda: SimpleNamespace(rate_hz=RATE_HZ, read=lambda: [blocks.pop()], close=list))

        def start(work, done, _failed):
            pending.append(job := lambda: done(work()))
            return SimpleNamespace(cancel=lambda: job in pending and pending.remove(job))

        def analyse(recording, exercise):
            speak.analysed_s.append(recording.duration_s)
            return analyze(recording, exercise.text)

        with Store() as store:
            learner = store.add_learner("Mei")
            turn = Turn(capture, start, analyse)
            turn.begin(Session(store, learner.id, [HOSPITAL]))
            turn.judged.connect(lambda judged: verdicts.append((judged.step.verdict, now_s)))
            capture.toggle()
            for first in range(0, len(samples) - BLOCK, BLOCK):
                now_s = (first + BLOCK) / RATE_HZ
                blocks.append(samples[first : first + BLOCK, None])
                capture.poll()
                if stop_s is not None and now_s >= stop_s:
                    capture.toggle()
                    stop_s = None
                while pending:
                    pending.popleft()()
                if turn.state == "idle":
                    return verdicts, [mark.verdict for mark in store.history(learner.id)], now_s
        raise AssertionError("the microphone stayed open")

    return speak


@pytest.mark.parametrize("neighbour_gain", [0, 0.08])
def test_the_verdict_follows_the_last_word_even_while_a_neighbour_talks(speak, right, neighbour_gain):
    samples, _ = right
    ((verdict, at_s),), saved, closed_s = speak(samples, neighbour=neighbour_gain * samples[::-1])
    assert (verdict, saved) == ("correct", ["correct"])
    assert 0 < at_s - len(samples) / RATE_HZ < 0.4
    assert closed_s < at_s + 2


def test_a_pause_to_think_does_not_end_the_recording(speak, right):
    samples, words = right
    cut = round(words[4].start_s * RATE_HZ)
    ((verdict, at_s),), _, _ = speak(samples[:cut], quiet(1.7), samples[cut:])
    assert verdict == "correct"
    assert at_s > len(samples) / RATE_HZ + 1.7


@pytest.mark.parametrize("whole", [True, False])
def test_a_self_correction_replaces_the_verdict(speak, right, wrong, whole):
    samples, words = right
    again = samples if whole else samples[round(words[2].start_s * RATE_HZ) :]
    verdicts, saved, _ = speak(wrong[0], quiet(0.8), again)
    assert [verdict for verdict, _ in verdicts] == ["wrong", "correct"]
    assert saved == ["correct"]


def test_other_talk_after_the_verdict_changes_nothing(speak, wrong):
    verdicts, saved, _ = speak(wrong[0], quiet(0.8), wrong[0][::-1][:RATE_HZ])
    assert [verdict for verdict, _ in verdicts] == saved == ["wrong"]


def test_stop_after_the_last_word_needs_no_more_sound(speak, right):
    stop_s = len(right[0]) / RATE_HZ + 0.14
    ((verdict, at_s),), _, closed_s = speak(right[0], stop_s=stop_s)
    assert verdict == "correct"
    assert at_s == closed_s < stop_s + 0.03


@pytest.mark.parametrize("hiss_s", [0, 0.04])
def test_stop_uses_the_last_analysis_unless_there_has_been_a_sound_since(speak, right, hiss_s):
    end_s = len(right[0]) / RATE_HZ
    hiss = np.random.default_rng(1).normal(0, 3e-3, round(hiss_s * RATE_HZ)).astype(np.float32)
    ((verdict, at_s),), _, _ = speak(right[0], quiet(0.12), hiss, stop_s=end_s + 0.16)
    assert verdict == "correct"
    assert (speak.analysed_s[-1] == pytest.approx(at_s)) == bool(hiss_s)


@pytest.mark.parametrize(("unsaid", "waits"), [("", False), ("of", True), ("a", True)])
def test_a_last_word_that_was_squeezed_into_the_one_before_is_waited_for(right, unsaid, waits):
    samples, words = right
    so_far = np.concatenate([samples[: round(words[3].end_s * RATE_HZ)], quiet(0.26)])
    analysis = analyze(Recording(so_far, RATE_HZ), f"I said hospital five {unsaid}")
    assert bool(still_to_come_s(analysis)) == waits
