"""A speaker's pitch, accents and pauses in one phrase, with the learner's laid over them."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.result import Analysis
from tutor.talks.shadowing import Melody
from tutor.ui.feedback.ruler import AXIS_PX
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours, faded, font

_ROW_PX = 24
_LEAST_RANGE_ST = 4
_JUMP_ST = 3  # within one frame: the tracker's slip, and no movement of the voice


class MelodyPlot(QWidget):
    """Its time is the speaker's."""

    def __init__(self) -> None:
        super().__init__()
        self._model: Analysis | None = None
        self.speaker: Melody | None = None
        self.learner: Melody | None = None
        self.setMinimumHeight(3 * _ROW_PX + 60)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("The speaker's pitch, strong words and pauses, and yours"))

    def show_speaker(self, model: Analysis | None, melody: Melody | None) -> None:
        self._model, self.speaker = model, melody
        words = [word.text for word in model.words if word.accented] if model else []
        self.setAccessibleDescription(tr("The speaker's strong words: {0}", ", ".join(words)))
        self.show_learner(None)

    def show_learner(self, melody: Melody | None) -> None:
        self.learner = melody
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._model is None or self.speaker is None:
            return
        c = colours()
        voices = [(tr("Speaker"), self.speaker, c.accent), (tr("You"), self.learner, c.pitch)]
        pane = QRectF(AXIS_PX, 4, self.width() - AXIS_PX, self.height() - 3 * _ROW_PX - 8)
        pitches = [one.pitch_st[np.isfinite(one.pitch_st)] for _, one, _ in voices if one]
        shown_st = np.concatenate([*pitches, [-_LEAST_RANGE_ST, _LEAST_RANGE_ST]])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_words(painter, pane)
            for place, (name, melody, ink) in enumerate(voices, 1):
                y = pane.bottom() + 4 + (place + 0.5) * _ROW_PX
                painter.setFont(font(13, bold=True))
                painter.setPen(ink)
                painter.drawText(QPointF(0, y + 5), name)
                if melody is not None:
                    self._paint_beats(painter, melody, y, ink)
                    pen = QPen(faded(ink, 0.45), 7) if melody is self.speaker else QPen(QColor(ink), 3)
                    self._paint_pitch(painter, melody, pane, (shown_st.min(), shown_st.max()), pen)

    def _x_of(self, time_s: float) -> float:
        assert self._model is not None
        return AXIS_PX + time_s / self._model.duration_s * (self.width() - AXIS_PX)

    def _paint_words(self, painter: QPainter, pane: QRectF) -> None:
        assert self._model is not None
        c = colours()
        painter.setFont(font(12))
        painter.setPen(c.muted)
        painter.drawText(QPointF(0, pane.top() + 12), tr("High"))
        painter.drawText(QPointF(0, pane.bottom() - 2), tr("Low"))
        for word in self._model.words:
            left, right = self._x_of(word.start_s) + 1, self._x_of(word.end_s) - 1
            painter.fillRect(QRectF(left, pane.top(), right - left, pane.height()), QColor(c.background))
            painter.setFont(font(16, word.accented))
            fitting_px = int(16 * (right - left) / (painter.fontMetrics().horizontalAdvance(word.text) + 1))
            painter.setFont(font(max(9, min(16, fitting_px)), word.accented))
            painter.setPen(c.text)
            box = QRectF(left - 50, pane.bottom() + 2, right - left + 100, _ROW_PX)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, word.text)

    def _paint_beats(self, painter: QPainter, melody: Melody, y: float, ink: str) -> None:
        """A dot for each word, large if it was accented, and two bars for a pause."""
        assert self._model is not None
        words = self._model.words
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink))
        for word, accented in zip(words, melody.accents, strict=True):
            if accented is not None:
                radius = 8 if accented else 3
                painter.drawEllipse(QPointF(self._x_of((word.start_s + word.end_s) / 2), y), radius, radius)
        for word, following, paused in zip(words, words[1:], melody.pauses, strict=False):
            for offset in (-4, 1) if paused else ():
                painter.drawRect(
                    QRectF(self._x_of((word.end_s + following.start_s) / 2) + offset, y - 9, 3, 18)
                )

    def _paint_pitch(
        self, painter: QPainter, melody: Melody, pane: QRectF, range_st: tuple[float, float], pen: QPen
    ) -> None:
        assert self._model is not None and self._model.contours is not None
        pitch_st, step_s = melody.pitch_st, self._model.contours.step_s
        ys = np.interp(pitch_st, range_st, (pane.bottom() - 6, pane.top() + 6))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        breaks = np.flatnonzero(~(np.abs(np.diff(pitch_st)) < _JUMP_ST)) + 1
        for run in np.split(np.arange(len(ys)), breaks):
            if len(run) > 2:
                painter.drawPolyline(
                    [QPointF(self._x_of((at + 0.5) * step_s), ys[at]) for at in run.tolist()]
                )
