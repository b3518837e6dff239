"""The learner's texts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.store.schema.talks import Talk
from tutor.talks import library
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, confirm, item_list, label, page_layout, row


class Shelf(QWidget):
    opened, edit_wanted = Signal(object), Signal(object)  # a Talk; None to make a new one

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.talks: list[Talk] = []
        about = tr("Read a whole talk in one take, and see what to fix first. Or shadow a speaker.")
        layout = page_layout(self, tr("Rehearse"), about)
        self.list = item_list(tr("Your texts"))
        invitation = tr("You have no texts yet. Press New text, and paste a talk or a passage.")
        self._empty = card(label(invitation, "lead", centred=True))
        self.new = button(tr("New text"), lambda: self.edit_wanted.emit(None), "plus")
        self.delete = button(tr("Delete"), self._delete, "trash-2", "quiet")
        self.edit = button(tr("Edit"), lambda: self.edit_wanted.emit(self._chosen), "pencil-line", "quiet")
        self.open = button(tr("Open"), lambda: self.opened.emit(self._chosen), "arrow-right", "primary")
        layout.addWidget(self.list, 1)
        layout.addWidget(self._empty, 1)
        layout.addLayout(row(self.new, None, self.delete, self.edit, self.open))
        self.list.itemActivated.connect(self.open.click)
        self._show([])
        self._empty.hide()

    @property
    def _chosen(self) -> Talk:
        return self.talks[self.list.currentRow()]

    def reload(self) -> None:
        store, learner_id = self._desk.store, self._desk.learner_id
        run_task(self, lambda: library.talks_of(store, learner_id), self._show, key="list")

    def _show(self, talks: list[Talk]) -> None:
        self.talks = talks
        self.list.clear()
        self.list.addItems([talk.name for talk in talks])
        self.list.setCurrentRow(0)
        for widget in (self.list, self.delete, self.edit, self.open):
            widget.setVisible(bool(talks))
        self._empty.setVisible(not talks)
        restyle(self.new, role="" if talks else "primary")
        if talks and self.isVisible():
            self.list.setFocus()

    def _delete(self) -> None:
        store, talk = self._desk.store, self._chosen
        question = tr("Delete “{0}”, with all its takes? This cannot be undone.", talk.name)
        if confirm(self, question, tr("Delete")):
            run_task(self, lambda: library.delete_talk(store, talk), lambda _: self.reload())
