"""The one kind of button: an icon in the theme's colour, and its key shown beside its text."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QPushButton, QStyle, QStyleOptionButton, QWidget

from tutor.ui.kit import resources
from tutor.ui.kit.theme import colours, faded, font

_ICON_PX = 18
_GAP_PX = 8


def restyle(widget: QWidget, **properties: str) -> None:
    """Set properties that the style sheet looks at."""
    changed = [name for name, value in properties.items() if widget.property(name) != value]
    for name in changed:
        widget.setProperty(name, properties[name])
    if changed:
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


class Button(QPushButton):
    def __init__(
        self, text: str, on_click: Callable[[], object], icon: str = "", role: str = "", key: str = ""
    ) -> None:
        super().__init__(text)
        self.icon_name = icon
        self._key = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        self._key = self._key.replace("Return", "Enter")  # what keyboards have on it
        self.setProperty("role", role)
        self.setAutoDefault(True)  # Enter presses it too
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())
        if key:
            self.setAccessibleDescription(self._key)
            QShortcut(QKeySequence(key), self, self.click).setAutoRepeat(False)

    def sizeHint(self) -> QSize:
        large = self.property("role") == "choice"
        self.ensurePolished()
        return QSize(self._content_px() + (56 if large else 28), 64 if large else 40)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        # Someone who has moved here with Tab means Space for this button, not for the page's shortcut.
        key = event.key() if isinstance(event, QKeyEvent) else None
        if key == Qt.Key.Key_Space and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = ""
        ink = self._ink()
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            x = 14 if self.property("role") == "nav" else max((self.width() - self._content_px()) // 2, 8)
            middle = self.height() // 2
            if self.icon_name:
                resources.icon(self.icon_name, ink).paint(
                    painter, x, middle - _ICON_PX // 2, _ICON_PX, _ICON_PX
                )
                x += _ICON_PX + _GAP_PX
            metrics = self.fontMetrics()
            text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() - x - 6)
            painter.setPen(ink)
            painter.drawText(x, 0, self.width(), self.height(), Qt.AlignmentFlag.AlignVCenter, text)
            if self._key:
                cap = QRectF(x + metrics.horizontalAdvance(text) + _GAP_PX, middle - 10, self._key_px(), 20)
                painter.setFont(font(11, bold=True))
                painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)
                painter.setPen(faded(ink, 0.35))
                painter.drawRoundedRect(cap.translated(0.5, 0.5), 5, 5)

    def _ink(self) -> str:
        c, role = colours(), self.property("role")
        if not self.isEnabled():
            return "#8088a3"
        if role in ("primary", "live"):
            return c.on_accent
        if self.isChecked():
            return c.accent
        return {"danger": c.wrong, "quiet": c.muted, "nav": c.muted}.get(role, c.text)

    def _key_px(self) -> int:
        return QFontMetrics(font(11, bold=True)).horizontalAdvance(self._key) + 12 if self._key else 0

    def _content_px(self) -> int:
        parts = (
            bool(self.icon_name) * _ICON_PX,
            self.fontMetrics().horizontalAdvance(self.text()),
            self._key_px(),
        )
        return sum(part + _GAP_PX for part in parts if part) - _GAP_PX
