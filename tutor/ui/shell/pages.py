"""The window's pages, by name. Their modules load once the first page is on the screen."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from PySide6 import QtCore, QtGui, QtWidgets

from tutor.ui.kit.desk import Desk
from tutor.ui.kit.tasks import run_task

PAGES = {
    "welcome": "learner.welcome:WelcomePage",
    "first_steps": "learner.welcome:FirstStepsPage",
    "today": "learner.today:TodayPage",
    "practice": "learner.practice:PracticePage",
    "summary": "learner.summary:SummaryPage",
    "example": "learner.example:ExamplePage",
    "lessons": "learner.lessons:LessonsPage",
    "own_words": "learner.own_words:OwnWordsPage",
    "listening": "learner.listening:ListeningPage",
    "rehearse": "rehearse.page:RehearsePage",
    "progress": "learner.progress:ProgressPage",
    "homework": "learner.homework:HomeworkPage",
    "teacher": "teacher.page:TeacherPage",
    "settings": "learner.settings:SettingsPage",
}
_CLASSES_A_TURN = 15


def make_page(name: str, desk: Desk) -> Any:
    return resolve_name(f"tutor.ui.{PAGES[name]}")(desk)


def import_pages(owner: QtCore.QObject, then: Callable[[], object]) -> None:
    """In the background, so no page's module may make a Qt object as it loads."""
    # PySide makes each class on first use, which two threads must not do at once. So they are made here.
    classes = [(module, name) for module in (QtCore, QtGui, QtWidgets) for name in dir(module)]

    def turn() -> None:
        for module, name in classes[:_CLASSES_A_TURN]:
            getattr(module, name)
        del classes[:_CLASSES_A_TURN]
        if classes:
            QtCore.QTimer.singleShot(0, owner, turn)
        else:
            run_task(owner, _import_all, lambda _: then())

    turn()


def _import_all() -> None:
    for place in PAGES.values():
        import_module(f"tutor.ui.{place.partition(':')[0]}")
