"""A word in large type, with some of its letters marked."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent

from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.theme import colours, font


class LetterView(SyllableView):
    """Its three parts are the letters before the marked ones, those, and the rest."""

    note, _ink = "", "accent"

    def set_letters(self, word: str, letters: tuple[int, int] | None, note: str, tone: str) -> None:
        """`note` stands over the letters. Where they are none, a gap is marked."""
        start, end = letters or (0, len(word) if note else 0)
        marked = word[start:end] or (" " if note else "")
        self.set_word([word[:start], marked, word[end:]], "", joined=False)
        self.note, self._ink = note, tone
        self.setAccessibleName(f"{word}, {marked} {note}" if note else word)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.parts:
            return
        c, size_px, boxes = colours(), self.fitted_px(), self.boxes()
        top, ink = (self.height() - 2.15 * size_px) / 2, c.verdict(self._ink)
        with QPainter(self) as painter:
            for index, box in enumerate(boxes):
                painter.setPen(ink if index == 1 else c.text)
                painter.setFont(self._font(index, size_px))
                painter.drawText(QPointF(box.left(), top + 1.75 * size_px), self.parts[index])
            painter.fillRect(QRectF(boxes[1].left(), top + 2.02 * size_px, boxes[1].width(), 3), QColor(ink))
            painter.setPen(ink)
            painter.setFont(font(max(13, round(0.6 * size_px)), bold=True))
            over = QRectF(0, top, painter.fontMetrics().horizontalAdvance(self.note) + 4, 0.85 * size_px)
            over.moveLeft(max(0, min(boxes[1].center().x() - over.width() / 2, self.width() - over.width())))
            painter.drawText(over, Qt.AlignmentFlag.AlignCenter, self.note)

    def _font(self, index: int, size_px: int) -> QFont:
        return font(size_px, bold=index == 1)

    def _widths(self, size_px: int) -> list[float]:
        return [
            QFontMetricsF(self._font(index, size_px)).horizontalAdvance(part)
            for index, part in enumerate(self.parts)
        ]
