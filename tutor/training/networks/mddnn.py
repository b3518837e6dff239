"""The multi-distribution deep neural network of Li and Meng (sections 4 and 5.2)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.training.networks.rbm import BATCH, EPOCHS, RBM, pretrain_stack

STRESS_HIDDEN = (128, 128, 128)
ACCENT_HIDDEN = (256, 256)
DROPOUT = 0.1


class MDDNN(nn.Module):
    """Takes rows of `gaussian` real values followed by `binary` bits, and gives each class's logit."""

    mean: Tensor
    scale: Tensor

    def __init__(self, gaussian: int, binary: int, hidden: tuple[int, ...], classes: int) -> None:
        super().__init__()
        self.gaussian, self.sizes = gaussian, hidden
        self.register_buffer("mean", torch.zeros(gaussian + binary))
        self.register_buffer("scale", torch.ones(gaussian + binary))
        self.hidden = nn.ModuleList(map(nn.Linear, (gaussian + binary, *hidden), hidden, strict=False))
        self.output = nn.Linear(hidden[-1], classes)

    def standardised(self, rows: Tensor) -> Tensor:
        return (rows - self.mean) / self.scale

    def forward(self, rows: Tensor) -> Tensor:
        x = self.standardised(rows)
        for layer in self.hidden:
            x = layer(x).sigmoid()
            if self.training:
                x = x * torch.rand_like(x).ge_(DROPOUT).div_(1 - DROPOUT)
        return self.output(x)

    @torch.no_grad()
    def pretrain(self, rows: Tensor, epochs: int = EPOCHS) -> list[RBM]:
        """Standardise the Gaussian inputs and start the hidden layers from RBMs. `rows` need no labels."""
        self.mean[: self.gaussian] = rows.mean(0)[: self.gaussian]
        self.scale[: self.gaussian] = rows.std(0)[: self.gaussian].clamp(min=1e-3)
        stack = pretrain_stack(self.standardised(rows), self.gaussian, self.sizes, epochs)
        for layer, rbm in zip(self.hidden, stack, strict=True):
            layer.load_state_dict({"weight": rbm.weight, "bias": rbm.hidden_bias})
        return stack

    def fit(self, rows: Tensor, labels: Tensor, epochs: int = EPOCHS, rate: float = 2e-3) -> None:
        """Back-propagation with dropout, on the rows whose label is not negative."""
        rows, labels = rows[labels >= 0], labels[labels >= 0]
        optimiser = torch.optim.AdamW(self.parameters(), rate, weight_decay=0.01, fused=True)
        schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, epochs)
        self.train()
        for _ in range(epochs):
            for batch in torch.randperm(len(rows)).split(BATCH):
                optimiser.zero_grad()
                functional.cross_entropy(self(rows[batch]), labels[batch], label_smoothing=0.01).backward()
                optimiser.step()
            schedule.step()
        self.eval()
