"""All the speech that training uses, aligned, and who may be used for what."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch

from tutor.hearing.encoder import SpeechEncoder
from tutor.training.data.bootstrap import first_alignments
from tutor.training.data.clips import Clip, decoded_clips
from tutor.training.data.corpora import Utterance, fold_of, read_corpus
from tutor.training.networks.encoder import pretrained_encoder
from tutor.training.networks.export import export_encoder
from tutor.training.networks.finetune import Mixture, finetune
from tutor.training.networks.heads import realigned
from tutor.training.synthetic.accent_examples import retuned
from tutor.training.synthetic.screening import screened
from tutor.training.synthetic.synthesis import synthesise
from tutor.training.work import cached

REAL = ("learners", "readers", "words", "prominence")


def reader_role(speaker: str) -> str:
    return {0: "calibration", 1: "calibration", 2: "test"}.get(fold_of(speaker, 6), "training")


@dataclass
class Material:
    """Each step is kept in `work`, so a stopped run goes on where it was."""

    corpora: Path
    work: Path
    own_manifests: Sequence[Path] = ()  # more learners
    seed: int = 0

    def utterances(self, name: str) -> list[Utterance]:
        if name not in REAL:
            return read_corpus(synthesise(name, self._texts, self.work, self.seed))
        manifests = [
            self.corpora / name / "manifest.tsv",
            *(self.own_manifests if name == "learners" else ()),
        ]
        return [
            utterance for manifest in manifests if manifest.exists() for utterance in read_corpus(manifest)
        ]

    @cached_property
    def _texts(self) -> list[str]:
        return [one.text for name in ("learners", "readers", "words") for one in self.utterances(name)]

    def decoded(self, name: str) -> list[Clip]:
        return decoded_clips(name, self.utterances(name), self.work)

    def aligned(self, name: str) -> list[Clip]:
        return cached(
            self.work / "aligned" / f"{name}.pickle",
            lambda: realigned(self.decoded(name), self._aligner, f"Aligning {name}"),
        )

    @cached_property
    def _aligner(self) -> SpeechEncoder:
        """A throwaway encoder, taught by pocketsphinx, that is quicker and steadier than its teacher."""
        path = self.work / "aligner.onnx"
        if not path.exists():
            parts = (("readers", 4, 0.45), ("learners", 2, 0.4), ("words", 5, 0.15))
            mixture = [(share, first_alignments(self.decoded(name)[::every])) for name, every, share in parts]
            torch.manual_seed(self.seed)
            encoder = pretrained_encoder()
            finetune(encoder, mixture, 650, 4e-4, self.seed)
            export_encoder(encoder, path)
        return SpeechEncoder(path)

    def readers(self, role: str) -> list[Clip]:
        return [clip for clip in self._readers if reader_role(clip.utterance.speaker) == role]

    @cached_property
    def _readers(self) -> list[Clip]:
        return self.aligned("readers")

    def _retuned(self, name: str, clips: Sequence[Clip], count: int) -> list[Clip]:
        return cached(self.work / "retuned" / f"{name}.pickle", lambda: retuned(clips, count, self.seed))

    @cached_property
    def base_mixture(self) -> Mixture:
        """Fluent and synthetic speech, which every fold's model shares."""
        synthetic = screened(self.aligned("synthetic-kokoro") + self.aligned("synthetic-piper"))
        kokoro, piper = (
            [clip for clip in synthetic if clip.utterance.corpus.endswith(name)]
            for name in ("kokoro", "piper")
        )
        prominence = [clip for clip in self.aligned("prominence") if fold_of(clip.utterance.speaker) != 0]
        return [
            (0.20, self.readers("training")),
            (0.22, kokoro),
            (0.10, piper),
            (0.11, prominence),
            (0.26, self._retuned("readers", self.readers("training"), 3000)),
            (0.12, self._retuned("synthetic", synthetic, 1600)),
        ]

    @cached_property
    def fresh_tunes(self) -> list[Clip]:
        """The training readers again, with tunes that no encoder trains on."""
        return cached(
            self.work / "retuned" / "fresh.pickle",
            lambda: retuned(self.readers("training"), 4500, self.seed + 1),
        )

    @cached_property
    def learners(self) -> list[Clip]:
        return self.aligned("learners")

    @cached_property
    def words(self) -> list[Clip]:
        return self.aligned("words")

    def mixture_without(self, fold: int | None) -> Mixture:
        """The base mixture, with the learners and isolated words of all speakers outside `fold`."""
        sources = (
            (0.45, self.learners),
            (0.12, [clip for clip in self.words if not clip.utterance.cells.get("sense")]),
            (0.10, self._retuned("learners", self.learners, 1000)),
        )
        return [
            *self.base_mixture,
            *(
                (share, [c for c in clips if fold_of(c.utterance.speaker) != fold])
                for share, clips in sources
            ),
        ]
