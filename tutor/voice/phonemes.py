"""ARPAbet words written in the eSpeak notation that synthetic voices were trained on."""

import re
from collections.abc import Sequence

# fmt: off
_SOUNDS = {
    "AA": "ɑː", "AE": "æ", "AH": "ʌ", "AO": "ɔː", "AW": "aʊ", "AY": "aɪ", "EH": "ɛ", "ER": "ɜː",
    "EY": "eɪ", "IH": "ɪ", "IY": "iː", "OW": "oʊ", "OY": "ɔɪ", "UH": "ʊ", "UW": "uː",
    "CH": "tʃ", "DH": "ð", "G": "ɡ", "HH": "h", "JH": "dʒ", "NG": "ŋ", "R": "ɹ", "SH": "ʃ",
    "TH": "θ", "Y": "j", "ZH": "ʒ",
    # A British reading's own sounds. Written with ˑ and r, they pass through the rules below untouched.
    "LOT": "ɒ", "PALM": "ɑˑ", "THOUGHT": "ɔˑ", "NEAR": "iə", "SQUARE": "eə", "CURE": "ʊə", "FIRE": "aɪə",
    "HOUR": "aʊə", "BRITISH-R": "r",
}
# fmt: on
_WEAK = {"AH0": "ə", "ER0": "ɚ", "IY0": "i"}
_MARKS = {"0": "", "1": "ˈ", "2": "ˌ"}

_TO_BRITISH = tuple(
    (re.compile(american), british)
    for american, british in (
        ("ɾ", "t"),
        ("oʊ", "əʊ"),
        ("æ", "a"),
        ("(?<![^ ])ə(?![ʊɹ]|(?:nd|z|t) )", "ɐ"),  # with ɐ, a weak "and", "as" or "at" comes out strong
        ("ɚɹ?", "əɹ"),
        ("ɜːɹ", "ʌɹ"),
        ("ɑː(?!ɹ)|ɔː(?=[fsθŋɡ])", "ɒ"),
        ("ɛɹ(?![iəɪ])", "eəɹ"),
        ("(?<![aeɔ])(?:ɪ|iː)ɹ(?![ˈˌ])", "iəɹ"),
        ("(?<![aə])ʊɹ", "ʊəɹ"),
        ("(?:(?<=ɑː)|(?<=ɔː)|(?<=ə))ɹ(?! ?[ˈˌaeiuɐɑɒɔəɛɜɪʊʌ])", ""),
        ("ˑ", "ː"),
        ("r", "ɹ"),
    )
)


def spell_word(phones: Sequence[str]) -> str:
    """Write phones such as ("HH", "AA1", "S"); eSpeak puts the stress mark directly before the vowel."""
    sounds = []
    for before, phone, after in zip(("", *phones), phones, (*phones[1:], ""), strict=False):
        if phone[-1] in _MARKS:
            sound = _MARKS[phone[-1]] + _WEAK.get(phone, _SOUNDS[phone[:-1]])
            sounds.append(sound + "ɹ" if phone[:2] == "ER" and after[-1:] in _MARKS else sound)
        elif phone == "T" and (before[-1:] in _MARKS or before == "R") and after.endswith("0"):
            sounds.append("ɾ")
        else:
            sounds.append(_SOUNDS.get(phone, phone.lower()))
    return "".join(sounds)


def british_notation(phonemes: str) -> str:
    """Rewrite words from `spell_word` as eSpeak's British voice would have written them.

    Some American voices were trained on that notation. They still say the r and the flapped t, but they have
    never met the symbols ɚ, ɾ, æ and o, and mumble through them.
    """
    for american, british in _TO_BRITISH:
        phonemes = american.sub(british, phonemes)
    return phonemes
