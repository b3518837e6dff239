"""Ear training: find the stressed syllable, or tell a noun from a verb."""

import random
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QTabBar, QWidget

from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.lexicon.markup import without_markup
from tutor.practice.listening import Pair, WordQuestion
from tutor.store.records import Exercise
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.model_voice import play_model
from tutor.ui.kit.notice import announce
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.kit.widgets import bar, button, card, holder, label, page_layout, row

_ROUND = 10


class ListeningPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.questions: list[WordQuestion | Pair] = []
        self._answers: list[bool] = []
        self.position = 0
        self.heard: WordQuestion | None = None  # what the voice is saying
        layout = page_layout(self, tr("Listening"))
        self.games = QTabBar(expanding=False, drawBase=False)
        self.games.setAccessibleName(tr("Listening"))
        self.games.addTab(tr("Find the stress"))
        self.games.addTab(tr("Noun or verb?"))
        self.progress, self.score = bar(tr("Progress")), label("", "muted", wrap=False)
        self.question = label("", "lead", centred=True)
        self.word = SyllableView(54, clickable=True)
        self.choices = [button("", partial(self._choose, index), role="choice") for index in range(2)]
        self._choice_row = holder(row(None, *self.choices, None, spacing=16))
        self.feedback, self.example = label(" ", "title", centred=True), label(" ", "muted", centred=True)
        self.again = button(tr("Listen"), self._play, "volume-2", key="Space")
        slow = button(tr("Slow"), lambda: self._play(slow=True), "snail", key="S")
        self.next = button(tr("Next"), self._advance, "arrow-right", "primary", "N")
        self._game = card(
            row(self.progress, self.score, spacing=16),
            *(None, self.question, self.word, self._choice_row, self.feedback, self.example, None),
            row(self.again, slow, None, self.next),
            margin=22,
            spacing=14,
        )
        layout.addWidget(self.games)
        layout.addWidget(VoiceOffer(desk))
        layout.addWidget(self._game, 100)
        layout.addStretch(1)
        self._game.hide()
        for index in range(9):
            QShortcut(QKeySequence(str(index + 1)), self._game, partial(self._choose, index))
        self.word.clicked.connect(self._choose)
        self.games.currentChanged.connect(self._deal)
        desk.voice.arrived.connect(self._deal)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.questions:
            self._deal()

    def _deal(self) -> None:
        desk, job = self._desk, (jobs.heard_words, jobs.heard_pairs)[self.games.currentIndex()]

        def deal() -> object:
            return Job(job, [e for lesson in desk.lessons() for e in lesson.exercises], _ROUND)()

        if desk.voice.installed:
            run_task(self, deal, self._begin, key="deal")

    def _begin(self, questions: list[WordQuestion | Pair]) -> None:
        self.questions, self._answers, self.position = questions, [], 0
        self.progress.setMaximum(len(questions))
        self._game.show()
        self._ask()

    def _ask(self) -> None:
        question = self.questions[self.position]
        self._choice_row.setVisible(isinstance(question, Pair))
        self.word.setVisible(not isinstance(question, Pair))
        if isinstance(question, Pair):
            self.heard = random.choice([question.noun, question.verb])
            self.question.setText(tr("Which “{0}” do you hear?", question.word))
            self.choices[0].setText(tr("1   Noun: {0}", _spelt(question.noun)))
            self.choices[1].setText(tr("2   Verb: {0}", _spelt(question.verb)))
        else:
            self.heard = question
            self.question.setText(tr("Which syllable is the strongest? Click it, or press its number."))
            self.word.set_word(question.syllables, "")
        self.feedback.setText(" ")
        self.example.setText(" ")
        self._show_score()
        self._play()

    def _play(self, slow: bool = False) -> None:
        if self.heard is not None:
            play_model(self._desk, self, Exercise(self.heard.text), slow)

    def _choose(self, index: int) -> None:
        question, heard, answered = (
            self.questions[self.position],
            self.heard,
            len(self._answers) > self.position,
        )
        assert heard is not None
        if index >= (2 if isinstance(question, Pair) else len(heard.syllables)):
            return
        if answered:
            # Now each choice can be heard, to compare it with the answer.
            other = (question.noun, question.verb)[index].text if isinstance(question, Pair) else None
            play_model(self._desk, self, Exercise(other or f"*{heard.word}{{{index + 1}}}*."))
            return
        if isinstance(question, Pair):
            right = (question.noun, question.verb)[index] is heard
            example = question.noun_example if heard is question.noun else question.verb_example
            self.example.setText(without_markup(example.text))
        else:
            right = index == heard.stressed
            self.word.set_word(heard.syllables, heard.pattern, "correct")
            self.example.setText(tr("Choose a syllable again to hear the word stressed there."))
        self._answers.append(right)
        self.feedback.setText("✓  " + tr("Well done!") if right else "✗  " + tr("It was {0}", _spelt(heard)))
        restyle(self.feedback, tone="correct" if right else "wrong")
        announce(self, self.feedback.text())
        self._show_score()

    def _show_score(self) -> None:
        self.progress.setValue(len(self._answers))
        self.score.setText(tr("{0} of {1} right", sum(self._answers), len(self._answers)))
        self.next.setEnabled(len(self._answers) > self.position)
        self.next.setText(tr("Play again") if len(self._answers) == len(self.questions) else tr("Next"))

    def _advance(self) -> None:
        if self.position + 1 < len(self.questions):
            self.position += 1
            self._ask()
        else:
            self._deal()


def _spelt(word: WordQuestion) -> str:
    return "·".join(
        text.upper() if i == word.stressed else text.lower() for i, text in enumerate(word.syllables)
    )
