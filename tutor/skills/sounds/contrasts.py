"""The sounds that learners mix up, and how much each mix-up matters to a listener."""

from tutor.lexicon.phones import VOWELS

# Speakers of Spanish, Japanese, Korean, Arabic, Hindi and Mandarin miss these (Swan and Smith, Learner
# English). The weights are a rough ranking by functional load: how many common words a pair keeps apart.
_PAIRS = {
    0.9: "IY-IH EH-AE AE-AH IH-EH AH-AA L-R P-B P-F L-N T-D K-G M-N",
    0.7: "EY-EH AE-AA OW-AO ER-AH ER-AO ER-AA AY-EY AW-AO AW-AA OW-UW IY-EY OW-AA "
    "B-V V-W F-V S-SH S-Z SH-CH N-NG F-HH CH-JH R-W T-CH",
    0.5: "UW-UH UH-AH TH-S TH-T TH-F DH-D DH-Z DH-L JH-Y JH-Z ZH-SH ZH-JH R-D",
}
WEIGHTS = {frozenset(pair.split("-")): weight for weight, pairs in _PAIRS.items() for pair in pairs.split()}
_UNLISTED_WEIGHT = 0.7  # also of a sound left out or added
_WEAK_VOWEL_SHARE = 0.4
_LITTLE_WORD_SHARE = 0.6


def rivals(phone: str) -> list[str]:
    return sorted(other for pair in WEIGHTS if phone in pair for other in pair - {phone})


def weight_of(phone: str, heard: str | None, weak: bool, little: bool) -> float:
    """Where a misplaced stress is 1."""
    weight = WEIGHTS.get(frozenset({phone, heard or ""}), _UNLISTED_WEIGHT)
    share = _WEAK_VOWEL_SHARE if weak and phone in VOWELS else _LITTLE_WORD_SHARE if little else 1
    return round(weight * share, 2)
