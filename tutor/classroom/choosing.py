"""Finding a class, an assignment or a student by the name that a teacher types."""

from tutor.classroom.names import name_key, student_names
from tutor.classroom.rosters import class_key, roster, rosters
from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.records import Assignment
from tutor.store.store import Store


def class_called(store: Store, name: str) -> str:
    classes = rosters(store)
    if class_key(name) not in classes:
        known = ", ".join(one.name for one in classes.values() if one.name) or "-"
        raise TutorError(say("No class is called “{0}”. There are: {1}.", name, known))
    return classes[class_key(name)].name


def assignments_called(store: Store, title: str, class_name: str | None) -> list[Assignment]:
    """An archived class's are found only if no current class has the title."""
    classes = list(rosters(store).values()) if class_name is None else [roster(store, class_name)]
    for archived in (False, True):
        among = (one for own in classes if own.archived == archived for one in own.assignments)
        if found := [one for one in among if class_key(one.title) == class_key(title)]:
            return found
    titles = ", ".join(dict.fromkeys(one.title for own in classes for one in own.assignments)) or "-"
    raise TutorError(say("No assignment is called “{0}”. There are: {1}.", title, titles))


def one_assignment(store: Store, title: str, class_name: str | None, student: str = "") -> Assignment:
    """Where several classes have the title, a student who is in only one of them settles it."""
    found = assignments_called(store, title, class_name and class_called(store, class_name))
    newest = list({class_key(one.class_name): one for one in found}.values())
    if len(newest) > 1 and student:
        newest = [one for one in newest if _in_class(store, one, student)] or newest
    if len(newest) > 1:
        classes = ", ".join(one.class_name or '""' for one in newest)
        raise TutorError(say("Several classes have “{0}”: {1}. Choose one with --class.", title, classes))
    return newest[0]


def pupil_called(store: Store, assignment: Assignment, name: str) -> str:
    """Their id, or "" for one who is new to the class. A namesake is named as in reports: Li Wei (2)."""
    found, names = _in_class(store, assignment, name), student_names(store)
    found = [one for one in found if names[one].casefold() == " ".join(name.split()).casefold()] or found
    if len(found) > 1:
        raise TutorError(
            say("Which student do you mean: {0}?", ", ".join(sorted(names[one] for one in found)))
        )
    return found[0] if found else ""


def _in_class(store: Store, assignment: Assignment, name: str) -> list[str]:
    shown, own = student_names(store), roster(store, assignment.class_name)
    ids = {one: {member.student_id, member.email.casefold()} for one, member in own.members.items()}
    return [
        one
        for one in own.pupils
        if name_key(name) in (name_key(shown[one]), name_key(store.learner(one).name))
        or name.casefold() in ids.get(one, ())
    ]
