"""The first page: today's practice, and how it is going."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.practice.lessons import course_order
from tutor.practice.progress import Progress, progress
from tutor.practice.schedule import due_count, todays_practice
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.kit.widgets import button, card, column, label, page_layout, row
from tutor.ui.learner.charts import Totals


def start_todays_practice(desk: Desk, owner: QWidget) -> None:
    learner_id, title = desk.learner_id, tr("Today's practice")

    def begin(exercises: list[Exercise]) -> None:
        if exercises:
            desk.practise(Session(desk.store, learner_id, exercises, title))
        else:
            desk.notify(tr("Nothing is due today. Choose a lesson, or practise your own words."))

    run_task(
        owner, lambda: todays_practice(desk.store, learner_id, course_order(desk.lessons())), begin, key="go"
    )


class TodayPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        assert desk.learner is not None
        layout = page_layout(self, tr("Hello, {0}!", desk.learner.name))
        self.plan = label(" ", "lead")
        self.start = button(tr("Start"), lambda: start_todays_practice(desk, self), "mic", "primary", "Space")
        self.start.setMinimumSize(190, 48)
        sample = SyllableView(50)
        sample.set_word(["ba", "na", "na"], "010")
        hint = label(tr("The big dot is longer, louder and higher."), "muted", centred=True)
        hero = row(spacing=24)
        words = column(
            None, label(tr("Today's practice"), "display"), self.plan, row(self.start, None), None, spacing=14
        )
        hero.addLayout(words, 3)
        hero.addLayout(column(None, sample, hint, None, spacing=2), 2)
        self.totals = Totals()
        self.example = button(tr("Try an example"), lambda: desk.go_to("example"), "play")
        ears = button(tr("Listening"), lambda: desk.go_to("listening"), "ear")
        more = row(spacing=14)
        for title, about, action in (
            (
                tr("See how it works"),
                tr("Hear a word said right and wrong, with no microphone."),
                self.example,
            ),
            (tr("Train your ear"), tr("Hear a word and find its stress."), ears),
        ):
            more.addWidget(
                card(label(title, "heading"), label(about, "muted"), None, row(action, None), spacing=6), 1
            )
        layout.addWidget(card(hero, role="hero", margin=26), 1)
        layout.addWidget(self.totals)
        layout.addLayout(more)
        layout.addWidget(VoiceOffer(desk))

    def showEvent(self, event: QShowEvent) -> None:
        store, learner_id = self._desk.store, self._desk.learner_id
        run_task(
            self, lambda: (due_count(store, learner_id), progress(store, learner_id)), self._show, key="load"
        )

    def _show(self, loaded: tuple[int, Progress]) -> None:
        due, found = loaded
        if due:
            self.plan.setText(tr("To review today: {0}. About ten minutes.", due))
        else:
            self.plan.setText(tr("New words and sentences. About ten minutes."))
        self.totals.show_progress(found)
