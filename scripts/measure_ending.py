"""How soon hands-free recording ends, and how often too soon: `measure_ending.py LEARNERS_FOLDER FOLD...`.

Each recording is replayed as the window would hear it, with an analysis wherever the window asks for one. The
truth is the end of the last word in the analysis of the whole clean recording. Waits are in the recording's
time, so they leave out the analysis and the painting.
"""

import argparse
import random
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

import numpy as np

from tutor.analysis import analyze
from tutor.audio.cutting import excerpt
from tutor.audio.files import read_audio
from tutor.audio.microphone import Microphone
from tutor.audio.recording import Recording, Samples
from tutor.audio.take import Take
from tutor.hearing.models import Models, load_models
from tutor.practice.capture import Capture
from tutor.practice.ending import TAIL_S, cues_of, until_tail_s
from tutor.practice.said import said_s
from tutor.practice.session import Session
from tutor.practice.turn import Turn
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.training.data.corpora import read_corpus

_ADDED_S = 3.0
_BLOCK_S = 0.02
_SLACK_S = 0.04  # two alignments of one word differ by this much
_FITTED_NEIGHBOUR_DB = 15


class Case(NamedTuple):
    recording: Recording
    text: str
    models: Models
    end_s: float


def in_a_room(recording: Recording, neighbour: Recording, below_db: float) -> Recording:
    """With its own quietest fifth of a second going on after it, and any neighbour talking throughout."""
    samples, size = recording.samples, recording.rate_hz // 5
    pieces = samples[: len(samples) // size * size].reshape(-1, size)
    room = np.resize(pieces[pieces.std(axis=1).argmin()], round(_ADDED_S * recording.rate_hz))
    whole = np.concatenate([samples, room])
    if below_db:
        gain = samples.std() / neighbour.samples.std() * 10 ** (-below_db / 20)
        whole += gain * np.resize(neighbour.samples, len(whole))
    return Recording(whole, recording.rate_hz)


def by_words_s(recording: Recording, text: str, models: Models, store: Store) -> tuple[float, float]:
    """When the window's own `Turn` first gives a verdict, and how much sound the one that is kept has."""
    blocks, waiting, now_s = _blocks(recording), deque[Callable[[], object]](), 0.0
    microphone = SimpleNamespace(rate_hz=recording.rate_hz, read=lambda: [next(blocks)], close=lambda: None)

    def start(work: Callable[[], Any], done: Callable[[Any], object], _failed: object) -> Any:
        waiting.append(job := lambda: done(work()))
        return SimpleNamespace(cancel=lambda: waiting.remove(job) if job in waiting else None)

    capture = Capture(lambda: cast(Microphone, microphone))
    turn, verdicts = (
        Turn(capture, start, lambda said, _: analyze(said, text, models)),
        list[tuple[float, float]](),
    )
    turn.begin(Session(store, store.add_learner("Learner").id, [Exercise(text)]))
    turn.judged.connect(lambda judged: verdicts.append((now_s, judged.recording.duration_s)))
    capture.toggle()
    while turn.state != "idle" and now_s + 2 * _BLOCK_S < recording.duration_s:
        now_s += _BLOCK_S
        capture.poll()
        while waiting:
            waiting.popleft()()
    if not verdicts:
        return np.inf, np.inf
    return verdicts[0][0], verdicts[-1][1]


def by_silence_s(recording: Recording) -> float:
    """The baseline: when 1.1 s of silence would end the recording."""
    take = Take(recording.rate_hz)
    for block in _blocks(recording):
        take.add([block])
        if take.speech_end_s is not None and take.duration_s - take.speech_end_s >= 1.1:
            return take.duration_s
    return np.inf


def _blocks(recording: Recording) -> Iterator[Samples]:
    size = round(_BLOCK_S * recording.rate_hz)
    return (recording.samples[start : start + size, None] for start in range(0, len(recording.samples), size))


def fit(cases: Iterable[Case]) -> None:
    """Each moment at which the text seems whole is an example."""
    from sklearn.linear_model import LogisticRegression

    cues, too_soon = [], []
    for recording, text, models, end_s in cases:
        at_s = TAIL_S
        while at_s < recording.duration_s:
            analysis = analyze(excerpt(recording, 0, at_s), text, models)
            if not (left_s := until_tail_s(analysis, TAIL_S)):
                cues.append(cues_of(analysis))
                too_soon.append(at_s < end_s - _SLACK_S)
                if not too_soon[-1]:
                    break
            at_s += left_s or TAIL_S + _BLOCK_S
    model = LogisticRegression(alpha=0.1, max_iter=2000).fit(cues, too_soon)
    print(f"_WEIGHTS, _BIAS = {tuple(model.coef_[0].round(2).tolist())}, {model.intercept_[0]:.2f}")


def measure(cases: Iterable[Case]) -> None:
    with tempfile.TemporaryDirectory() as scratch, Store(Path(scratch)) as store:
        waits = [
            np.array([*by_words_s(recording, text, models, store), by_silence_s(recording)]) - end_s
            for recording, text, models, end_s in cases
        ]
    first_s, kept_s, silence_s = np.transpose(waits)
    print(f"Still cut short in the attempt that is kept: {np.sum(kept_s < -_SLACK_S)}")
    for name, waits_s in (("words", first_s), ("silence", silence_s)):
        median, late = np.quantile(waits_s, (0.5, 0.95), method="higher")
        print(
            f"By {name}: {np.sum(waits_s < -_SLACK_S)} of {len(waits_s)} cut short; median {median:.2f} s, "
            f"95th percentile {late:.2f} s; {np.sum(waits_s > _ADDED_S)} not ended within {_ADDED_S:.0f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("models", type=Path, nargs="+", help="the folds; each hears only speakers new to it")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--fit", action="store_true", help="fit the rule, on the other half of the speakers")
    parser.add_argument(
        "--neighbour-db", type=float, default=0, help="how far below the learner a neighbour talks"
    )
    options = parser.parse_args()
    rows, chance = read_corpus(options.folder / "manifest.tsv"), random.Random(0)
    half = sorted({row.person for row in rows})[0 if options.fit else 1 :: 2]
    folds = list(map(load_models, options.models))
    hears = {person: fold for fold in folds for person in half if person not in fold.provenance.speakers}

    def cases() -> Iterator[Case]:
        for count, row in enumerate(
            chance.sample([row for row in rows if row.person in hears], options.count)
        ):
            recording, other = read_audio(row.audio), read_audio(chance.choice(rows).audio)
            below_db = _FITTED_NEIGHBOUR_DB * (count % 2) if options.fit else options.neighbour_db
            if span_s := said_s(analyze(recording, row.text, hears[row.person]).words):
                yield Case(in_a_room(recording, other, below_db), row.text, hears[row.person], span_s[1])

    (fit if options.fit else measure)(cases())


if __name__ == "__main__":
    main()
