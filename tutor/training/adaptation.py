"""Adapting the shipped stress detector to a school's own labelled recordings, with no other corpus."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch

from tutor.acoustics.features import measure
from tutor.errors import TutorError
from tutor.hearing.models import load_models
from tutor.hearing.signal import hear
from tutor.hearing.windows import GAUSSIAN_INPUTS, stress_rows
from tutor.messages import say
from tutor.training.data.clips import decoded_clips
from tutor.training.data.corpora import read_corpus
from tutor.training.networks.export import export_mddnn
from tutor.training.networks.heads import realigned, word_losses
from tutor.training.networks.mddnn import MDDNN, STRESS_HIDDEN
from tutor.training.networks.targets import targets_of
from tutor.training.recipe import MODEL_FILES, write_calibration

FEWEST_WORDS = 50
_STEPS = 60
# How many words' worth of trust the present weights get: a few labels must not undo the corpora.
_PRIOR_WORDS = 200


def _stress_network(path: Path) -> MDDNN:
    stored = {
        one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in onnx.load(path).graph.initializer
    }
    network = MDDNN(GAUSSIAN_INPUTS, len(stored["mean"]) - GAUSSIAN_INPUTS, STRESS_HIDDEN, 3)
    network.load_state_dict(stored)
    return network.eval()


def adapt(manifests: Sequence[Path], present: Path, out: Path) -> str:
    """Nudge the stress MD-DNN in `present` towards the labels, and write the whole set to `out`."""
    models = load_models(present)
    encoder = models.detectors.encoder
    utterances = [utterance for manifest in manifests for utterance in read_corpus(manifest)]
    with tempfile.TemporaryDirectory() as work:
        clips = realigned(decoded_clips("labels", utterances, Path(work)), encoder, "Aligning")
    words = targets_of(clips).words
    if len(words) < FEWEST_WORDS:
        raise TutorError(
            say("Adapting needs {0} labelled words in --manifest. There are {1}.", FEWEST_WORDS, len(words))
        )
    rows = []
    for clip in clips:
        sound = hear(clip.samples, encoder, clip.f0_hz)
        rows.append(
            stress_rows(measure(clip.tokens, clip.words, sound.f0_hz, sound.loudness_sone)[1], sound.encoded)
        )
    inputs = torch.from_numpy(np.concatenate(rows))
    network = _stress_network(present / "stress.onnx")
    before = [parameter.detach().clone() for parameter in network.parameters()]
    optimiser = torch.optim.Adam(network.parameters(), 3e-4)
    for _ in range(_STEPS):
        logits = network(inputs)
        drift = sum(((now - old) ** 2).sum() for now, old in zip(network.parameters(), before, strict=True))
        loss = word_losses(logits, words).sum() + _PRIOR_WORDS * drift / 10
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    if out.resolve() != present.resolve():
        out.mkdir(parents=True, exist_ok=True)
        for name in MODEL_FILES:
            shutil.copyfile(present / name, out / name)
    export_mddnn(network, out / "stress.onnx")
    met = {*models.provenance.speakers, *(utterance.person for utterance in utterances)}
    write_calibration(out, models.calibration, met)
    return f"Adapted to {len(words)} words and written to {out}. Check it on other speakers with evaluate."
