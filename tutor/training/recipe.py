"""`stress-tutor train`: from the corpora to a folder of models.

A base encoder learns from fluent and synthetic speech. It then goes on to the learners four times: once
without each fold of speakers, and once with all. The three fold models hear the speakers that they never
met, which calibrates the fourth, and they stay in the work folder for `evaluate`.
"""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import torch

from tutor.hearing.calibration import Calibration
from tutor.hearing.detectors import Detectors
from tutor.hearing.models import Provenance
from tutor.training.data.clips import Clip
from tutor.training.data.corpora import FOLDS, fold_of
from tutor.training.material import Material
from tutor.training.networks.calibrate import calibrate
from tutor.training.networks.encoder import Encoder, pretrained_encoder
from tutor.training.networks.evidence import Evidence, gather
from tutor.training.networks.export import export_encoder
from tutor.training.networks.finetune import finetune
from tutor.training.networks.heads import train_focus, train_heads
from tutor.training.synthetic.accent_examples import write_low_accent_test, write_pitchless_stress_test
from tutor.training.work import cached

MODEL_FILES = (
    "encoder.onnx",
    "stress.onnx",
    "accent.onnx",
    "focus.onnx",
    "calibration.json",
    "provenance.json",
)


@dataclass(frozen=True)
class Effort:
    base_steps: int = 2600
    learner_steps: int = 1100
    head_clips: int = 2500


def _base_weights(material: Material, effort: Effort) -> dict[str, torch.Tensor]:
    def train() -> dict[str, torch.Tensor]:
        torch.manual_seed(material.seed)
        encoder = pretrained_encoder()
        finetune(encoder, material.base_mixture, effort.base_steps, 4e-4, material.seed)
        return encoder.state_dict()

    return cached(material.work / "base.pickle", train)


def train_detectors(material: Material, effort: Effort, fold: int | None) -> Path:
    folder = material.work / ("all" if fold is None else f"fold{fold}")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "encoder.onnx").exists():
        encoder = Encoder()
        encoder.load_state_dict(_base_weights(material, effort))
        finetune(encoder, material.mixture_without(fold), effort.learner_steps, 2.5e-4, material.seed + 1)
        export_encoder(encoder, folder / "encoder.onnx")
    if not (folder / "focus.onnx").exists():
        train_heads(folder, material.mixture_without(fold), effort.head_clips, material.seed + 2)
        train_focus(folder, material.fresh_tunes, material.seed)
    return folder


def unseen_evidence(material: Material, folder: Path, fold: int) -> list[Evidence]:
    """What the models in `folder` hear in their own fold, and in a share of the calibration speakers."""

    def in_fold(clips: Sequence[Clip]) -> list[Clip]:
        return [clip for clip in clips if fold_of(clip.utterance.speaker) == fold]

    def listen() -> list[Evidence]:
        detectors = Detectors(folder)
        corpora = (
            (in_fold(material.learners), 0.0),
            (in_fold(material.words)[::8], 0.3),
            (material.readers("calibration")[fold :: 2 * FOLDS], 0.3),
            (material.decoded("synthetic-calibration")[fold::FOLDS], 0.3),
        )
        return [one for clips, share in corpora for one in gather(clips, detectors, share, material.seed)]

    return cached(folder / "evidence.pickle", listen)


def write_calibration(folder: Path, calibration: Calibration, speakers: set[str]) -> None:
    (folder / "calibration.json").write_bytes(msgspec.json.encode(calibration))
    digest = hashlib.sha256(b"".join((folder / name).read_bytes() for name in MODEL_FILES[:-1]))
    provenance = Provenance(digest.hexdigest()[:12], sorted(speakers))
    (folder / "provenance.json").write_bytes(msgspec.json.encode(provenance))


def calibrate_detectors(
    material: Material, folder: Path, fold: int | None, evidence: Sequence[Evidence]
) -> None:
    """A fold's thresholds, like its weights, owe nothing to its own speakers."""
    learners = {clip.utterance.person for clip in material.learners}
    in_folds = learners | {clip.utterance.person for clip in material.words}
    own = {person for person in in_folds if fold_of(person.partition("/")[2]) == fold}
    usable = [one for one in evidence if one.person not in own]
    calibration = calibrate(
        [one for one in usable if one.person in learners],
        [one for one in usable if one.person not in learners],
    )
    trained = {clip.utterance.person for _, clips in material.mixture_without(fold) for clip in clips}
    write_calibration(folder, calibration, trained | {one.person for one in usable})


def write_test_corpora(material: Material) -> None:
    """Retuned speech of the test voices and readers, beside `synthetic-test` in the work folder."""
    write_pitchless_stress_test(
        material.aligned("synthetic-test"), material.work / "synthetic-tunes", material.seed
    )
    write_low_accent_test(material.readers("test"), material.work / "low-accents", 200, material.seed)


def train(material: Material, out: Path, effort: Effort) -> None:
    folders = {fold: train_detectors(material, effort, fold) for fold in (*range(FOLDS), None)}
    evidence = [one for fold in range(FOLDS) for one in unseen_evidence(material, folders[fold], fold)]
    for fold, folder in folders.items():
        calibrate_detectors(material, folder, fold, evidence)
    write_test_corpora(material)
    out.mkdir(parents=True, exist_ok=True)
    for name in MODEL_FILES:
        shutil.copyfile(folders[None] / name, out / name)
