"""Who is in which class. A class is known by its name, which its assignments carry."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from sqlite3 import Connection

import msgspec

from tutor.classroom.names import name_key
from tutor.errors import TutorError
from tutor.messages import say
from tutor.store import rows
from tutor.store.pupils import merge_learners
from tutor.store.records import MAX_NAME, Assignment, Learner, as_time, new_id
from tutor.store.schema.classes import CLASSES, LEAVERS, MEMBERS, Leaver, Member, SchoolClass
from tutor.store.store import Store

_TYPED_LIST = "class list/"  # the settings in which format 1 kept a class's names
WORKED = """SELECT DISTINCT learner_id, assignment_id FROM sessions WHERE assignment_id IS NOT NULL
    UNION SELECT learner_id, assignment_id FROM grades"""


@dataclass(frozen=True)
class Listed:
    """A line of a class list."""

    name: str
    student_id: str = ""
    email: str = ""
    login: str = ""
    platform_id: str = ""


@dataclass
class Roster:
    name: str  # empty for the work that was set for no class
    archived: bool = False
    assignments: list[Assignment] = field(default_factory=list)  # oldest first
    members: dict[str, Member] = field(default_factory=dict)  # those on its list, by learner
    unlisted: set[str] = field(default_factory=set)  # those known only by their work

    @property
    def pupils(self) -> set[str]:
        return self.members.keys() | self.unlisted

    def expects(self, learner_id: str, assignment: Assignment) -> bool:
        member = self.members.get(learner_id)
        if member is None or member.joined_at is None:
            return member is not None or learner_id in self.unlisted
        if assignment.due:
            return assignment.due >= date.fromtimestamp(member.joined_at)
        return assignment.revised_at >= member.joined_at


def class_key(name: str) -> str:
    return " ".join(name.split()).casefold()


def rosters(store: Store) -> dict[str, Roster]:
    """By `class_key`, in the order of their names."""
    _adopt_typed_lists(store)
    with store.database.reading() as db:
        return rosters_in(db)


def roster(store: Store, class_name: str) -> Roster:
    return rosters(store).get(class_key(class_name)) or Roster(" ".join(class_name.split()))


def rosters_in(db: Connection) -> dict[str, Roster]:
    found: dict[str, Roster] = {}
    by_id: dict[str, Roster] = {}  # of a class or of an assignment
    for stored in CLASSES.select(db):
        by_id[stored.id] = found.setdefault(class_key(stored.name), Roster(stored.name, stored.archived))
    for (body,) in db.execute("SELECT body FROM assignments ORDER BY rowid"):
        one = msgspec.json.decode(body, type=Assignment)
        by_id[one.id] = found.setdefault(class_key(one.class_name), Roster(one.class_name))
        by_id[one.id].assignments.append(one)
    shown = dict(db.execute("SELECT id, NOT remote FROM learners WHERE aside_for IS NULL"))
    for member in MEMBERS.select(db):
        if member.learner_id in shown:
            by_id[member.class_id].members[member.learner_id] = member
    placed = {pupil for one in found.values() if not one.archived for pupil in one.members}
    for learner_id, assignment_id in db.execute(WORKED):
        if (own := by_id.get(assignment_id)) and learner_id in shown and learner_id not in own.members:
            # Work on another class's file does not put a pupil into that class.
            own.unlisted.update([learner_id] * (not own.members or learner_id not in placed))
    if "" in found:  # work for no class is for everyone who practises here
        found[""].unlisted |= {one for one, is_local in shown.items() if is_local} - found[""].members.keys()
    for leaver in LEAVERS.select(db):
        by_id[leaver.class_id].unlisted.discard(leaver.learner_id)
    return dict(sorted(found.items()))


def checked_class_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise TutorError(say("Type a name of 1 to {0} characters.", MAX_NAME))
    return name


def class_rows(db: Connection, name: str) -> list[SchoolClass]:
    """Made if need be. There are several if a backup brought back a class that had been made afresh."""
    found = [one for one in CLASSES.select(db) if class_key(one.name) == class_key(name)]
    if not found:
        found = [SchoolClass(new_id(), " ".join(name.split()))]
        CLASSES.put(db, found[0])
    return found


def enrol(store: Store, class_name: str, lines: Sequence[Listed]) -> int:
    """Put a list's pupils into a class, and return how many are new to it. Nobody is removed."""
    _adopt_typed_lists(store)
    with store.database.writing() as db:
        return _enrol(db, class_name, lines)


def _enrol(db: Connection, class_name: str, lines: Sequence[Listed]) -> int:
    class_id, everyone = class_rows(db, class_name)[0].id, rosters_in(db)
    own = everyone[class_key(class_name)]
    names = dict(db.execute("SELECT id, name FROM learners WHERE aside_for IS NULL ORDER BY rowid"))
    placed = {pupil for one in everyone.values() if not one.archived for pupil in one.members}
    local = {one for (one,) in db.execute("SELECT id FROM learners WHERE NOT remote")} - placed
    by_name = defaultdict(list)
    for learner_id in sorted(names, key=lambda one: one not in own.pupils):
        if learner_id in own.pupils or learner_id in local:
            by_name[name_key(names[learner_id])].append(learner_id)
    # In another class the name must agree too: a list may number its pupils from 1.
    known = {
        (mark, "" if one is own else name_key(names[pupil])): pupil
        for one in everyone.values()
        for pupil, member in one.members.items()
        for mark in _marks(member)
    }

    def identified(line: Listed) -> str | None:
        keys = ((mark, name) for name in ("", name_key(line.name)) for mark in _marks(line))
        found = (known[key] for key in keys if key in known)
        return next((one for one in found if set(_parts(names[one])) & set(_parts(line.name))), None)

    taken, before = set(map(identified, lines)), len(own.members)
    for line in lines:
        namesakes = (one for one in by_name[name_key(line.name)] if one not in taken)
        fitting = (one for one in namesakes if not _differ(line, own.members.get(one)))
        learner_id = identified(line) or next(fitting, None)
        if learner_id is None:
            learner_id = new_id()
            rows.add_learner(db, Learner(learner_id, line.name), remote=True)
        taken.add(learner_id)
        given = {key: value for key, value in vars(line).items() if value and key != "name"}
        own.members[learner_id] = replace(own.members.get(learner_id, Member(class_id, learner_id)), **given)
        MEMBERS.put(db, own.members[learner_id])
    return len(own.members) - before


def _parts(name: str) -> list[str]:
    return name_key(name).split()


def _marks(one: Listed | Member) -> list[tuple[str, str]]:
    """What tells a pupil from their namesakes."""
    marks = {"id": one.student_id, "email": one.email, "login": one.login, "platform": one.platform_id}
    return [(kind, value.casefold()) for kind, value in marks.items() if value]


def _differ(line: Listed, member: Member | None) -> bool:
    ours, theirs = dict(_marks(line)), dict(_marks(member) if member else ())
    return any(ours[kind] != theirs[kind] for kind in ours.keys() & theirs.keys())


def _adopt_typed_lists(store: Store) -> None:
    query = f"SELECT key, value FROM settings WHERE key LIKE '{_TYPED_LIST}%'"
    with store.database.reading() as db:
        if not db.execute(query).fetchone():
            return
    with store.database.writing() as db:
        for key, value in db.execute(query).fetchall():
            name = key.removeprefix(_TYPED_LIST)
            name = rosters_in(db).get(class_key(name), Roster(name)).name
            if typed := msgspec.json.decode(value):
                _enrol(db, name, [Listed(one[:MAX_NAME]) for one in typed])
            db.execute("DELETE FROM settings WHERE key = ?", [key])


def add_pupil(store: Store, class_name: str, name: str) -> Learner:
    """For one whose work is about to be saved. Where a class has no list, that work makes them its pupil."""
    learner = store.add_learner(name, remote=True)
    if roster(store, class_name).members:
        with store.database.writing() as db:
            MEMBERS.put(db, Member(class_rows(db, class_name)[0].id, learner.id))
    return learner


def edit_pupil(store: Store, class_name: str, learner_id: str, line: Listed) -> None:
    """This also puts a pupil who was known only by their work on the list."""
    store.rename_learner(learner_id, line.name)
    with store.database.writing() as db:
        member = _listed(db, class_name, [learner_id])[learner_id]
        MEMBERS.put(db, replace(member, student_id=line.student_id.strip(), email=line.email.strip()))


def move_pupil(store: Store, learner_id: str, from_class: str, to_class: str | None) -> None:
    """Their marks stay in the first class's gradebook. With None they only leave it."""
    with store.database.writing() as db:
        held = rosters_in(db).get(class_key(from_class), Roster("")).members.get(learner_id)
        for one in class_rows(db, from_class):
            MEMBERS.delete(db, "class_id = ? AND learner_id = ?", (one.id, learner_id))
            LEAVERS.put(db, Leaver(one.id, learner_id))
        if to_class is not None:
            member = _listed(db, to_class, [learner_id])[learner_id]
            MEMBERS.put(db, replace(held or member, class_id=member.class_id, joined_at=as_time()))


def _listed(db: Connection, class_name: str, learner_ids: Iterable[str]) -> dict[str, Member]:
    """A class's first list takes in all its pupils, or a shared computer would hide their work from them."""
    class_id = class_rows(db, class_name)[0].id
    own = rosters_in(db)[class_key(class_name)]
    for learner_id in {*learner_ids, *(() if own.members else own.unlisted)} - own.members.keys():
        own.members[learner_id] = Member(class_id, learner_id)
        MEMBERS.put(db, own.members[learner_id])
    return own.members


def match_newcomers(store: Store) -> None:
    """A first hand-in takes the place that the list kept under its name, unless that name stands twice."""
    everyone = rosters(store)
    with store.database.reading() as db:
        names = {one: name_key(name) for one, name in db.execute("SELECT id, name FROM learners")}
        worked = db.execute(WORKED).fetchall()
        unused = "SELECT id FROM learners WHERE remote EXCEPT SELECT learner_id FROM sessions"
        empty = {one for (one,) in db.execute(unused)}
    merged: set[str] = set()
    for own in everyone.values():
        ids = {one.id for one in own.assignments}
        newcomers, places = defaultdict(list), defaultdict(list)
        for learner_id in {one for one, assignment_id in worked if assignment_id in ids} - own.members.keys():
            newcomers[names[learner_id]].append(learner_id)
        for learner_id in own.members:
            places[names[learner_id]].append(learner_id)
        for name, (newcomer, *others) in newcomers.items():
            pair = {newcomer, *places[name]}
            if not others and len(pair) == 2 and places[name][0] in empty and not pair & merged:
                merged |= pair
                merge_learners(store, newcomer, places[name][0])
