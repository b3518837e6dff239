"""Whose a file is, by its name and its folder's."""

import re
from dataclasses import dataclass
from itertools import permutations

from tutor.classroom.names import name_parts
from tutor.classroom.rosters import Roster

_LONGEST_SHUFFLED = 5  # parts of a name that are tried in every order
_SHORTEST_ID = 4  # a shorter number may be anything: "week 3", "memo 101"


@dataclass(frozen=True)
class Match:
    sure: str | None = None  # a learner's id
    likely: tuple[str, ...] = ()


def whose(place: str, own: Roster, names: dict[str, str]) -> Match:
    """Sure only where a whole name, id or address is found, and nothing points to anyone else.

    Moodle writes "Li Wei_123_assignsubmission_file_", and Canvas "weili_456_789_memo".
    """
    parts = name_parts(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", place))
    runs = {
        "".join(parts[start:end]) for start in range(len(parts)) for end in range(start + 1, len(parts) + 1)
    }
    pupils = {pupil: name_parts(names[pupil]) for pupil in sorted(own.pupils & names.keys())}
    found = {pupil: set(words) for pupil, words in pupils.items() if runs & _spellings(words)}
    # "Ana Lopez" is not also Ana's.
    named = [pupil for pupil, words in found.items() if not any(words < other for other in found.values())]
    numbered = [
        pupil
        for pupil, member in own.members.items()
        for mark in {member.student_id, member.platform_id, member.email, member.login}
        if len(mark) >= _SHORTEST_ID and "".join(name_parts(mark)) in runs
    ]
    partly = [pupil for pupil, words in pupils.items() if runs & {word for word in words if word.isalpha()}]
    # Chinese and Japanese put no space after a name.
    partly += [pupil for pupil in pupils if not names[pupil].isascii() and names[pupil] in place]
    if named:
        agreed = {pupil for pupil in numbered if pupil in named} if numbered else set(named)
        # Ana's whole name is also in "Ana Gomez", where another pupil is Ana Maria Gomez.
        if not numbered and any(len(runs & set(pupils[one])) > len(found[named[0]]) for one in partly):
            agreed = set()
    else:
        agreed = {pupil for pupil in numbered if not partly or pupil in partly}
    if len(agreed) == 1:
        return Match(agreed.pop())
    return Match(None, tuple(dict.fromkeys([*named, *numbered] or partly)))


def _spellings(words: list[str]) -> set[str]:
    orders = permutations(words) if len(words) <= _LONGEST_SHUFFLED else [tuple(words)]
    return {"".join(order) for order in orders}
