"""The pretrained models that training starts from, each pinned to one revision."""

from pathlib import Path

from huggingface_hub import hf_hub_download

WHISPER = "openai/whisper-tiny"
KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
PIPER = "rhasspy/piper-voices"
REVISIONS = {
    WHISPER: "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    KOKORO: "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
    PIPER: "787e2bde51f316fdd6727dbe37b765f37c766413",
}


def download(repository: str, name: str) -> Path:
    return Path(hf_hub_download(repository, name, revision=REVISIONS[repository]))
