"""Restricted Boltzmann machines, trained by one-step contrastive divergence (Hinton et al. 2006)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

EPOCHS = 20
BATCH = 128
_WEIGHT_DECAY = 2e-4


def sample(means: Tensor) -> Tensor:
    """Binary states, each 1 with the chance that its mean gives."""
    return torch.rand_like(means).lt_(means)


class RBM(nn.Module):
    """Binary hidden units over `gaussian` unit-variance linear units followed by `binary` Bernoulli ones.

    With both kinds it is the mixed GB-RBM at the bottom of an MD-DNN; with only binary ones, a B-RBM.
    """

    def __init__(self, gaussian: int, binary: int, hidden: int) -> None:
        super().__init__()
        self.gaussian = gaussian
        self.weight = nn.Parameter(0.05 * torch.randn(hidden, gaussian + binary), requires_grad=False)
        self.hidden_bias = nn.Parameter(torch.zeros(hidden), requires_grad=False)
        self.visible_bias = nn.Parameter(torch.zeros(gaussian + binary), requires_grad=False)
        self._velocities = [torch.zeros_like(parameter) for parameter in self.parameters()]

    def hidden_mean(self, visible: Tensor) -> Tensor:
        return functional.linear(visible, self.weight, self.hidden_bias).sigmoid_()

    def visible_mean(self, hidden: Tensor) -> Tensor:
        drive = torch.addmm(self.visible_bias, hidden, self.weight)
        drive[:, self.gaussian :].sigmoid_()
        return drive

    def free_energy(self, visible: Tensor) -> Tensor:
        """Minus the log of each row's probability, but for the partition function."""
        count = self.gaussian
        linear = ((visible[:, :count] - self.visible_bias[:count]) ** 2).sum(1) / 2
        hidden = functional.softplus(functional.linear(visible, self.weight, self.hidden_bias)).sum(1)
        return linear - visible[:, count:] @ self.visible_bias[count:] - hidden

    @torch.no_grad()
    def fit(self, data: Tensor, epochs: int = EPOCHS, rate: float | None = None) -> None:
        """CD-1 with momentum. Linear units are unbounded, so they need a smaller rate."""
        rate = rate or (0.005 if self.gaussian else 0.05)
        for epoch in range(epochs):
            for visible in data[torch.randperm(len(data))].split(BATCH):
                self.learn(visible, rate, 0.9 if epoch >= epochs // 4 else 0.5)

    def learn(self, visible: Tensor, rate: float, momentum: float) -> Tensor:
        """One step of CD-1. Returns the means of the reconstruction."""
        hidden = self.hidden_mean(visible)
        dreamt = self.visible_mean(sample(hidden))
        dreamt_hidden = self.hidden_mean(dreamt)
        weight, hidden_bias, visible_bias = self._velocities
        step = rate / len(visible)
        # In place: on matrices this small, each extra tensor costs about as much as the arithmetic.
        weight.addmm_(hidden.T, visible, beta=momentum, alpha=step)
        weight.addmm_(dreamt_hidden.T, dreamt, alpha=-step).sub_(self.weight, alpha=rate * _WEIGHT_DECAY)
        hidden_bias.mul_(momentum).add_(hidden.sub_(dreamt_hidden).sum(0), alpha=step)
        visible_bias.mul_(momentum).add_((visible - dreamt).sum(0), alpha=step)
        self.weight.add_(weight)
        self.hidden_bias.add_(hidden_bias)
        self.visible_bias.add_(visible_bias)
        return dreamt


def pretrain_stack(data: Tensor, gaussian: int, hidden: tuple[int, ...], epochs: int = EPOCHS) -> list[RBM]:
    """A GB-RBM under B-RBMs, each trained on the hidden means of the one below. No labels are needed."""
    stack = []
    for size in hidden:
        rbm = RBM(gaussian, data.shape[1] - gaussian, size)
        rbm.fit(data, epochs)
        stack.append(rbm)
        data, gaussian = rbm.hidden_mean(data), 0
    return stack
