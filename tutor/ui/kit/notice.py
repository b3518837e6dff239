"""The message bar. It stands above the page, so that it covers nothing."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.widgets import button, label, row


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text` without moving the focus."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = label()
        self._close = button("", self.hide, "x", "quiet")
        layout = row(self.text, self._close)
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 2, 4, 2)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, text: str, error: bool) -> None:
        self.text.setText(text)
        if not text:
            self.hide()
            return
        self._close.setAccessibleName(tr("Close"))
        restyle(self, tone="wrong" if error else "")
        self.show()
        announce(self, text)
        # An error stays until it is closed. Anything else stays long enough for a slow reader.
        self._timer.stop()
        if not error:
            self._timer.start(4000 + 70 * len(text))
