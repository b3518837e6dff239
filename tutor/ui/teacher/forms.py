"""Small dialogs that ask for something and then act."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from tutor.errors import TutorError
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.theme import dress
from tutor.ui.kit.widgets import Part, button, column, label, row, text_field


class Form(QDialog):
    """It stays open, with all that was typed, if its action raises a TutorError."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(520)
        self.problem = label()
        self._action: Callable[[], object] = lambda: None
        restyle(self.problem, tone="wrong")

    def ask(self, *parts: Part, action: tuple[str, Callable[[], object]] | None, beside: Part = None) -> None:
        ending = row(beside, None, button(tr("Cancel") if action else tr("Close"), self.reject))
        if action:
            self._action, accept = action[1], button(action[0], self.submit, role="primary")
            ending.addWidget(accept)
        layout = column(label(self.windowTitle(), "heading"), *parts, self.problem, ending, spacing=8)
        layout.setContentsMargins(18, 14, 18, 14)
        self.setLayout(layout)
        if action:
            accept.setDefault(True)
        self.problem.hide()
        dress(self)
        self.open()

    def submit(self) -> None:
        try:
            self._action()
        except TutorError as error:
            self.problem.setText(tr_message(error.message))
            self.problem.show()
        else:
            self.accept()


def ask_for_name(parent: QWidget, title: str, text: str, then: Callable[[str], object]) -> None:
    name = text_field(tr("Name"))
    name.setText(text)
    Form(parent, title).ask(name, action=(tr("Save"), lambda: then(name.text())))
