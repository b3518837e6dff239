"""Whisper-tiny's encoder, cut to the clip's length, with outputs for phones, stress and accent."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import CUES, MAX_FRAMES
from tutor.hearing.frontend import MELS, PROSODY_CHANNELS
from tutor.hearing.graph import PHONES

PRETRAINED = "openai/whisper-tiny"
_WIDTH = 384
_HEADS = 6
_LAYERS = 4


class _Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.scale = (width // _HEADS) ** -0.5
        self.self_attn_layer_norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.out_proj = nn.Linear(width, width)
        self.final_layer_norm = nn.LayerNorm(width)
        self.fc1 = nn.Linear(width, 4 * width)
        self.fc2 = nn.Linear(4 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        heads = self.qkv(self.self_attn_layer_norm(x)).unflatten(-1, (3, _HEADS, x.shape[-1] // _HEADS))
        query, key, value = heads.permute(2, 0, 3, 1, 4).contiguous().unbind()
        # Written out, as torch's fused attention is several times slower on a CPU at these lengths.
        attended = (query * self.scale @ key.transpose(2, 3)).softmax(-1) @ value
        x = x + self.out_proj(attended.transpose(1, 2).flatten(2))
        return x + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(x))))


class _Convolution(nn.Linear):
    """A convolution over time written as one matrix product, which trains and quantises faster."""

    def __init__(self, inputs: int, outputs: int, size: int, stride: int) -> None:
        super().__init__(inputs * size, outputs)
        self.size, self.stride = size, stride

    def forward(self, input: Tensor) -> Tensor:
        padded = functional.pad(input, (0, 0, self.size // 2, self.size // 2))
        taps = [padded[:, at : (at - self.size + 1) or None : self.stride] for at in range(self.size)]
        return super().forward(torch.cat(taps, dim=-1))


class Encoder(nn.Module):
    positions: Tensor

    def __init__(self, width: int = _WIDTH, layers: int = _LAYERS) -> None:
        super().__init__()
        self.conv1 = _Convolution(MELS, width, 3, 1)
        self.conv2 = _Convolution(width, width, 3, STRIDE)
        self.register_buffer("positions", torch.zeros(MAX_FRAMES // STRIDE, width))
        self.layers = nn.ModuleList(_Layer(width) for _ in range(layers))
        # Whisper learnt to ignore pitch, so pitch and loudness come in by a side door that starts shut.
        opening = _Convolution(64, width, 7, 1)
        nn.init.zeros_(opening.weight)
        nn.init.zeros_(opening.bias)
        self.new_prosody = nn.Sequential(_Convolution(PROSODY_CHANNELS, 64, 9, STRIDE), nn.GELU(), opening)
        self.new_norms = nn.ModuleList([nn.LayerNorm(width), nn.LayerNorm(width)])
        self.new_outputs = nn.Linear(2 * width, len(PHONES) + 2 * CUES)
        # These only shape the cues while the encoder learns; the MD-DNNs take their place afterwards.
        self.new_stress = nn.Linear(CUES, 2)
        self.new_accent = nn.Linear(CUES, 2)

    def forward(self, frames: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """From (batch, 10 ms frames, channels) to phone logits, stress cues and accent cues, each 20 ms."""
        x = functional.gelu(self.conv2(functional.gelu(self.conv1(frames[..., :MELS]))))
        x = x + self.positions[: x.shape[1]] + self.new_prosody(frames[..., MELS:])
        states = []
        for layer in self.layers:
            x = layer(x)
            states.append(x)
        both = [self.new_norms[0](states[(len(states) - 1) // 2]), self.new_norms[1](x)]
        outputs = self.new_outputs(torch.cat(both, dim=-1)).float()
        return outputs.split([len(PHONES), CUES, CUES], dim=-1)


def pretrained_encoder() -> Encoder:
    prefix = "model.encoder."
    stored = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
    weights = {
        name.removeprefix(prefix).replace("self_attn.", ""): value.float()
        for name, value in stored.items()
        if name.startswith(prefix)
    }
    weights["positions"] = weights["embed_positions.weight"][: MAX_FRAMES // STRIDE]
    for name in ("conv1.weight", "conv2.weight"):
        weights[name] = weights[name].transpose(1, 2).flatten(1)
    for layer in (f"layers.{index}." for index in range(_LAYERS)):
        weights[layer + "k_proj.bias"] = torch.zeros(_WIDTH)
        for kind in ("weight", "bias"):
            weights[f"{layer}qkv.{kind}"] = torch.cat(
                [weights[f"{layer}{part}_proj.{kind}"] for part in "qkv"]
            )
    encoder = Encoder()
    encoder.load_state_dict(
        {
            name: own if name.startswith("new_") else weights[name]
            for name, own in encoder.state_dict().items()
        }
    )
    return encoder
