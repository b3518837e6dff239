"""Students against items. The table asks only for the cells in view, so its size does not matter."""

from html import escape

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QShortcut, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tutor.classroom.overview import NO_WORK, Cell, Overview, Student
from tutor.classroom.sheets import outcome_of, share_of_passage
from tutor.ui.feedback.word_strip import Index
from tutor.ui.kit.formats import percent
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.theme import colours, faded, font
from tutor.ui.teacher.common import OUTCOME_SIGNS, OUTCOME_TONES, short_score, student_score

SCORE, TREND, FIRST_ITEM = range(3)  # columns
_CELL_PX = 30
_HEADER_PX = 96
_NAME_PX = 150
Role = Qt.ItemDataRole


class _Model(QStandardItemModel):
    """It holds no items. Its base answers for its size, which Qt asks for at every cell that it paints."""

    view = NO_WORK

    def show(self, view: Overview) -> None:
        self.clear()
        self.view = view
        self.setColumnCount(FIRST_ITEM + len(view.labels))
        self.setRowCount(len(view.students))

    def label(self, column: int) -> str | None:
        return self.view.labels[column - FIRST_ITEM] if column >= FIRST_ITEM else None

    def heading(self, column: int) -> str:
        return self.label(column) or (tr("Score") if column == SCORE else tr("Trend"))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole):
            return None
        across = orientation == Qt.Orientation.Horizontal
        return self.heading(section) if across else self.view.students[section].name

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        student, column = self.view.students[index.row()], index.column()
        if column == SCORE:
            state = student_score(student)
        elif column == TREND:
            state = " → ".join(percent(day.accuracy) for day in student.trend)
        elif cell := student.cells.get(self.heading(column)):
            outcome = tr_message(outcome_of(cell))
            state = tr("{0}. Attempts: {1}. To review: {2}.", outcome, cell.attempts, cell.waiting)
        else:
            state = tr("Not tried")
        text = f"{student.name}, {self.heading(column)}: {state}"
        # A tooltip guesses whether it holds HTML, so it is given some.
        return f"<p>{escape(text)}</p>" if role == Role.ToolTipRole else text


class _Headings(QHeaderView):
    """Names across the rows, and items on end over their narrow columns."""

    def __init__(self, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(_CELL_PX - 4)
        self.setDefaultSectionSize(_CELL_PX if orientation == Qt.Orientation.Horizontal else _CELL_PX - 4)

    def sizeHint(self) -> QSize:
        return QSize(_NAME_PX, _HEADER_PX)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        across = self.orientation() == Qt.Orientation.Horizontal
        painter.fillRect(rect, QColor(colours().surface))
        painter.setPen(colours().text)
        painter.setFont(font(13))
        align = Qt.AlignmentFlag.AlignVCenter
        if across and section >= FIRST_ITEM:
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            rect = QRect(0, 0, rect.height(), rect.width())
        elif across:
            align = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter
        box = rect.adjusted(6, 2, -4, -2)
        text = self.model().headerData(section, self.orientation())
        painter.drawText(
            box, align, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        )


class _Cells(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, _Model)
        student, box = model.view.students[index.row()], QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font(13, bold=True))
        if index.column() == SCORE:
            painter.setPen(colours().text)
            painter.drawText(
                box,
                Qt.AlignmentFlag.AlignCenter,
                short_score(student.score, student.pending, student.late, student.by_hand),
            )
        elif index.column() == TREND:
            _draw_trend(painter, box.adjusted(8, 3, -10, -3), student)
        else:
            _draw_cell(painter, box, student.cells.get(model.heading(index.column())))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(colours().text), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 5, 5)
        painter.restore()


def _draw_cell(painter: QPainter, box: QRectF, cell: Cell | None) -> None:
    c = colours()
    ink = c.verdict(OUTCOME_TONES[cell.outcome]) if cell else c.border
    partly = share_of_passage(cell) if cell else None
    missed = cell is not None and cell.outcome == "missed" and partly is None
    painter.setPen(Qt.PenStyle.NoPen if cell else QPen(QColor(c.border)))
    painter.setBrush(faded(ink, 0.9 if missed else 0.2 if cell else 0))
    painter.drawRoundedRect(box, 5, 5)
    if cell:
        painter.setPen(c.surface if missed else ink)
        painter.drawText(
            box, Qt.AlignmentFlag.AlignCenter, OUTCOME_SIGNS[cell.outcome] if partly is None else str(partly)
        )
    if cell and cell.waiting:
        painter.setPen(QColor(c.surface))
        painter.setBrush(QColor(c.accent))
        painter.drawEllipse(box.topRight() + QPointF(-3, 3), 3.5, 3.5)


def _draw_trend(painter: QPainter, box: QRectF, student: Student) -> None:
    step = box.width() / max(len(student.trend) - 1, 1)
    points = [
        QPointF(box.right() - back * step, box.bottom() - day.accuracy * box.height())
        for back, day in enumerate(reversed(student.trend))
    ]
    if points:
        painter.setPen(QPen(QColor(colours().accent), 1.5))
        painter.setBrush(QColor(colours().accent))
        painter.drawPolyline(points)
        painter.drawEllipse(points[0], 2, 2)


class HeatMap(QTableView):
    opened = Signal(object, object)  # a student's id and an item's label; either may be None, for all
    score_opened = Signal(object)  # a Student

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setAccessibleName(tr("Students and words"))
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal))
        self.setVerticalHeader(_Headings(Qt.Orientation.Vertical))
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.clicked.connect(self._open)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(
                key, self, lambda: self._open(self.currentIndex()), context=Qt.ShortcutContext.WidgetShortcut
            )
        self.horizontalHeader().sectionClicked.connect(
            lambda column: self.opened.emit(None, self._model.label(column))
        )
        self.verticalHeader().sectionClicked.connect(lambda row: self._open(self._model.index(row, TREND)))

    def show_overview(self, view: Overview) -> None:
        row, column = self.currentIndex().row(), self.currentIndex().column()
        self._model.show(view)
        self.setColumnWidth(SCORE, 92)
        self.setColumnWidth(TREND, 60)
        self.setCurrentIndex(self._model.index(row, column))

    def _open(self, index: QModelIndex) -> None:
        if index.column() == SCORE:
            self.score_opened.emit(self._model.view.students[index.row()])
        elif index.isValid():
            self.opened.emit(self._model.view.students[index.row()].id, self._model.label(index.column()))
