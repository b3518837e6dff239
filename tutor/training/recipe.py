"""`stress-tutor train`: from the corpora to a folder of models.

The branches for phones and stress learn from fluent and synthetic speech. They then go on to the learners
four times: once without each fold of speakers, and once with all. The three fold models hear the speakers
that they never met, which calibrates the fourth, and they stay in the work folder for `evaluate`.
"""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import torch
from torch import Tensor

from tutor.hearing.calibration import Calibration
from tutor.hearing.detectors import Detectors
from tutor.hearing.models import Models, Provenance
from tutor.skills.rhythm.weights import RHYTHM_FILE
from tutor.skills.sounds.listener import SOUND_FILES
from tutor.training.data.clips import Clip
from tutor.training.data.corpora import FOLDS, fold_of
from tutor.training.material import Material
from tutor.training.melody.fit import fitted
from tutor.training.mixtures import ACCENT, PHONES, STRESS, Mixtures, Shares, words_alone
from tutor.training.networks.branches import accent_loss, phone_loss, stress_loss, trained
from tutor.training.networks.calibrate import calibrate
from tutor.training.networks.encoder import CueBranch, Encoder, PhoneBranch
from tutor.training.networks.evidence import Evidence, gather
from tutor.training.networks.export import export_encoder, export_mddnn
from tutor.training.networks.heads import accent_detector, focus_detector, stress_detector
from tutor.training.networks.views import View
from tutor.training.sounds.recipe import train_sounds
from tutor.training.synthetic.accent_examples import (
    write_examples,
    write_low_accent_test,
    write_pitchless_stress_test,
)
from tutor.training.synthetic.restress import write_moved_stress_test, write_second_try_test
from tutor.training.work import cached

DETECTOR_FILES = ("encoder.onnx", "stress.onnx", "accent.onnx", "focus.onnx")
MODEL_FILES = (*DETECTOR_FILES, *SOUND_FILES, RHYTHM_FILE, "calibration.json", "provenance.json")

# Batches without the learners, and then with them.
_PHONE_STEPS = 7000, 1800
_STRESS_STEPS = 2500, 1500
_ACCENT_STEPS = 3000
_LEARNER_RATE = 1.5e-3
_DETECTOR_VIEWS = 4000


@dataclass
class Recipe:
    material: Material
    mixtures: Mixtures

    def _branch[Branch: torch.nn.Module](
        self,
        name: str,
        kind: type[Branch],
        loss: Callable[[Branch, list[View]], Tensor],
        shares: Shares,
        steps: tuple[int, int],
        fold: int | None,
    ) -> Branch:
        seed, folder = self.material.seed, self.material.folder / "branches"

        def shared() -> Branch:
            torch.manual_seed(seed)
            return trained(kind(), loss, self.mixtures.shared(shares), steps[0], seed)

        def own() -> Branch:
            start, mixture = cached(folder / f"{name}.pickle", shared), self.mixtures.without(fold, shares)
            return trained(start, loss, mixture, steps[1], seed + 1, _LEARNER_RATE)

        return cached(folder / f"{name}-{_name_of(fold)}.pickle", own)

    def phones(self, fold: int | None) -> PhoneBranch:
        loss = phone_loss([(1, self.mixtures.views("readers"))])
        return self._branch("phones", PhoneBranch, loss, PHONES, _PHONE_STEPS, fold)

    def stress(self, fold: int | None) -> CueBranch:
        return self._branch("stress", CueBranch, stress_loss, STRESS, _STRESS_STEPS, fold)

    def accent(self) -> CueBranch:
        """The same for every fold, as are its two detectors: no learner has labels for accents."""
        seed, folder = self.material.seed, self.material.folder / "branches"

        def train() -> CueBranch:
            torch.manual_seed(seed)
            mixture, fresh = self.mixtures.shared(ACCENT), self.mixtures.shared({"fresh-tunes": 1})
            branch = trained(CueBranch(), accent_loss, mixture, _ACCENT_STEPS, seed)
            folder.mkdir(parents=True, exist_ok=True)
            export_mddnn(accent_detector(branch, mixture, _DETECTOR_VIEWS, seed), folder / "accent.onnx")
            export_mddnn(focus_detector(branch, fresh, _DETECTOR_VIEWS, seed), folder / "focus.onnx")
            return branch

        return cached(folder / "accent.pickle", train)

    def detectors(self, fold: int | None) -> Path:
        """The folder with the networks that never met the speakers of `fold`."""
        material = self.material
        folder = material.folder / _name_of(fold)
        if not (folder / "focus.onnx").exists():
            folder.mkdir(parents=True, exist_ok=True)
            stress, mixture = self.stress(fold), self.mixtures.without(fold, STRESS)
            export_encoder(
                Encoder(material.trunk, self.phones(fold), stress, self.accent()), folder / "encoder.onnx"
            )
            export_mddnn(
                stress_detector(stress, mixture, _DETECTOR_VIEWS, material.seed), folder / "stress.onnx"
            )
            _copy(("accent.onnx", "focus.onnx"), material.folder / "branches", folder)
        return folder

    def unseen_evidence(self, fold: int) -> list[Evidence]:
        """What a fold's networks hear in its own speakers, and in a share of the calibration speakers."""
        material, folder = self.material, self.detectors(fold)

        def in_fold(clips: Sequence[Clip]) -> list[Clip]:
            return [clip for clip in clips if fold_of(clip.utterance.speaker) == fold]

        def listen() -> list[Evidence]:
            detectors, readers = Detectors(folder), material.readers("calibration")[fold::FOLDS]
            talkers = [clip.pcm for clip in material.readers("calibration")]
            learners, synthetic = (
                in_fold(material.learners),
                material.decoded("synthetic-calibration")[fold::FOLDS],
            )
            quiet = learners, in_fold(material.words)[::6], readers, words_alone(readers)[::8], synthetic
            noisy = learners[::3], readers[::2], synthetic
            return [
                one
                for corpora, others in ((quiet, ()), (noisy, talkers))
                for clips in corpora
                for one in gather(clips, detectors, others, material.seed)
            ]

        return cached(folder / "evidence.pickle", listen)

    def calibrate(self, fold: int | None, evidence: Sequence[Evidence]) -> None:
        """A fold's thresholds, like its weights, owe nothing to its own speakers."""
        learners = {clip.utterance.person for clip in self.material.learners}
        in_folds = learners | {clip.utterance.person for clip in self.material.words}
        own = {person for person in in_folds if fold_of(person.partition("/")[2]) == fold}
        usable = [one for one in evidence if one.person not in own]
        calibration = calibrate(
            [one for one in usable if one.person in learners],
            [one for one in usable if one.person not in learners],
        )
        met = self.mixtures.people() | {one.person for one in usable}
        folder = self.detectors(fold)
        readers = [clip.utterance for clip in self.material.readers("calibration")]
        models = Models(folder, Detectors(folder), calibration, Provenance("", []))
        rhythm = cached(folder / "rhythm.pickle", lambda: fitted(readers, self.material.work, models))
        (folder / RHYTHM_FILE).write_bytes(msgspec.json.encode(rhythm))
        write_calibration(folder, calibration, met - own)


def _name_of(fold: int | None) -> str:
    return "all" if fold is None else f"fold{fold}"


def _copy(names: Sequence[str], source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copyfile(source / name, target / name)


def write_calibration(folder: Path, calibration: Calibration, speakers: set[str]) -> None:
    (folder / "calibration.json").write_bytes(msgspec.json.encode(calibration))
    digest = hashlib.sha256(b"".join((folder / name).read_bytes() for name in MODEL_FILES[:-1]))
    provenance = Provenance(digest.hexdigest()[:12], sorted(speakers))
    (folder / "provenance.json").write_bytes(msgspec.json.encode(provenance))


def write_test_corpora(material: Material) -> None:
    """Retuned and cut speech of the test voices and readers, beside `synthetic-test` in the work folder."""
    work, readers, seed = material.work, material.readers("test"), material.seed
    write_pitchless_stress_test(material.aligned("synthetic-test"), work / "synthetic-tunes", seed)
    write_low_accent_test(readers, work / "low-accents", 200, seed)
    write_moved_stress_test(readers, work / "moved-stress", 300, seed)
    write_second_try_test(readers, work / "second-tries", 120, seed)
    alone = [(clip, {"text": clip.tokens[0].text}) for clip in words_alone(readers)]
    write_examples(work / "words-alone", alone)


def train(material: Material, out: Path) -> None:
    recipe = Recipe(material, Mixtures(material))
    folders = {fold: recipe.detectors(fold) for fold in (*range(FOLDS), None)}
    evidence = [one for fold in range(FOLDS) for one in recipe.unseen_evidence(fold)]
    train_sounds(material, folders)
    for fold in folders:
        recipe.calibrate(fold, evidence)
    write_test_corpora(material)
    for fold, folder in folders.items():
        _copy(MODEL_FILES, folder, out if fold is None else material.work / folder.name)
