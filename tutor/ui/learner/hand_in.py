"""Handing in: the learner sees what the file will hold, and chooses its sessions."""

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from tutor.classroom.homework import SessionPreview, hand_in, preview_sessions
from tutor.classroom.names import file_stem
from tutor.lexicon.markup import without_markup
from tutor.store.bundle import SUFFIXES
from tutor.store.outputs import check_output
from tutor.store.records import Assignment, OnProgress
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import time_text
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, label, page_layout, row


class HandInPage(QWidget):
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.sessions, self.summary = QTreeWidget(), label()
        self.sessions.setAccessibleName(tr("Sessions"))
        self.sessions.setHeaderLabels([tr("Session"), tr("Time"), tr("Recordings")])
        self.sessions.setStyleSheet("QTreeView::item { padding: 6px 0 }")
        self.sessions.setColumnWidth(0, 600)
        self.sessions.setColumnWidth(1, 200)
        self.sessions.itemChanged.connect(self._sum_up)
        self.sessions.itemExpanded.connect(self._list_texts)
        self.save_button = button(tr("Save the file…"), self.save, "save", "primary")
        self._desk = desk
        self._previews: list[SessionPreview] = []
        self._title = ""
        layout = page_layout(self, tr("Hand in"), tr("Tick the sessions that your teacher may hear."))
        layout.addWidget(self.sessions, 1)
        layout.addWidget(self.summary)
        layout.addLayout(
            row(button(tr("Back"), self.closed.emit, "arrow-left", key="Esc"), None, self.save_button)
        )

    def open(self, assignment: Assignment | None) -> None:
        """With None, any practice can be chosen, and none is ticked to begin with."""
        store, learner_id = self._desk.store, self._desk.learner_id
        self._title = assignment.title if assignment else ""
        self._show([], False)
        run_task(
            self,
            lambda: preview_sessions(store, learner_id, assignment.id if assignment else None),
            lambda previews: self._show(previews, ticked=assignment is not None),
            key="preview",
        )

    def save(self) -> None:
        store, learner = self._desk.store, self._desk.learner
        assert learner is not None
        ids = {preview.sitting.id for preview in self._ticked()}
        # The id keeps namesakes' files from replacing each other in the teacher's folder.
        stem = file_stem(f"{learner.name} {self._title}", learner.id)

        path = dialogs.ask_to_save(self, tr("Hand-in"), stem, SUFFIXES["hand-in"])
        if not path:
            return

        def write(report: OnProgress) -> int:
            check_output(path)
            return hand_in(store, learner.id, ids, path, report)

        def done(lost: int) -> None:
            if lost:
                self._desk.warn(
                    tr(
                        "{0} is saved without the recordings that are missing or damaged: {1}. They earn no "
                        "marks. Restore a backup or practise again, then hand in again.",
                        path.name,
                        lost,
                    )
                )
            else:
                self._desk.notify(tr("Saved {0}. Now send this file to your teacher.", path))
            self.closed.emit()

        dialogs.run_with_progress(self, tr("Saving…"), write, done)

    def _show(self, previews: list[SessionPreview], ticked: bool) -> None:
        self._previews = previews
        items = []
        for preview in previews:
            title, when = (
                preview.sitting.title or tr("Practice"),
                time_text(preview.sitting.started_at),
            )
            items.append(QTreeWidgetItem([title, when, str(preview.recordings)]))
            items[-1].setCheckState(0, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
            items[-1].setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        self.sessions.clear()
        self.sessions.addTopLevelItems(items)
        if items:
            items[0].setExpanded(True)
        self._sum_up()

    def _list_texts(self, item: QTreeWidgetItem) -> None:
        if not item.childCount():
            texts = self._previews[self.sessions.indexOfTopLevelItem(item)].texts
            item.addChildren([QTreeWidgetItem([without_markup(text)]) for text in texts])

    def _ticked(self) -> list[SessionPreview]:
        items = map(self.sessions.topLevelItem, range(len(self._previews)))
        pairs = zip(self._previews, items, strict=True)
        return [preview for preview, item in pairs if item and item.checkState(0) == Qt.CheckState.Checked]

    def _sum_up(self) -> None:
        ticked = self._ticked()
        size_bytes = sum(preview.size_bytes for preview in ticked)
        self.save_button.setEnabled(bool(ticked))
        self.summary.setText(
            tr(
                "The file will hold your name, and recordings of your voice with their results: {0} "
                "(about {1}). It holds none of your other practice.",
                sum(preview.recordings for preview in ticked),
                QLocale().formattedDataSize(size_bytes, 1, QLocale.DataSizeFormat.DataSizeSIFormat),
            )
        )
