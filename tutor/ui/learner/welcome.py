"""Who is practising: a known learner, or a new one."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from tutor.classroom.pin import MIN_LENGTH
from tutor.store.records import Learner
from tutor.ui.capture.sound_check import SoundCheck
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.kit.widgets import (
    Part,
    button,
    card,
    column,
    holder,
    label,
    page_layout,
    picture,
    row,
    text_field,
)
from tutor.ui.learner import learner_pins
from tutor.ui.learner.my_data import restore_backup
from tutor.ui.learner.settings import language_picker
from tutor.ui.learner.sign_in import SignIn
from tutor.ui.learner.starting import start_placement, start_todays_practice


def _centred(title: str, subtitle: QLabel, *parts: Part, width_px: int) -> QVBoxLayout:
    heading = row(None, picture("app", 44), label(title, "display", wrap=False), None, spacing=14)
    middle = holder(column(heading, subtitle, *parts, spacing=10))
    middle.setFixedWidth(width_px)
    layout = column(None, row(None, middle, None), None)
    layout.setContentsMargins(20, 8, 20, 8)
    return layout


class WelcomePage(QWidget):
    added = Signal(object)  # the new Learner

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._learners: list[Learner] = []
        self.setAccessibleName(tr("Welcome"))
        self.known = SignIn(desk)
        self.name = text_field(tr("Your name"))
        self.pin = text_field(tr("PIN"), tr("PIN (optional)"), secret=True)
        self.add = button(tr("Start"), self._add, "user-plus", "primary")
        self._new_title = label(tr("What is your name?"), "heading")
        why = label(tr("If other people use this computer, a PIN keeps them from your recordings."), "muted")
        new = card(self._new_title, self.name, self.pin, why, None, self.add)
        # A refusal takes the subtitle's place, so that all of it fits the smallest screen.
        self.problem = label(tr("Learn where English words are strong."), "lead", centred=True)
        for each in (self.known, new):
            each.setFixedWidth(380)
        cards = row(None, self.known, new, None, spacing=16)
        layout = _centred("Stress Tutor", self.problem, cards, width_px=820)
        self.teacher = button(tr("I am a teacher"), lambda: desk.go_to("teacher"), "graduation-cap", "quiet")
        self.restore = button(tr("Restore a backup"), lambda: restore_backup(desk, self), "upload", "quiet")
        self.language = language_picker(desk)
        layout.addLayout(row(self.teacher, self.restore, None, self.language))
        self.setLayout(layout)
        self.known.hide()
        self.setFocusProxy(self.name)
        for field in (self.name, self.pin):
            field.returnPressed.connect(self._add)
        self.known.refused.connect(self._refuse)
        self.known.admitted.connect(self.added)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            store = self._desk.store
            run_task(self, lambda: learner_pins.entrants(store), self._fill, key="load")

    def _fill(self, entrants: list[learner_pins.Entrant]) -> None:
        self._learners = [one.learner for one in entrants]
        if learner_pins.are_required(self._desk.store):
            self.pin.setPlaceholderText(tr("New PIN"))
        if entrants:
            self._new_title.setText(tr("New learner"))
            restyle(self.add, role="")
        self.known.show_entrants(entrants)

    def _refuse(self, reason: str) -> None:
        self.problem.setText(reason)
        restyle(self.problem, role="", tone="wrong")

    def _add(self) -> None:
        store, name, code = self._desk.store, self.name.text(), self.pin.text()

        def add() -> Learner:
            learner = store.add_learner(name)
            if code:
                learner_pins.lock(store, learner.id, code)
            return learner

        def refuse(reason: str) -> None:
            self.add.setEnabled(True)
            self._refuse(reason)

        if name.casefold().split() in (learner.name.casefold().split() for learner in self._learners):
            refuse(tr("That name is taken. Choose it in the list, or add your family name."))
        elif (code or learner_pins.are_required(store)) and len(code) < MIN_LENGTH:
            refuse(tr("Choose a PIN of at least {0} digits or letters.", MIN_LENGTH))
        elif self.add.isEnabled():
            self.add.setEnabled(False)
            run_task(self, add, self.added.emit, refuse)


class FirstStepsPage(QWidget):
    """A new learner checks the microphone and goes on to the placement reading, or straight to practice."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        layout = page_layout(
            self, tr("Check your microphone"), tr("Your voice is never sent to the internet.")
        )
        layout.setSpacing(8)
        self.sound = SoundCheck(desk, key="Space")
        self.start = button(tr("Find my level"), lambda: start_placement(desk), "arrow-right", key="N")
        self.skip = button(tr("Just start practising"), lambda: start_todays_practice(desk, self))
        later = button(tr("Look around first"), lambda: desk.go_to("today"), role="quiet")
        about = label(tr("To find your level, read twelve short sentences. It takes three minutes."), "muted")
        layout.addWidget(card(self.sound, margin=12))
        layout.addLayout(
            column(about, row(later, None, self.skip, self.start), VoiceOffer(desk), None, spacing=6)
        )
        self.sound.record.recorded.connect(lambda: restyle(self.start, role="primary"))
