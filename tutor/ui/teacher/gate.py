"""The PIN in front of the teacher's pages."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.classroom.pin import MIN_LENGTH, check_pin, has_pin, set_pin
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, column, label, row, text_field


class Gate(QWidget):
    opened = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.pin = text_field(tr("PIN"), secret=True)
        self.again = text_field(tr("The same PIN again"), secret=True)
        self.problem = label()
        self._folder = desk.store.folder
        self._changing = False
        self._title, self._hint = label("", "title"), label("", "muted")
        for edit in (self.pin, self.again):
            edit.returnPressed.connect(self.submit)
        restyle(self.problem, tone="wrong")
        enter = button(tr("Open"), self.submit, "lock", "primary")
        self._cancel = button(tr("Cancel"), self.ask, role="quiet")
        self.pupil = button(tr("I am a learner"), lambda: desk.go_to("today"), "user", "quiet")
        fields = (self.pin, self.again, self.problem)
        box = card(self._title, self._hint, *fields, enter, self._cancel, self.pupil, margin=24)
        box.setFixedWidth(460)
        self.setFocusProxy(self.pin)
        self.setLayout(column(None, row(None, box, None), None))

    def ask(self, changing: bool = False) -> None:
        """Ask for the PIN or, with `changing` or on first use, for a new one."""
        self._changing = changing
        self._title.setText(tr("Choose a teacher's PIN") if self._setting else tr("For teachers"))
        self._hint.setText(
            tr(
                "It keeps students away from marks and classmates' homework. "
                "Use {0} or more digits or letters.",
                MIN_LENGTH,
            )
            if self._setting
            else tr("Type your PIN. If you have forgotten it, the teacher's guide says how to reset it.")
        )
        self._cancel.setVisible(changing)
        self.pupil.setVisible(not changing)
        self.again.setVisible(self._setting)
        self._refuse("")

    def showEvent(self, event: QShowEvent) -> None:
        self.pin.setFocus()

    def submit(self) -> None:
        pin, folder, act = self.pin.text(), self._folder, set_pin if self._setting else check_pin
        if not self.pin.isEnabled():
            return
        if self._setting and not self.again.text():
            self.again.setFocus()
        elif self._setting and pin != self.again.text():
            self._refuse(tr("The two PINs differ. Type them again."))
        else:
            self.pin.setEnabled(False)  # one guess at a time, so that each is counted
            run_task(self, lambda: act(folder, pin), self._accept, self._refuse)

    @property
    def _setting(self) -> bool:
        return self._changing or not has_pin(self._folder)

    def _accept(self, _: None) -> None:
        self.ask()
        if self.isVisible():
            self.opened.emit()

    def _refuse(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        self.again.clear()
        self.pin.clear()
        self.pin.setEnabled(True)
        self.pin.setFocus()
