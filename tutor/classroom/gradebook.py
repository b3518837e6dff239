"""A class's term: pupils against assignments, and what the marks say about the teaching."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal

from tutor.classroom.items import with_sound, word_of_passage
from tutor.classroom.names import student_names
from tutor.classroom.overview import of_assignments
from tutor.classroom.rosters import Roster, roster
from tutor.classroom.standings import Standing, is_due, nothing_done, pooled, standings
from tutor.practice.progress import Tally, hardest, tallies
from tutor.store.records import Assignment, Exercise, new_id
from tutor.store.schema.classes import Grade
from tutor.store.store import Store
from tutor.store.tallies import counts

_RECENT = 3  # marks on each side of a pupil's change
_HARDEST_WORDS, _HARDEST_SOUNDS, _WORDS_FOR_A_SOUND = 10, 3, 4
# Right speech has 1 or 2% of its sounds called wrong, so a sound must stand well clear of that.
_LEAST_MISSES, _LEAST_SHARE_MISSED = 3, 0.1


@dataclass(slots=True)
class Entry:
    state: Literal["done", "missing", "open", "not set"]  # open: not yet due
    share: float | None = None
    pending: int = 0
    late: bool = False
    by_hand: bool = False
    grade: Grade | None = None


@dataclass(frozen=True)
class Line:
    id: str
    name: str
    entries: list[Entry]  # one for each assignment
    share: float | None  # of all the items that are due or begun
    pending: int
    change: float | None  # the latest marks' mean, less the earliest's
    has_left: bool


@dataclass(frozen=True)
class Gradebook:
    roster: Roster = field(default_factory=lambda: Roster(""))
    lines: list[Line] = field(default_factory=list)

    @property
    def improved(self) -> list[Line]:
        risen = (line for line in self.lines if round(line.change or 0, 2) > 0)
        return sorted(risen, key=lambda line: -(line.change or 0))


@dataclass(frozen=True)
class Insights:
    skills: dict[str, list[Tally]]  # each skill's assignments, oldest first, named by their titles
    words: list[Tally]  # the hardest first
    sounds: list[Tally]  # named TH; from every word that was said, whether or not its sounds were marked


def gradebook(store: Store, class_name: str) -> Gradebook:
    own, names = roster(store, class_name), student_names(store)
    with store.database.reading() as db:
        found = [standings(db, assignment) for assignment in own.assignments]
    current = own.pupils
    pupils = current.union(*found) & names.keys()
    lines = []
    for pupil in sorted(pupils, key=lambda pupil: names[pupil].casefold()):
        stands = [
            by_pupil.get(pupil) or nothing_done(x) for x, by_pupil in zip(own.assignments, found, strict=True)
        ]
        entries = [
            _entry(one, x, own.expects(pupil, x)) for x, one in zip(own.assignments, stands, strict=True)
        ]
        counted = (one for one, entry in zip(stands, entries, strict=True) if entry.share is not None)
        pending = sum(entry.pending for entry in entries)
        lines.append(
            Line(
                pupil, names[pupil], entries, pooled(counted), pending, _change(entries), pupil not in current
            )
        )
    return Gradebook(own, lines)


def _entry(one: Standing, assignment: Assignment, expected: bool) -> Entry:
    if one.handed_in:
        return Entry("done", one.share, one.pending, one.late, one.by_hand, one.grade)
    if expected and is_due(assignment):
        return Entry("missing", 0.0, grade=one.grade)
    return Entry("open" if expected else "not set", grade=one.grade)


def _change(entries: list[Entry]) -> float | None:
    shares = [one.share for one in entries if one.state == "done" and one.share is not None]
    side = min(len(shares) // 2, _RECENT)
    return fmean(shares[-side:]) - fmean(shares[:side]) if side else None


def insights(store: Store, own: Roster) -> Insights:
    ids = [one.id for one in own.assignments]
    skills, sounds = defaultdict(list), defaultdict[str, list[int]](lambda: [0, 0])
    with store.database.reading() as db:
        for assignment in own.assignments:
            for tally in tallies(db, "skill", *of_assignments([assignment.id])):
                if tally.skill and (said := tally.total - tally.skipped):
                    skills[tally.skill].append(Tally(assignment.title, tally.right, said, skill=tally.skill))
        words = hardest(tallies(db, "label", *of_assignments(ids)))
        for one in counts(db, f"assignment_id IN ({', '.join('?' * len(ids))})", ids):
            if one.skill == "sounds" and one.expected and one.verdict != "unsure":
                sounds[one.expected][one.verdict == "wrong"] += one.count
    missed = [
        Tally(phone, right, right + wrong, skill="sounds")
        for phone, (right, wrong) in sounds.items()
        if wrong >= max(_LEAST_MISSES, _LEAST_SHARE_MISSED * (right + wrong))
    ]
    return Insights(dict(skills), words[:_HARDEST_WORDS], hardest(missed)[:_HARDEST_SOUNDS])


def work_on_words(own: Roster, words: list[Tally], title: str) -> Assignment:
    """The items as they were last set. A passage's word comes with its own sentence."""
    items = {item.name: item for one in own.assignments for item in one.exercises}
    passages = [item for item in reversed(items.values()) if item.by_word]
    found = []
    for tally in words:
        within = (word_of_passage(passage, tally.name, tally.skill) for passage in passages)
        found.append(items.get(tally.name) or next(filter(None, within), None))
    return _new_work(own, title, [item for item in found if item])


def work_on_sounds(own: Roster, sounds: list[Tally], title: str, course: list[Exercise]) -> Assignment:
    """Words from the course's lessons on each sound, or else the class's own words that have it."""
    known = [item for one in reversed(own.assignments) for item in one.exercises]
    found: dict[str, Exercise] = {}
    for tally in sounds:
        taught = [item for item in course if item.skills[:1] == ("sounds",) and tally.name in item.expected]
        wanted = len(found) + _WORDS_FOR_A_SOUND
        for item in (*taught, *known):
            if len(found) < wanted and (made := with_sound(item, tally.name)):
                found.setdefault(made.name, replace(made, lesson=""))
    return _new_work(own, title, list(found.values()))


def _new_work(own: Roster, title: str, items: list[Exercise]) -> Assignment:
    accent = own.assignments[-1].accent
    return Assignment(new_id(), title, 0, tuple(dict.fromkeys(items)), own.name, accent=accent)
