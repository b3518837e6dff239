"""Importing files with progress, and a list of what was left out that stays until it has been read."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tutor.classroom.intake import Receipt, Side, import_files
from tutor.store.records import OnProgress
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import run_with_progress
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.widgets import button, column, row

Work = Callable[[list[Path], OnProgress], list[Receipt]]


class Notes(QWidget):
    """Hidden while there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("What was left out"))
        self.setFixedHeight(76)
        self.setLayout(row(self.text, column(button(tr("Close"), self.hide, "x", "quiet"), None)))
        self.hide()

    def show_lines(self, lines: list[str]) -> None:
        self.text.setPlainText("\n".join(lines))
        self.setVisible(bool(lines))


class Importer(Notes):
    ended = Signal()  # also when cancelled: the files before that point are in

    def __init__(self, desk: Desk, side: Side, work: Work | None = None) -> None:
        """`work` imports in the background, where more than `import_files` is to be done."""
        super().__init__()
        learner_id = desk.learner.id if desk.learner and side == "learner" else None
        self._desk = desk
        self._work = work or (lambda paths, report: import_files(desk.store, paths, side, report, learner_id))

    def start(self, paths: list[Path]) -> None:
        def work(report: OnProgress) -> list[Receipt]:
            try:
                return self._work(paths, report)
            finally:
                self.ended.emit()

        if paths:
            run_with_progress(self, tr("Importing…"), work, self._tell)

    def _tell(self, receipts: list[Receipt]) -> None:
        refused = [tr_message(receipt.message) for receipt in receipts if receipt.added is None]
        new = sum(bool(receipt.added) for receipt in receipts)
        if len(receipts) == 1:
            self._desk.notify(tr_message(receipts[0].message), error=bool(refused))
        else:
            counts = (new, len(receipts) - new - len(refused), len(refused))
            self._desk.notify(tr("Files imported: {0}. Already here: {1}. Refused: {2}.", *counts))
        self.show_lines(refused if len(receipts) > 1 else [])
