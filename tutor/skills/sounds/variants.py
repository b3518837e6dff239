"""What native speakers say in place of a dictionary's phone. All of it is right.

The rules are the textbook ones for connected speech (Cruttenden, Gimson's Pronunciation of English;
Wells, Accents of English). The lexicon's readings already hold the differences between single words.
"""

from dataclasses import dataclass

from tutor.lexicon.phones import VOWELS

LEFT_OUT = ""

_VOICELESS = frozenset({"P", "T", "K", "F", "TH", "S", "SH", "CH"})
_LIPS, _BACK = ("P", "B", "M"), ("K", "G")
_PARTNER = {"P": "B", "T": "D", "K": "G", "V": "F", "Z": "S", "DH": "TH"}
_BEFORE_Y = {"T": "CH", "D": "JH", "S": "SH", "Z": "ZH"}
_ASSIMILATED = {"T": ("P", "K"), "D": ("B", "G"), "N": ("M", "NG")}  # before _LIPS, before _BACK
_MERGED_BEFORE_R = ({"IH", "IY"}, {"EH", "AE", "EY"}, {"AO", "OW", "UH"}, {"UH", "UW", "ER"})
_MERGED_BEFORE_NG = ({"IH", "IY"}, {"AE", "EY"})


@dataclass(frozen=True, slots=True)
class Place:
    """A phone among its neighbours, which may be in other words; a neighbour is "" at a phrase's edge."""

    phone: str
    before: str
    after: str
    first: bool  # in its word
    last: bool
    weak: bool  # its syllable is unstressed
    before_weak: bool  # the next phone's syllable is
    little: bool  # in a function word that another word follows
    may_lack_r: bool  # the accent allows a silent r


def variants(at: Place) -> frozenset[str]:
    """The phone itself, others that may stand for it, and LEFT_OUT if it may be."""
    found = _vowel(at) if at.phone in VOWELS else _replaced(at) | ({LEFT_OUT} if _may_drop(at) else set())
    return frozenset({at.phone, *found})


def _vowel(at: Place) -> set[str]:
    found: set[str] = set()
    mergers = {"R": _MERGED_BEFORE_R, "NG": _MERGED_BEFORE_NG}.get("" if at.last else at.after, ())
    for merged in mergers or [{"AA", "AO"}]:  # cot and caught
        found |= merged if at.phone in merged else set()
    if at.weak or at.little:
        if at.phone == "ER":
            found |= {"R", "AH"} if at.may_lack_r else {"R"}
        elif at.phone == "IY" and at.last and not at.little:
            found |= {"IH"}
        else:
            found |= {"AH", "IH", "UH"}
        if at.after == "R" and not at.last:
            found.add("ER")
        if at.phone in ("AH", "IH", "ER") and at.after in ("L", "N", "M", "R") and not at.last:
            found.add(LEFT_OUT)  # the consonant is the syllable: button, camera
    return found


def _replaced(at: Place) -> set[str]:
    phone, found = at.phone, set()
    flapped = at.before in VOWELS | {"R"} and at.after in VOWELS and (at.last or at.before_weak)
    if phone in ("T", "D") and flapped and (not at.first or at.little):
        found |= {"T", "D"}
    if phone in ("P", "T", "K") and at.before == "S" and not at.first and not at.last:
        found.add(_PARTNER[phone])  # no puff of air after s
    if phone in ("V", "Z", "DH") and at.last and (at.after in _VOICELESS or at.little):
        found.add(_PARTNER[phone])
    if phone in _BEFORE_Y and (at.after in ("Y", "SH") or (at.after == "R" and phone in ("T", "D"))):
        found.add(_BEFORE_Y[phone])
    if phone in _ASSIMILATED and at.after in _LIPS + _BACK:
        found.add(_ASSIMILATED[phone][at.after in _BACK])
    if phone == "NG" and at.last and at.weak:
        found.add("N")  # walkin'
    if phone in ("CH", "JH") and at.before == "N" and not at.first:
        found.add("SH" if phone == "CH" else "ZH")
    if phone == "DH" and at.first and at.before in ("T", "D"):
        found.add("D")  # a stop, made on the teeth
    if phone == "Y" and at.before in _BEFORE_Y:
        found.add(_BEFORE_Y[at.before])
    if phone == "L" and not at.first and at.after not in VOWELS:
        found |= {"W", "UH"}  # a dark l, without the tongue's tip
    return found


def _may_drop(at: Place) -> bool:
    phone = at.phone
    after_consonant, before_consonant = (one != "" and one not in VOWELS for one in (at.before, at.after))
    if phone in (at.before, at.after) or (at.last and _PARTNER.get(phone) == at.after):
        return True  # one long sound serves both words
    if phone in ("T", "D") and not at.first:
        unreleased = before_consonant and (at.last or after_consonant or phone == "T")
        after_n = at.before == "N" and at.after in VOWELS and (at.little or (phone == "T" and at.before_weak))
        return unreleased or after_n
    if phone in ("K", "P", "TH"):
        return after_consonant and not at.first and at.after in ("S", "T", "TH")  # asked, months
    if phone == "R":
        return at.may_lack_r and at.before in VOWELS and not at.first and (at.last or before_consonant)
    if phone == "HH":
        return (at.little and at.before != "") or at.after == "W"
    if phone == "DH":
        return at.first and at.before in ("N", "L", "S", "Z")  # in the, is that
    if phone == "Y":
        return not at.first and at.before in ("T", "D", "N", "S", "L", "TH")  # new, tune
    return phone == "V" and at.little and at.last and before_consonant  # cup o' tea
