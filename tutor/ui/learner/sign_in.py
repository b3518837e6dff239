"""A known learner finds their name and gives their PIN."""

import unicodedata

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from tutor.store.records import Learner
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, item_list, label, row, text_field
from tutor.ui.learner import learner_pins
from tutor.ui.learner.learner_pins import Entrant

_FEW = 3  # names that the list shows at once
_MOST_SHOWN = 50


def _folded(text: str) -> str:
    """So that jose finds José."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


class SignIn(QFrame):
    refused = Signal(str)
    admitted = Signal(object)  # a Learner who is here for the first time

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._all: list[Entrant] = []
        self._shown: list[Entrant] = []
        self._resetting = False
        self.setProperty("role", "card")
        self.search = text_field(tr("Find your name"), tr("Type your name to find it"))
        self.list = item_list(tr("Who is practising?"))
        self.list.setFixedHeight(102)
        self.hint = label("", "muted")
        self.teachers_pin = text_field(tr("Teacher's PIN"), secret=True)
        self.pin = text_field(tr("PIN"), secret=True)
        self.forgot = button(tr("I forgot my PIN"), self._reset, role="quiet")
        self.enter = button(tr("Continue"), self._enter, "arrow-right", "primary")
        layout = column(
            *(label(tr("Who is practising?"), "heading"), self.search, self.list, self.hint),
            *(row(self.teachers_pin, self.pin), None, row(self.forgot, self.enter)),
            spacing=8,
        )
        layout.setContentsMargins(18, 18, 18, 18)
        self.setLayout(layout)
        self.search.textChanged.connect(self._filter)
        for field in (self.search, self.teachers_pin, self.pin):
            field.returnPressed.connect(self._enter)
        self.list.activated.connect(self._enter)
        self.list.currentRowChanged.connect(self._choose)

    def show_entrants(self, entrants: list[Entrant]) -> None:
        self._all = entrants
        self.setVisible(bool(entrants))
        self.search.clear()
        self._filter()
        if entrants:
            (self.search if len(entrants) > _FEW else self.list).setFocus()

    @property
    def _chosen(self) -> Entrant | None:
        return self._shown[self.list.currentRow()] if self.list.currentRow() >= 0 else None

    def _filter(self) -> None:
        words = _folded(self.search.text()).split()
        self.list.clear()
        self._shown = [one for one in self._all if all(word in _folded(one.shown) for word in words)][
            :_MOST_SHOWN
        ]
        self.list.addItems([one.shown for one in self._shown])
        # Among many, Enter must not take the name that happens to come first.
        self.list.setCurrentRow(0 if words or len(self._all) <= _FEW else -1)
        self._choose()

    def _choose(self) -> None:
        self._resetting = False
        self._ask()

    def _reset(self) -> None:
        if learner_pins.are_required(self._desk.store):
            self._resetting = True
            self._ask()
            self.teachers_pin.setFocus()
        else:
            self.refused.emit(
                tr("A teacher can give you a new PIN. At home, the learner's guide says what to do.")
            )

    def _ask(self) -> None:
        needs = "teacher" if self._resetting else self._chosen.needs if self._chosen else "nothing"
        hints = {
            "new pin": tr("Choose a PIN, and keep it to yourself."),
            "teacher": tr("Your teacher types their PIN, and you choose one."),
        }
        if self._chosen and learner_pins.borrows_teachers(self._desk.store, self._chosen.learner.id):
            hints["own pin"] = tr("Ask your teacher to type their PIN. Then set your own in Settings.")
        reset = tr("A new PIN opens your homework. Your own practice stays locked with the old one.")
        self.hint.setText(reset if self._resetting else hints.get(needs, ""))
        self.hint.setVisible(needs in hints)
        self.search.setVisible(len(self._all) > _FEW and not self._resetting)
        self.teachers_pin.setVisible(needs == "teacher")
        self.pin.setVisible(needs != "nothing")
        self.pin.setPlaceholderText(tr("Your PIN") if needs == "own pin" else tr("New PIN"))
        self.forgot.setVisible(needs == "own pin" and needs not in hints)
        self.enter.setEnabled(self._chosen is not None)
        self.teachers_pin.clear()
        self.pin.clear()

    def _enter(self) -> None:
        chosen, desk = self._chosen, self._desk
        if chosen is None or not self.enter.isEnabled():
            return
        store, learner, code, teachers = desk.store, chosen.learner, self.pin.text(), self.teachers_pin.text()
        if chosen.needs == "nothing" and not learner_pins.is_locked(store, learner.id):
            desk.choose_learner(learner)
            if learner_pins.are_required(store):
                desk.notify(tr("Classmates can open your practice until you set a PIN in Settings."))
            return
        for field in (self.teachers_pin, self.pin):
            if not field.isHidden() and not field.text():
                field.setFocus()
                return
        is_known = chosen.needs in ("nothing", "own pin") and not self._resetting

        def enter() -> Learner:
            if is_known:
                return learner_pins.unlock(store, learner, code)
            learner_pins.admit(store, learner.id, code, teachers)
            return learner

        def refuse(reason: str) -> None:
            self._ask()
            self.refused.emit(reason)

        self.enter.setEnabled(False)  # one guess at a time, so that each is counted
        run_task(
            self, enter, self.admitted.emit if chosen.needs == "new pin" else desk.choose_learner, refuse
        )
