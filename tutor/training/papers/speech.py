"""The recordings that the experiments use, aligned once."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
from pathlib import Path

from tutor.hearing.encoder import SpeechEncoder
from tutor.training.data.clips import Clip, decoded_clips
from tutor.training.data.corpora import Utterance, read_corpus
from tutor.training.data.labels import word_labels
from tutor.training.material import REAL, Material
from tutor.training.networks.heads import realigned
from tutor.training.synthetic.synthesis import SIZES
from tutor.training.work import cached

SYNTHETIC = tuple(SIZES)


def digest(*parts: object) -> str:
    """A name for a cached step, made of everything that it depends on."""
    joined = b"\0".join(part if isinstance(part, bytes) else repr(part).encode() for part in parts)
    return hashlib.sha256(joined).hexdigest()[:16]


def recording_id(utterance: Utterance) -> str:
    return f"{utterance.audio.resolve()} {utterance.text}"


def _stamp(utterance: Utterance) -> tuple[str, int | None]:
    """Changes when the recording is replaced, or is put back after it was missing."""
    return recording_id(utterance), utterance.audio.stat().st_mtime_ns if utterance.audio.is_file() else None


@dataclass
class Speech:
    corpora: Path
    work: Path
    models: Path  # their encoder aligns whatever `train` has not
    train_work: Path | None = None  # only read
    own_manifests: Sequence[Path] = ()  # more learners
    synthesise: bool = False  # make the synthetic corpora that `train_work` lacks
    limit: int | None = None  # about this many words of text from each corpus
    seed: int = 0

    def __post_init__(self) -> None:
        self.utterances = cache(self._utterances)

    def _listed(self, kind: str) -> list[Utterance]:
        if kind in SYNTHETIC:
            if self.train_work and (manifest := self.train_work / kind / "manifest.tsv").exists():
                return read_corpus(manifest)
            if not self.synthesise:
                return []
        return Material(self.corpora, self.work, self.own_manifests, self.seed).utterances(kind)

    def _utterances(self, kind: str) -> list[Utterance]:
        # A blend of two voices would sit in two folds at once. Rows with a sense may never be trained on.
        listed = [
            one
            for one in self._listed(kind)
            if not (kind in SYNTHETIC and "+" in one.speaker)
            and not (kind == "words" and one.cells.get("sense"))
        ]
        words = sum(len(one.text.split()) for one in listed)
        return listed[:: ceil(words / self.limit)] if self.limit and words else listed

    @property
    def has_real_speech(self) -> bool:
        return any(map(self.utterances, REAL))

    def name(self, kind: str) -> str:
        """Changes with the corpus's rows, labels and files."""
        return f"{kind}-{digest([(_stamp(one), one.person, one.cells) for one in self.utterances(kind)])}"

    def clips(self, kind: str) -> list[Clip]:
        """Those of the corpus's recordings that can be read and aligned."""
        utterances = self.utterances(kind)
        known = {}
        runs = self.train_work.glob(f"run-*/aligned/{kind}.pickle") if self.train_work else ()
        if path := max(runs, key=lambda path: path.stat().st_mtime_ns, default=None):
            known = {recording_id(clip.utterance): clip for clip in cached(path, list[Clip])}
        if missing := [one for one in utterances if recording_id(one) not in known]:
            known |= {recording_id(clip.utterance): clip for clip in self._aligned(kind, missing)}
        return [
            replace(clip, utterance=one, labels=word_labels(one, clip.tokens))
            for one in utterances
            if (clip := known.get(recording_id(one)))
        ]

    def _aligned(self, kind: str, utterances: Sequence[Utterance]) -> list[Clip]:
        name = f"{kind}-{digest([_stamp(one) for one in utterances])}"

        def align() -> list[Clip]:
            clips = decoded_clips(name, utterances, self.work)
            return realigned(clips, SpeechEncoder(self.models / "encoder.onnx"), f"Aligning {kind}")

        return cached(self.work / "aligned" / f"{name}.pickle", align)
