"""The one kind of button: an icon in the theme's colour, and its key shown beside its text."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyle, QStyleOptionButton, QWidget

from tutor.ui.kit import resources
from tutor.ui.kit.theme import colours, faded, font

_ICON_PX = 18
_GAP_PX = 8
_HEIGHTS_PX = {"choice": 64, "caption": 26}
_LEAST_ENTRY = QSize(46, 28)  # of the sidebar, which must fit the shortest window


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
        # A button that is short of room drops the picture of its key.
        upright = QSizePolicy.Policy.Maximum if role == "nav" else QSizePolicy.Policy.Fixed
        self.setSizePolicy(QSizePolicy.Policy.Preferred, upright)
        self.setAutoDefault(True)  # Enter presses it too
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())
        if key:
            self.setAccessibleDescription(self._key)
            QShortcut(QKeySequence(key), self, self.click).setAutoRepeat(False)

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return self._size(with_key=True)

    def minimumSizeHint(self) -> QSize:
        self.ensurePolished()
        return _LEAST_ENTRY if self.property("role") == "nav" else self._size(with_key=False)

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
        ink, with_key = self._ink(), self.width() >= self._content_px(True) + 16
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centred_x = max((self.width() - self._content_px(with_key)) // 2, 8)
            x = 14 if self.property("role") == "nav" else centred_x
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
            if self._key and with_key:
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
        return {"danger": c.wrong, "quiet": c.muted, "nav": c.muted, "caption": c.muted}.get(role, c.text)

    def _key_px(self) -> int:
        return QFontMetrics(font(11, bold=True)).horizontalAdvance(self._key) + 12 if self._key else 0

    def _size(self, with_key: bool) -> QSize:
        role = self.property("role")
        margins_px = 56 if role == "choice" else 28 if with_key else 20
        return QSize(self._content_px(with_key) + margins_px, _HEIGHTS_PX.get(role, 40))

    def _content_px(self, with_key: bool) -> int:
        parts = (
            bool(self.icon_name) * _ICON_PX,
            self.fontMetrics().horizontalAdvance(self.text()),
            with_key * self._key_px(),
        )
        return sum(part + _GAP_PX for part in parts if part) - _GAP_PX
