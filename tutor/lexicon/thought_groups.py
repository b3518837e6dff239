"""Where a reader may pause: the joints between a script's words, and the thought groups that they make.

Speakers group the same words in many ways. So the groups are only a suggestion, and far fewer joints are
tight than lie within a group.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.words import Token


class Joint(IntEnum):
    """How well a pause fits between two words."""

    TIGHT = 0  # the first word leans on the second: "the | book"
    CLOSE = 1  # nothing shows that a new idea starts
    PHRASE = 2  # before a preposition
    CLAUSE = 3  # before a conjunction or a relative word
    WRITTEN = 4  # at punctuation


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ALWAYS_LEAN = _words("a an the my your our their its every very i'm i've i'll i'd mr mrs dr")
# These may also end a clause ("what it is for", "so do I"), which the next word then shows.
_MAY_LEAN = _words("of to at for from with into i he she we they")
_LEAN_ON_CONTENT = _words("in by his than as can could will would should must is are was were has")
_OPEN_CLAUSES = _words(
    "and but or nor so because although though while until unless whether if since when whenever where which "
    "who whom whose that than"
)
_OPEN_PHRASES = _words(
    "about across after against along among around as at before behind between by during for from in into "
    "like on over through to toward towards under until with within without"
)
_SUBJECTS = _words("i he she we they")
_AUXILIARIES = _words("am is are was were do does did have has had can could will would shall should")
# A group is about what is said in two seconds. Both are counted in words, and set by judgement.
_LONGEST_GROUP, _SHORTEST_GROUP = 7, 3
_LONGEST_BREATH = 14


def joint_after(script: Sequence[Token], index: int) -> Joint:
    if script[index].punctuation or index == len(script) - 1:
        return Joint.WRITTEN
    word, following = (token.text.lower().replace("’", "'") for token in script[index : index + 2])
    before = script[index - 1].text.lower() if index else ""
    is_letter = script[index].text == "A" and before.isalpha()
    if script[index + 1].compound_tail or (word in _ALWAYS_LEAN and not is_letter):
        return Joint.TIGHT
    if following in _OPEN_CLAUSES:
        return Joint.CLOSE if word in _OPEN_CLAUSES else Joint.CLAUSE
    if word in _MAY_LEAN:
        ends_clause = following in _OPEN_PHRASES | _SUBJECTS or (
            before in _AUXILIARIES if word in _SUBJECTS else following in _AUXILIARIES - {"do", "have"}
        )
        return Joint.CLOSE if ends_clause else Joint.TIGHT
    if word in _LEAN_ON_CONTENT and (following in _ALWAYS_LEAN or not script[index + 1].function_word):
        return Joint.CLOSE if before in _SUBJECTS and word in _AUXILIARIES else Joint.TIGHT
    return Joint.PHRASE if following in _OPEN_PHRASES and word not in _OPEN_CLAUSES else Joint.CLOSE


def thought_groups(script: Sequence[Token]) -> list[range]:
    """The written phrases, with the long ones cut at their loosest joints. Every word is in one group."""
    return [group for phrase in written_phrases(script) for group in _cut(script, phrase)]


def _cut(script: Sequence[Token], phrase: range) -> list[range]:
    edges = [phrase.start]
    while (left := phrase.stop - edges[-1]) > _LONGEST_GROUP:
        start = edges[-1]
        last = min(start + _LONGEST_BREATH, phrase.stop - _SHORTEST_GROUP)
        joints = {end: joint_after(script, end - 1) for end in range(start + _SHORTEST_GROUP, last + 1)}
        ideal = start + min(left / 2, _LONGEST_GROUP - 1)
        loose = [end for end, joint in joints.items() if joint > Joint.CLOSE]
        if not loose and left <= _LONGEST_BREATH:
            break
        # A looser joint is worth three words of distance.
        edges.append(max(loose or joints, key=lambda end: 3 * joints[end] - abs(end - ideal)))
    return [range(start, end) for start, end in pairwise([*edges, phrase.stop])]
