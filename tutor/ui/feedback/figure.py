"""Dots over the pitch line, or all of Li and Meng's Figure 4; with a play cursor and click-to-hear."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.audio.recording import Recording
from tutor.result import Analysis
from tutor.ui.feedback.curves import view_span_s
from tutor.ui.feedback.plot import Plot
from tutor.ui.feedback.ruler import AXIS_PX, Ruler
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours, font
from tutor.ui.kit.widgets import column

_WORD_ROW_PX = 26


class Figure(QWidget):
    picked = Signal(int, float, float)  # a word's index, and the start and end of it or of its syllable

    def __init__(self) -> None:
        super().__init__()
        self.ruler, self._legend = Ruler(), _Legend()
        self._shown: tuple[Analysis, Recording, int] | None = None
        self._zoomed = False
        self._model_f0_hz: ArrayLike = ()
        # Curves and verdict together would hold the window for too long, so the curves wait a moment.
        self._waiting = QTimer(self, singleShot=True, interval=25)
        self._waiting.timeout.connect(self.draw_now)
        self._slot = column(spacing=0)
        self._column = column(self.ruler, self._slot, self._legend, spacing=0)
        self._column.setStretch(1, 1)
        self.setLayout(self._column)
        self._cursor = _Cursor(self)
        self._cursor.hide()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.set_detailed(True)

    @cached_property
    def plot(self) -> Plot:
        """Made on first use, as it takes as long as a whole page."""
        plot = Plot()
        plot.set_detailed(self.detailed)
        self._slot.addWidget(plot)
        plot.show()
        self._column.activate()  # it is drawn straight away, and must know its size
        self._cursor.raise_()
        return plot

    @property
    def is_drawn(self) -> bool:
        return not self._waiting.isActive()

    def draw(self, analysis: Analysis, recording: Recording, word_index: int) -> None:
        if self._shown is None or self._shown[0] is not analysis:
            self._model_f0_hz, self._legend.has_model = (), False
        self._shown = analysis, recording, word_index
        self._redraw()

    def set_detailed(self, detailed: bool) -> None:
        self.detailed = self._legend.detailed = detailed
        self.ruler.set_detailed(detailed)
        if self._slot.count():
            self.plot.set_detailed(detailed)
        self.setMinimumHeight(260 if detailed else 100)
        self.setAccessibleName(tr("Plot of pitch and loudness") if detailed else tr("Plot of pitch"))
        self._redraw()

    def set_zoomed(self, zoomed: bool) -> None:
        self._zoomed = zoomed
        self._redraw()

    def set_model(self, f0_hz: ArrayLike) -> None:
        """Lay the model voice's pitch, given on the learner's frames, over the learner's."""
        self._model_f0_hz, self._legend.has_model = f0_hz, bool(np.any(f0_hz))
        self._redraw()

    def set_cursor(self, time_s: float | None) -> None:
        if not self._slot.count():
            return
        x = -1 if time_s is None else round(self.ruler.x_of(time_s))
        self._cursor.setGeometry(x, self.plot.y(), 2, self.plot.height() - 18 * self.detailed)
        self._cursor.setVisible(AXIS_PX <= x < self.width())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._shown is None or event.position().x() < AXIS_PX:
            return
        time_s = self.ruler.time_at(event.position().x())
        for index, word in enumerate(self._shown[0].words):
            for part in (word,) if event.position().y() < _WORD_ROW_PX else word.syllables:
                if part.start_s <= time_s < part.end_s:
                    self.picked.emit(index, part.start_s, part.end_s)
                    return

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._redraw()

    def showEvent(self, event: QShowEvent) -> None:
        if self._slot.count() and not self.is_drawn:
            self.plot.blank()  # or the last attempt's curves would flash up under this verdict

    def draw_now(self) -> None:
        self._waiting.stop()
        if self._shown is not None and self._shown[0].contours is not None:
            analysis, recording, word_index = self._shown
            span_s = view_span_s(analysis, word_index, self._zoomed)
            self.plot.draw(analysis, recording, word_index, span_s, self._model_f0_hz)
            self._legend.update()

    def _redraw(self) -> None:
        if self._shown is not None and self._shown[0].contours is not None:
            analysis, _, word_index = self._shown
            self.ruler.show_span(analysis, view_span_s(analysis, word_index, self._zoomed))
            self._waiting.start()


class _Cursor(QWidget):
    """A widget of its own, so that moving it repaints a sliver of the plot and not all of it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().accent))


class _Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.has_model, self.detailed = False, True
        self.setFixedHeight(20)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, style = colours(), Qt.PenStyle
        entries: list[tuple[str, QPen | None]] = [
            (tr("Pitch (semitones)"), QPen(QColor(c.pitch), 3)),
            *[(tr("Model"), QPen(QColor(c.accent), 2, style.DotLine))] * self.has_model,
            (tr("Pitch points"), None),
            (tr("Loudness"), QPen(QColor(c.loudness), 3)),
            (tr("Loud enough"), QPen(QColor(c.muted), 1, style.DashLine)),
            (tr("Syllable centre"), QPen(QColor(c.nucleus), 6, style.SolidLine, Qt.PenCapStyle.FlatCap)),
        ]
        if not self.detailed:
            whose = tr("Your voice") if self.has_model else tr("Pitch")
            entries = [(whose, entries[0][1]), *entries[1 : 1 + self.has_model]]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(12))
            x = float(AXIS_PX)
            for name, mark in entries:
                if isinstance(mark, QPen):
                    painter.setPen(mark)
                    painter.drawLine(QPointF(x, 11), QPointF(x + 16, 11))
                else:
                    painter.setPen(QPen(QColor(c.text), 1.3))
                    for offset, fill in ((3, c.surface), (14, c.text)):
                        painter.setBrush(QColor(fill))
                        painter.drawEllipse(QPointF(x + offset, 11), 3.5, 3.5)
                painter.setPen(c.muted)
                painter.drawText(QPointF(x + 23, 15), name)
                x += 36 + painter.fontMetrics().horizontalAdvance(name)
