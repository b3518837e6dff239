"""All the speech that training uses, aligned, and who may be used for what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch

from tutor.hearing.encoder import SpeechEncoder
from tutor.training.data.augment import Talkers
from tutor.training.data.bootstrap import first_alignments
from tutor.training.data.clips import Clip, decoded_clips
from tutor.training.data.corpora import Utterance, corpus_key, fold_of, read_corpus
from tutor.training.downloads import REVISIONS
from tutor.training.networks.branches import phone_loss, trained
from tutor.training.networks.encoder import CueBranch, Encoder, PhoneBranch
from tutor.training.networks.export import export_encoder
from tutor.training.networks.heads import realigned
from tutor.training.networks.views import View, heard_views, kept_views, trunk_inputs
from tutor.training.networks.whisper import Trunk, pretrained_trunk
from tutor.training.sounds.syllables import syllable_lists
from tutor.training.synthetic.synthesis import synthesise
from tutor.training.work import cached, key_of

REAL = ("learners", "readers", "words", "prominence")
RECIPE = 2  # raise it with any change that makes what is cached out of date
_FIRST_ALIGNED_EVERY = {"readers": 12, "learners": 4, "words": 10}
_ALIGNER_VIEWS = 3500
_ALIGNER_STEPS = 1500


def reader_role(speaker: str) -> str:
    return {0: "calibration", 1: "calibration", 2: "test"}.get(fold_of(speaker, 6), "training")


@dataclass
class Material:
    """Each step is kept in `work`, so a stopped run goes on where it was."""

    corpora: Path
    work: Path
    own_manifests: Sequence[Path] = ()  # more learners
    seed: int = 0

    @cached_property
    def folder(self) -> Path:
        """For what is made from these very inputs. Other recordings, labels or seeds get another folder."""
        corpora = [corpus_key(self.utterances(name)) for name in REAL]
        return self.work / f"run-{key_of(RECIPE, REVISIONS, corpora, self.seed)}"

    def _listed(self, name: str) -> list[Utterance]:
        manifest = self.corpora / name / "manifest.tsv"
        return read_corpus(manifest) if manifest.exists() else []

    def utterances(self, name: str) -> list[Utterance]:
        if name == "syllables":
            return read_corpus(syllable_lists(self.folder, self.seed))
        if name not in REAL:
            return read_corpus(synthesise(name, self._texts, self.work, self.seed))
        own = self.own_manifests if name == "learners" else ()
        return self._listed(name) + [utterance for manifest in own for utterance in read_corpus(manifest)]

    @cached_property
    def _texts(self) -> list[str]:
        return [one.text for name in ("learners", "readers", "words") for one in self._listed(name)]

    def decoded(self, name: str) -> list[Clip]:
        return decoded_clips(name, self.utterances(name), self.work)

    def aligned(self, name: str) -> list[Clip]:
        return cached(
            self.folder / "aligned" / f"{name}.pickle",
            lambda: realigned(self.decoded(name), self._aligner, f"Aligning {name}"),
        )

    def readers(self, role: str) -> list[Clip]:
        return [clip for clip in self._readers if reader_role(clip.utterance.speaker) == role]

    @cached_property
    def _readers(self) -> list[Clip]:
        return self.aligned("readers")

    @cached_property
    def learners(self) -> list[Clip]:
        return self.aligned("learners")

    @cached_property
    def words(self) -> list[Clip]:
        return self.aligned("words")

    @cached_property
    def _first_aligned(self) -> list[Clip]:
        def align(name: str, every: int) -> list[Clip]:
            path = self.folder / "first" / f"{name}.pickle"
            return cached(path, lambda: first_alignments(self.decoded(name)[::every]))

        return [clip for name, every in _FIRST_ALIGNED_EVERY.items() for clip in align(name, every)]

    @cached_property
    def talkers(self) -> Talkers:
        """The voices in the background."""
        return [
            clip.pcm for clip in self.decoded("readers") if reader_role(clip.utterance.speaker) == "training"
        ]

    @cached_property
    def trunk(self) -> Trunk:
        def standardised() -> Trunk:
            trunk, rng = pretrained_trunk(), np.random.default_rng(self.seed)
            trunk.standardise(trunk_inputs(self._first_aligned[::15], self.talkers, rng))
            return trunk

        return cached(self.folder / "trunk.pickle", standardised)

    def views(self, name: str, clips: Callable[[], Sequence[Clip | None]], count: int) -> list[View]:
        """`count` views of the clips, which are not asked for if the views have been made before."""

        def hear(path: Path) -> list[View]:
            rng = np.random.default_rng([self.seed, *name.encode()])
            return heard_views(clips(), count, self.talkers, self._trunk_file, path, rng)

        return kept_views(self.folder / "views" / name, hear)

    @property
    def _trunk_file(self) -> Path:
        path = self.folder / "trunk.onnx"
        if not path.exists():
            export_encoder(self.trunk, path)
        return path

    @cached_property
    def _aligner(self) -> SpeechEncoder:
        """A throwaway encoder, taught by pocketsphinx, that is steadier than its teacher."""
        path = self.folder / "aligner.onnx"
        if not path.exists():
            clips = self._first_aligned
            # A passage is four times as long as a sentence.
            passages = [clip for clip in clips if clip.utterance.corpus == "readers"]
            mixture = [(1.0, self.views("first", lambda: clips + 3 * passages, _ALIGNER_VIEWS))]
            torch.manual_seed(self.seed)
            phones = trained(PhoneBranch(), phone_loss(mixture), mixture, _ALIGNER_STEPS, self.seed)
            export_encoder(Encoder(self.trunk, phones, CueBranch(), CueBranch()), path)
        return SpeechEncoder(path)
