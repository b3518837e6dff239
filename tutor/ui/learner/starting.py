"""Starting the sessions that the course chooses."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QWidget

from tutor.engine.tasks import Job
from tutor.practice.lessons import Lesson
from tutor.practice.placement import placement_session
from tutor.practice.plan import Plan, todays_plan
from tutor.practice.session import Session
from tutor.practice.weak_sounds import words_with
from tutor.store.records import Exercise
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task


def course(desk: Desk) -> tuple[Lesson, ...]:
    """The lessons as they are worded for the accent that is set. Not for the window's thread."""
    return tuple(lesson.in_accent(desk.accent) for lesson in desk.lessons())


def planner(desk: Desk) -> Callable[[], Plan]:
    learner_id = desk.learner_id

    def words_for(phone: str, avoid: Collection[str]) -> list[Exercise]:
        return Job(words_with, phone, course(desk), desk.accent, avoid)()

    return lambda: todays_plan(desk.store, learner_id, course(desk), words_for=words_for)


def practise_plan(desk: Desk, plan: Plan) -> None:
    if plan.exercises:
        title = tr("Today's practice")
        desk.practise(
            Session(desk.store, desk.learner_id, plan.exercises, title, kind="daily", reviews=plan.tried)
        )
    else:
        desk.notify(tr("Nothing is due today. Choose a lesson, or practise your own words."))


def start_todays_practice(desk: Desk, owner: QWidget) -> None:
    run_task(owner, planner(desk), lambda plan: practise_plan(desk, plan), key="go")


def start_placement(desk: Desk) -> None:
    desk.practise(placement_session(desk.store, desk.learner_id, tr("Find my level")))
