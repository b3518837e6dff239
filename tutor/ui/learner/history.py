"""Every try, newest first, with its verdict and its plot."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.audio.recording import Recording
from tutor.result import Analysis
from tutor.store.records import Mark
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import time_text
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.page_frame import framed
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.verdicts import VERDICT_SIGNS, item_name, verdict_name
from tutor.ui.kit.widgets import button, column, item_list, row

_PAGE = 60


class History(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._marks: list[Mark] = []
        self.list = item_list(tr("History"))
        self.list.setFixedWidth(170)
        self.list.setUniformItemSizes(True)
        self.result: ResultView | None = None  # made when first shown: the plot is the slowest widget to make
        self.play = button(tr("Play"), self._play, "play", key="Space")
        self._layout = row(column(self.list, self.play), spacing=8)
        self.setLayout(self._layout)
        self.list.currentRowChanged.connect(self._open)
        self.list.verticalScrollBar().valueChanged.connect(self._scrolled)

    def showEvent(self, event: QShowEvent) -> None:
        if self.result is None:
            self.result = ResultView(self._desk)
            self._layout.addWidget(framed(self.result), 1)
        if not event.spontaneous():
            self._marks = []
            self.list.clear()
            self._load_more()

    def _scrolled(self, value: int) -> None:
        if value and value == self.list.verticalScrollBar().maximum():
            self._load_more()

    def _load_more(self) -> None:
        store, learner_id, offset = self._desk.store, self._desk.learner_id, len(self._marks)
        run_task(self, lambda: store.tries(learner_id, _PAGE, offset), self._append, key="list")

    def _append(self, marks: list[Mark]) -> None:
        assert self.result is not None
        self._marks += marks
        for mark in marks:
            sign = VERDICT_SIGNS[mark.final_verdict] or "–"
            self.list.addItem(f"{sign}  {item_name(mark.item[:80])}\n{time_text(mark.at)}")
        if not self._marks:
            self.result.message.setText(tr("Your tries will be listed here."))
        elif self.list.currentRow() < 0:
            self.list.setCurrentRow(0)

    def _open(self, index: int) -> None:
        if not 0 <= index < len(self._marks):
            return
        store, mark = self._desk.store, self._marks[index]

        def show(loaded: tuple[Analysis, Recording]) -> None:
            assert self.result is not None
            self.result.show_mark(*loaded, mark)
            if review := mark.review:
                said = [verdict_name(review.verdict) if review.verdict else "", review.comment[:300]]
                self.result.card.set_note(tr("Your teacher: {0}", ". ".join(filter(None, said)) or "–"))

        run_task(self, lambda: store.replay(mark.attempt_id), show, key="open")

    def _play(self) -> None:
        if self.result is not None:
            self.result.play()
