"""Ear training, one game at a time."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.engine.tasks import Job
from tutor.practice.audible import deal_audible
from tutor.practice.listening import Game, Question
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.kit.widgets import column, label, row
from tutor.ui.learner.picker import picker
from tutor.ui.learner.quiz import Quiz
from tutor.ui.learner.starting import course

_ROUND = 10


class ListeningPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._dealt_in = ""  # the accent of the questions
        names: dict[Game, str] = {
            "stress": tr("Find the stress"),
            "senses": tr("Noun or verb?"),
            "pairs": tr("Sounds: ship or sheep?"),
            "endings": tr("Endings and consonants together"),
            "focus": tr("The strongest word"),
            "tunes": tr("Up or down?"),
            "meanings": tr("What does the speaker mean?"),
            "groups": tr("Where is the pause?"),
            "weak": tr("Weak little words"),
        }
        self.games = picker(tr("Game"), names)
        self.quiz = Quiz(desk, tr("Play again"))
        self.setAccessibleName(tr("Listening"))
        layout = column(row(label(tr("Listening"), "title", wrap=False), None, self.games), VoiceOffer(desk))
        layout.addWidget(self.quiz, 100)
        layout.addStretch(1)
        layout.setContentsMargins(28, 14, 28, 12)
        self.setLayout(layout)
        self.quiz.hide()
        for signal in self.games.currentIndexChanged, self.quiz.finished, desk.voice.arrived:
            signal.connect(self._deal)

    def showEvent(self, event: QShowEvent) -> None:
        if self._dealt_in != self._desk.accent:
            self._deal()

    def _deal(self) -> None:
        desk, game = self._desk, self.games.currentData()
        if desk.voice.installed:
            run_task(
                self,
                lambda: Job(deal_audible, [game], course(desk), _ROUND, desk.accent)(),
                self._begin,
                key="deal",
            )

    def _begin(self, questions: list[Question]) -> None:
        self._dealt_in = self._desk.accent
        self.quiz.show()
        self.quiz.begin(questions)
