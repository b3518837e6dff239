"""Running the whole pipeline on one labelled recording, in every way that `evaluate` reports."""

import tempfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import av
import numpy as np

from tutor.acoustics.frames import RATE_HZ
from tutor.analysis import analyze, judge, listen
from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.errors import Refusal
from tutor.hearing.models import Models, load_models
from tutor.lexicon.sentence import parse
from tutor.result import Analysis
from tutor.training.data.augment import with_noise, with_voices
from tutor.training.data.corpora import Utterance
from tutor.training.data.trials import Decoys
from tutor.training.sounds.attempts import SoundsOutcome, try_sounds

models_in = cache(load_models)
_SENSES = {"noun": "noun", "verb": "verb", "adj": "adj", "adjective": "adj"}
BABBLE_TALKERS = 6
_ROOMS = {  # talkers, and SNR in dB
    "six talkers at 15 dB": (BABBLE_TALKERS, 15),
    "six talkers at 10 dB": (BABBLE_TALKERS, 10),
    "six talkers at 5 dB": (BABBLE_TALKERS, 5),
    "one talker at 10 dB": (1, 10),
}


@dataclass(frozen=True)
class Job:
    utterance: Utterance
    models: Path
    decoys: Decoys
    vary: bool  # whether to try the recording quieter, resampled and noisy
    talkers: tuple[Path, ...] = ()  # other recordings, to be heard behind it


@dataclass
class Outcome:
    utterance: Utterance
    own: Analysis
    other_sentence_refused: bool | None = None
    other_word_noticed: bool | None = None
    relative_noticed: bool | None = None
    # (whether the reading matches, the result)
    against_readings: list[tuple[bool, Analysis]] = field(default_factory=list)
    varied: dict[str, Analysis] = field(default_factory=dict)
    among_voices: dict[str, Analysis] = field(default_factory=dict)
    said_twice: Analysis | None = None
    part_read: Analysis | None = None  # against its text and then another
    sounds: SoundsOutcome = field(default_factory=SoundsOutcome)


def _marked_readings(utterance: Utterance) -> list[tuple[bool, str]]:
    """For a single word whose `sense` is known, its text marked with each stress that some sense has."""
    sense = _SENSES.get(utterance.cells.get("sense", "").split(",")[0].lower())
    if sense is None or len(parse(utterance.text)) != 1:
        return []
    places = {}
    for name in ("noun", "verb", "adj"):
        try:
            readings = parse(f"{utterance.text}{{{name}}}")[0].accepted
        except Refusal:
            continue
        places[name] = {place for reading in readings for place in reading.primaries}
    others = [name for name in places if sense in places and not places[name] & places[sense]]
    return [(name == sense, f"{utterance.text}{{{name}}}") for name in (sense, others[0])] if others else []


def _as_stereo_file(recording: Recording, path: Path) -> Path:
    pcm = (recording.resampled(44_100).samples.clip(-1, 1) * 32767).astype(np.int16)
    frame = av.AudioFrame.from_ndarray(pcm.repeat(2)[None], format="s16", layout="stereo")
    frame.sample_rate = 44_100
    with av.open(path, "w") as container:
        stream = container.add_stream("pcm_s16le", 44_100)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def _varied(recording: Recording, text: str, models: Models) -> dict[str, Analysis]:
    rng = np.random.default_rng(zlib.crc32(text.encode()))
    quiet = (recording.samples * 3276.8).round() / 32768
    with tempfile.TemporaryDirectory() as folder:
        versions: dict[str, Recording | Path] = {
            "20 dB quieter": replace(recording, samples=quiet),
            "44.1 kHz stereo": _as_stereo_file(recording, Path(folder, "stereo.wav")),
            "white noise at 20 dB SNR": replace(recording, samples=with_noise(recording.samples, 20, 0, rng)),
        }
        return {
            name: replace(analyze(audio, text, models), contours=None) for name, audio in versions.items()
        }


def _among_voices(recording: Recording, job: Job, models: Models) -> dict[str, Analysis]:
    talkers, text = [], job.utterance.text
    for path in job.talkers:
        with suppress(Refusal):
            talkers.append(read_audio(path).resampled(RATE_HZ).samples)
    samples, rng = recording.resampled(RATE_HZ).samples, np.random.default_rng(zlib.crc32(text.encode()))
    rooms = {name: with_voices(samples, talkers, *room, rng) for name, room in _ROOMS.items() if talkers}
    return {
        name: replace(analyze(Recording(mixed, RATE_HZ), text, models), contours=None)
        for name, mixed in rooms.items()
    }


def try_recording(job: Job) -> Outcome:
    utterance, models = job.utterance, models_in(job.models)
    try:
        parse(utterance.text)
        recording = read_audio(utterance.audio)
        sound = listen(recording, models.detectors)
    except Refusal as refusal:
        refused = Analysis(refusal.status, str(refusal), utterance.text)
        return Outcome(
            utterance, refused, against_readings=[(m, refused) for m, _ in _marked_readings(utterance)]
        )

    def against(text: str) -> Analysis:
        tokens = parse(text)
        try:
            return replace(judge(text, tokens, sound, models), contours=None)
        except Refusal as refusal:
            return Analysis(refusal.status, str(refusal), text)

    def noticed(text: str | None, at: int) -> bool | None:
        return None if text is None else not any(word.heard for word in against(text).words[at : at + 1])

    outcome = Outcome(utterance, against(utterance.text), sounds=try_sounds(utterance, sound, models))
    if job.decoys.sentence:
        outcome.other_sentence_refused = against(job.decoys.sentence).status == "wrong_text"
    outcome.other_word_noticed = noticed(job.decoys.with_other_word, job.decoys.other_word)
    outcome.relative_noticed = noticed(job.decoys.with_relative, job.decoys.relative)
    outcome.against_readings = [(matches, against(text)) for matches, text in _marked_readings(utterance)]
    if job.vary:
        outcome.varied = _varied(recording, utterance.text, models)
        twice = np.tile(np.pad(recording.samples, (0, recording.rate_hz // 3)), 2)
        again = analyze(replace(recording, samples=twice), utterance.text, models)
        outcome.said_twice = replace(again, contours=None)
        if job.decoys.sentence:
            outcome.part_read = against(f"{utterance.text}. {job.decoys.sentence}")
        outcome.among_voices = _among_voices(recording, job, models)
    return outcome
