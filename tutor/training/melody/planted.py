"""Synthetic sentences in which some little words are given their strong form."""

import random
from collections.abc import Sequence
from pathlib import Path

import onnxruntime

from tutor.acoustics.frames import RATE_HZ
from tutor.audio.files import write_audio
from tutor.lexicon.sentence import parse
from tutor.lexicon.weak_forms import weak_forms
from tutor.training.synthetic import voices
from tutor.training.synthetic.scripts import Script
from tutor.training.work import progress, write_manifest
from tutor.voice.connected_speech import phones_in_sentence

# Each half has every little word. Fitting uses the first, and measuring the second.
_SENTENCES = (
    "She was late for a meeting at ten.",
    "We can send them a box of pens.",
    "The shops are closed from noon to six.",
    "He ate an egg and a slice of toast.",
    "This is more than we can pay for the room.",
    "I work as a nurse at the school.",
    "Tom and Sue are back from the coast.",
    "It was an hour to the end of town.",
    "Dogs are faster than cats and mice.",
    "Leave them at home for a week.",
    "You can use it as a way to learn.",
    "A friend from work was kind to me.",
    "They can meet us at the top of the hill.",
    "My keys are in a bag from Spain.",
    "It was cheaper than a trip to Rome.",
    "Buy an orange and a loaf of bread.",
    "He came to class as a guest for the day.",
    "Put them on a plate for Sam.",
    "The boys are older than Kate and Joe.",
    "She was an actor from the north.",
    "We can stay at home and talk to Ben.",
    "Treat them as part of the team.",
    "A glass of milk was left for me.",
    "Look at the birds and try to count.",
)
_FIT_VOICES = ("john", *voices.CALIBRATION_VOICES)
_PLANTED_SHARE = 0.6


def _plan(name: str) -> list[tuple[str, str]]:
    """Each recording's voice and sentence. john is quick to run, so it says the most."""
    half = len(_SENTENCES) // 2
    fits = name == "planted-fit"
    speakers = ["john"] * 35 + [*_FIT_VOICES] * 7 if fits else [*voices.TEST_VOICES] * 8
    sentences = _SENTENCES[:half] if fits else _SENTENCES[half:]
    return [(voice, sentences[(at + at // 36) % half]) for at, voice in enumerate(speakers)]


def _script(text: str, rng: random.Random) -> tuple[Script, Sequence[str]]:
    tokens = parse(text)
    phones = [tuple(phones_in_sentence(tokens, index)) for index in range(len(tokens))]
    said = ["-"] * len(tokens)
    for index, forms in weak_forms(tokens).items():
        planted = rng.random() < _PLANTED_SHARE
        phones[index] = forms.strong if planted else forms.weak
        if forms.changes_vowel:  # "the" and "to" before a vowel have one vowel for both forms
            said[index] = "strong" if planted else "weak"
    marks = tuple(token.punctuation for token in tokens)
    return Script(text, tuple(phones), marks, (None,) * len(tokens)), said


def planted(name: str, work: Path) -> Path:
    """The manifest of `planted-fit` or `planted-test`, which share no voice and no sentence. Made once."""
    manifest = work / name / "manifest.tsv"
    if not manifest.exists():
        manifest.parent.mkdir(parents=True, exist_ok=True)
        kokoro_voices, rng = voices.fetch_kokoro_voices(work), random.Random(name)
        rows: list[dict[str, str]] = []
        for voice, text in progress(_plan(name), name):
            script, said = _script(text, rng)
            onnxruntime.set_seed(0)
            recording = voices.speak(script, voice, rng.uniform(0.8, 1.1), kokoro_voices)
            audio = f"{len(rows):03}.flac"
            write_audio(manifest.parent / audio, recording.resampled(RATE_HZ))
            rows.append({"audio": audio, "speaker": voice, "text": text, "form": " ".join(said)})
        write_manifest(manifest, rows)
    return manifest
