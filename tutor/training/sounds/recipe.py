"""From the corpora and the fold models to the sounds skill's files.

The ear learns from fluent readers alone, so all folds share it. Each learner is heard once, by the encoder
that never met them, so that the network learns what to make of a stranger's posteriors. A fold's network and
thresholds owe nothing to its own speakers.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

import msgspec
import numpy as np
import onnx
import torch
from numpy.random import Generator

from tutor.acoustics.frames import Floats
from tutor.hearing.encoder import SpeechEncoder
from tutor.skills.sounds.ear import EAR_INPUTS
from tutor.skills.sounds.listener import SOUND_FILES, Ear, Thresholds
from tutor.training.data.clips import Clip
from tutor.training.data.corpora import FOLDS, fold_of
from tutor.training.material import Material
from tutor.training.networks.export import traced
from tutor.training.sounds.ear import train_ear
from tutor.training.sounds.examples import RIGHT_MARK, Example
from tutor.training.sounds.experts import read_marks
from tutor.training.sounds.network import SoundsNetwork, train_network
from tutor.training.sounds.speech import Piece, examples_from, in_any_room, phrases_of, words_of
from tutor.training.work import cached

# The most that may be flagged, of the learners' right phones and of the natives' words. They leave room for
# the words that are not heard at all.
_WRONG_SHARES = (0.009, 0.015)
_UNSURE_SHARES = (0.03, 0.06)


_EAR_STEPS = 6000
_NETWORK_STEPS = 2200
_PIECES = 800  # of each kind that is cut from other speech


def _ear(material: Material) -> bytes:
    torch.manual_seed(material.seed)
    rng = np.random.default_rng(material.seed)
    sources = [(1.0, material.readers("training")), (2.0, material.aligned("syllables") * 3)]
    ear = train_ear(sources, lambda samples: in_any_room(samples, material.talkers, rng), _EAR_STEPS)
    posteriors = torch.nn.Sequential(ear, torch.nn.Softmax(1))
    return traced(posteriors, "phones", torch.zeros(3, EAR_INPUTS), 0).SerializeToString()


def _natives(clips: Sequence[Clip]) -> list[Piece]:
    """Speakers who are in no fold are dealt among them."""
    speakers = sorted({clip.utterance.speaker for clip in clips})
    return [Piece(clip, speakers.index(clip.utterance.speaker) % FOLDS) for clip in clips]


def _pieces(material: Material, count: int, rng: Generator) -> list[Piece]:
    marks = read_marks(material.corpora / "learners")
    learners = [
        Piece(clip, fold_of(clip.utterance.speaker), own, whole=True, trials=at % 2)
        for at, clip in enumerate(material.learners)
        if (own := marks.get(clip.utterance.audio.resolve())) and len(own.words) == len(clip.tokens)
    ]
    # A third of the prominence readers measure the models.
    others = [clip for clip in material.aligned("prominence") if fold_of(clip.utterance.speaker) != 0]
    readers = [_natives(material.readers("calibration")), _natives(others)]
    words = [
        Piece(clip, fold_of(clip.utterance.speaker), trials=1)
        for clip in material.words
        if not clip.utterance.cells.get("sense") and len(clip.tokens[0].readings[0].syllables) == 2
    ]
    kinds = [
        *([piece for passage in own for piece in phrases_of(passage)] for own in readers),
        *([word for piece in own for word in words_of(piece)] for own in (learners, chain(*readers))),
        words,
    ]
    return learners + [kind[at] for kind in kinds for at in rng.permutation(len(kind))[:count]]


@torch.no_grad()
def _p_wrong(network: SoundsNetwork, example: Example) -> Floats:
    return network(torch.from_numpy(example.rows[np.newaxis]).float())[1][0].numpy()


def thresholds_for(unseen: Sequence[tuple[Example, Floats]]) -> Thresholds:
    """From unchanged examples, each with the `p_wrong` of a network that never met its speaker."""
    phones = [p for one, own in unseen if one.kind == "learner" for p in own[one.marks >= RIGHT_MARK]]
    words = [
        own[one.words == word].max()
        for one, own in unseen
        if one.kind == "native" and one.words[0] != one.words[-1]
        for word in np.unique(one.words[one.marks >= RIGHT_MARK])
    ]
    unsure_from, wrong_from = (
        max(np.quantile(own or [0.0], 1 - share) for own, share in zip((phones, words), shares, strict=True))
        for shares in (_UNSURE_SHARES, _WRONG_SHARES)
    )
    # Nobody is corrected on worse than even odds.
    return Thresholds(round(float(unsure_from), 3), round(max(0.5, float(wrong_from)), 3))


def write_networks(
    examples: Sequence[Example], folders: Mapping[int | None, Path], steps: int, seed: int
) -> None:
    networks = {
        fold: train_network([one for one in examples if one.fold != fold], steps, seed) for fold in folders
    }
    unseen = [(one, _p_wrong(networks[one.fold], one)) for one in examples if one.plain and not one.changed]
    _, network_file, thresholds_file = SOUND_FILES
    for fold, folder in folders.items():
        rows = torch.zeros(1, 5, examples[0].rows.shape[1])
        onnx.save(traced(networks[fold], "rows", rows, 1), folder / network_file)
        thresholds = thresholds_for([(one, own) for one, own in unseen if one.fold != fold])
        (folder / thresholds_file).write_bytes(msgspec.json.encode(thresholds))


def train_sounds(material: Material, folders: Mapping[int | None, Path]) -> None:
    """Write SOUND_FILES into each fold's folder, and into the final one, which is under None."""
    work = material.folder / "sounds"
    ear = cached(work / "ear.pickle", lambda: _ear(material))
    for folder in folders.values():
        (folder / SOUND_FILES[0]).write_bytes(ear)

    def hear() -> list[Example]:
        rng = np.random.default_rng(material.seed)
        encoders = {fold: SpeechEncoder(folders[fold] / "encoder.onnx") for fold in range(FOLDS)}
        return examples_from(_pieces(material, _PIECES, rng), encoders, Ear(ear), material.talkers, rng)

    write_networks(cached(work / "examples.pickle", hear), folders, _NETWORK_STEPS, material.seed)
