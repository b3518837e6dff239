"""British phones made from American ones by rule, for words that the British dictionary lacks."""

import re

from tutor.lexicon.letters import letter_spans
from tutor.lexicon.phones import Phones, bare

_BEFORE_R = {"IH": "IA", "IY": "IA", "EH": "EA", "UH": "UA", "AY": "YA", "AW": "WA"}
_LONG_O = re.compile(r"o[aou]")  # thought, broad: spelled with o, and yet not /ɒ/


def to_british(phones: Phones, letters: str) -> Phones:
    """An R is said only before a vowel, and the short o of "hot" is /ɒ/. The stress stays."""
    names = bare(phones)
    spans = letter_spans(letters, names) if {"AA", "AO", "UW", "EH"} & set(names) else [(0, 0)] * len(names)
    vowels = [phone[-1].isdigit() for phone in phones] + [False, False]
    said: list[str] = []
    for at, (name, phone, (start, end)) in enumerate(zip(names, phones, spans, strict=True)):
        digit, spelled = phone[len(name) :], letters[start:end]
        before_r = names[at + 1 : at + 2] == ("R",)
        doubled = letters[end : end + 2] == "rr"
        if name == "ER":
            weak = digit == "0"
            said += [("AH" if weak or vowels[at + 1] else "ER") + digit] + ["R"] * vowels[at + 1]
        elif name == "R" and at and vowels[at - 1] and not vowels[at + 1]:
            continue
        elif before_r and name in _BEFORE_R and not vowels[at + 2]:
            said.append(_BEFORE_R[name] + digit)
        elif before_r and name == "EH" and spelled[:1] == "a":
            said.append(("AE" if doubled else "EA") + digit)
        elif name in ("AA", "AO") and spelled[:1] == "o" and not _LONG_O.match(letters, start, end + 1):
            said.append(("OH" if not before_r or doubled else "AO") + digit)
        elif name == "AA" and letters[start : start + 2] in ("au", "aw"):
            said.append("AO" + digit)
        elif name == "UW" and at and names[at - 1] in ("T", "D", "N") and spelled in ("u", "ew", "ue", "eu"):
            said += ["Y", phone]
        else:
            said.append(phone)
    return tuple(said)
