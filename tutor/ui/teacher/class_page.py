"""The teacher's desk: choose a class, then an assignment's heat map, the gradebook or the class list."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabBar, QWidget

from tutor.classroom.gradebook import Line
from tutor.classroom.overview import NO_WORK, Overview, overview
from tutor.classroom.rehearing import hear_again
from tutor.classroom.reviews import Scope
from tutor.classroom.rosters import Roster, class_key, rosters
from tutor.store.records import Assignment
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, label, row
from tutor.ui.teacher import common
from tutor.ui.teacher.collector import Collector
from tutor.ui.teacher.gradebook_tab import GradebookTab
from tutor.ui.teacher.managing import Managing
from tutor.ui.teacher.mark_form import MarkForm
from tutor.ui.teacher.students_tab import StudentsTab
from tutor.ui.teacher.work_tab import WorkTab

WORK, GRADEBOOK, STUDENTS = range(3)  # tabs


class ClassPage(QWidget):
    lock_requested = Signal(bool)  # True to choose a new PIN
    edit_requested = Signal(object, bool)  # an Assignment, or None for a new one; True to edit a copy
    review_requested = Signal(object)  # a list of Scopes

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.class_name: str | None = None  # None is all classes
        self.chosen_id: str | None = None  # "" is all work; None is whatever is newest
        self.importer = Collector(
            desk, lambda: self.view.assignment if self.tabs.currentIndex() == WORK else None
        )
        self.work, self.managing = WorkTab(desk, self.importer), Managing(desk, self)
        self.class_chooser, self.tabs = common.chooser(tr("Class"), 10), QTabBar(drawBase=False)
        self.checking = label("", "caption")
        self._desk, self._body = desk, QStackedWidget()
        self._waiting_files: list[Path] = []
        self._lay_out()
        self.class_chooser.currentIndexChanged.connect(
            lambda: self.show_class(self.class_chooser.currentData())
        )
        self.tabs.currentChanged.connect(self._turn)
        self.work.chosen.connect(self._choose)
        self.work.edit_requested.connect(self.edit_requested)
        self.work.review_requested.connect(self.review_requested)
        self.work.mark_requested.connect(self._mark)
        self.importer.ended.connect(self._imported)
        self.managing.changed.connect(self.show_class)
        self.managing.changed.connect(self.check)

    def _lay_out(self) -> None:
        self.tabs.setAccessibleName(tr("Your class"))
        for name in (tr("Assignments"), tr("Gradebook"), tr("Students")):
            self.tabs.addTab(name)
        manage = common.menu_button(tr("Manage"), "settings", {})
        menu = manage.findChild(QMenu)
        assert menu is not None
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        lock = button(tr("Lock"), lambda: self.lock_requested.emit(False), "lock", "quiet")
        heading = row(self.class_chooser, self.tabs, None, manage, lock, spacing=8)
        heading.setStretch(0, 1)
        self._body.addWidget(self.work)
        self.checking.hide()
        layout = column(heading, self.importer, self.checking, spacing=8)
        layout.addWidget(self._body, 1)
        layout.setContentsMargins(20, 12, 20, 10)
        self.setLayout(layout)

    @property
    def view(self) -> Overview:
        return self.work.view

    @cached_property
    def gradebook(self) -> GradebookTab:
        """Built when first wanted, like `students`."""
        tab = GradebookTab(self._desk)
        tab.noted.connect(self.importer.show_lines)
        tab.work_made.connect(lambda made: self.edit_requested.emit(made, True))
        tab.table.opened.connect(self._mark_line)
        self._body.addWidget(tab)
        return tab

    @cached_property
    def students(self) -> StudentsTab:
        tab = StudentsTab(self._desk)
        tab.noted.connect(self.importer.show_lines)
        tab.changed.connect(self.refresh)
        self._body.addWidget(tab)
        return tab

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.class_chooser.setFocus()  # or a second Enter after the PIN would press a button
        self.refresh()
        self.check()

    def show_class(self, name: str | None) -> None:
        self.class_name, self.chosen_id = name, None
        self.refresh()

    def show_assignment(self, assignment_id: str) -> None:
        self.chosen_id = assignment_id
        self.tabs.setCurrentIndex(WORK)

    def import_files(self, paths: list[Path]) -> None:
        """Once it is known which assignment is on the screen, as that is what any memos are of."""
        self._waiting_files += paths
        self.refresh()

    def check(self) -> None:
        """Hear here whatever came in a file, or has had its item changed."""

        def advance(done: int, total: int) -> None:
            self.checking.setText(
                tr("These marks are provisional. Hearing the recordings: {0} of {1}.", done, total)
            )
            self.checking.show()

        def end(heard: int) -> None:
            was_shown = not self.checking.isHidden()
            self.checking.hide()
            if heard or was_shown:
                self.refresh()

        work = partial(hear_again, self._desk.store, Scope(), analyse=common.analyse)
        run_task(self, work, end, progress=advance, key="checking")

    def refresh(self) -> None:
        if self.isVisible():
            load = partial(self._load, self.class_name, self.chosen_id, self.tabs.currentIndex())
            run_task(self, load, lambda show: show(), key="overview")

    def _load(self, class_name: str | None, chosen_id: str | None, tab: int) -> Callable[[], None]:
        store = self._desk.store
        classes = rosters(store)
        current = [one for one in classes.values() if not one.archived]
        own = classes.get(class_key(class_name)) if class_name is not None else None
        holding = (one for one in classes.values() if any(x.id == chosen_id for x in one.assignments))
        own = own and next(holding, own)  # an assignment that was just saved may be another class's
        if tab != WORK:
            shown = self.view.assignment
            own = own or (classes.get(class_key(shown.class_name)) if shown else None)
            own = own or next(iter(current or classes.values()), Roster(""))
            return partial(self._show, classes, own, None)
        ids = {x.id for one in ([own] if own else current) for x in one.assignments}
        assignments = [one for one in store.assignments() if one.id in ids]
        chosen = next((one for one in assignments if one.id == chosen_id), None)
        chosen = chosen or (assignments[0] if assignments and chosen_id != "" else None)
        view = overview(store, chosen, own.name if own else None) if assignments or not own else NO_WORK
        return partial(self._show, classes, own, (assignments, view))

    def _show(
        self, classes: dict[str, Roster], own: Roster | None, work: tuple[list[Assignment], Overview] | None
    ) -> None:
        self.class_name = own.name if own else None
        self.managing.classes, self.managing.chosen = list(classes.values()), own
        entries: list[tuple[str, object]] = [(tr("All classes"), None)] if work else []
        for one in sorted(classes.values() or ([own] if own else []), key=lambda one: one.archived):
            title = common.class_title(one.name)
            entries.append((tr("{0}, archived", title) if one.archived else title, one.name))
        common.fill(self.class_chooser, entries, self.class_name)
        if work:
            self.work.show_work(*work, with_classes=own is None)
        elif own:
            (self.gradebook if self.tabs.currentIndex() == GRADEBOOK else self.students).show_class(own.name)
        paths, self._waiting_files = self._waiting_files, []
        if paths:
            self.importer.start(paths)

    def _turn(self, tab: int) -> None:
        self._body.setCurrentWidget(
            self.work if tab == WORK else self.gradebook if tab == GRADEBOOK else self.students
        )
        self.refresh()

    def _choose(self, assignment_id: str | None) -> None:
        self.chosen_id = assignment_id
        self.refresh()

    def _imported(self) -> None:
        self.checking.setText(tr("These marks are provisional until the recordings have been heard here."))
        self.checking.show()
        self.refresh()
        self.check()

    def _fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        self.managing.fill(menu)
        menu.addAction(tr("Change PIN"), lambda: self.lock_requested.emit(True))

    def _mark_line(self, line: Line, assignment: Assignment) -> None:
        self._mark(assignment, line.id, line.name)

    def _mark(self, assignment: Assignment, learner_id: str, name: str) -> None:
        listen = partial(self.review_requested.emit, [Scope.of(assignment, learner_id)])
        MarkForm(self, self._desk.store, assignment, (learner_id, name)).start(self.refresh, listen)
