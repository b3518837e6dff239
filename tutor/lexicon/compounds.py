"""Two-word compounds, whose accent is on the first word: BUS station, but city CENTER."""

from collections.abc import Sequence
from functools import cache

from tutor.lexicon.data import function_words, table_lines
from tutor.lexicon.forms import stems
from tutor.lexicon.homographs import sense_chances, word_class
from tutor.lexicon.pieces import Piece
from tutor.lexicon.spoken import key_of

_ANY_NOUN = "*"


@cache
def _first_words() -> dict[str, frozenset[str]]:
    """What may stand before each second word."""
    rows = (line.partition(":") for line in table_lines("compounds.txt"))
    found: dict[str, frozenset[str]] = {}
    for seconds, _, firsts in rows:
        for second in seconds.split():
            found[second] = found.get(second, frozenset()).union(firsts.split())
    return found


def ends_compound(pieces: Sequence[Piece], index: int) -> bool:
    before = pieces[index - 1]
    if not index or before.trailing or before.marks or before.ends_paragraph:
        return False
    first, second = key_of(before.word), key_of(pieces[index].word)
    forms = [second, *(stem for stem, ending in stems(second) if ending == "s")]
    firsts = next((_first_words()[form] for form in forms if form in _first_words()), frozenset())
    if first not in firsts and not (_ANY_NOUN in firsts and _may_lead(first)):
        return False
    # In "The bus stops here" the second word is a verb.
    if "v" in word_class(second).partition("/")[2] and len(pieces) > 2:
        return sense_chances(pieces, index, ("noun", "verb")).get("verb", 0) < 0.5
    return True


def _may_lead(key: str) -> bool:
    """A plain noun, but no name, material, place or time: those leave the accent on the second word."""
    late = _first_words()["never"]
    return word_class(key).startswith("NN/n") and key not in late and key not in function_words()
