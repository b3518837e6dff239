"""Measure own-voice correction on wrongly stressed words. docs/voice.md has the last result.

    python scripts/measure_correction.py MANIFEST [MODELS...]

A manifest is a corpus that `stress-tutor train` synthesised (column `stressed_syllable`), or one of learners
whose stress experts voted on (column `wrong_stress_votes`). Each recording is judged by the first folder
of models that never met its speaker, or is left out. The default is the shipped models.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tutor.analysis import analyze
from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.hearing.models import Models, load_models, shipped_models
from tutor.lexicon.sentence import parse
from tutor.result import Analysis, Word
from tutor.tables import Row, audio_path, read_manifest
from tutor.voice.correction import correct

CUES = ("length", "pitch", "loudness")


def wrong_words(row: Row) -> list[int]:
    """The words that the corpus, not the detector, says were stressed wrongly."""
    if votes := row["wrong_stress_votes"].split():
        long = [len(token.accepted[0].syllables) > 1 for token in parse(row["text"])]
        return [index for index, count in enumerate(votes) if int(count) >= 3 and long[index]]
    return [
        index
        for index, (token, said) in enumerate(
            zip(parse(row["text"]), row["stressed_syllable"].split(), strict=True)
        )
        if said != "-" and all(int(said) - 1 not in reading.primaries for reading in token.accepted)
    ]


def judged(analysis: Analysis, index: int, expected: str) -> dict[str, bool]:
    """Where the detector hears the stress, and which cues are greatest on the right syllable's vowel."""
    word = analysis.words[index] if analysis.words else None
    if word is None or analysis.contours is None or len(word.syllables) < 2:
        return dict.fromkeys(("heard right", "marked right", *CUES, "all three"), False)
    f0_hz, sone, step_s = analysis.contours.f0_hz, analysis.contours.loudness_sone, analysis.contours.step_s
    frames = [slice(round(s.vowel_start_s / step_s), round(s.vowel_end_s / step_s)) for s in word.syllables]
    cues = [(v.stop - v.start, np.median([hz for hz in f0_hz[v] if hz] or 0), max(sone[v])) for v in frames]
    favoured = [is_right(word, place, expected) for place in np.argmax(cues, axis=0).tolist()]
    return {
        "heard right": is_right(word, word.heard.find("1"), expected),
        "marked right": word.verdict == "correct",
        **dict(zip(CUES, favoured, strict=True)),
        "all three": all(favoured),
    }


def is_right(word: Word, said: int, expected: str) -> bool:
    place = word.syllables[said].expected_index
    return place is not None and expected[place : place + 1] == "1"


def steepest(recording: Recording, at: int) -> float:
    """The largest step between samples within 10 ms. A click at a splice would raise it."""
    reach = recording.rate_hz // 100
    return float(np.abs(np.diff(recording.samples[max(0, at - reach) : at + reach])).max())


def damage(old: Recording, new: Recording, word: Word) -> dict[str, bool]:
    start, end = round(word.start_s * old.rate_hz), min(round(word.end_s * old.rate_hz), len(old.samples))
    new_end = len(new.samples) - (len(old.samples) - end)
    edited = new.samples[start:new_end]
    splices = ((start, start), (new_end, end))
    return {
        "rest untouched": np.array_equal(new.samples[:start], old.samples[:start])
        and np.array_equal(new.samples[new_end:], old.samples[end:]),
        "no clipping": float(np.abs(edited).max()) < 1,
        "no click": all(steepest(new, now) <= 2 * steepest(old, was) + 0.01 for now, was in splices),
    }


def measurements(manifest: Path, judges: list[Models]) -> Iterator[dict[str, float]]:
    for row in read_manifest(manifest):
        person = f"{manifest.resolve().parent.name}/{row['speaker']}"
        models = next((judge for judge in judges if person not in judge.provenance.speakers), None)
        if models is None or not (wrong := wrong_words(row)):
            continue
        recording = read_audio(audio_path(manifest, row))
        before = analyze(recording, row["text"], models)
        for index in wrong:
            # The program offers a correction only for a word that it marked wrong.
            if not before.words or before.words[index].verdict != "wrong":
                yield {"marked wrong": False}
                continue
            word, started_s = before.words[index], time.process_time()
            correction = correct(recording, before, index)
            spent_s = time.process_time() - started_s
            after = analyze(correction.recording, row["text"], models)
            yield (
                {"marked wrong": True, "processor seconds": spent_s, "with a note": bool(correction.notes)}
                | {f"before: {name}": value for name, value in judged(before, index, word.expected).items()}
                | {f"after: {name}": value for name, value in judged(after, index, word.expected).items()}
                | damage(recording, correction.recording, word)
            )


def main(manifest: Path, *folders: Path) -> None:
    columns = defaultdict(list)
    for measurement in measurements(
        manifest, [load_models(folder) for folder in folders] or [shipped_models()]
    ):
        for name, value in measurement.items():
            columns[name].append(value)
    seconds = columns.pop("processor seconds", [np.nan])
    for name, values in columns.items():
        print(f"{name}: {sum(values)} of {len(values)} ({np.mean(values):.0%})")
    print(f"processor seconds: median {np.median(seconds):.3f}, longest {max(seconds):.3f}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
