"""Two takes of a talk, side by side. Only what was surely wrong, and is now surely right, is mended."""

from collections import defaultdict
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.talks.report import Figures, Group, errors_of, figures_of, grouped

_JOINED_S = 0.2  # well short of the 0.3 s that is a pause, so that a near miss is not praised
State = Literal["wrong", "right", "unknown"]


class Comparison(NamedTuple):
    """The errors in `mended` and `unchecked` are the earlier take's, and index its words."""

    before: Figures
    after: Figures
    mended: tuple[Group, ...]
    new: tuple[Group, ...]  # right in the earlier take
    still: tuple[Group, ...]
    unchecked: tuple[Group, ...]  # now skipped, in doubt, or no longer in the text
    places: dict[int, int]  # from the earlier take's words to the later's


def compare(earlier: Analysis, later: Analysis) -> Comparison:
    places = _places(earlier, later)
    old = _sorted(earlier, later, places)
    new = _sorted(later, earlier, {after: before for before, after in places.items()})
    return Comparison(
        before=figures_of(earlier),
        after=figures_of(later),
        mended=grouped(earlier, old["right"]),
        new=grouped(later, new["right"]),
        still=grouped(later, new["wrong"]),
        unchecked=grouped(earlier, old["unknown"]),
        places=places,
    )


def _places(earlier: Analysis, later: Analysis) -> dict[int, int]:
    """The text may have been edited between the two."""
    before, after = ([word.text.lower() for word in one.words] for one in (earlier, later))
    if before == after:
        return {at: at for at in range(len(before))}
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    return {block.a + step: block.b + step for block in blocks for step in range(block.size)}


def _sorted(take: Analysis, other: Analysis, places: dict[int, int]) -> dict[State, list[Finding]]:
    """The errors of one take, by how the same place went in the other."""
    found: dict[tuple[int, str, str], list[Finding]] = defaultdict(list)
    for one in other.findings:
        found[one.word, one.skill, one.topic].append(one)
    errors: dict[State, list[Finding]] = defaultdict(list)
    for error in errors_of(take):
        at = places.get(error.word)
        state: State = "unknown"
        if at is not None and other.words[at].syllables:
            there = found[at, error.skill, error.topic]
            if error.topic != "pause":
                state = _state(error, there, other, at)
            elif places.get(error.word + 1) == at + 1:
                state = _state_of_pause(there, other, at)
        errors[state].append(error)
    return errors


def _state(error: Finding, there: list[Finding], other: Analysis, at: int) -> State:
    # A focus is a digit for each word of its phrase, which an edit may have lengthened.
    same = [one for one in there if one.expected == error.expected or (one.skill == "focus" and one.expected)]
    if any(one.verdict == "wrong" for one in same):
        return "wrong"
    if error.skill == "sounds" and not error.expected:
        # An added sound is reported only when it is sure, so the word must be right in every other way.
        word = other.words[at]
        same = there if len(word.heard) == len(word.expected) else []
    is_clear = all(one.verdict != "unsure" for one in there)
    return "right" if same and is_clear and all(one.verdict == "correct" for one in same) else "unknown"


def _state_of_pause(there: list[Finding], other: Analysis, at: int) -> State:
    if there:
        return "wrong" if there[0].verdict == "wrong" else "unknown"
    word, following = other.words[at : at + 2]
    return "right" if following.syllables and 0 <= following.start_s - word.end_s < _JOINED_S else "unknown"
