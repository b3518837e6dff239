"""How soon hands-free recording ends, and how often too soon: `measure_ending.py LEARNERS_FOLDER`.

Each recording is replayed as the window would hear it, with an analysis wherever the window asks for one. The
truth is the end of the last word in the analysis of the whole clean recording. Waits are in the recording's
time, so they leave out the analysis and the painting.
"""

import argparse
import csv
import random
from pathlib import Path

import numpy as np

from tutor.analysis import analyze
from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.audio.take import Take
from tutor.hearing.models import Models, load_models, shipped_models
from tutor.practice.ending import still_to_come_s
from tutor.practice.said import said_s

_ADDED_S = 3.0
_BLOCK_S = 0.02
_SLACK_S = 0.04  # two alignments of one word differ by this much


def in_a_room(recording: Recording, neighbour: Recording | None, below_db: float) -> Recording:
    """With its own quietest fifth of a second going on after it, and a neighbour talking throughout."""
    samples, size = recording.samples, recording.rate_hz // 5
    pieces = samples[: len(samples) // size * size].reshape(-1, size)
    room = np.resize(pieces[pieces.std(axis=1).argmin()], round(_ADDED_S * recording.rate_hz))
    whole = np.concatenate([samples, room])
    if neighbour is not None:
        gain = samples.std() / neighbour.samples.std() * 10 ** (-below_db / 20)
        whole += gain * np.resize(neighbour.samples, len(whole))
    return Recording(whole, recording.rate_hz)


def ends_s(recording: Recording, text: str, models: Models) -> tuple[float, float]:
    """When the words end the recording, and when 1.1 s of silence would. Infinite for never."""
    take, size = Take(recording.rate_hz), round(_BLOCK_S * recording.rate_hz)
    by_words = by_silence = np.inf
    look_at_s = 0.0
    for start in range(0, len(recording.samples), size):
        take.add([recording.samples[start : start + size, None]])
        if take.speech_end_s is None:
            continue
        if take.duration_s - take.speech_end_s >= 1.1:
            by_silence = min(by_silence, take.duration_s)
        if by_words == np.inf and take.duration_s >= look_at_s:
            left_s = still_to_come_s(analyze(take.recording(), text, models))
            look_at_s = take.duration_s + left_s
            by_words = np.inf if left_s else take.duration_s
    return by_words, by_silence


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--half", type=int, choices=(0, 1), default=1, help="of the speakers; 0 set the rule")
    parser.add_argument("--neighbour-db", type=float, help="how far below the learner a neighbour talks")
    parser.add_argument("--models", type=Path, help="a fold's models; only speakers new to them are used")
    options = parser.parse_args()
    models = load_models(options.models) if options.models else shipped_models()
    with (options.folder / "manifest.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    speakers, chance = sorted({row["speaker"] for row in rows})[options.half :: 2], random.Random(0)
    if options.models:
        speakers = [
            one for one in speakers if f"{options.folder.name}/{one}" not in models.provenance.speakers
        ]
    waits = []
    for row in chance.sample([row for row in rows if row["speaker"] in speakers], options.count):
        recording = read_audio(options.folder / row["audio"])
        other = read_audio(options.folder / chance.choice(rows)["audio"])
        if span_s := said_s(analyze(recording, row["text"], models).words):
            room = in_a_room(recording, other if options.neighbour_db else None, options.neighbour_db or 0)
            waits.append(np.array(ends_s(room, row["text"], models)) - span_s[1])
    for name, waits_s in zip(("words", "silence"), np.transpose(waits), strict=True):
        median, late = np.quantile(waits_s, (0.5, 0.95), method="higher")
        print(
            f"By {name}: {np.sum(waits_s < -_SLACK_S)} of {len(waits_s)} cut short; median {median:.2f} s, "
            f"95th percentile {late:.2f} s; {np.sum(waits_s > _ADDED_S)} not ended within {_ADDED_S:.0f} s"
        )


if __name__ == "__main__":
    main()
