"""The Export menu: each entry asks where, and writes in the background."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.classroom.corpus import export_labels, export_recordings
from tutor.classroom.names import file_stem
from tutor.classroom.overview import Overview
from tutor.classroom.reviews import Scope, export_feedback
from tutor.classroom.sheets import write_csv, write_xlsx
from tutor.store.records import OnProgress
from tutor.store.store import Store
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.teacher.pdf import write_pdf, write_student_pdfs

WriteFolder = Callable[[Store, Scope, Path, OnProgress], int]


class Exports:
    def __init__(self, desk: Desk, parent: QWidget, view: Callable[[], Overview]) -> None:
        self._desk, self._parent, self._view = desk, parent, view

    def actions(self) -> dict[str, Callable[[], object]]:
        store = self._desk.store
        return {
            tr("Feedback files for the students…"): self.feedback,
            tr("Marks as XLSX…"): lambda: self._to_file(
                ".xlsx", lambda v, p: write_xlsx(store, v, p, tr_message)
            ),
            tr("Marks as CSV…"): lambda: self._to_file(".csv", lambda v, p: write_csv(v, p, tr_message)),
            tr("A PDF for the class…"): lambda: self._to_file(".pdf", lambda v, p: write_pdf(store, v, p)),
            tr("A PDF for each student…"): self._student_pdfs,
            tr("Recordings with TextGrids, for Praat…"): lambda: self._to_folder(export_recordings),
            tr("Your labels, for evaluating and training…"): lambda: self._to_folder(export_labels),
        }

    def feedback(self) -> None:
        self._to_folder(
            lambda *arguments: len(export_feedback(*arguments)),
            tr("No files were needed: you have reviewed nobody who practises on another computer."),
        )

    def _student_pdfs(self) -> None:
        view = self._view()
        self._to_folder(lambda store, _, folder, report: write_student_pdfs(store, view, folder, report))

    def _to_file(self, suffix: str, write: Callable[[Overview, Path], None]) -> None:
        view = self._view()
        stem = file_stem(view.assignment.title if view.assignment else tr("All work"))
        if path := dialogs.ask_to_save(self._parent, tr("Marks"), stem, suffix):
            saved = tr("Saved {0}", path)
            dialogs.run_with_progress(
                self._parent,
                tr("Saving…"),
                lambda _: write(view, path),
                lambda _: self._desk.notify(saved),
                can_cancel=False,
            )

    def _to_folder(self, write: WriteFolder, when_none: str = "") -> None:
        store, scope = self._desk.store, Scope.of(self._view().assignment)

        def done(count: int) -> None:
            self._desk.notify(when_none if when_none and not count else tr("Saved {0} in {1}", count, folder))

        if folder := dialogs.ask_for_folder(self._parent, tr("Choose a folder")):
            dialogs.run_with_progress(
                self._parent, tr("Saving…"), lambda report: write(store, scope, folder, report), done
            )
