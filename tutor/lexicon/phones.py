"""The ARPAbet phone set: its vowels, its IPA, and the clusters that may begin a syllable."""

from collections.abc import Iterable

VOWEL_IPA = {
    "AA": "ɑ", "AE": "æ", "AH": "ʌ", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "EH": "ɛ", "ER": "ɝ",
    "EY": "eɪ", "IH": "ɪ", "IY": "i", "OW": "oʊ", "OY": "ɔɪ", "UH": "ʊ", "UW": "u",
}  # fmt: skip
CONSONANT_IPA = {
    "B": "b", "CH": "tʃ", "D": "d", "DH": "ð", "F": "f", "G": "ɡ", "HH": "h", "JH": "dʒ",
    "K": "k", "L": "l", "M": "m", "N": "n", "NG": "ŋ", "P": "p", "R": "r", "S": "s",
    "SH": "ʃ", "T": "t", "TH": "θ", "V": "v", "W": "w", "Y": "j", "Z": "z", "ZH": "ʒ",
}  # fmt: skip
_WEAK_IPA = {"AH": "ə", "ER": "ɚ"}
_IPA = VOWEL_IPA | CONSONANT_IPA

VOWELS = frozenset(VOWEL_IPA)

# Vowels that only British entries have, and the ARPAbet vowel that the encoder hears for each.
NEAREST_AMERICAN = {"OH": "AO", "IA": "IH", "EA": "EH", "UA": "UH", "YA": "AY", "WA": "AW"}
_BRITISH_IPA = _IPA | {
    "AA": "ɑː", "AO": "ɔː", "EH": "e", "ER": "ɜː", "IY": "iː", "OW": "əʊ", "UW": "uː",
    "OH": "ɒ", "IA": "ɪə", "EA": "eə", "UA": "ʊə", "YA": "aɪə", "WA": "aʊə",
}  # fmt: skip
_WEAK_BRITISH_IPA = {"AH": "ə", "IY": "i", "UW": "u"}

_CLUSTERS = (
    "P R,P L,P Y,B R,B L,B Y,T R,T W,D R,D W,K R,K L,K W,K Y,G R,G L,G W,G Y,F R,F L,F Y,V Y,TH R,TH W,"
    "SH R,HH Y,HH W,M Y,S P,S T,S K,S M,S N,S L,S W,S P R,S P L,S P Y,S T R,S K R,S K W,S K Y"
)
ONSETS = frozenset(
    {()}
    | {(consonant,) for consonant in CONSONANT_IPA if consonant != "NG"}
    | {tuple(cluster.split()) for cluster in _CLUSTERS.split(",")}
)
BRITISH_ONSETS = ONSETS | {(*start.split(), "Y") for start in ("T", "D", "N", "L", "S", "Z", "TH", "S T")}

Phones = tuple[str, ...]  # as CMUdict writes them: each vowel ends in its stress digit


def bare(phones: Iterable[str]) -> tuple[str, ...]:
    """The phones without their stress digits."""
    return tuple(phone.rstrip("012") for phone in phones)


def stress_digits(phones: Phones) -> str:
    return "".join(phone[-1] for phone in phones if phone[-1].isdigit())


def ipa(phones: Iterable[str], weak: bool, british: bool = False) -> str:
    """The IPA of one syllable's bare phones."""
    full, reduced = (_BRITISH_IPA, _WEAK_BRITISH_IPA) if british else (_IPA, _WEAK_IPA)
    return "".join(reduced[phone] if weak and phone in reduced else full[phone] for phone in phones)
