"""The frozen part of the encoder: the first layers of Whisper-tiny, run on the clip's true length."""

from collections.abc import Sequence

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tutor.acoustics.frames import Floats
from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import MAX_FRAMES, STATES
from tutor.hearing.frontend import MELS, PROSODY_CHANNELS
from tutor.training.downloads import WHISPER, download

# What the trunk gives for each 20 ms: its last two layers' states, the spectra, then pitch and loudness.
FEATURES = 2 * STATES + STRIDE * (MELS + PROSODY_CHANNELS)
LIMIT = 5.25  # standard deviations; within it a feature can be stored in a byte
_HEADS = 6
_LAYERS = 3  # of Whisper's four: the branches take the last one's share of the time
_MEL_GAIN = 3.0  # brings the log spectrum's spread to about 1


class Convolution(nn.Linear):
    """A convolution over time written as one matrix product, which trains and quantises faster."""

    def __init__(self, inputs: int, outputs: int, size: int, stride: int = 1, dilation: int = 1) -> None:
        super().__init__(inputs * size, outputs)
        self.reach, self.stride, self.dilation = dilation * (size // 2), stride, dilation

    def forward(self, input: Tensor) -> Tensor:
        padded = functional.pad(input, (0, 0, self.reach, self.reach))
        starts = range(0, 2 * self.reach + 1, self.dilation)
        taps = [padded[:, at : (at - 2 * self.reach) or None : self.stride] for at in starts]
        return super().forward(torch.cat(taps, dim=-1))


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.self_attn_layer_norm = nn.LayerNorm(STATES)
        self.qkv = nn.Linear(STATES, 3 * STATES)
        self.out_proj = nn.Linear(STATES, STATES)
        self.final_layer_norm = nn.LayerNorm(STATES)
        self.fc1 = nn.Linear(STATES, 4 * STATES)
        self.fc2 = nn.Linear(4 * STATES, STATES)

    def forward(self, x: Tensor) -> Tensor:
        heads = self.qkv(self.self_attn_layer_norm(x)).unflatten(-1, (3, _HEADS, STATES // _HEADS))
        query, key, value = heads.permute(2, 0, 3, 1, 4).contiguous().unbind()
        # Written out, as torch's fused attention is several times slower on a CPU at these lengths.
        attended = (query * (STATES // _HEADS) ** -0.5 @ key.transpose(2, 3)).softmax(-1) @ value
        x = x + self.out_proj(attended.transpose(1, 2).flatten(2))
        return x + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(x))))


class Trunk(nn.Module):
    """Never trained, so it keeps what Whisper knows of accents and of children's voices."""

    positions: Tensor
    mean: Tensor
    gain: Tensor

    def __init__(self, layers: int = _LAYERS) -> None:
        super().__init__()
        self.conv1 = Convolution(MELS, STATES, 3)
        self.conv2 = Convolution(STATES, STATES, 3, STRIDE)
        self.register_buffer("positions", torch.zeros(MAX_FRAMES // STRIDE, STATES))
        self.layers = nn.ModuleList(_Layer() for _ in range(layers))
        self.register_buffer("mean", torch.zeros(2 * STATES))
        self.register_buffer("gain", torch.ones(2 * STATES))

    def _states(self, frames: Tensor) -> Tensor:
        x = functional.gelu(self.conv2(functional.gelu(self.conv1(frames[..., :MELS]))))
        states = [x + self.positions[: x.shape[1]]]
        for layer in self.layers:
            states.append(layer(states[-1]))
        return torch.cat([functional.layer_norm(state, (STATES,)) for state in states[-2:]], dim=-1)

    @torch.no_grad()
    def standardise(self, examples: Sequence[Floats]) -> None:
        """A few of Whisper's channels are a hundred times the size of the rest."""
        states = torch.cat([self._states(torch.from_numpy(frames)[None])[0] for frames in examples])
        self.mean, self.gain = states.mean(0), 1 / states.std(0)

    def forward(self, frames: Tensor) -> Tensor:
        """From (batch, 10 ms frames, channels) to (batch, 20 ms frames, FEATURES)."""
        halves = [frames[:, half::STRIDE] for half in range(STRIDE)]
        parts = [
            (self._states(frames) - self.mean) * self.gain,
            *(_MEL_GAIN * half[..., :MELS] for half in halves),
            *(half[..., MELS:] for half in halves),
        ]
        return torch.cat(parts, dim=-1).clamp(-LIMIT, LIMIT)


def pretrained_trunk(layers: int = _LAYERS) -> Trunk:
    prefix = "model.encoder."
    weights = {
        name.removeprefix(prefix).replace("self_attn.", ""): value.float()
        for name, value in load_file(download(WHISPER, "model.safetensors")).items()
        if name.startswith(prefix)
    }
    weights["positions"] = weights["embed_positions.weight"][: MAX_FRAMES // STRIDE]
    for name in ("conv1.weight", "conv2.weight"):
        weights[name] = weights[name].transpose(1, 2).flatten(1)
    for layer in (f"layers.{index}." for index in range(layers)):
        weights[layer + "k_proj.bias"] = torch.zeros(STATES)
        for kind in ("weight", "bias"):
            weights[f"{layer}qkv.{kind}"] = torch.cat(
                [weights[f"{layer}{part}_proj.{kind}"] for part in "qkv"]
            )
    trunk = Trunk(layers)
    weights |= {"mean": trunk.mean, "gain": trunk.gain}
    trunk.load_state_dict({name: weights[name] for name in trunk.state_dict()})
    return trunk.eval()
