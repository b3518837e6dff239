"""A class's list: importing it, and renaming, merging, moving and deleting its students."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from tutor.classroom.class_list import ClassList, parse_class_list, read_class_list
from tutor.classroom.names import name_parts, student_names
from tutor.classroom.rosters import Listed, Roster, edit_pupil, enrol, match_newcomers, move_pupil, rosters
from tutor.store.pupils import merge_learners, remove_pupil
from tutor.ui.kit import dialogs
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, confirm, label, row, text_field
from tutor.ui.teacher import common
from tutor.ui.teacher.forms import Form


class StudentsTab(QWidget):
    changed = Signal()
    noted = Signal(list)  # lines that stay until they have been read

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._store = desk, desk.store
        self._own, self._others, self._names = Roster(""), list[Roster](), dict[str, str]()
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAccessibleName(tr("Students"))
        self.table.setHeaderLabels([tr("Name"), tr("Student id"), tr("E-mail"), tr("Note")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.itemActivated.connect(lambda: self.edit())
        adding = {tr("Import a class list…"): self.import_list, tr("Type or paste names…"): self.type_names}
        self._for_one = [
            button(tr("Edit"), self.edit, "pencil-line"),
            button(tr("Merge"), self.merge),
            button(tr("Move"), self.move_on),
            button(tr("Delete"), self.delete, "trash-2", "danger"),
        ]
        tools = row(
            common.menu_button(tr("Add students"), "user-plus", adding), None, *self._for_one, spacing=6
        )
        self.setLayout(column(tools, self.table, spacing=8))

    def show_class(self, name: str) -> None:
        def load() -> tuple[dict[str, Roster], dict[str, str]]:
            return rosters(self._store), student_names(self._store)

        run_task(self, load, lambda found: self._show(name, *found), key="load")

    def _show(self, name: str, classes: dict[str, Roster], names: dict[str, str]) -> None:
        chosen = self._chosen
        self._own, self._names = (
            next((one for one in classes.values() if one.name == name), Roster(name)),
            names,
        )
        self._others = [one for one in classes.values() if one is not self._own and not one.archived]
        self.table.clear()
        for pupil in self._sorted(self._own.pupils):
            member = self._own.members.get(pupil)
            unlisted = tr("Not on the class list") if self._own.members else ""
            cells = [member.student_id, member.email, ""] if member else ["", "", unlisted]
            line = QTreeWidgetItem(self.table, [names[pupil], *cells])
            line.setData(0, Qt.ItemDataRole.UserRole, pupil)
            if pupil == chosen or not self.table.currentItem():
                self.table.setCurrentItem(line)
        for one in self._for_one:
            one.setEnabled(bool(self._chosen))

    @property
    def _chosen(self) -> str:
        line = self.table.currentItem()
        return str(line.data(0, Qt.ItemDataRole.UserRole)) if line else ""

    def import_list(self) -> None:
        if path := dialogs.choose_file(self, tr("Class list"), "*.csv *.tsv *.txt *.xlsx *.docx"):
            self._read(partial(read_class_list, path))

    def type_names(self) -> None:
        names = QPlainTextEdit(tabChangesFocus=True)
        names.setAccessibleName(tr("Class list"))
        hint = label(
            tr("One student on each line, with an id and an e-mail address if you have them."), "muted"
        )
        add = (tr("Add"), lambda: self._read(partial(parse_class_list, names.toPlainText())))
        Form(self, tr("Add students")).ask(hint, names, action=add)

    def _read(self, read: Callable[[str], ClassList]) -> None:
        store, name = self._store, self._own.name

        def work() -> tuple[ClassList, int]:
            found = read(name)
            new = enrol(store, name, found.lines)
            match_newcomers(store)
            return found, new

        def done(result: tuple[ClassList, int]) -> None:
            found, new = result
            self._desk.notify(tr("Students on the list: {0}. New to this class: {1}.", len(found.lines), new))
            self.noted.emit([tr_message(note) for note in found.notes])
            self.changed.emit()

        run_task(self, work, done)

    def edit(self) -> None:
        pupil, class_name, member = self._chosen, self._own.name, self._own.members.get(self._chosen)
        fields = [text_field(name) for name in (tr("Name"), tr("Student id"), tr("E-mail"))]
        held = [self._store.learner(pupil).name, *((member.student_id, member.email) if member else ())]
        for field, text in zip(fields, held, strict=False):
            field.setText(text)

        def save() -> None:
            self._do(edit_pupil, class_name, pupil, Listed(*(field.text() for field in fields)))

        Form(self, self._names[pupil]).ask(*fields, action=(tr("Save"), save))

    def merge(self) -> None:
        pupil, own = self._chosen, self._own.pupils
        parts = set(name_parts(self._names[pupil]))
        others = self._sorted(own.union(*(one.pupils for one in self._others)) - {pupil})
        others.sort(key=lambda one: (one not in own, parts.isdisjoint(name_parts(self._names[one]))))
        hint = tr("All the work of {0} goes to the student below. This cannot be undone.", self._names[pupil])
        entries = [(self._names[one], one) for one in others]
        self._choose(tr("Merge"), hint, entries, partial(self._do, merge_learners, pupil))

    def move_on(self) -> None:
        pupil = self._chosen
        entries = [
            *((common.class_title(one.name), one.name) for one in self._others),
            (tr("Out of this class"), None),
        ]
        hint = tr(
            "The marks of {0} stay in this gradebook. Only later work is set in the new class.",
            self._names[pupil],
        )
        self._choose(tr("Move"), hint, entries, partial(self._do, move_pupil, pupil, self._own.name))

    def delete(self) -> None:
        pupil = self._chosen
        question = tr(
            "Delete {0}, with all their recordings and your reviews? This cannot be undone.",
            self._names[pupil],
        )
        if confirm(self, question, tr("Delete")):
            self._do(remove_pupil, pupil)

    def _choose(
        self, title: str, hint: str, entries: Sequence[tuple[str, object]], then: Callable[..., object]
    ) -> None:
        box = common.chooser(title)
        common.fill(box, entries, entries[0][1] if entries else None)
        action = (title, lambda: then(box.currentData())) if entries else None
        Form(self, title).ask(label(hint, "muted"), box, action=action)

    def _sorted(self, pupils: set[str]) -> list[str]:
        return sorted(pupils & self._names.keys(), key=lambda one: self._names[one].casefold())

    def _do(self, act: Callable[..., object], *arguments: object) -> None:
        run_task(self, partial(act, self._store, *arguments), lambda _: self.changed.emit())
