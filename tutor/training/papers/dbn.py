"""The MD-DBN (Li and Meng, section 6.6): a generative model of features and class together.

It follows Hinton, Osindero and Teh (2006): directed layers under an undirected associative memory,
fine-tuned by the up-down algorithm with one-step contrastive divergence, and never by back-propagation.
"""

from collections.abc import Sequence
from copy import deepcopy

import torch
from torch import Tensor
from torch.nn import functional

from tutor.training.networks.rbm import BATCH, EPOCHS, RBM, sample

_MEMORY_RATE = 0.05
_UP_DOWN_RATE = 0.005


class AssociativeMemory(RBM):
    """An RBM over the last hidden layer and the class, whose units form one softmax."""

    def __init__(self, features: int, classes: int, hidden: int) -> None:
        super().__init__(0, features + classes, hidden)
        self.classes = classes

    def visible_mean(self, hidden: Tensor) -> Tensor:
        drive = torch.addmm(self.visible_bias, hidden, self.weight)
        return torch.cat([drive[:, : -self.classes].sigmoid(), drive[:, -self.classes :].softmax(1)], 1)

    def joined(self, features: Tensor, labels: Tensor) -> Tensor:
        return torch.cat([features, functional.one_hot(labels, self.classes)], 1)

    def log_odds(self, features: Tensor) -> Tensor:
        """Each class's exact log posterior, but for a constant in each row."""
        labels = (torch.full((len(features),), label) for label in range(self.classes))
        return -torch.stack([self.free_energy(self.joined(features, label)) for label in labels], 1)


class MDDBN:
    def __init__(self, stack: Sequence[RBM], classes: int, hidden: int) -> None:
        """`stack` holds the pretrained layers under the memory. Their two directions are untied here."""
        self.recognition, self.generative = deepcopy(list(stack)), deepcopy(list(stack))
        self.memory = AssociativeMemory(len(stack[-1].hidden_bias), classes, hidden)

    def _features(self, rows: Tensor) -> Tensor:
        for layer in self.recognition:
            rows = layer.hidden_mean(rows)
        return rows

    def fit(self, rows: Tensor, labels: Tensor, epochs: int = EPOCHS) -> None:
        self.memory.fit(self.memory.joined(self._features(rows), labels), epochs, _MEMORY_RATE)
        for _ in range(max(1, epochs // 4)):
            for batch in torch.randperm(len(rows)).split(BATCH):
                self.up_down(rows[batch], labels[batch])

    def up_down(self, rows: Tensor, labels: Tensor, rate: float = _UP_DOWN_RATE) -> None:
        """Awake, the generative weights learn to redraw the data; asleep, the others to explain dreams."""
        step, below = rate / len(rows), rows
        for up, down in zip(self.recognition, self.generative, strict=True):
            above = up.hidden_mean(below)
            states = sample(above)
            error = below - down.visible_mean(states)
            down.weight.addmm_(states.T, error, alpha=step)
            down.visible_bias.add_(error.sum(0), alpha=step)
            below = above
        dream = self.memory.learn(self.memory.joined(below, labels), rate, 0.9)
        above = sample(dream[:, : -self.memory.classes])
        for up, down in zip(self.recognition[::-1], self.generative[::-1], strict=True):
            means = down.visible_mean(above)
            error = above - up.hidden_mean(means)
            up.weight.addmm_(error.T, means, alpha=step)
            up.hidden_bias.add_(error.sum(0), alpha=step)
            above = sample(means)

    def __call__(self, rows: Tensor) -> Tensor:
        return self.memory.log_odds(self._features(rows))
