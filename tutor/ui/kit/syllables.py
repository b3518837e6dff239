"""A word in large type, split into syllables, with a big or a small dot over each."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours, font

_DOT_RADIUS = {"1": 1.0, "2": 0.58, "0": 0.36}


def draw_dot(painter: QPainter, centre: QPointF, stress: str, largest_px: float, colour: str) -> None:
    radius = largest_px * _DOT_RADIUS.get(stress, 0)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(centre, radius, radius)


class SyllableView(QWidget):
    """Also shows a sentence, with a dot for each word."""

    clicked = Signal(int)

    def __init__(self, size: int = 28, clickable: bool = False) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.pattern = ""
        self._size_px = size
        self._clickable = clickable
        self._tone = "accent"
        self._added: Collection[int] = ()
        self._joined = True
        self._cursor = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if clickable:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setAccessibleDescription(tr("Press a number to choose that syllable."))

    def set_word(
        self,
        syllables: Sequence[str],
        pattern: str,
        tone: str = "accent",
        added: Collection[int] = (),
        joined: bool = True,
        sign: str = "+",
    ) -> None:
        """`tone` colours the main stress. `added` syllables do not belong, and get the `sign`.

        Words are not `joined`.
        """
        self.pattern = pattern.ljust(len(syllables))[: len(syllables)]
        self.parts = [
            sign + text
            if index in added
            else text.upper()
            if stress == "1"
            else text.lower()
            if joined
            else text
            for index, (text, stress) in enumerate(zip(syllables, self.pattern, strict=True))
        ]
        self._tone, self._added, self._joined = tone, added, joined
        self._cursor = min(self._cursor, max(len(syllables) - 1, 0))
        name = ("-" if joined else " ").join(self.parts)
        if "1" in self.pattern:
            name = tr("{0}, stress on {1}", name, syllables[self.pattern.index("1")])
        self.setAccessibleName(name)
        self.updateGeometry()
        self.update()

    def set_size(self, size_px: int) -> None:
        if size_px != self._size_px:
            self._size_px = size_px
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(round(sum(self._widths(self._size_px))) + 4, round(self._size_px * 2.15))

    def minimumSizeHint(self) -> QSize:
        return QSize(40, self.sizeHint().height())

    def boxes(self) -> list[QRectF]:
        widths = self._widths(self.fitted_px())
        x = (self.width() - sum(widths)) / 2
        return [QRectF(x + sum(widths[:i]), 0, width, self.height()) for i, width in enumerate(widths)]

    def paintEvent(self, event: QPaintEvent) -> None:
        c, size = colours(), self.fitted_px()
        top = (self.height() - 2.15 * size) / 2
        odd = c.unsure if self._joined else c.verdict(self._tone)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, box in enumerate(self.boxes()):
                stress = self.pattern[index]
                if self._clickable:
                    focused = self.hasFocus() and index == self._cursor
                    painter.setPen(QPen(QColor(c.text), 2) if focused else QColor(c.border))
                    painter.setBrush(QColor(c.background))
                    painter.drawRoundedRect(box.adjusted(3, 1, -3, -1), 10, 10)
                elif index and self._joined:
                    draw_dot(painter, QPointF(box.left(), top + 1.5 * size), "1", size * 0.05, c.muted)
                ink = c.verdict(self._tone) if stress == "1" else odd if index in self._added else c.text
                dot = QPointF(box.center().x(), top + 0.47 * size)
                draw_dot(painter, dot, stress, size * 0.32, ink if stress == "1" else c.muted)
                if self._clickable and stress == " ":
                    painter.setPen(c.muted)
                    painter.setFont(font(max(size // 3, 11)))
                    place = QRectF(box.left(), top, box.width(), 0.94 * size)
                    painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(index + 1))
                painter.setPen(ink)
                painter.setFont(self._font(index, size))
                line = QRectF(box.left(), top + 0.8 * size, box.width(), 1.3 * size)
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, self.parts[index])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, box in enumerate(self.boxes()):
            if self._clickable and box.contains(event.position()):
                self._cursor = index
                self.clicked.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count = event.key(), len(self.parts)
        if 0 <= key - Qt.Key.Key_1 < min(count, 9):
            self._cursor = key - Qt.Key.Key_1
            self.clicked.emit(self._cursor)
        elif count and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._cursor = (self._cursor + (1 if key == Qt.Key.Key_Right else -1)) % count
        elif count and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit(self._cursor)
        else:
            super().keyPressEvent(event)
        self.update()

    def _font(self, index: int, size_px: int) -> QFont:
        return font(size_px, bold=self.pattern[index] == "1")

    def _widths(self, size_px: int) -> list[float]:
        gap = size_px * (1.0 if self._clickable else 0.42 if self._joined else 0.3)
        return [
            QFontMetricsF(self._font(index, size_px)).horizontalAdvance(part) + gap
            for index, part in enumerate(self.parts)
        ]

    def fitted_px(self) -> int:
        needed = sum(self._widths(self._size_px))
        return max(8, min(self._size_px, int(self._size_px * self.width() / max(needed, 1))))
