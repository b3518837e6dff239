"""How the learner is doing: over time, by pattern, on the hardest words, and try by try."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from tutor.practice.progress import Progress, progress
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import card, column, holder, label, page_layout, row
from tutor.ui.learner.charts import DayChart, PatternChart, Totals
from tutor.ui.learner.hard_words import HardWords
from tutor.ui.learner.history import History


class ProgressPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        layout = page_layout(self, tr("Progress"))
        layout.setSpacing(6)
        self.totals, self.hard_words, self.history = Totals(), HardWords(desk), History(desk)
        self.days, self.patterns = (
            DayChart(tr("Right, day by day")),
            PatternChart(tr("Right, by stress pattern")),
        )
        charts = row(spacing=14)
        for chart, share in ((self.days, 4), (self.patterns, 3)):
            charts.addWidget(card(label(chart.accessibleName(), "heading"), chart), share)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Progress"))
        self.tabs.addTab(holder(column(self.totals, charts, spacing=14)), tr("Overview"))
        self.tabs.addTab(self.hard_words, tr("Hardest words"))
        self.tabs.addTab(self.history, tr("History"))
        layout.addWidget(self.tabs, 1)

    def showEvent(self, event: QShowEvent) -> None:
        store, learner_id = self._desk.store, self._desk.learner_id
        run_task(self, lambda: progress(store, learner_id), self._show, key="load")

    def _show(self, found: Progress) -> None:
        self.totals.show_progress(found)
        self.days.show_tallies(found.days)
        self.patterns.show_tallies(found.patterns)
        self.hard_words.show_words(found.weakest)
