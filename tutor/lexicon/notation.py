"""The stress that somebody else's transcription gives a word."""

import re
from difflib import SequenceMatcher

from tutor.lexicon.spoken import spoken

_MAIN_STRESS = re.compile("[ˈ'’‘`´ʹ′]")
_VOWEL = "[aeiouæɑɒɔəɚɛɜɝɪʊʌɐεәɨᵻ]"
_SAME_SOUND = str.maketrans({"g": "ɡ", "ɹ": "r", "ʤ": "dʒ", "ʧ": "tʃ", "ɚ": "ər", "ɝ": "ər"})


def stress_from_ipa(word: str, ipa: str) -> int | None:
    """The number for `word{N}`, from British or American IPA. None if it marks no main stress.

    Dictionaries count syllables differently, so the sounds on each side of the mark are matched.
    """
    first = re.split(r"[;|]|, |/\s+/", ipa.strip("/[] "))[0]
    parts = _MAIN_STRESS.split(first)
    if len(parts) < 2 or not re.search(_VOWEL, parts[-1]):
        return None
    before, after = _outline("".join(parts[:-1])), _outline(parts[-1])
    if "V" not in before:
        return 1
    scores = {}
    for reading in spoken(word).readings:
        sounds = [syllable.ipa for syllable in reading.syllables]
        for at in range(1, len(sounds)):
            head, tail = _outline("".join(sounds[:at])), _outline("".join(sounds[at:]))
            likeness = (
                SequenceMatcher(None, head, before).ratio() + SequenceMatcher(None, tail, after).ratio()
            )
            scores[likeness, at in reading.primaries] = at + 1
    return scores[max(scores)] if scores else None


def _outline(ipa: str) -> str:
    """Consonants, and V for each vowel: accents differ in their vowels, but seldom in this."""
    outline = re.sub(f"aɪ|aʊ|eɪ|ei|ai|[oə][ʊu]|ɔ[ɪi]|{_VOWEL}", "V", ipa.translate(_SAME_SOUND))
    return re.sub(r"[\Wːˌ]", "", outline)
