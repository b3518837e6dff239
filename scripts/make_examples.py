"""Remake the two example recordings with the model voice: python scripts/make_examples.py"""

from pathlib import Path

from tutor.audio.files import write_audio
from tutor.voice.speech import speak
from tutor.voice.voice_files import download_voice, voice_installed

EXAMPLES = {
    "hospital-right.flac": "I said *hospital* five times.",
    "hospital-wrong.flac": "I said *hospital{2}* five times.",
}

if __name__ == "__main__":
    if not voice_installed():
        download_voice()
    for name, text in EXAMPLES.items():
        write_audio(Path(__file__).parents[1] / "assets" / "examples" / name, speak(text))
