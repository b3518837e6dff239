"""The rows above the plot's curves: words and their prominence, expected and heard stress, and syllables."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.result import Analysis, Word
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.syllables import draw_dot
from tutor.ui.kit.theme import colours, faded, font
from tutor.ui.kit.verdicts import FOCUS_SIGN, strongest_words, tone_of

AXIS_PX = 84  # the room left of the time axis, here and in the plot
_WORD_Y, _EXPECTED_Y, _HEARD_Y, _SYLLABLE_Y = 12, 38, 56, 75
_SIMPLE_DOT_Y, _SIMPLE_SYLLABLE_Y = 10, 31
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Ruler(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._analysis: Analysis | None = None
        self._span_s = (0.0, 1.0)
        self.set_detailed(True)

    def set_detailed(self, detailed: bool) -> None:
        """The simple view has one row of dots, for what was heard, over the syllables."""
        self._detailed = detailed
        self.setFixedHeight(86 if detailed else 42)
        self.update()

    def show_span(self, analysis: Analysis, span_s: tuple[float, float]) -> None:
        self._analysis, self._span_s = analysis, span_s
        self.update()

    def x_of(self, time_s: float) -> float:
        start_s, end_s = self._span_s
        return AXIS_PX + (time_s - start_s) / (end_s - start_s) * (self.width() - AXIS_PX)

    def time_at(self, x: float) -> float:
        start_s, end_s = self._span_s
        return start_s + (x - AXIS_PX) / (self.width() - AXIS_PX) * (end_s - start_s)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._analysis is None:
            return
        rows = {
            _WORD_Y: tr("Word weight"),
            _EXPECTED_Y: tr("Expected"),
            _HEARD_Y: tr("Heard"),
            _SYLLABLE_Y: tr("Syllable"),
        }
        if not self._detailed:
            rows = {_SIMPLE_DOT_Y: tr("Heard")}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(12))
            painter.setPen(colours().muted)
            for y, name in rows.items():
                painter.drawText(QRectF(0, y - 9, AXIS_PX - 8, 18), Qt.AlignmentFlag.AlignVCenter, name)
            painter.setClipRect(AXIS_PX, 0, self.width(), self.height())
            strongest = strongest_words(self._analysis)
            for index, word in enumerate(self._analysis.words):
                if not (word.syllables and word.end_s > self._span_s[0] and word.start_s < self._span_s[1]):
                    continue
                if self._detailed:
                    self._paint_word(painter, word, index in strongest)
                    self._paint_syllables(painter, word)
                else:
                    self._paint_simply(painter, word)

    def _paint_simply(self, painter: QPainter, word: Word) -> None:
        c = colours()
        pattern = word.heard if len(word.heard) > 1 else str(int(word.accented))
        for syllable, heard in zip(word.syllables, pattern, strict=False):
            box = self._box(syllable.start_s, syllable.end_s, _SIMPLE_SYLLABLE_Y)
            self._write(painter, box, syllable.text or syllable.ipa, c.text, heard == "1")
            ink = c.verdict(tone_of(word.verdict)) if heard == "1" else c.muted
            draw_dot(painter, QPointF(box.center().x(), _SIMPLE_DOT_Y), heard, 8, ink)

    def _paint_word(self, painter: QPainter, word: Word, is_focus: bool) -> None:
        c = colours()
        box = self._box(word.start_s, word.end_s, _WORD_Y).adjusted(1, -3, -1, 3)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(c.accent_soft if word.accented else c.background))
        painter.drawRoundedRect(box, 5, 5)
        painter.setBrush(faded(c.accent, 1 if word.accented else 0.5))
        painter.drawRoundedRect(
            QRectF(box.left(), box.bottom() - 3, box.width() * word.prominence, 3), 1.5, 1.5
        )
        text = f"{FOCUS_SIGN} {word.text}" if is_focus else word.text
        self._write(
            painter, box.adjusted(0, 0, 0, -2), text, c.accent if word.accented else c.muted, word.accented
        )

    def _paint_syllables(self, painter: QPainter, word: Word) -> None:
        c = colours()
        scored = word.verdict != "unscored"
        for syllable, heard in zip(word.syllables, word.heard, strict=False):
            box = self._box(syllable.start_s, syllable.end_s, _SYLLABLE_Y)
            x, added = box.center().x(), syllable.expected_index is None
            strong = heard == "1" and len(word.heard) > 1
            self._write(painter, box, syllable.text or syllable.ipa, c.unsure if added else c.text, strong)
            if len(word.heard) == len(word.expected) == 1:
                continue
            if syllable.expected_index is None:
                self._write(
                    painter, box.translated(0, _EXPECTED_Y - _SYLLABLE_Y), tr("extra"), c.unsure, True
                )
            else:
                expected = word.expected[syllable.expected_index]
                draw_dot(
                    painter, QPointF(x, _EXPECTED_Y), expected, 7, c.accent if expected == "1" else c.muted
                )
            ink = c.verdict(word.verdict) if heard == "1" and scored else c.muted
            draw_dot(painter, QPointF(x, _HEARD_Y), heard, 7, ink)

    def _box(self, start_s: float, end_s: float, y: float) -> QRectF:
        return QRectF(self.x_of(start_s), y - 9, self.x_of(end_s) - self.x_of(start_s), 18)

    def _write(self, painter: QPainter, box: QRectF, text: str, colour: str, bold: bool) -> None:
        """In smaller type if the sound was short."""
        painter.setFont(font(14, bold))
        needed = painter.fontMetrics().horizontalAdvance(text) + 2
        painter.setFont(font(max(9, min(14, int(14 * box.width() / needed))), bold))
        painter.setPen(colour)
        painter.drawText(box, _CENTRED, text)
