"""A phone's name and how to make it, as a learner is told them."""

from dataclasses import dataclass

from tutor.advice import advise
from tutor.lexicon.phones import ipa
from tutor.messages import Message

# The letters in brackets spell the sound.
_EXAMPLES = {
    "IY": "sh[ee]p", "IH": "sh[i]p", "EY": "d[ay]", "EH": "b[e]d", "AE": "c[a]t", "AA": "f[a]ther",
    "AO": "l[aw]", "OW": "g[o]", "UH": "b[oo]k", "UW": "f[oo]d", "AH": "c[u]p", "ER": "b[ir]d",
    "AY": "m[y]", "AW": "n[ow]", "OY": "b[oy]",
    "P": "[p]en", "B": "[b]ig", "T": "[t]en", "D": "[d]og", "K": "[k]ey", "G": "[g]o", "F": "[f]an",
    "V": "[v]an", "TH": "[th]ink", "DH": "[th]is", "S": "[s]ee", "Z": "[z]oo", "SH": "[sh]e",
    "ZH": "u[s]ual", "CH": "[ch]air", "JH": "[j]ob", "HH": "[h]at", "M": "[m]an", "N": "[n]o",
    "NG": "si[ng]", "L": "[l]ight", "R": "[r]ed", "W": "[w]et", "Y": "[y]es",
}  # fmt: skip


@dataclass(frozen=True)
class Guide:
    ipa: str
    example: str  # a common word that has the sound
    letters: tuple[int, int]  # which of the example's letters spell it; the end is exclusive
    how: Message  # where to put the tongue and lips


def guide_to(phone: str) -> Guide:
    """`phone` is one of CMUdict's symbols, without a stress digit."""
    marked = _EXAMPLES[phone]
    letters = marked.index("["), marked.index("]") - 1
    example = marked.replace("[", "").replace("]", "")
    return Guide(ipa([phone], weak=False), example, letters, advise(f"sounds.how-{phone.lower()}"))
