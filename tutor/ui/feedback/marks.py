"""A list of attempts beside the plot of the chosen one: the frame of the review queue and of feedback."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListView, QWidget

from tutor.audio.recording import Recording
from tutor.classroom.questions import Question, question
from tutor.classroom.reviews import review_of
from tutor.practice.said import said_s
from tutor.result import Analysis
from tutor.store.records import Attempt, Mark
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.feedback.word_strip import Index
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.page_frame import framed
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.theme import colours
from tutor.ui.kit.verdicts import VERDICT_SIGNS, item_name, verdict_name
from tutor.ui.kit.widgets import button, column, label, row

_NEIGHBOURS = 2


@dataclass(frozen=True)
class Loaded:
    attempt: Attempt
    analysis: Analysis
    recording: Recording
    question: Question


class MarkModel(QAbstractListModel):
    def __init__(self, parent: QWidget, describe: Callable[[Mark], str]) -> None:
        super().__init__(parent)
        self.marks: list[Mark] = []
        self._describe = describe

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.marks)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        mark = self.marks[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            sign = VERDICT_SIGNS[mark.final_verdict] or "–"
            return f"{sign} {item_name(mark.label[:80])}\u2028{self._describe(mark)}"
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{mark.label}, {verdict_name(mark.final_verdict)}, {self._describe(mark)}"
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(colours().verdict(mark.final_verdict))
        return None

    def put(self, row: int, mark: Mark) -> None:
        self.marks[row] = mark
        self.dataChanged.emit(self.index(row), self.index(row))


class MarkBrowser(QWidget):
    """Subclasses add a panel to `right`, and fill in `describe` and `show_loaded`."""

    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.loaded: Loaded | None = None  # None until the chosen mark's attempt has been read
        self._last: Loaded | None = None
        self.model = MarkModel(self, self.describe)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(tr("Attempts"))
        self.list.setModel(self.model)
        self.list.setFixedWidth(190)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.selectionModel().currentChanged.connect(self._choose)
        self.result = ResultView(desk)
        self.title, self.count = label("", "heading"), label("", "muted", wrap=False)
        back = button(tr("Back"), self.closed.emit, "arrow-left", key="Esc")
        self.top = row(self.title, button(tr("Play"), self.play, "play", key="Space"))
        self.top.setStretch(0, 1)
        self.right = column(self.top, spacing=8)
        self.right.addWidget(framed(self.result), 1)
        layout = row(column(row(back, None, self.count), self.list, spacing=8), spacing=14)
        layout.addLayout(self.right, 1)
        layout.setContentsMargins(14, 10, 14, 10)
        self.setLayout(layout)

    @property
    def row(self) -> int:
        return self.list.currentIndex().row()

    @property
    def mark(self) -> Mark:
        return self.model.marks[self.row]

    def describe(self, mark: Mark) -> str:
        """The second line of a mark's entry."""
        raise NotImplementedError

    def show_loaded(self, loaded: Loaded) -> None:
        raise NotImplementedError

    def show_marks(self, marks: list[Mark]) -> None:
        self._last = self.loaded = None
        self.model.beginResetModel()
        self.model.marks = marks
        self.model.endResetModel()
        self._choose()
        self.go_to(0)
        self.list.setFocus()

    def go_to(self, row: int) -> None:
        self.list.setCurrentIndex(self.model.index(row))

    def play(self) -> None:
        """Of a passage, only the word and its neighbours."""
        if self.loaded and self.loaded.attempt.exercise.by_word and self.mark.label != self.mark.item:
            around = self.loaded.analysis.words[
                max(self.mark.word - _NEIGHBOURS, 0) : self.mark.word + _NEIGHBOURS + 1
            ]
            if span_s := said_s(around):
                self.result.play(*span_s)
                return
        self.result.play()

    def play_comment(self) -> None:
        if self.loaded and (sound := review_of(self.mark).sound):
            sounds, owner = self.desk.store.sounds, self.loaded.attempt.learner_id
            run_task(self, lambda: sounds.load(owner, sound), self.desk.play, key="comment")

    def _choose(self) -> None:
        self._last, self.loaded = self.loaded or self._last, None
        self.count.setText(f"{self.row + 1} / {len(self.model.marks)}")
        if self.row < 0:
            self._clear("")
            return
        store, mark, last = self.desk.store, self.mark, self._last

        def load() -> Loaded:
            attempt = store.attempt(mark.attempt_id)
            asked = question(attempt.exercise, mark)
            if last and last.attempt == attempt and attempt.exercise.by_word:  # a long one, word after word
                return replace(last, question=asked)
            return Loaded(attempt, *store.replay(attempt.id), asked)

        def show(loaded: Loaded) -> None:
            if self.row >= 0 and self.mark.key == mark.key:
                self.loaded = loaded
                self.show_loaded(loaded)

        run_task(self, load, show, self._clear, key="attempt")

    def _clear(self, message: str) -> None:
        self.title.clear()
        self.result.clear()
        self.result.message.setText(message)
