"""Made-up syllables in synthetic voices: every vowel, in words that nobody can recite."""

import random
from pathlib import Path

from tutor.acoustics.frames import RATE_HZ
from tutor.audio.files import write_audio
from tutor.lexicon.phones import VOWEL_IPA
from tutor.training.synthetic import voices
from tutor.training.synthetic.scripts import Script
from tutor.training.work import progress, write_manifest

_LISTS = 60
_LIST_LENGTH = 6  # the voices garble a syllable that stands alone
_ONSETS = "HH HH HH B P D T G K F V S Z SH CH JH TH DH M N L R W"
_CODAS = "D D D D T T T B P G K F V S Z SH CH JH TH M N"


def _voice(kokoro_voices: Path, rng: random.Random) -> str:
    """American voices only: a British one given American vowels says neither accent's."""
    own = {path.stem for path in kokoro_voices.glob("a*.bin")}
    names = sorted(own - {*voices.TEST_VOICES, *voices.CALIBRATION_VOICES})
    return "+".join(rng.sample(names, rng.choice([1, 2])))


def _script(rng: random.Random) -> Script:
    syllables = tuple(
        (rng.choice(_ONSETS.split()), vowel + "1", rng.choice(_CODAS.split()))
        for vowel in rng.sample(sorted(VOWEL_IPA), _LIST_LENGTH)
    )
    words = ("".join(phones).replace("1", "").lower() for phones in syllables)
    return Script(
        " ".join(f"{word}." for word in words), syllables, (".",) * _LIST_LENGTH, (None,) * _LIST_LENGTH
    )


def syllable_lists(work: Path, seed: int) -> Path:
    """The manifest of the corpus, which is made unless it exists."""
    manifest = work / "syllables" / "manifest.tsv"
    if not manifest.exists():
        manifest.parent.mkdir(parents=True, exist_ok=True)
        rng, kokoro_voices, rows = random.Random(f"syllables {seed}"), voices.fetch_kokoro_voices(work), []
        for number in progress(range(_LISTS), "Saying syllables"):
            script, voice, audio = _script(rng), _voice(kokoro_voices, rng), f"{number:03}.flac"
            recording = voices.speak(script, voice, rng.uniform(0.7, 1.0), kokoro_voices)
            write_audio(manifest.parent / audio, recording.resampled(RATE_HZ))
            said = " | ".join(" ".join(word) for word in script.phones)
            rows.append({"audio": audio, "speaker": voice, "text": script.text, "phones_said": said})
        write_manifest(manifest, rows)
    return manifest
