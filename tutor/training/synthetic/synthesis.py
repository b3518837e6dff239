"""The seeded generator of rightly and wrongly stressed speech. It writes corpora with manifests."""

import random
import shutil
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import onnxruntime

from tutor.acoustics.frames import RATE_HZ
from tutor.audio.files import write_audio
from tutor.lexicon.sentence import parse
from tutor.training.synthetic import voices
from tutor.training.synthetic.scripts import Script, carrier_sentence, practice_words, write_script
from tutor.training.work import key_of, parallel, write_manifest

SIZES = {
    "synthetic-kokoro": 700,
    "synthetic-piper": 1100,
    "synthetic-calibration": 130,
    "synthetic-test": 140,
}


@dataclass(frozen=True)
class _Job:
    audio: str
    script: Script
    voice: str
    speed: float


def _is_test_word(word: str) -> bool:
    return zlib.crc32(word.lower().encode()) % 8 == 0


def _plan(name: str, count: int, texts: Sequence[str], kokoro_voices: Path, seed: int) -> list[_Job]:
    rng = random.Random(f"{name} {seed}")
    training = name in ("synthetic-kokoro", "synthetic-piper")
    vocabulary = practice_words(sorted({word.lower() for text in texts for word in text.split()}))
    words = [word for word in vocabulary if _is_test_word(word) != training]
    # Words with two stress patterns show best that the sound decides, and not the word.
    words += 5 * [word for word in words if len({r.pattern.find("1") for r in parse(word)[0].readings}) > 1]
    held_out = set(vocabulary) - set(words)
    sentences = [text for text in texts if len(text.split()) > 3]
    jobs: list[_Job] = []
    while len(jobs) < count:
        text = carrier_sentence(words, rng, crowded=training)
        if training and rng.random() < 0.4:
            passage = rng.choice(sentences).split()[: rng.randint(5, 9)]
            if held_out.intersection(word.lower() for word in passage):
                continue
            text = " ".join(passage) + rng.choice("...?")
        script = write_script(text, rng, moved_share=0.5, slip_share=0.06 if training else 0.03)
        if all(place is None for place in script.stressed):
            continue
        voice = {
            "synthetic-kokoro": voices.training_voice(kokoro_voices, rng),
            "synthetic-piper": "cori" if rng.random() < 0.2 else "john",
            "synthetic-calibration": rng.choice(voices.CALIBRATION_VOICES),
            "synthetic-test": rng.choice(voices.TEST_VOICES),
        }[name]
        jobs.append(_Job(f"{len(jobs):05}.flac", script, voice, rng.uniform(0.8, 1.2)))
    return jobs


def _say(folder: Path, kokoro_voices: Path, job: _Job) -> dict[str, str]:
    if not (folder / job.audio).exists():
        onnxruntime.set_seed(0)
        recording = voices.speak(job.script, job.voice, job.speed, kokoro_voices)
        write_audio(folder / job.audio, recording.resampled(RATE_HZ))
    return {
        "audio": job.audio,
        "speaker": job.voice,
        "text": job.script.text,
        "stressed_syllable": " ".join("-" if at is None else str(at + 1) for at in job.script.stressed),
        "phones_said": " | ".join(" ".join(word) for word in job.script.phones),
    }


def synthesise(name: str, texts: Sequence[str], work: Path, seed: int) -> Path:
    """Make the corpus `name` from the words and sentences in `texts`, once. Returns its manifest.

    The calibration and test corpora share neither voices nor target words with the training ones.
    """
    manifest, made_from = work / name / "manifest.tsv", work / name / f"from-{key_of(list(texts), seed)}"
    if not made_from.exists():
        shutil.rmtree(manifest.parent, ignore_errors=True)
        manifest.parent.mkdir(parents=True)
        made_from.touch()
    if not manifest.exists():
        kokoro_voices = voices.fetch_kokoro_voices(work)
        jobs = _plan(name, SIZES[name], texts, kokoro_voices, seed)
        write_manifest(manifest, parallel(partial(_say, manifest.parent, kokoro_voices), jobs, name))
    return manifest
