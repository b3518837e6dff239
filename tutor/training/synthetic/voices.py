"""The synthetic voices, and which may train, which set thresholds and which only measure."""

import json
import random
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

from tutor.audio.recording import Recording
from tutor.hearing.runtime import load_session
from tutor.training.downloads import KOKORO, PIPER, download
from tutor.training.synthetic.scripts import Script
from tutor.voice.phonemes import spell_word
from tutor.voice.piper import PiperVoice

# ljspeech is the model voice: the detector can only check it if it never trained on it.
TEST_VOICES = (
    *("af_heart", "af_bella", "af_sarah", "am_michael", "am_fenrir", "am_puck", "bf_emma", "bm_george"),
    "ljspeech",
)
CALIBRATION_VOICES = ("af_kore", "af_river", "am_eric", "am_onyx", "bf_lily", "bm_lewis")
PIPER_VOICES = {
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
}
_KOKORO_VOICES_PACKAGE = "kokoro-js@1.2.1"
# fmt: off
_KOKORO_SOUNDS = {
    "AA": "ɑ", "AE": "æ", "AH": "ʌ", "AH0": "ə", "AO": "ɔ", "AW": "W", "AY": "I", "EH": "ɛ", "ER": "ɜɹ",
    "ER0": "əɹ", "EY": "A", "IH": "ɪ", "IY": "i", "OW": "O", "OY": "Y", "UH": "ʊ", "UW": "u", "CH": "ʧ",
    "DH": "ð", "G": "ɡ", "HH": "h", "JH": "ʤ", "NG": "ŋ", "R": "ɹ", "SH": "ʃ", "TH": "θ", "Y": "j", "ZH": "ʒ",
}
# fmt: on


def fetch_kokoro_voices(work: Path) -> Path:
    """Unpack the voice files from their makers' npm package, once."""
    folder = work / "kokoro" / "package" / "voices"
    if not folder.exists():
        (work / "kokoro").mkdir(parents=True, exist_ok=True)
        command = ["npm", "pack", "--silent", _KOKORO_VOICES_PACKAGE]
        name = subprocess.check_output(command, cwd=work / "kokoro", text=True).strip()
        with tarfile.open(work / "kokoro" / name) as archive:
            archive.extractall(work / "kokoro", filter="data")
    return folder


def training_voice(folder: Path, rng: random.Random) -> str:
    """A Kokoro voice, or a blend of two such as `af_sky+zf_xiaoyi`; some have a foreign accent."""
    names = sorted({path.stem for path in folder.glob("*.bin")} - {*TEST_VOICES, *CALIBRATION_VOICES})
    english = [name for name in names if name[0] in "ab"]
    return rng.choice(
        [rng.choice(english), rng.choice(names), f"{rng.choice(english)}+{rng.choice(names)}"],
    )


def _kokoro_word(phones: tuple[str, ...]) -> str:
    return "".join(
        {"1": "ˈ", "2": "ˌ"}.get(phone[-1], "")
        + _KOKORO_SOUNDS.get(phone, _KOKORO_SOUNDS.get(phone.rstrip("012"), phone.lower()))
        for phone in phones
    )


@cache
def _kokoro() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    symbols = json.loads(download(KOKORO, "tokenizer.json").read_bytes())["model"]["vocab"]
    return load_session(download(KOKORO, "onnx/model.onnx").read_bytes()), symbols


@cache
def _piper(voice: str) -> PiperVoice:
    download(PIPER, PIPER_VOICES[voice] + ".json")
    return PiperVoice(download(PIPER, PIPER_VOICES[voice]))


def speak(script: Script, voice: str, speed: float, kokoro_voices: Path) -> Recording:
    spell = spell_word if voice in PIPER_VOICES else _kokoro_word
    phonemes = " ".join(
        spell(word) + mark for word, mark in zip(script.phones, script.punctuation, strict=True)
    )
    if voice in PIPER_VOICES:
        return _piper(voice).speak(phonemes, speed)
    session, symbols = _kokoro()
    styles = [np.fromfile(kokoro_voices / f"{name}.bin", np.float32) for name in voice.split("+")]
    inputs = {
        "input_ids": np.array([[0, *(symbols[sound] for sound in phonemes), 0]]),
        "style": np.mean(styles, axis=0).reshape(-1, 1, 256)[len(phonemes) - 1],
        "speed": np.array([speed], np.float32),
    }
    return Recording(session.run(None, inputs)[0].ravel(), 24_000)
