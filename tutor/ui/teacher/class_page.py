"""The teacher's desk: choose an assignment, import its hand-ins, and see how the class did."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from tutor.classroom.assignments import delete_assignment
from tutor.classroom.overview import NO_WORK, Overview, overview
from tutor.classroom.reviews import Scope
from tutor.classroom.sheets import OUTCOME_NAMES
from tutor.store.bundle import SUFFIXES
from tutor.store.records import Assignment
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.importing import Importer
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, column, confirm, holder, label, row
from tutor.ui.teacher import common
from tutor.ui.teacher.exports import Exports
from tutor.ui.teacher.heat_map import HeatMap
from tutor.ui.teacher.side_panel import SidePanel


class ClassPage(QWidget):
    lock_requested = Signal(bool)  # True to choose a new PIN
    edit_requested = Signal(object, bool)  # an Assignment, or None for a new one; True to edit a copy
    review_requested = Signal(object)  # a Scope

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.view = NO_WORK
        self.chosen_id: str | None = None  # "" is all work; None is whatever is newest
        self.importer, self.heat_map, self.side = Importer(desk, "teacher"), HeatMap(), SidePanel(desk)
        self.exports = Exports(desk, self, lambda: self.view)
        self.chooser = QComboBox(minimumContentsLength=12)
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.setAccessibleName(tr("Assignment"))
        self.review = button(tr("Review"), lambda: self._open(None, None), "ear", "primary")
        self._desk = desk
        self._empty = label("", "lead", centred=True)
        self._body = QStackedWidget()
        self._lay_out()
        self.chooser.currentIndexChanged.connect(self._choose)
        self.heat_map.opened.connect(self._open)
        self.importer.ended.connect(self.refresh)
        self.side.changed.connect(self.refresh)

    def _lay_out(self) -> None:
        self._change = common.menu_button(
            tr("Change"),
            "pencil-line",
            {
                tr("Edit or send again"): lambda: self.edit_requested.emit(self.view.assignment, False),
                tr("Make a copy"): lambda: self.edit_requested.emit(self.view.assignment, True),
                tr("Delete the assignment"): self._delete,
            },
        )
        importing = {tr("Files…"): self._import_chosen, tr("A whole folder…"): self._import_folder}
        self._export = common.menu_button(tr("Export"), "upload", self.exports.actions())
        heading = row(
            label(tr("Your class"), "title", wrap=False),
            None,
            button(tr("Change PIN"), lambda: self.lock_requested.emit(True), role="quiet"),
            button(tr("Lock"), lambda: self.lock_requested.emit(False), "lock", "quiet"),
        )
        tools = row(
            self.chooser,
            self._change,
            button(tr("New assignment"), lambda: self.edit_requested.emit(None, False), "plus"),
            common.menu_button(tr("Import hand-ins"), "download", importing),
            self.review,
            self._export,
        )
        tools.setStretch(0, 1)
        signs = [f"{common.OUTCOME_SIGNS[key]} {tr_message(name)}" for key, name in OUTCOME_NAMES.items()]
        legend = "     ".join([*signs, "• " + tr("To review"), tr("Click a cell to listen.")])
        self._body.addWidget(card(self._empty, margin=60))
        self._body.addWidget(holder(column(self.heat_map, label(legend, "caption"), spacing=6)))
        layout = column(heading, column(tools, self.importer, spacing=6), spacing=8)
        layout.addLayout(row(self._body, self.side, spacing=14), 1)
        layout.setContentsMargins(28, 18, 28, 14)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.chooser.setFocus()  # or a second Enter after the PIN would press Change PIN
        self.refresh()

    def refresh(self) -> None:
        store, chosen_id = self._desk.store, self.chosen_id

        def load() -> tuple[list[Assignment], Overview]:
            assignments = store.assignments()
            chosen = next((one for one in assignments if chosen_id in (None, one.id)), None)
            return assignments, overview(store, chosen)

        if self.isVisible():
            run_task(self, load, lambda loaded: self._show(*loaded), key="overview")

    def _show(self, assignments: list[Assignment], view: Overview) -> None:
        self.view = view
        with QSignalBlocker(self.chooser):
            self.chooser.clear()
            for one in assignments:
                self.chooser.addItem(" · ".join(filter(None, (one.title, one.class_name))), one.id)
            self.chooser.addItem(tr("All work"), "")
            self.chooser.setCurrentIndex(self.chooser.findData(view.assignment.id if view.assignment else ""))
        waiting = sum(student.waiting for student in view.students)
        self.review.setText(tr("Review ({0})", waiting) if waiting else tr("Review"))
        self.review.setEnabled(bool(view.students))
        self._export.setEnabled(bool(view.students))
        self._change.setEnabled(view.assignment is not None)
        self._empty.setText(
            tr("No hand-ins yet. When they arrive, drop the files or their folder on this window.")
            if assignments
            else tr("Start with New assignment: paste a word list, and send the file to your students.")
        )
        self._body.setCurrentIndex(1 if view.students else 0)
        self.heat_map.show_overview(view)
        self.side.show_overview(view)

    def _choose(self) -> None:
        self.chosen_id = self.chooser.currentData()
        self.refresh()

    def _open(self, learner_id: str | None, item: str | None) -> None:
        self.review_requested.emit(Scope.of(self.view.assignment, learner_id, item))

    def _import_chosen(self) -> None:
        self.importer.start(dialogs.ask_to_open(self, tr("Hand-ins"), "*" + SUFFIXES["hand-in"]))

    def _import_folder(self) -> None:
        if folder := dialogs.ask_for_folder(self, tr("Hand-ins")):
            self.importer.start([folder])

    def _delete(self) -> None:
        store, assignment = self._desk.store, self.view.assignment
        assert assignment is not None
        question = tr("Delete “{0}”? The students' attempts stay, under All work.", assignment.title)
        if confirm(self, question, tr("Delete")):
            self.chosen_id = None
            run_task(self, lambda: delete_assignment(store, assignment), lambda _: self.refresh())
