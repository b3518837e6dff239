"""A Piper voice, fed phonemes directly."""

import json
from pathlib import Path

import numpy as np

from tutor.audio.recording import Recording
from tutor.hearing.runtime import load_session
from tutor.voice.phonemes import british_notation

_FRAME_SAMPLES = 256
# The network works out how many frames each symbol lasts, but does not list that among its outputs. Protobuf
# merges messages that are joined, so these bytes, ModelProto{graph{output{name}}}, add it.
_DURATIONS_OUTPUT = b"\x3a\x12\x62\x10\x0a\x0e/Ceil_output_0"


class PiperVoice:
    def __init__(self, model: Path) -> None:
        """`model` is the voice's .onnx file, with its .onnx.json beside it."""
        config = json.loads(model.with_suffix(".onnx.json").read_bytes())
        self._ids: dict[str, list[int]] = config["phoneme_id_map"]
        self._rate_hz: int = config["audio"]["sample_rate"]
        self._british: bool = config["espeak"]["voice"] != "en-us"
        self._session = load_session(model.read_bytes() + _DURATIONS_OUTPUT)

    def notation(self, phonemes: str) -> str:
        """Words from `spell_word` in the symbols that this voice was trained on."""
        return british_notation(phonemes) if self._british else phonemes

    def speak(self, phonemes: str, speed: float = 1.0) -> Recording:
        """Say words from `spell_word`, joined by spaces and punctuation: a little differently each time."""
        return self.speak_timed(self.notation(phonemes), speed, variation=1.0)[0]

    def speak_timed(self, symbols: str, speed: float, variation: float) -> tuple[Recording, list[float]]:
        """Say text in this voice's `notation`; also give when each symbol starts and when the last ends.

        With no `variation` the same symbols always give the same sound.
        """
        ids = [self._ids[symbol][0] for sound in "^" + symbols for symbol in (sound, "_")] + self._ids["$"]
        inputs = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array([0.667 * variation, 1 / speed, 0.8 * variation], np.float32),
        }
        samples, frames = self._session.run(None, inputs)
        # A blank stands between every two symbols, and the sound of the second has begun by its start.
        starts_s = np.cumsum(frames.ravel())[:-1:2] * _FRAME_SAMPLES / self._rate_hz
        return Recording(samples.ravel(), self._rate_hz), starts_s.tolist()
