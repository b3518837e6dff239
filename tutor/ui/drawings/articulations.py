"""Where the tongue, jaw and lips are for each phone, after Ladefoged and Johnson's A Course in Phonetics.

Points lie in a square 100 wide, with the face looking left. The roof of the mouth runs from the gum ridge at
(30, 41), through the hard palate at (46, 31), to the soft palate at (70, 37).
"""

from dataclasses import dataclass, replace
from typing import Literal

Point = tuple[float, float]
Tongue = tuple[Point, Point, Point, Point, Point]  # the tip, blade, front, back and root
Lips = Literal["open", "round", "closed", "teeth"]


@dataclass(frozen=True)
class Articulation:
    tongue: Tongue
    jaw: float  # how far it drops
    lips: Lips = "open"
    voiced: bool = True
    air: Literal["", "flow", "puff", "nose"] = ""  # where the breath is worth showing
    towards: Tongue | None = None  # where the tongue ends, if it moves


_REST: Tongue = ((29, 57), (37, 51), (50, 47), (65, 51), (74, 68))
_RIDGE: Tongue = ((29, 42), (37, 43), (50, 46), (65, 51), (74, 68))
_BEHIND_RIDGE: Tongue = ((32, 46), (39, 38.5), (50, 38), (64, 47), (73, 67))

_IY = Articulation(((29, 53), (35, 42), (46, 35.5), (60, 42), (68, 66)), 1)
_IH = Articulation(((29, 55), (36, 47), (47, 41.5), (61, 46), (71, 67)), 3.5)
_UH = Articulation(((32, 58), (41, 53), (54, 45), (68, 46), (75, 66)), 4, "round")
_UW = Articulation(((33, 56), (42, 50), (55, 39), (68, 40.5), (74, 64)), 1, "round")
_AO = Articulation(((33, 64), (42, 60), (56, 53), (72, 51), (79, 68)), 8, "round")
_OPEN = Articulation(((30, 66), (39, 61), (52, 57), (67, 58), (78, 72)), 10)
_R = Articulation(((39, 41), (46, 45), (55, 45), (67, 47), (78, 68)), 2, "round")
_B = Articulation(_REST, 0, "closed")
_D = Articulation(_RIDGE, 1)
_G = Articulation(((30, 58), (41, 51), (55, 38), (68, 36), (75, 62)), 3)
_V = Articulation(_REST, 0, "teeth", air="flow")
_DH = Articulation(((18, 52.5), (31, 50), (48, 47), (64, 51), (73, 68)), 4, air="flow")
_Z = Articulation(((28, 46), (35, 42), (49, 45), (65, 51), (74, 68)), 0, air="flow")
_ZH = Articulation(_BEHIND_RIDGE, 1, "round", air="flow")
_JH = Articulation(((32, 41), (39, 35.5), (50, 38), (64, 47), (73, 67)), 1, "round")

ARTICULATIONS = {
    "IY": _IY,
    "IH": _IH,
    "EY": Articulation(((29, 57), (36, 50), (47, 45), (61, 49), (72, 68)), 5, towards=_IY.tongue),
    "EH": Articulation(((29, 59), (36, 52), (48, 47), (62, 51), (73, 68)), 6),
    "AE": Articulation(((29, 64), (36, 57), (48, 54), (63, 57), (76, 71)), 10),
    "AA": Articulation(((31, 67), (40, 63), (54, 59), (70, 58), (80, 72)), 11),
    "AO": _AO,
    "OW": Articulation(((33, 61), (42, 57), (55, 50), (70, 50), (77, 67)), 6, "round", towards=_UW.tongue),
    "UH": _UH,
    "UW": _UW,
    "AH": Articulation(((30, 60), (39, 55), (53, 51), (68, 52), (76, 69)), 5.5),
    "ER": Articulation(((36, 51), (43, 43), (53, 40), (66, 47), (78, 68)), 2.5),
    "AY": replace(_OPEN, towards=_IH.tongue),
    "AW": replace(_OPEN, towards=_UH.tongue),
    "OY": replace(_AO, towards=_IH.tongue),
    "P": replace(_B, voiced=False, air="puff"),
    "B": _B,
    "M": replace(_B, air="nose"),
    "T": replace(_D, voiced=False, air="puff"),
    "D": _D,
    "N": replace(_D, air="nose"),
    "K": replace(_G, voiced=False, air="puff"),
    "G": _G,
    "NG": replace(_G, air="nose"),
    "F": replace(_V, voiced=False),
    "V": _V,
    "TH": replace(_DH, voiced=False),
    "DH": _DH,
    "S": replace(_Z, voiced=False),
    "Z": _Z,
    "SH": replace(_ZH, voiced=False),
    "ZH": _ZH,
    "CH": replace(_JH, voiced=False, air="puff"),
    "JH": _JH,
    "HH": Articulation(((29, 59), (38, 53), (51, 49), (66, 52), (74, 68)), 5, voiced=False, air="flow"),
    "L": Articulation(((29.5, 42), (38, 48), (50, 52), (66, 51), (75, 68)), 3),
    "R": _R,
    "W": replace(_UW, jaw=0),
    "Y": replace(_IY, towards=_REST),
}
