"""The learner's own weakest sounds, how to make each, and practice on it."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.engine.tasks import Job
from tutor.practice.session import Session
from tutor.practice.weak_sounds import SoundTally, practice_on, sound_tallies, weakest_sounds
from tutor.skills.sounds.guide import guide_to
from tutor.store.records import Exercise
from tutor.ui.drawings.mouth import Mouth
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.model_voice import play_model
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, column, holder, item_list, label, row
from tutor.ui.learner.starting import course, start_placement

Tallies = dict[str, SoundTally]


class HardSounds(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._sounds: list[SoundTally] = []
        self._lately: Tallies = {}
        layout = column()
        self.setLayout(layout)
        self.list = item_list(tr("My hardest sounds"))
        self.list.setFixedWidth(190)
        self.title, self.figures, self.how = label("", "heading"), label("", "muted"), label("", "lead")
        self.like = label()
        self.mouth = Mouth()
        model = button(tr("Model"), self._play_model, "volume-2", key="M")
        self.practise = button(tr("Practise"), self._practise, "mic", "primary", "Space")
        middle = row(spacing=14)
        middle.addLayout(column(None, self.like, self.how, None), 3)
        middle.addWidget(self.mouth, 2)
        detail = column(self.title, self.figures, spacing=4)
        detail.addLayout(middle, 1)
        detail.addLayout(row(model, None, self.practise))
        self._body = holder(row(self.list, card(detail, margin=12), spacing=14))
        self.nothing = label("", "lead", centred=True)
        read = button(tr("Find my level"), lambda: start_placement(desk), "mic")
        self._empty = card(None, self.nothing, row(None, read, None), None)
        layout.addWidget(self._body, 1)
        layout.addWidget(self._empty, 1)
        self._body.hide()
        self.list.currentRowChanged.connect(self._show_sound)

    def showEvent(self, event: QShowEvent) -> None:
        store, learner_id = self._desk.store, self._desk.learner_id

        def load() -> tuple[Tallies, Tallies]:
            return sound_tallies(store, learner_id), sound_tallies(store, learner_id, lately=True)

        run_task(self, load, lambda loaded: self._fill(*loaded), key="load")

    def _fill(self, ever: Tallies, lately: Tallies) -> None:
        # A sound that has only begun to go wrong is listed too.
        phones = dict.fromkeys(one.phone for tallies in (lately, ever) for one in weakest_sounds(tallies))
        self._sounds, self._lately = [ever[phone] for phone in phones], lately
        self._body.setVisible(bool(phones))
        self._empty.setVisible(not phones)
        self.nothing.setText(
            tr("No sound has gone wrong often. If one does, in any exercise, you will find it here.")
            if ever
            else tr("Say a few sentences, and the sounds that are hard for you will be listed here.")
        )
        self.list.clear()
        self.list.addItems([f"/{guide.ipa}/   {guide.example}" for guide in map(guide_to, phones)])
        self.list.setCurrentRow(0)

    @property
    def _chosen(self) -> SoundTally:
        return self._sounds[self.list.currentRow()]

    def _show_sound(self, index: int) -> None:
        if index < 0:
            return
        sound, guide = self._chosen, guide_to(self._chosen.phone)
        lately, like = self._lately.get(sound.phone), sound.sounds_like
        figures = [tr("{0} of {1} right", sound.right, sound.total)]
        if lately and lately.total < sound.total:
            figures.append(tr("Lately: {0} of {1}", lately.right, lately.total))
        self.title.setText(_name(sound.phone))
        self.figures.setText("   ·   ".join(figures))
        self.like.setText(
            tr("Yours is often like {0}.", _name(like)) if like else tr("You often leave it out.")
        )
        self.like.setVisible(like is not None)
        self.how.setText(tr_message(guide.how))
        self.mouth.show_phone(sound.phone)

    def _play_model(self) -> None:
        play_model(self._desk, self, Exercise(f"*{guide_to(self._chosen.phone).example}*."))

    def _practise(self) -> None:
        desk, sound = self._desk, self._chosen

        def begin(exercises: list[Exercise]) -> None:
            desk.practise(Session(desk.store, desk.learner_id, exercises, _name(sound.phone)))

        run_task(self, lambda: Job(practice_on, sound, course(desk), desk.accent)(), begin, key="start")


def _name(phone: str) -> str:
    guide = guide_to(phone)
    return tr("/{0}/ as in “{1}”", guide.ipa, guide.example)
