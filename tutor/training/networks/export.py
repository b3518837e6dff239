"""Writing trained networks as ONNX, which the program runs without torch."""

import io
import logging
import re
import warnings
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from tutor.hearing.frontend import MELS, PROSODY_CHANNELS
from tutor.training.networks.encoder import Encoder
from tutor.training.networks.mddnn import MDDNN
from tutor.training.networks.whisper import Trunk

_WIDE_LAYER = re.compile(r"/(layers\.|conv2/|entry/|blocks\.)")


def traced(network: nn.Module, name: str, example: Tensor, free_axis: int) -> onnx.ModelProto:
    # The tracing exporter keeps the source's file paths out of the model; the newer one writes them in.
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            (example,),
            file,
            input_names=[name],
            dynamic_axes={name: {free_axis: "count"}},
            opset_version=20,
            dynamo=False,
        )
    return onnx.load_from_string(file.getvalue())


def export_mddnn(network: MDDNN, path: Path) -> None:
    onnx.save(traced(network, "rows", torch.zeros(3, len(network.mean)), 0), path)


def export_encoder(encoder: Encoder | Trunk, path: Path) -> None:
    """With 8-bit weights in the wide layers, where nearly all of the size and time is."""
    model = traced(encoder, "frames", torch.zeros(1, 100, MELS + PROSODY_CHANNELS), 1)
    nodes = [node.name for node in model.graph.node if _WIDE_LAYER.search(node.name)]
    logging.disable(logging.WARNING)  # its advice to pre-process concerns static quantisation
    # The reduced range keeps processors without VNNI from overflowing.
    quantize_dynamic(
        model,
        path,
        ["MatMul"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        nodes_to_quantize=nodes,
    )
    logging.disable(logging.NOTSET)
