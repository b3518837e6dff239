"""Which assignments are a learner's."""

from tutor.store import rows
from tutor.store.records import Assignment
from tutor.store.store import Store


def own_assignments(store: Store, learner_id: str) -> list[Assignment]:
    """Those that they opened or worked on, and those of their classes. Newest first."""
    held = store.assignments(rows.Origin.RECEIVED)
    touched, classes, _ = _standing(store, learner_id)
    classes = classes or {one.class_name.casefold() for one in held if one.id in touched and one.class_name}
    return [one for one in held if one.id in touched or one.class_name.casefold() in classes]


def offered_assignments(store: Store, learner_id: str) -> list[Assignment]:
    """Their homework, newest first. Work for a class that has a roster here is for its members alone."""
    touched, classes, rostered = _standing(store, learner_id)

    def is_offered(one: Assignment) -> bool:
        name = one.class_name.casefold()
        if rostered.get(name) is False:
            return False
        return one.id in touched or not name or name in classes or not (classes or name in rostered)

    return list(filter(is_offered, store.assignments(rows.Origin.RECEIVED)))


def _standing(store: Store, learner_id: str) -> tuple[set[str], set[str], dict[str, bool]]:
    """The assignments they have touched, their classes, and whether each class with a roster is current."""
    with store.database.reading() as db:
        touched = db.execute(
            """SELECT assignment_id FROM opened WHERE learner_id = ?1
            UNION SELECT assignment_id FROM sessions WHERE learner_id = ?1""",
            [learner_id],
        ).fetchall()
        found = db.execute(
            """SELECT name, NOT archived, max(learner_id = ?) FROM classes JOIN members ON class_id = id
            GROUP BY id ORDER BY 2""",
            [learner_id],
        ).fetchall()
    classes = {name.casefold() for name, current, is_member in found if is_member and current}
    return (
        {one for (one,) in touched},
        classes,
        {name.casefold(): bool(current) for name, current, _ in found},
    )
