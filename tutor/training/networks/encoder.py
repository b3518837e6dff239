"""The encoder: a frozen trunk under three small branches, for phones, stress and accent."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import CUES, QUIET_DB, STATES
from tutor.hearing.frontend import PROSODY_CHANNELS
from tutor.hearing.graph import PHONES
from tutor.training.networks.whisper import FEATURES, Convolution, Trunk

_PROSODY = STRIDE * PROSODY_CHANNELS
_PHONE_WIDTH = 224
_CUE_WIDTH = 64


def _thinned(x: Tensor, share: float, training: bool) -> Tensor:
    """Dropout of whole channels, which costs far less than drawing for every frame."""
    if not training:
        return x
    return x * torch.rand(len(x), 1, x.shape[2]).ge_(share).div_(1 - share).to(x.dtype)


class PhoneBranch(nn.Module):
    """Sees only 0.3 s of the trunk's frames, so that it has little chance to expect a word's sounds."""

    def __init__(self) -> None:
        super().__init__()
        self.entry = nn.Linear(FEATURES, _PHONE_WIDTH)
        self.norms = nn.ModuleList(nn.LayerNorm(_PHONE_WIDTH) for _ in range(4))
        self.blocks = nn.ModuleList(Convolution(_PHONE_WIDTH, _PHONE_WIDTH, 3, dilation=d) for d in (1, 2, 4))
        self.outputs = nn.Linear(_PHONE_WIDTH, len(PHONES) + 1)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """Each frame's phone logits, and the level of the room in dB."""
        x = self.entry(_thinned(features, 0.05, self.training))
        for norm, block in zip(self.norms, self.blocks, strict=False):
            x = x + block(functional.gelu(norm(x)))
        outputs = self.outputs(functional.gelu(self.norms[-1](x))).float()
        return outputs[..., :-1], QUIET_DB / 2 + 10 * outputs[..., -1]


class CueBranch(nn.Module):
    """Hears the whole clip, both ways, and gives each frame the cues for one MD-DNN."""

    def __init__(self, dropout: float = 0.4) -> None:
        super().__init__()
        self.dropout = dropout
        self.entry = nn.Linear(FEATURES, _CUE_WIDTH)
        # Whisper learnt to ignore pitch, so pitch and loudness get a way in of their own.
        self.prosody = Convolution(_PROSODY, _CUE_WIDTH // 2, 7)
        self.mixing = Convolution(_CUE_WIDTH + _CUE_WIDTH // 2, _CUE_WIDTH, 3, dilation=2)
        self.memory = nn.LSTM(_CUE_WIDTH, _CUE_WIDTH, batch_first=True, bidirectional=True)
        self.outputs = nn.Linear(3 * _CUE_WIDTH, CUES)
        for name, bias in self.memory.named_parameters():
            if name.startswith("bias_hh"):  # start by remembering for up to a second or two
                nn.init.uniform_(bias[_CUE_WIDTH : 2 * _CUE_WIDTH], 0.5, 4.0)
        # This only shapes the cues while the branch learns; the MD-DNNs take its place afterwards.
        self.scores = nn.Linear(CUES, 2)

    def forward(self, features: Tensor) -> Tensor:
        heard = self.entry(_thinned(features, self.dropout, self.training))
        x = functional.gelu(torch.cat([heard, self.prosody(3 * features[..., -_PROSODY:])], dim=-1))
        x = functional.gelu(self.mixing(x))
        both = torch.cat([x, self.memory(x)[0]], dim=-1)
        return self.outputs(_thinned(both, 0.1, self.training)).float()


class Encoder(nn.Module):
    def __init__(self, trunk: Trunk, phones: PhoneBranch, stress: CueBranch, accent: CueBranch) -> None:
        super().__init__()
        self.trunk, self.phones, self.stress, self.accent = trunk, phones, stress, accent

    def forward(self, frames: Tensor) -> tuple[Tensor, ...]:
        """From (batch, 10 ms frames, channels) to the arrays of `Encoded`, with logits for posteriors."""
        features = self.trunk(frames)
        logits, room_db = self.phones(features)
        states = features[..., STATES : 2 * STATES]
        return logits, self.stress(features), self.accent(features), states, room_db
