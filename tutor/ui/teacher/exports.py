"""The Export menu: each entry asks where, finishes the checks, and writes in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.classroom.corpus import export_labels, export_recordings
from tutor.classroom.feedback import write_feedback
from tutor.classroom.names import file_stem
from tutor.classroom.overview import Overview, checked, scopes_of
from tutor.classroom.platforms import book_of, write_canvas, write_moodle
from tutor.classroom.sheets import write_csv, write_xlsx
from tutor.messages import Message
from tutor.store.outputs import check_output
from tutor.store.records import OnProgress
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.teacher import common
from tutor.ui.teacher.pdf import write_pdf, write_student_pdfs
from tutor.ui.teacher.worksheet import write_worksheet


class Exports:
    def __init__(
        self,
        desk: Desk,
        parent: QWidget,
        view: Callable[[], Overview],
        show_notes: Callable[[list[str]], object],
    ) -> None:
        self._desk, self._parent, self._view, self._show_notes = desk, parent, view, show_notes

    def actions(self) -> dict[str, Callable[[], object]]:
        store, file, folder = self._desk.store, self._to_file, self._to_folder
        return {
            tr("Feedback files for the students…"): partial(
                folder, lambda view, to, report: len(write_feedback(store, view, to, report, tr_message))
            ),
            tr("A PDF for each student…"): partial(folder, partial(write_student_pdfs, store)),
            tr("A PDF for the class…"): partial(
                file, ".pdf", lambda v, to: write_pdf(store, [(v, None)], to)
            ),
            tr("Marks as XLSX…"): partial(file, ".xlsx", lambda v, to: write_xlsx(store, v, to, tr_message)),
            tr("Marks as CSV…"): partial(file, ".csv", lambda v, to: write_csv(v, to, tr_message)),
            tr("Marks for Moodle…"): partial(
                file, ".csv", lambda v, to: write_moodle(book_of(store, v), v.assignment, to), "Moodle"
            ),
            tr("Marks for Canvas…"): partial(
                file, ".csv", lambda v, to: write_canvas(book_of(store, v), v.assignment, to), "Canvas"
            ),
            tr("Recordings with TextGrids, for Praat…"): partial(
                folder, lambda view, to, report: export_recordings(store, scopes_of(view), to, report)
            ),
            tr("Your labels, for evaluating and training…"): partial(
                folder, lambda view, to, report: export_labels(store, scopes_of(view), to, report)
            ),
        }

    def worksheet(self) -> None:
        assignment = self._view().assignment
        assert assignment is not None
        self._save(".pdf", tr("Worksheet"), lambda path, _: write_worksheet(assignment, path))

    def _checked(self, view: Overview, report: OnProgress) -> Overview:
        return checked(self._desk.store, view, report, common.analyse)

    def _to_file(
        self, suffix: str, write: Callable[[Overview, Path], list[Message] | None], kind: str = ""
    ) -> None:
        view = self._view()
        self._save(suffix, kind, lambda path, report: write(self._checked(view, report), path))

    def _save(
        self, suffix: str, kind: str, write: Callable[[Path, OnProgress], list[Message] | None]
    ) -> None:
        view = self._view()
        parts = (view.assignment.title if view.assignment else tr("All work"), view.class_name, kind)
        path = dialogs.ask_to_save(
            self._parent, kind or tr("Marks"), " - ".join(map(file_stem, filter(None, parts))), suffix
        )
        if not path:
            return

        def work(report: OnProgress) -> list[Message] | None:
            check_output(path)
            return write(path, report)

        def done(notes: list[Message] | None) -> None:
            self._desk.notify(tr("Saved {0}", path))
            self._show_notes([tr_message(note) for note in notes or ()])

        dialogs.run_with_progress(self._parent, tr("Saving…"), work, done)

    def _to_folder(self, write: Callable[[Overview, Path, OnProgress], int]) -> None:
        view = self._view()
        if folder := dialogs.ask_for_folder(self._parent, tr("Choose a folder")):
            dialogs.run_with_progress(
                self._parent,
                tr("Saving…"),
                lambda report: write(self._checked(view, report), folder, report),
                lambda count: self._desk.notify(tr("Saved {0} in {1}", count, folder)),
            )
