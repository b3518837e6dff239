"""The items of the assignment being edited, each with its stress and whatever needs a look."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from tutor.classroom.items import Described
from tutor.lexicon.markup import without_markup
from tutor.ui.feedback.word_strip import Index
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.lines: list[Described] = []

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.lines)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 3

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Teaches"), tr("Sentence"), tr("To check"))[section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == 2:
            return QColor(colours().unsure)
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        doubts = {
            "guessed": tr("Guessed"),
            "several readings": tr("Which one?"),
            "one syllable": tr("One syllable"),
            "no weak words": tr("No weak forms"),
        }
        return (line.stress, without_markup(line.item.text), doubts.get(line.doubt or "", ""))[index.column()]


class ItemTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.doubts = 0  # how many lines need a look
        self._model = _Model(self)
        self.setAccessibleName(tr("Words and sentences"))
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(0, 130)
        self.setColumnWidth(2, 110)

    @property
    def lines(self) -> list[Described]:
        return self._model.lines

    def show_lines(self, lines: list[Described], current: int) -> None:
        self.doubts = sum(line.doubt is not None for line in lines)
        self._model.beginResetModel()
        self._model.lines = lines
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(min(current, len(lines) - 1), 0))
        # Once the notes above the table have taken their room.
        QTimer.singleShot(0, self, lambda: self.scrollTo(self.currentIndex()))
