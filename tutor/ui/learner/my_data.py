"""The learner's name and PIN; backing up, restoring and deleting."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from PySide6.QtWidgets import QFrame, QInputDialog, QLineEdit, QWidget

from tutor.classroom.pin import MIN_LENGTH
from tutor.store.backup import back_up, restore
from tutor.store.damaged import set_aside_in
from tutor.store.outputs import check_output
from tutor.store.pupils import put_aside_for
from tutor.store.records import Learner, OnProgress
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import ask_to_save, choose_file, run_with_progress
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, confirm, holder, label, row, text_field
from tutor.ui.learner import learner_pins


def restore_backup(desk: Desk, parent: QWidget) -> None:
    def restored(learner: Learner) -> None:
        # A backup must not be a way round the PIN of the learner whose it is.
        mine = desk.learner is not None and desk.learner.id == learner.id
        locked = learner_pins.is_locked(desk.store, learner.id)
        if not locked and learner_pins.are_required(desk.store):
            _ask_for_pin(desk, parent, learner)
        desk.choose_learner(learner if mine or not locked else None)
        desk.notify(tr("The backup of {0} is restored.", learner.name))

    if path := choose_file(parent, tr("Backups"), "*.zip"):
        run_with_progress(
            parent, tr("Restore a backup"), lambda report: restore(desk.store, path, report), restored
        )


def _ask_for_pin(desk: Desk, parent: QWidget, learner: Learner) -> None:
    """A backup holds no PIN, and on a class's computer its recordings must not lie open."""
    prompt, code, accepted = tr("Choose a PIN of at least {0} digits or letters.", MIN_LENGTH), "", True
    while accepted and len(code) < MIN_LENGTH:
        code, accepted = QInputDialog.getText(parent, tr("New PIN"), prompt, QLineEdit.EchoMode.Password)
    if accepted:
        run_task(desk, lambda: learner_pins.lock(desk.store, learner.id, code))


class MyData(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        assert desk.learner is not None
        self._desk, self._learner = desk, desk.learner
        self.setProperty("role", "card")
        self.name = text_field(tr("Your name"))
        self.name.setText(desk.learner.name)
        self.pin = text_field(tr("PIN"), tr("New PIN"), secret=True)
        self.name.returnPressed.connect(self._rename)
        self.pin.returnPressed.connect(self._lock)
        self.unlock = button(tr("Remove the PIN"), self._remove_lock, role="quiet")
        self.back_up = button(tr("Back up"), self._back_up, "save")
        self.restore = button(tr("Restore a backup"), lambda: restore_backup(desk, self), "upload")
        self.delete = button(tr("Delete all my data"), self._delete, "trash-2", "danger")
        self.old_pin = text_field(tr("Your old PIN"), secret=True)
        self.old_pin.returnPressed.connect(self._take_back)
        earlier = label(tr("Your earlier practice is locked with your old PIN."))
        self.earlier = holder(row(earlier, self.old_pin, button(tr("Unlock it"), self._take_back, "lock")))
        self.erase = button(tr("Erase the damaged data that was put aside"), self._erase, "trash-2", "quiet")
        layout = column(
            label(tr("My data"), "heading"),
            label(tr("Your recordings are kept only in {0}", desk.store.folder), "muted"),
            row(
                *(self.name, button(tr("Change name"), self._rename)),
                *(self.pin, button(tr("Set PIN"), self._lock, "lock"), self.unlock),
            ),
            self.earlier,
            row(self.back_up, self.restore, None, self.delete),
            row(self.erase, None),
            spacing=12,
        )
        layout.setContentsMargins(18, 18, 18, 18)
        self.setLayout(layout)
        self._show_lock()

    def _rename(self) -> None:
        store, learner_id, name = self._desk.store, self._learner.id, self.name.text()

        def rename() -> Learner:
            store.rename_learner(learner_id, name)
            return store.learner(learner_id)

        run_task(self, rename, self._desk.choose_learner)

    def _lock(self) -> None:
        code = self.pin.text()
        self._change_lock(
            lambda: learner_pins.lock(self._desk.store, self._learner.id, code), tr("Your PIN is set.")
        )

    def _remove_lock(self) -> None:
        done = tr("Your PIN is removed.")
        self._change_lock(lambda: learner_pins.remove_lock(self._desk.store, self._learner.id), done)

    def _change_lock(self, change: Callable[[], None], message: str) -> None:
        def changed(_: Any) -> None:
            self.pin.clear()
            self._show_lock()
            self._desk.notify(message)

        run_task(self, change, changed)

    def _show_lock(self) -> None:
        store = self._desk.store
        locked = learner_pins.is_locked(store, self._learner.id)
        self.unlock.setVisible(locked and not learner_pins.are_required(store))
        self.earlier.setVisible(bool(put_aside_for(store, self._learner.id)))
        self.erase.setVisible(bool(set_aside_in(store.folder)))

    def _take_back(self) -> None:
        store, learner_id, code = self._desk.store, self._learner.id, self.old_pin.text()
        self.old_pin.clear()
        run_with_progress(
            self,
            tr("Unlock it"),
            lambda _: learner_pins.take_back(store, learner_id, code),
            lambda _: self._desk.choose_learner(self._learner),
            can_cancel=False,
        )

    def _erase(self) -> None:
        question = tr(
            "Erase the damaged data, and the recordings of everyone who has not restored a backup? "
            "This cannot be undone."
        )
        if confirm(self, question, tr("Delete")):
            self._change_lock(self._desk.store.erase_damaged_data, tr("The damaged data is erased."))

    def _back_up(self) -> None:
        desk, learner = self._desk, self._learner
        name = " ".join(re.findall(r"\w+", learner.name))[:40]
        path = ask_to_save(self, tr("Backups"), f"Stress Tutor {name} {date.today()}", ".zip")
        if not path:
            return

        def write(report: OnProgress) -> int:
            check_output(path)
            return back_up(desk.store, learner.id, path, report)

        def done(lost: int) -> None:
            if lost:
                desk.warn(
                    tr(
                        "{0} is saved without the recordings that are missing or damaged: {1}. "
                        "Restore an earlier backup to get them back.",
                        path.name,
                        lost,
                    )
                )
            else:
                desk.notify(tr("Your backup is saved as {0}.", path.name))

        run_with_progress(self, tr("Back up"), write, done)

    def _delete(self) -> None:
        desk, learner = self._desk, self._learner
        question = tr(
            "Delete {0}, with every recording and all progress? This cannot be undone.", learner.name
        )
        if set_aside_in(desk.store.folder):
            question += " " + tr("If the damaged data that was put aside holds their work, it is erased too.")
        if confirm(self, question, tr("Delete")):
            run_with_progress(
                self,
                tr("Delete"),
                lambda _: desk.store.delete_learner(learner.id),
                lambda _: desk.choose_learner(None),
                can_cancel=False,
            )
