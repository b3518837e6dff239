"""The time grid that every curve shares: frame i is centred on (i + 0.5) * STEP_S."""

import numpy as np
from numpy.typing import NDArray

from tutor.audio.recording import Samples

RATE_HZ = 16_000
HOP = 160
STEP_S = HOP / RATE_HZ
WINDOW = 400

type Floats = NDArray[np.float32]

_HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)
BIN_HZ = np.fft.rfftfreq(WINDOW, 1 / RATE_HZ)


def seconds(frame: float) -> float:
    return round(frame * STEP_S, 3)


def power_spectrum(samples: Samples, hop: int = HOP) -> Floats:
    """Power in 25 ms Hann windows, shaped (len(samples) // hop, len(BIN_HZ))."""
    padded = np.pad(samples, ((WINDOW - hop) // 2, WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::hop][: len(samples) // hop]
    spectrum = np.fft.rfft(windows * _HANN)
    return np.add(spectrum.real**2, spectrum.imag**2, dtype=np.float32)


def quantile(values: Floats, share: float = 0.5) -> float:
    """As `np.quantile`, whose checks take many times as long as sorting a sentence's frames."""
    ordered = np.sort(values)
    at, part = divmod(share * (len(ordered) - 1), 1)
    return ordered.item(int(at)) * (1 - part) + ordered.item(int(at) + (part > 0)) * part


def joined_spans(
    frames: Floats, starts: NDArray[np.intp], lengths: NDArray[np.intp]
) -> tuple[Floats, NDArray[np.intp]]:
    """These spans of `frames`, end to end, and where each then begins: ready for `reduceat`."""
    firsts = np.cumsum(lengths) - lengths
    return frames[np.repeat(starts - firsts, lengths) + np.arange(lengths.sum())], firsts


def runs(mask: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The (start, end) of each stretch of true values."""
    padded = np.concatenate([[False], mask, [False]])
    edges = (padded[1:] != padded[:-1]).nonzero()[0].tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
