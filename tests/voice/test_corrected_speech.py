"""The correction on speech, judged by the shipped detectors."""

from importlib import resources

from tutor import analyze
from tutor.audio.files import read_audio
from tutor.voice.correction import correct
from tutor.voice.speech import speak

TEXT = "I said hospital five times."


def example(name):
    return read_audio(resources.files("tutor.assets") / "examples" / f"hospital-{name}.flac")


def test_the_wrong_example_is_no_longer_wrong_once_corrected():
    assert analyze(example("right"), TEXT).words[2].verdict == "correct"
    wrong = analyze(example("wrong"), TEXT)
    assert (wrong.words[2].verdict, wrong.words[2].heard) == ("wrong", "010")
    corrected = analyze(correct(example("wrong"), wrong).recording, TEXT).words[2]
    assert corrected.verdict != "wrong" and corrected.p_wrong < wrong.words[2].p_wrong / 3


def test_a_wrong_focus_is_heard_right_once_corrected(model_voice):
    recording, text = speak("Mary bought the *car*."), "*Mary* bought the car."
    wrong = analyze(recording, text)
    assert wrong.focus.verdict == "wrong"
    assert analyze(correct(recording, wrong).recording, text).focus.verdict == "correct"


def test_wrong_tunes_are_heard_right_once_corrected(model_voice):
    recording, text = speak("Ready{fall}. Then come in{rise}."), "Ready{rise}? Then come in{fall}."
    wrong = analyze(recording, text)
    assert [tune.verdict for tune in wrong.tunes] == ["wrong", "wrong"]
    assert [tune.verdict for tune in analyze(correct(recording, wrong).recording, text).tunes] == [
        "correct"
    ] * 2
