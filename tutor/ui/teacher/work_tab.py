"""One assignment at a time: its heat map, and what is done with it."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from tutor.audio.files import SUFFIXES as SOUND_SUFFIXES
from tutor.classroom.assignments import delete_assignment
from tutor.classroom.overview import NO_WORK, Overview, Student, scopes_of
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
from tutor.ui.teacher.front import Front
from tutor.ui.teacher.heat_map import HeatMap
from tutor.ui.teacher.side_panel import SidePanel


class WorkTab(QWidget):
    chosen = Signal(object)  # an assignment's id; "" for all work, None for the newest
    edit_requested = Signal(object, bool)
    review_requested = Signal(object)
    mark_requested = Signal(object, str, str)  # an Assignment, and a student's id and name

    def __init__(self, desk: Desk, importer: Importer) -> None:
        super().__init__()
        self.view = NO_WORK
        self.heat_map, self.side, self.chooser = HeatMap(), SidePanel(), common.chooser(tr("Assignment"), 6)
        self.exports = Exports(desk, self, lambda: self.view, importer.show_lines)
        self.review = button(tr("Review"), lambda: self._open(None, None), "ear", "primary")
        self._desk, self._importer = desk, importer
        self._empty = label("", "lead", centred=True)
        self._body = QStackedWidget()
        self._lay_out()
        self.chooser.currentIndexChanged.connect(lambda: self.chosen.emit(self.chooser.currentData()))
        self.heat_map.opened.connect(self._open)
        self.heat_map.score_opened.connect(self._mark)

    def _lay_out(self) -> None:
        self._change = common.menu_button(
            tr("Change"),
            "pencil-line",
            {
                tr("Edit or send again"): lambda: self.edit_requested.emit(self.view.assignment, False),
                tr("Make a copy"): lambda: self.edit_requested.emit(self.view.assignment, True),
                tr("A worksheet for voice memos…"): self.exports.worksheet,
                tr("Delete the assignment"): self._delete,
            },
        )
        importing = {
            tr("Hand-ins, voice memos or a zip…"): self._import_chosen,
            tr("A whole folder…"): self._import_folder,
        }
        self._export = common.menu_button(tr("Export"), "upload", self.exports.actions())
        present = button("", self.present, "presentation")
        present.setAccessibleName(tr("Show the class"))
        present.setToolTip(tr("Show the class"))
        tools = row(
            *(
                self.chooser,
                self._change,
                button(tr("New"), lambda: self.edit_requested.emit(None, False), "plus"),
            ),
            *(common.menu_button(tr("Import"), "download", importing), self.review, self._export, present),
            spacing=6,
        )
        tools.setStretch(0, 1)
        signs = [
            f"{common.OUTCOME_SIGNS[key]}\u00a0{tr_message(name)}" for key, name in OUTCOME_NAMES.items()
        ]
        legend = "    ".join([*signs, "•\u00a0" + tr("To review")])
        self._body.addWidget(card(self._empty, margin=30))
        self._body.addWidget(holder(column(self.heat_map, label(legend, "caption"), spacing=6)))
        layout = column(tools, spacing=8)
        layout.addLayout(row(self._body, self.side, spacing=14), 1)
        self.setLayout(layout)

    def show_work(self, assignments: list[Assignment], view: Overview, with_classes: bool) -> None:
        self.view = view
        entries = [(common.full_title(one) if with_classes else one.title, one.id) for one in assignments]
        common.fill(
            self.chooser, [*entries, (tr("All work"), "")], view.assignment.id if view.assignment else ""
        )
        waiting = sum(student.waiting for student in view.students)
        self.review.setText(tr("Review ({0})", waiting) if waiting else tr("Review"))
        self.review.setEnabled(bool(view.students))
        self._export.setEnabled(bool(view.students or view.absent))
        self._change.setEnabled(view.assignment is not None)
        self._empty.setText(
            tr("No work yet. Drop the hand-ins, the voice memos or their zip on this window.")
            if assignments
            else tr("Start with New: paste a word list, and send the file to your students.")
        )
        self._body.setCurrentIndex(1 if view.students else 0)
        self.heat_map.show_overview(view)
        self.side.show_overview(view)

    def present(self) -> Front:
        front = Front(self._desk, self, self.view)
        front.showFullScreen()
        return front

    def _open(self, learner_id: str | None, item: str | None) -> None:
        self.review_requested.emit(
            [replace(one, learner_id=learner_id, label=item) for one in scopes_of(self.view)]
        )

    def _mark(self, student: Student) -> None:
        if self.view.assignment:
            self.mark_requested.emit(self.view.assignment, student.id, student.name)
        else:
            self._open(student.id, None)

    def _import_chosen(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (SUFFIXES["hand-in"], ".zip", *SOUND_SUFFIXES))
        self._importer.start(dialogs.ask_to_open(self, tr("Hand-ins"), patterns))

    def _import_folder(self) -> None:
        if folder := dialogs.ask_for_folder(self, tr("Hand-ins")):
            self._importer.start([folder])

    def _delete(self) -> None:
        store, assignment = self._desk.store, self.view.assignment
        assert assignment is not None
        question = tr(
            "Delete “{0}”? The students' attempts stay, under All classes, All work.", assignment.title
        )
        if confirm(self, question, tr("Delete")):
            run_task(self, lambda: delete_assignment(store, assignment), lambda _: self.chosen.emit(None))
