"""The learner's name and PIN; backing up, restoring and deleting."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from tutor.store.backup import back_up, restore
from tutor.store.records import Learner
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import ask_to_save, choose_file, run_with_progress
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, confirm, label, row, text_field
from tutor.ui.learner import learner_pins


def restore_backup(desk: Desk, parent: QWidget) -> None:
    def restored(learner: Learner) -> None:
        # A backup must not be a way round the PIN of the learner whose it is.
        mine = desk.learner is not None and desk.learner.id == learner.id
        desk.choose_learner(learner if mine or not learner_pins.is_locked(desk.store, learner.id) else None)
        desk.notify(tr("The backup of {0} is restored.", learner.name))

    if path := choose_file(parent, tr("Backups"), "*.zip"):
        run_with_progress(
            parent, tr("Restore a backup"), lambda report: restore(desk.store, path, report), restored
        )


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
        layout = column(
            label(tr("My data"), "heading"),
            label(tr("Your recordings stay on this computer, in {0}", desk.store.folder), "muted"),
            row(
                *(self.name, button(tr("Change name"), self._rename)),
                *(self.pin, button(tr("Set PIN"), self._lock, "lock"), self.unlock),
            ),
            row(self.back_up, self.restore, None, self.delete),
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

    def _back_up(self) -> None:
        desk, learner = self._desk, self._learner
        name = " ".join(re.findall(r"\w+", learner.name))[:40]
        if path := ask_to_save(self, tr("Backups"), f"Stress Tutor {name} {date.today()}", ".zip"):
            run_with_progress(
                self,
                tr("Back up"),
                lambda report: back_up(desk.store, learner.id, path, report),
                lambda _: desk.notify(tr("Your backup is saved as {0}.", path.name)),
            )

    def _delete(self) -> None:
        desk, learner = self._desk, self._learner

        def delete() -> None:
            desk.store.delete_learner(learner.id)
            learner_pins.remove_lock(desk.store, learner.id)

        question = tr(
            "Delete {0}, with every recording and all progress? This cannot be undone.", learner.name
        )
        if confirm(self, question, tr("Delete")):
            run_with_progress(
                self, tr("Delete"), lambda _: delete(), lambda _: desk.choose_learner(None), False
            )
