"""Which sense of a homograph a sentence means: logistic regression on the words around it.

scripts/lexicon/train_homographs.py makes the weights. Most belong to no one word, so they serve pairs and
inflections that it never saw.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from math import exp

from tutor.lexicon.data import find_line, function_words
from tutor.lexicon.entries import SENSES
from tutor.lexicon.pieces import Piece
from tutor.lexicon.spoken import key_of

WEIGHT_UNIT = 0.01  # the table holds whole numbers
RARE_COST = 2.5  # in log odds, set by judgement: a rare sense is meant once in a dozen times at most
_REACH = 8  # words to each side
_EDGE = "<>"
_MENTIONING = re.compile(r"say|says|said|write|spell|repeat|pronounce|read|click|press|tap")
_AFTER_A_MENTION = re.compile(r"|for|to|on|in|again|slowly|please|now|twice|aloud")
_GROUPS = {
    group: words.split()
    for group, words in {
        "subject": "i we they you", "singular": "he she who",
        "anyone": "anyone anybody someone somebody everyone everybody nobody",
        "it": "it", "object": "me him us them",
        "modal": "will would can could may might must shall should won't wouldn't can't cannot couldn't "
        "shouldn't mustn't don't doesn't didn't let's i'll you'll we'll they'll he'll she'll "
        "it'll please gonna",
        "do": "do does did", "have": "have has had i've we've you've they've haven't hasn't hadn't having",
        "be": "am is are was were be been being i'm you're we're they're he's she's it's that's isn't aren't "
        "wasn't weren't feel feels felt seem seems seemed look looks looked",
        "article": "a an the my your his our their its every another no", "her": "her", "that": "that",
        "degree": "very so too quite perfectly completely fairly extremely", "not": "not",
    }.items()
}  # fmt: skip
_GROUP_OF = {word: group for group, words in _GROUPS.items() for word in words}


def sense_chances(
    pieces: Sequence[Piece], index: int, senses: Collection[str], rare: Collection[str] = ()
) -> dict[str, float]:
    """The probability of each of the word's senses. Empty where the word stands alone or is only named."""
    if _is_only_named(pieces, index):
        return {}
    totals = [0] * len(SENSES)
    for feature in features(pieces, index):
        if weights := find_line("homographs.txt", feature):
            totals = [total + int(weight) for total, weight in zip(totals, weights.split(), strict=True)]
    odds = {
        sense: exp(total * WEIGHT_UNIT - RARE_COST * (sense in rare))
        for sense, total in zip(SENSES, totals, strict=True)
        if sense in senses
    }
    return {sense: share / sum(odds.values()) for sense, share in odds.items()}


@lru_cache(maxsize=4096)
def word_class(key: str) -> str:
    """A lower-case word's usual Penn tag, and a letter for each part of speech: NN/nv."""
    if key[:1].isdigit() or not key[:1].isalpha():
        return "CD/"
    if key.endswith("'s") and key not in function_words():
        return "POS/"
    guess = "RB/" if key.endswith("ly") else "NNS/" if key.endswith("s") else "NN/"
    return find_line("word-classes.txt", key) or guess


def features(pieces: Sequence[Piece], index: int) -> Iterator[str]:
    """Those that hold "=" concern the word itself. The others are shared."""
    word = pieces[index].word
    key = key_of(word)
    left, right = _neighbours(pieces, index, -1), _neighbours(pieces, index, 1)
    (l1, l2, l3), (r1, r2, _) = ([_tag(one) for one in side[:3]] for side in (left, right))
    # Adverbs may stand between a verb and what governs it: will not always record.
    governor = next(one for one in left if _tag(one) not in ("RB", "not"))
    form = "s" if key.endswith("s") and not key.endswith("ss") else "-"
    capital = word.istitle() and left[0] != _EDGE
    near = {
        "l1": left[0], "r1": right[0], "L1": l1, "R1": r1, "L2L1": f"{l2} {l1}", "L1R1": f"{l1} {r1}",
        "G": _tag(governor), "capital": str(capital),
    }  # fmt: skip
    far = {
        "": "", "l2": left[1], "r2": right[1], "l2l1": f"{left[1]} {left[0]}", "L2l1": f"{l2} {left[0]}",
        "R1R2": f"{r1} {r2}", "L3L2L1": f"{l3} {l2} {l1}", "L2L1R1": f"{l2} {l1} {r1}", "L2": l2,
        "l1R1": f"{left[0]} {r1}", "C1": _kinds(left[0]), "D1": _kinds(right[0]), "g": governor,
        "verbs": f"{_has_verb(left)} {_has_verb(right)} {l1}",
        "verb": f"{_has_verb(left)} {_has_verb(right)}",
    }  # fmt: skip
    for name, value in (near | far).items():
        yield f"{name}:{value}"
        if name[:1] in "LRGv":
            yield f"{form}{name}:{value}"
    stem = key[:-1] if form == "s" else key
    yield from (f"{one}=" for one in dict.fromkeys([key, stem]))
    yield f"={word_class(key).partition('/')[0]}"
    yield from (f"{key}={name}:{value}" for name, value in near.items())
    yield from (f"{stem}=near:{one}" for one in dict.fromkeys(left + right) if _is_telling(one))
    past = any(
        _tag(one) == "VBD" or one in ("was", "were", "had", "yesterday", "ago", "last")
        for one in left + right
    )
    yield f"past:{past}"
    if _awaits_a_verb(left):
        yield from (f"awaited:{value}" for value in ("", f"L {l1}", f"R {r1}", form, str(_has_verb(right))))


def _neighbours(pieces: Sequence[Piece], index: int, step: int) -> list[str]:
    """The words and commas on one side, nearest first, up to the sentence's edge."""
    found: list[str] = []
    at = index
    while len(found) < _REACH and 0 <= at + step < len(pieces):
        first = pieces[min(at, at + step)]
        marks = first.trailing + first.marks[:9]
        if first.ends_paragraph or re.search("[?!;:]", marks) or ("." in marks and len(first.word) > 1):
            break
        found += [","] if re.search("[,—–]", marks) else []
        at += step
        named = pieces[at].word.istitle() and at > 0 and not pieces[at - 1].trailing
        key = key_of(pieces[at].word)
        found.append("Name" if named and key not in function_words() and word_class(key)[:2] == "NN" else key)
    return [*found, _EDGE, _EDGE, _EDGE]


def _tag(word: str) -> str:
    if word in (_EDGE, ",", "Name", "of"):
        return word
    return _GROUP_OF.get(word) or word_class(word).partition("/")[0]


def _kinds(word: str) -> str:
    return word if word in (_EDGE, ",", "Name") else word_class(word)


def _has_verb(side: list[str]) -> bool:
    """Whether the clause has another verb on this side."""
    for word in side:
        if word in (",", "that", "which", "who", "when", "if", "because", "and", "but"):
            break
        if _tag(word) in ("be", "have", "do", "modal", "VB", "VBD", "VBZ", "VBP"):
            return True
    return False


def _awaits_a_verb(left: list[str]) -> bool:
    """Whether a question's auxiliary and subject have come, but not its verb: "Does your father object?"."""
    for distance, word in enumerate(left):
        tag = _tag(word)
        if tag in ("do", "modal"):
            inverted = _tag(left[distance + 1]) not in ("subject", "singular", "it", "TO", "modal")
            return distance > 0 and inverted and word != "please"
        if tag in (",", "be", "have") or tag.startswith("VB"):
            break
    return False


def _is_telling(word: str) -> bool:
    return word.isalpha() and word.islower() and word not in function_words()


def _is_only_named(pieces: Sequence[Piece], index: int) -> bool:
    """Alone, in a list, in quotes, or in a sentence such as "Please say record again"."""
    piece = pieces[index]
    before = pieces[index - 1] if index else None
    opens = (
        before is None or before.ends_paragraph or re.search("[,;:.?!/]", before.trailing + before.marks[:9])
    )
    closes = (
        index == len(pieces) - 1
        or piece.ends_paragraph
        or re.search("[,;:.?!/]", piece.trailing + piece.marks[:9])
    )
    quoted = piece.written[:1] in "\"“‘'" and re.search("[\"”’']", piece.trailing)
    if (opens and closes) or quoted:
        return True
    if before is None or opens:
        return False
    following = "" if closes else pieces[index + 1].word.lower()
    named = _MENTIONING.fullmatch(before.word.lower()) and _AFTER_A_MENTION.fullmatch(following)
    return bool(named) or before.word.lower() == "word"
