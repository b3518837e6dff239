"""The Manage menu: whole classes, the end of a term, and the teacher's backup."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from tutor.classroom import terms
from tutor.classroom.rosters import Roster, checked_class_name
from tutor.store.outputs import check_output
from tutor.store.records import OnProgress
from tutor.store.school_backup import back_up_school, restore_school
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import column, confirm, holder, label, scrolling, text_field
from tutor.ui.teacher.common import class_title
from tutor.ui.teacher.forms import Form, ask_for_name


class Managing(QObject):
    changed = Signal(object)  # the name of the class to show now, or None for all

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self.classes: list[Roster] = []
        self.chosen: Roster | None = None
        self._desk, self._store, self._parent = desk, desk.store, parent

    def fill(self, menu: QMenu) -> None:
        own = self.chosen
        menu.addAction(tr("New class…"), self.add)
        if own:
            menu.addAction(tr("Rename this class…"), partial(self.rename, own))
            menu.addAction(tr("Delete this class…"), partial(self.delete, own))
        if own and own.archived:
            menu.addAction(tr("Take this class out of the archive"), partial(self.reopen, own))
        if any(not one.archived for one in self.classes):
            menu.addAction(tr("Archive the term…"), self.archive)
        menu.addSeparator()
        menu.addAction(tr("Back up all your classes…"), self.back_up)
        menu.addAction(tr("Restore a backup…"), self.restore)
        menu.addSeparator()

    def add(self) -> None:
        ask_for_name(self._parent, tr("New class"), "", partial(self._named, terms.add_class))

    def rename(self, own: Roster) -> None:
        def rename(name: str) -> None:
            self._named(lambda store, new: terms.rename_class(store, own.name, new), name)

        ask_for_name(self._parent, tr("Rename this class"), own.name, rename)

    def reopen(self, own: Roster) -> None:
        run_task(
            self, partial(terms.reopen_class, self._store, own.name), lambda _: self.changed.emit(own.name)
        )

    def archive(self) -> None:
        term = text_field(tr("The term's name"))
        term.setText(f"{date.today():%Y-%m}")
        boxes = {
            one.name: QCheckBox(class_title(one.name).replace("&", "&&"))
            for one in self.classes
            if not one.archived
        }
        for box in boxes.values():
            box.setChecked(True)

        def archive() -> None:
            names, name = (
                [name for name, box in boxes.items() if box.isChecked()],
                checked_class_name(term.text()),
            )
            run_task(
                self, partial(terms.archive_term, self._store, names, name), lambda _: self.changed.emit(None)
            )

        hint = tr("These classes keep all their marks, under the term's name. Their work is no longer set.")
        Form(self._parent, tr("Archive the term")).ask(
            label(hint, "muted"),
            term,
            scrolling(holder(column(*boxes.values(), None))),
            action=(tr("Archive"), archive),
        )

    def delete(self, own: Roster) -> None:
        question = tr(
            "Delete {0}, with its assignments, marks and recordings? Students: {1}. This cannot be undone.",
            *(class_title(own.name), len(own.pupils)),
        )
        if confirm(self._parent, question, tr("Delete")):
            work = partial(terms.delete_class, self._store, own.name)
            dialogs.run_with_progress(
                self._parent, tr("Deleting…"), work, lambda _: self.changed.emit(None), False
            )

    def back_up(self) -> None:
        path = dialogs.ask_to_save(self._parent, tr("Backup"), f"{tr('Classes')} {date.today()}", ".zip")
        if not path:
            return

        def work(report: OnProgress) -> int:
            check_output(path)
            return back_up_school(self._store, path, report)

        def done(lost: int) -> None:
            warning = tr(
                "Saved {0}. Recordings that were missing or damaged, and are not in it: {1}.", path, lost
            )
            self._desk.notify(warning if lost else tr("Saved {0}", path), error=bool(lost))

        dialogs.run_with_progress(self._parent, tr("Saving…"), work, done)

    def restore(self) -> None:
        path = dialogs.choose_file(self._parent, tr("Backup"), "*.zip")
        if not path:
            return

        def work(report: OnProgress) -> int:
            try:
                return restore_school(self._store, path, report)
            finally:
                self.changed.emit(None)

        def done(pupils: int) -> None:
            self._desk.notify(tr("Restored. Students in the backup: {0}.", pupils))

        dialogs.run_with_progress(self._parent, tr("Restoring…"), work, done)

    def _named(self, act: Callable[..., str], name: str) -> None:
        run_task(self, partial(act, self._store, checked_class_name(name)), self.changed.emit)
