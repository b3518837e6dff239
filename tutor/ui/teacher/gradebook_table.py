"""Students against assignments. A heading's click sorts by it, and a third click by name again."""

from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QShortcut
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tutor.classroom.gradebook import Entry, Gradebook, Line
from tutor.ui.feedback.word_strip import Index
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours, faded, font
from tutor.ui.teacher.common import change_text, score_text, short_score

TOTAL, CHANGE, FIRST_ASSIGNMENT = range(3)  # columns
_GOOD, _FAIR = 0.8, 0.5
Role = Qt.ItemDataRole


def _entry(line: Line, column: int) -> Entry:
    return (
        line.entries[column - FIRST_ASSIGNMENT]
        if column != TOTAL
        else Entry("done", line.share, line.pending)
    )


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.book, self.lines = Gradebook(), list[Line]()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.lines)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return FIRST_ASSIGNMENT + len(self.book.roster.assignments)

    def heading(self, column: int) -> str:
        if column >= FIRST_ASSIGNMENT:
            return self.book.roster.assignments[column - FIRST_ASSIGNMENT].title
        return tr("Score") if column == TOTAL else tr("Progress")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        if orientation == Qt.Orientation.Horizontal:
            text = self.heading(section)
        else:
            line = self.lines[section]
            text = tr("{0} (left)", line.name) if line.has_left else line.name
        return f"<p>{escape(text)}</p>" if role == Role.ToolTipRole else text

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        line, column = self.lines[index.row()], index.column()
        if column == CHANGE:
            state = change_text(line.change)
        else:
            one = _entry(line, column)
            states = {"missing": tr("Missing"), "open": tr("Not due yet"), "not set": tr("Not set for them")}
            state = states.get(one.state) or score_text(one.share, one.pending, one.late, one.by_hand)
        text = f"{line.name}, {self.heading(column)}: {state}"
        return f"<p>{escape(text)}</p>" if role == Role.ToolTipRole else text

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        def place(line: Line) -> tuple[bool, float]:
            value = line.change if column == CHANGE else _entry(line, column).share
            return value is None, (value or 0) * (1 if order == Qt.SortOrder.AscendingOrder else -1)

        self.beginResetModel()
        self.lines = (
            sorted(self.book.lines, key=place) if 0 <= column < self.columnCount() else self.book.lines
        )
        self.endResetModel()


class _Cells(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, c, column = index.model(), colours(), index.column()
        assert isinstance(model, _Model)
        line, box = model.lines[index.row()], QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        text, tone = (change_text(line.change), "") if column == CHANGE else _shown(_entry(line, column))
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(c.text), 2) if has_focus else Qt.PenStyle.NoPen)
        painter.setBrush(faded(c.verdict(tone), 0.16 if tone and column != TOTAL else 0))
        painter.drawRoundedRect(box, 5, 5)
        painter.setFont(font(13, bold=column == TOTAL))
        painter.setPen(c.text)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


def _shown(one: Entry) -> tuple[str, str]:
    """Its text and its tone."""
    if one.state != "done":
        return (tr("Missing"), "wrong") if one.state == "missing" else ("", "")
    text = short_score(one.share, one.pending, one.late, one.by_hand)
    if one.share is None:
        return text, "pending"
    return text, "correct" if one.share >= _GOOD else "unsure" if one.share >= _FAIR else "wrong"


class GradebookTable(QTableView):
    opened = Signal(object, object)  # a Line and an Assignment

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setAccessibleName(tr("Gradebook"))
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setDefaultSectionSize(92)
        across.setSortIndicatorClearable(True)
        across.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setDefaultSectionSize(30)
        down.setFixedWidth(160)
        for header in (across, down):
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setFont(font(13))
        self.setSortingEnabled(True)
        self.clicked.connect(self._open)
        here = Qt.ShortcutContext.WidgetShortcut
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(key, self, lambda: self._open(self.currentIndex()), context=here)
        QShortcut(Qt.Key.Key_S, self, self._sort_by_current, context=here)

    @property
    def lines(self) -> list[Line]:
        return self._model.lines

    def show_book(self, book: Gradebook) -> None:
        row, column, across = self.currentIndex().row(), self.currentIndex().column(), self.horizontalHeader()
        self._model.book = book
        self._model.sort(across.sortIndicatorSection(), across.sortIndicatorOrder())
        self.setCurrentIndex(self._model.index(row, column))

    def _sort_by_current(self) -> None:
        column = self.currentIndex().column()
        self.sortByColumn(column, Qt.SortOrder.AscendingOrder)
        self.setCurrentIndex(self._model.index(0, column))

    def _open(self, index: QModelIndex) -> None:
        if index.column() >= FIRST_ASSIGNMENT:
            assignment = self._model.book.roster.assignments[index.column() - FIRST_ASSIGNMENT]
            self.opened.emit(self.lines[index.row()], assignment)
