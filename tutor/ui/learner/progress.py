"""How the learner is doing: by skill, over time, on the hardest words, and try by try."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from tutor.practice.lessons import SKILLS
from tutor.practice.progress import LISTENING, Progress, daily_scores, progress
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, column, holder, label, page_layout, row
from tutor.ui.learner.charts import DayChart, PatternChart, ScoreChart, Totals
from tutor.ui.learner.hard_sounds import HardSounds
from tutor.ui.learner.hard_words import HardWords
from tutor.ui.learner.history import History
from tutor.ui.learner.picker import picker
from tutor.ui.learner.profile import ProfileView
from tutor.ui.learner.starting import start_placement


class ProgressPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._found: Progress | None = None
        layout = page_layout(self, tr("Progress"))
        layout.setSpacing(2)
        layout.setContentsMargins(28, 10, 28, 10)
        self.totals, self.hard_words, self.history = Totals(), HardWords(desk), History(desk)
        self.days, self.patterns = DayChart(tr("Right, day by day")), PatternChart(tr("By pattern"))
        self.skill = picker(
            tr("Skill"), {one: skill_name(one) for one in SKILLS} | {LISTENING: tr("Listening")}
        )
        charts = row(spacing=10)
        days_title = row(label(self.days.accessibleName(), "heading", wrap=False), None, self.skill)
        self._pattern_card = card(label(self.patterns.accessibleName(), "heading"), self.patterns, margin=10)
        charts.addWidget(card(days_title, self.days, margin=10, spacing=2), 4)
        charts.addWidget(self._pattern_card, 3)

        self.profile, self.sounds = ProfileView(desk), HardSounds(desk)
        again = button(tr("Find my level"), lambda: start_placement(desk), "mic")
        topics = {
            "overall-score": tr("Overall"),
            "sounds-score": tr("Sounds"),
            "fluency-score": tr("Fluency"),
            "prosody-score": tr("Melody and rhythm"),
        }
        self.topic, self.scores = picker(tr("Score"), topics), ScoreChart(tr("Scores"))
        about = label(
            tr("The mark out of 100 that an expert might give your sentences. It is an estimate."), "muted"
        )
        scores_title = row(about, self.topic)
        scores_title.setStretch(0, 1)

        self.tabs = QTabWidget(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self.tabs.tabBar().setAccessibleName(tr("Progress"))
        self.tabs.tabBar().setStyleSheet("QTabBar::tab { padding-left: 9px; padding-right: 9px; }")  # six fit
        self.tabs.addTab(holder(column(self.totals, charts)), tr("Overview"))
        self.tabs.addTab(holder(column(self.profile, row(None, again), spacing=6)), tr("Skills"))
        self.tabs.addTab(card(scores_title, self.scores, margin=12), tr("Scores"))
        self.tabs.addTab(self.sounds, tr("Hardest sounds"))
        self.tabs.addTab(self.hard_words, tr("Hardest words"))
        self.tabs.addTab(self.history, tr("History"))
        layout.addWidget(self.tabs, 1)
        self.skill.currentIndexChanged.connect(self._show_charts)
        self.topic.currentIndexChanged.connect(self._load_scores)
        self.tabs.currentChanged.connect(self._load_scores)

    def showEvent(self, event: QShowEvent) -> None:
        store, learner_id = self._desk.store, self._desk.learner_id
        run_task(self, lambda: progress(store, learner_id), self._show, key="load")
        self._load_scores()

    def _load_scores(self) -> None:
        if self.scores.isVisible():
            load = partial(daily_scores, self._desk.store, self._desk.learner_id, self.topic.currentData())
            run_task(self, load, self.scores.show_scores, key="scores")

    def _show(self, found: Progress) -> None:
        self._found = found
        self.totals.show_progress(found)
        self.hard_words.show_words(found.weakest)
        self._show_charts()

    def _show_charts(self) -> None:
        if (found := self._found) is not None:
            skill = self.skill.currentData()
            # A word's sounds have one mark between them, so their patterns say little.
            patterns = [one for one in found.patterns if one.skill == skill != "sounds" and one.name]
            self.days.show_tallies([day for day in found.days.get(skill, []) if day.total])
            self.patterns.show_tallies(patterns)
            self._pattern_card.setVisible(bool(patterns))
