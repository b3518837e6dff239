"""The assignment editor. Unfinished work is kept as a draft, and comes back with New assignment."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QDate, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QDateEdit, QPlainTextEdit, QStackedWidget, QWidget

from tutor.classroom.assignments import export_assignment, save_assignment
from tutor.classroom.items import CARRIERS, Described, describe, make_passage, with_kind
from tutor.classroom.names import file_stem
from tutor.classroom.wordlist import SUFFIXES as LIST_SUFFIXES
from tutor.classroom.wordlist import WordList, parse_word_list, read_word_list
from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.bundle import SUFFIXES
from tutor.store.outputs import check_output
from tutor.store.records import MAX_TEXT, Assignment, Exercise, OnProgress, new_id
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import percent
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.importing import Notes
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, clear, column, confirm, label, row, text_field
from tutor.ui.teacher.common import chooser, fill, menu_button
from tutor.ui.teacher.item_panel import ItemPanel
from tutor.ui.teacher.item_table import ItemTable

_DRAFT = "assignment draft"


class Editor(QWidget):
    closed = Signal(str)  # the id of the assignment, if it was saved

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.title, self.class_name = text_field(tr("Title")), text_field(tr("Class"))
        self.note = text_field(tr("A note to the learners, if any"), longest=MAX_TEXT)
        self.has_due, self.due = QCheckBox(tr("Due")), QDateEdit()
        self.words, self.carrier = (
            QPlainTextEdit(tabChangesFocus=True),
            chooser(tr("The sentence for bare words"), 6),
        )
        self.accent, self.sheets = chooser(tr("Accent")), row(spacing=6)
        self.table, self.panel = ItemTable(), ItemPanel(desk)
        self.notes, self.status = Notes(), label("", "muted", wrap=False)
        self._desk = desk
        self._opened: Assignment | None = None  # as it was before any change
        self._source = Path()  # the latest list that was read
        self._detail = QStackedWidget()
        self._lay_out()
        self.has_due.toggled.connect(self.due.setEnabled)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.panel.changed.connect(self._replace)
        self.panel.kind_wanted_for_all.connect(lambda kind: self._change_all(partial(with_kind, kind=kind)))
        self.accent.currentIndexChanged.connect(self._set_accent)

    def _lay_out(self) -> None:
        self.due.setCalendarPopup(True)
        self.due.setDisplayFormat("yyyy-MM-dd")
        self.due.setAccessibleName(tr("Due"))
        self.words.setAccessibleName(tr("Words to add"))
        self.words.setPlaceholderText(tr("Type or paste words or sentences, one on each line."))
        self.words.setFixedHeight(60)
        self.carrier.addItems(CARRIERS)
        self.class_name.setMaximumWidth(120)
        self._detail.addWidget(
            card(label(tr("Add some words, then choose one to change it."), "muted", centred=True))
        )
        self._detail.addWidget(self.panel)
        add = button(tr("Add"), self.add_typed, "plus")
        more = {
            tr("Import a list…"): self._ask_for_list,
            tr("Add the text as one passage"): self.add_passage,
        }
        adding = row(self.carrier, add, menu_button(tr("More"), "folder-open", more), spacing=6)
        adding.setStretch(0, 1)
        self.table.setMinimumHeight(60)
        listing = column(self.words, adding, self.notes, self.sheets, self.table, spacing=6)
        body = row(listing, self._detail, spacing=12)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        ending = row(
            *(button(tr("Back"), self.leave, "arrow-left"), self.status, None),
            button(tr("Save"), self.save, "save"),
            button(tr("Save and make the file…"), lambda: self.save(send=True), "upload", "primary"),
        )
        about = row(self.title, self.class_name, self.has_due, self.due, spacing=8)
        noting = row(self.note, self.accent, spacing=8)
        noting.setStretch(0, 3)
        noting.setStretch(1, 1)
        layout = column(about, noting, spacing=8)
        layout.addLayout(body, 1)
        layout.addLayout(ending)
        layout.setContentsMargins(20, 12, 20, 10)
        self.setLayout(layout)

    def edit(self, assignment: Assignment | None, as_copy: bool = False, class_name: str = "") -> None:
        opened = assignment or Assignment(new_id(), "", time.time(), (), class_name, accent=self._desk.accent)
        self._opened = replace(opened, id=new_id()) if as_copy else opened
        draft = msgspec.convert(self._desk.store.setting(_DRAFT), Assignment | None)
        is_saved = draft and any(one.id == draft.id for one in self._desk.store.assignments())
        if draft and (draft.id == self._opened.id or (assignment is None and not is_saved)):
            self._opened = replace(self._opened, id=draft.id)
            self._desk.notify(tr("Here are the changes that you had not saved."))
        shown = draft if draft and draft.id == self._opened.id else self._opened
        self.title.setText(shown.title)
        self.class_name.setText(shown.class_name)
        self.note.setText(shown.note)
        self.has_due.setChecked(shown.due is not None)
        self.due.setEnabled(shown.due is not None)
        self.due.setDate(QDate(*shown.due.timetuple()[:3]) if shown.due else QDate.currentDate().addDays(7))
        accents = {"any": tr("American or British"), "us": tr("American"), "gb": tr("British")}
        fill(self.accent, [(name, accent) for accent, name in accents.items()], shown.accent)
        self.words.clear()
        self._show_lines([], 0)
        self._add(lambda _: WordList(list(map(describe, shown.exercises))))

    def assignment(self) -> Assignment:
        assert self._opened is not None
        due = self.due.date()
        return replace(
            self._opened,
            title=self.title.text(),
            exercises=tuple(line.item for line in self.table.lines),
            class_name=self.class_name.text(),
            note=self.note.text(),
            accent=self.accent.currentData(),
            due=date(due.year(), due.month(), due.day()) if self.has_due.isChecked() else None,
        )

    def add_typed(self, then: Callable[[], object] | None = None) -> None:
        text, carrier = self.words.toPlainText(), self.carrier.currentText()
        if text.strip():
            self._add(
                partial(parse_word_list, text, carrier, accent=self.accent.currentData()),
                self.words.clear,
                then,
            )

    def add_passage(self) -> None:
        text, accent = self.words.toPlainText(), self.accent.currentData()
        self._add(lambda _: WordList([describe(make_passage(text, accent))]), self.words.clear)

    def add_file(self, path: Path, sheet: str | None = None) -> None:
        carrier, accent = self.carrier.currentText(), self.accent.currentData()
        self._source = path
        self._add(partial(read_word_list, path, carrier, accent=accent, sheet=sheet))

    def _offer_sheets(self, names: list[str]) -> None:
        clear(self.sheets)
        if names:
            actions = {name.replace("&", "&&"): partial(self.add_file, self._source, name) for name in names}
            self.sheets.addWidget(menu_button(tr("Add another sheet ({0})", len(names)), "plus", actions))

    def _set_accent(self) -> None:
        self._change_all(partial(replace, accent=self.accent.currentData()))

    def _change_all(self, change: Callable[[Exercise], Exercise]) -> None:
        lines = self.table.lines

        def read(report: OnProgress) -> WordList:
            changed = WordList()
            for done, line in enumerate(lines, 1):
                try:
                    changed.lines.append(describe(change(line.item)))
                except TutorError as error:
                    changed.lines.append(line)
                    changed.notes += [say("“{0}” was left as it was.", line.item.name[:60]), error.message]
                report(done, len(lines))
            return changed

        self._add(read, keep=False)

    def save(self, send: bool = False) -> None:
        self.panel.keep_typing()
        if self.words.toPlainText().strip():
            self.add_typed(then=lambda: None if self.notes.isVisible() else self.save(send))
            return
        store, assignment, path = self._desk.store, self.assignment(), None
        if not assignment.title.strip() or not assignment.exercises:
            self._desk.warn(tr("An assignment needs a title and at least one word."))
            (self.words if assignment.title.strip() else self.title).setFocus()
            return
        doubts = self.table.doubts
        if doubts and not confirm(self, tr("Items still to check: {0}. Save anyway?", doubts), tr("Save")):
            return
        stem, source = (
            " - ".join(map(file_stem, filter(None, (assignment.title, assignment.class_name)))),
            self._source,
        )
        if send and not (path := dialogs.ask_to_save(self, tr("Assignment"), stem, SUFFIXES["assignment"])):
            return

        def write() -> None:
            if path:
                check_output(path, [source])
            saved = save_assignment(store, assignment)
            if path:
                export_assignment(store, saved, path)

        def done(_: None) -> None:
            self._desk.notify(
                tr("Saved {0}. Now send this file to your students.", path)
                if path
                else tr("Saved. Learners on this computer will find it under Homework.")
            )
            self._close(assignment.id)

        run_task(self, write, done)

    def leave(self) -> None:
        changed = self.assignment() != self._opened or self.words.toPlainText().strip()
        if not changed or confirm(self, tr("Leave without saving your changes?"), tr("Leave")):
            self._close("")

    def hideEvent(self, event: QHideEvent) -> None:
        if self._opened and self.isEnabled() and self.assignment() != self._opened:
            self._keep_draft(self.assignment())

    def _close(self, saved_id: str) -> None:
        draft = self._desk.store.setting(_DRAFT)
        if draft and self._opened and draft["id"] == self._opened.id:
            self._keep_draft(None)
        self._opened = None
        self.closed.emit(saved_id)

    def _keep_draft(self, draft: Assignment | None) -> None:
        store = self._desk.store
        run_task(self, lambda: store.set_setting(_DRAFT, draft))

    def _ask_for_list(self) -> None:
        for path in dialogs.ask_to_open(self, tr("Word lists"), " ".join(f"*{one}" for one in LIST_SUFFIXES)):
            self.add_file(path)

    def _add(
        self, read: Callable[[OnProgress], WordList], *then: Callable[[], object] | None, keep: bool = True
    ) -> None:
        def advance(done: int, total: int) -> None:
            self.status.setText(tr("Reading… {0}", percent(done / total)))

        def show(found: WordList) -> None:
            kept = self.table.lines if keep else []
            held = {(line.item.text, line.item.target, line.item.skills) for line in kept}
            lines = kept + [x for x in found.lines if (x.item.text, x.item.target, x.item.skills) not in held]
            self._offer_sheets(found.other_sheets)
            self.setEnabled(True)
            self.notes.show_lines([tr_message(note) for note in found.notes])
            self._show_lines(lines, next((place for place, x in enumerate(lines) if x.doubt), len(lines) - 1))
            (self.words if self.title.text() else self.title).setFocus()
            for action in filter(None, then):
                action()

        def failed(text: str) -> None:
            self.setEnabled(True)
            self._show_current()
            self._desk.warn(text)

        self.setEnabled(False)
        advance(0, 1)
        run_task(self, read, show, failed, advance)

    def _replace(self, old: Exercise, new: Exercise | None) -> None:
        lines = [
            describe(new) if new and x.item is old else x
            for x in self.table.lines
            if new or x.item is not old
        ]
        self._show_lines(lines, self.table.currentIndex().row())

    def _show_lines(self, lines: list[Described], current: int) -> None:
        self.table.show_lines(lines, current)
        if not self.table.currentIndex().isValid():  # or the table has signalled its new row
            self._show_current()

    def _show_current(self) -> None:
        lines, current = self.table.lines, self.table.currentIndex().row()
        self.status.setText(tr("Items: {0}. To check: {1}.", len(lines), self.table.doubts))
        if current >= 0:
            self.panel.show_item(lines[current].item)
        self._detail.setCurrentIndex(int(current >= 0))
