"""The first page: today's practice, and how it is going."""

from typing import NamedTuple

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.engine.tasks import Job
from tutor.practice.answers import DAILY_QUESTIONS, games_for
from tutor.practice.audible import deal_audible
from tutor.practice.listening import Question
from tutor.practice.placement import placed_levels
from tutor.practice.plan import Plan
from tutor.practice.progress import Progress, progress
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.kit.widgets import button, card, column, holder, label, page_layout, row
from tutor.ui.learner.charts import Totals
from tutor.ui.learner.quiz import Quiz
from tutor.ui.learner.starting import course, planner, practise_plan, start_placement

_TALLEST_HERO_PX = 300


class _Day(NamedTuple):
    plan: Plan
    progress: Progress
    is_placed: bool
    to_hear: int


class TodayPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._day: _Day | None = None  # what was promised, and so what Start gives
        self._is_awaited = False
        assert desk.learner is not None
        layout = page_layout(self, tr("Hello, {0}!", desk.learner.name))
        layout.setSpacing(10)
        self.plan, self.parts = label(" ", "lead"), label(" ", "muted")
        self.start = button(tr("Start"), self._start, "mic", "primary", "Space")
        self.start.setMinimumSize(150, 48)
        self.placement = button(tr("Find my level"), lambda: start_placement(desk), "chart-column")
        self.example = button(tr("Try an example"), lambda: desk.go_to("example"), "play")
        sample = SyllableView(40)
        sample.set_word(["ba", "na", "na"], "010")
        hint = label(tr("Big dot: say it strong."), "muted", centred=True)
        top = row(spacing=24)
        top.addLayout(column(label(tr("Today's practice"), "title"), self.plan, self.parts, spacing=4), 5)
        top.addLayout(column(None, sample, hint, None, spacing=0), 2)
        hero = card(None, top, row(self.start, self.placement, self.example, None), None, role="hero")
        self.totals = Totals()
        home = column()
        hero.setMaximumHeight(_TALLEST_HERO_PX)
        home.addWidget(hero, 100)
        home.addWidget(self.totals)
        home.addWidget(VoiceOffer(desk))
        home.addStretch(1)
        self._home = holder(home)
        self.quiz = Quiz(desk, tr("Now speak"), can_skip=True)
        self.quiz.finished.connect(self._speak)
        layout.addWidget(self._home, 1)
        layout.addWidget(self.quiz, 1)
        self.placement.hide()
        self._show_quiz(False)
        desk.voice.arrived.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._day = None
            self._load()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._is_awaited = False
            self._show_quiz(False)

    def _load(self) -> None:
        desk, learner_id, plan = self._desk, self._desk.learner_id, planner(self._desk)

        def load() -> _Day:
            is_placed = placed_levels(desk.store, learner_id) is not None
            to_hear = DAILY_QUESTIONS * desk.voice.installed
            return _Day(plan(), progress(desk.store, learner_id), is_placed, to_hear)

        run_task(self, load, self._show, key="load")

    def _show(self, day: _Day) -> None:
        self._day, plan = day, day.plan
        lines = [tr("Listening questions: {0}.", day.to_hear)] * bool(day.to_hear) + [
            tr("Things to say: {0}.", len(plan.exercises))
        ]
        parts = {
            tr("To review: {0}", len(plan.reviews)): plan.reviews,
            tr("On your weak points: {0}", len(plan.weak)): plan.weak,
            tr("New: {0}", len(plan.new)): plan.new,
        }
        self.plan.setText(
            " ".join([*lines, tr("About {0} minutes.", max(2, round(plan.minutes + day.to_hear / 6)))])
        )
        self.parts.setText("   ·   ".join(text for text, items in parts.items() if items))
        self.placement.setVisible(not day.is_placed)
        self.totals.show_progress(day.progress)
        if self._is_awaited:
            self._start()

    def _start(self) -> None:
        desk, day, learner_id = self._desk, self._day, self._desk.learner_id
        self._is_awaited = day is None
        if day is None:
            return

        def questions() -> list[Question]:
            # Hearing one of today's items first would give its answer away.
            exercises = day.plan.exercises
            first, avoid = {one.lesson for one in exercises}, {one.name for one in exercises}
            games = games_for(desk.store, learner_id, exercises)
            return Job(deal_audible, games, course(desk), day.to_hear, desk.accent, first, avoid)()

        if day.to_hear:
            run_task(self, questions, self._listen, key="start")
        else:
            self._speak()

    def _listen(self, questions: list[Question]) -> None:
        if self.isVisible():
            self._show_quiz(True)
            self.quiz.begin(questions)

    def _speak(self) -> None:
        if self._day is not None:
            practise_plan(self._desk, self._day.plan)
        self._show_quiz(False)

    def _show_quiz(self, is_shown: bool) -> None:
        self._home.setVisible(not is_shown)
        self.quiz.setVisible(is_shown)
