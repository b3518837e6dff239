"""The MD-DNN and the MD-DBN with the published inputs, and every variation that the paper tries."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import torch

from tutor.acoustics.frames import Floats
from tutor.hearing.windows import CONTEXT, windowed
from tutor.training.networks.mddnn import ACCENT_HIDDEN, MDDNN, STRESS_HIDDEN
from tutor.training.networks.rbm import RBM
from tutor.training.papers.dbn import MDDBN
from tutor.training.papers.syllables import PROSODY, Ints, Mask
from tutor.training.papers.tasks import Task
from tutor.training.papers.validation import Bench
from tutor.training.work import cached


@dataclass(frozen=True)
class Network:
    hidden: tuple[int, ...]
    prosody: tuple[str, ...] = PROSODY
    lexical: bool = True
    context: int = CONTEXT  # syllables on each side
    pretraining: Literal["none", "labelled", "all"] = "all"
    generative: bool = False  # the MD-DBN

    def inputs(self, task: Task) -> Floats:
        parts = [windowed(task.prosody(self.prosody), task.groups, 0, self.context)] if self.prosody else []
        if self.lexical:
            parts.append(task.lexical_bits(self.context))
        return np.hstack(parts)

    def _pretrained(self, task: Task, rows: Floats, known: Mask, bench: Bench) -> tuple[MDDNN, list[RBM]]:
        def pretrain() -> tuple[MDDNN, list[RBM]]:
            torch.manual_seed(bench.effort.seed)
            gaussian = len(self.prosody) * (2 * self.context + 1)
            network = MDDNN(gaussian, rows.shape[1] - gaussian, self.hidden, task.classes)
            used = torch.from_numpy(rows[known if self.pretraining == "all" else known & task.scored])
            return network, network.pretrain(used, 0 if self.pretraining == "none" else bench.effort.epochs)

        # The MD-DBN starts from the very same RBMs as the MD-DNN.
        shared = replace(self, generative=False)
        return cached(bench.path("pretrained", task.fingerprint, shared, known.tobytes()), pretrain)

    def classify(self, task: Task, known: Mask, asked: Mask, bench: Bench) -> Ints:
        rows, labelled = self.inputs(task), known & task.scored
        taught, labels, new = map(torch.from_numpy, (rows[labelled], task.labels[labelled], rows[asked]))
        network, stack = self._pretrained(task, rows, known, bench)
        torch.manual_seed(bench.effort.seed + 1)
        if self.generative:
            belief = MDDBN(stack[:-1], task.classes, self.hidden[-1])
            belief.fit(network.standardised(taught), labels, bench.effort.epochs)
            return belief(network.standardised(new)).argmax(1).numpy()
        network.fit(taught, labels, bench.effort.epochs)
        return network(new).argmax(1).numpy()


def published(task: Task) -> Network:
    """Figures 5 and 6. The paper has unlabelled speech for stress only."""
    return Network(ACCENT_HIDDEN, pretraining="labelled") if task.is_accent else Network(STRESS_HIDDEN)
