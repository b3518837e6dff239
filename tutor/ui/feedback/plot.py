"""The plot's three panes on one time axis: pitch, loudness with the nuclei, and the waveform."""

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from tutor.audio.recording import Recording
from tutor.findings import Finding
from tutor.result import Analysis, Contours, Syllable
from tutor.ui.drawings.tunes import draw_tune
from tutor.ui.feedback import curves
from tutor.ui.feedback.ruler import AXIS_PX
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours, faded, font
from tutor.ui.kit.verdicts import tone_of


class Plot(pg.GraphicsLayoutWidget):
    """Its items are made once and given new data, so that memory stays flat over a long session."""

    def __init__(self) -> None:
        super().__init__()
        self.pixel_ratio: float | None = None  # of a picture to be drawn, if not the screen's
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ci.setContentsMargins(0, 0, 0, 0)
        self.ci.setSpacing(0)
        self._detailed = True
        self._tunes: list[Finding] = []
        self._axes: list[pg.AxisItem] = []
        self._panes = [self._pane(row) for row in range(3)]
        self._axis("bottom", self._panes[2], 3, 1, tickFont=font(11), tickLength=3).setHeight(20)
        self._shades = [self._add(pane, QGraphicsRectItem()) for pane in range(3)]
        for shade in self._shades:
            shade.setPen(Qt.PenStyle.NoPen)
        self._edges = [self._add(pane, pg.PlotCurveItem(connect="pairs")) for pane in range(3)]
        self.model, self.pitch = (
            self._add(0, pg.PlotCurveItem(connect="finite", antialias=True)) for _ in range(2)
        )
        self.f_m1, self.f_m2 = (self._add(0, pg.ScatterPlotItem(size=8, antialias=True)) for _ in range(2))
        self.loudness = self._add(1, pg.PlotCurveItem(antialias=True, fillLevel=0))
        self.n_bottom = self._add(1, pg.PlotCurveItem(connect="pairs"))
        self.nuclei = self._add(1, pg.PlotCurveItem(connect="pairs", antialias=True))
        self.wave = self._add(2, pg.PlotCurveItem(connect="pairs"))
        self.blank()

    def set_detailed(self, detailed: bool) -> None:
        """The simple view has the pitch line alone."""
        self._detailed = detailed
        for item in (*self._panes[1:], *self._axes[1:], self.f_m1, self.f_m2):
            item.setVisible(detailed)
        for row, stretch in enumerate((5, 3, 1)):
            shown = detailed or row == 0
            self.ci.layout.setRowStretchFactor(row, stretch * shown)
            self.ci.layout.setRowPreferredHeight(row, (26 if row == 2 else 10 * stretch) * shown)
            self.ci.layout.setRowMinimumHeight(row, (24 if row == 2 else 20) * shown)
            self.ci.layout.setRowMaximumHeight(row, 10_000 * shown)
            self.ci.layout.setRowSpacing(row, 4 * (detailed and row < 2))
        self._axes[3].setHeight(20 * detailed)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Each phrase's tune, as an arrow where it ends."""
        pane = self._panes[0]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for tune in self._tunes:
            end = pane.mapViewToScene(QPointF(tune.end_s, 0))
            box = QRectF(end.x() - 40, pane.sceneBoundingRect().top() + 5, 34, 16)
            if pane.sceneBoundingRect().contains(box):
                draw_tune(
                    painter, box, tune.heard or "", faded(colours().verdict(tone_of(tune.verdict)), 1), 2.5
                )

    def blank(self) -> None:
        self._tunes = []
        self.setBackground(colours().surface)
        self.ci.setOpacity(0)  # hiding would undo the layout

    def draw(
        self,
        analysis: Analysis,
        recording: Recording,
        word_index: int,
        span_s: curves.Span,
        model_f0_hz: ArrayLike = (),
    ) -> None:
        c, contours, word = colours(), analysis.contours, analysis.words[word_index]
        assert contours is not None
        said = [
            s for w in analysis.words for s in w.syllables if s.end_s > span_s[0] and s.start_s < span_s[1]
        ]
        low_st, high_st = self._draw_pitch(contours, said, span_s, model_f0_hz)
        top_sone = self._draw_loudness(contours, said, span_s)
        self.wave.setData(
            *curves.waveform(recording, span_s), pen=self._pen(faded(c.muted, 0.8)), connect="pairs"
        )
        margin_st = 0.12 * (high_st - low_st)
        ranges = ((low_st - margin_st, high_st + margin_st), (0, 1.08 * top_sone), (-1, 1))
        edges_s = sorted({time_s for s in said for time_s in (s.start_s, s.end_s)})
        for pane, shade, edges, limits in zip(self._panes, self._shades, self._edges, ranges, strict=True):
            pane.setRange(xRange=span_s, yRange=limits, padding=0)
            shade.setRect(QRectF(word.start_s, limits[0], word.end_s - word.start_s, limits[1] - limits[0]))
            shade.setBrush(faded(c.accent, 0.07 if word.syllables else 0))
            edges.setData(np.repeat(edges_s, 2), np.tile(limits, len(edges_s)), pen=c.border, connect="pairs")
        self._dress_axes(low_st, high_st, top_sone, span_s)
        self._tunes = [one for one in analysis.findings if one.skill == "tunes" and one.heard]
        self.ci.setOpacity(1)
        # Left to the painting, this would change the scene and have it painted twice.
        self.scene().prepareForPaint()

    def _draw_pitch(
        self, contours: Contours, said: list[Syllable], span_s: curves.Span, model_f0_hz: ArrayLike
    ) -> tuple[float, float]:
        """Returns the lowest and the highest semitone drawn."""
        c = colours()
        pitch, model = (curves.pitch_st(contours, f0_hz, span_s) for f0_hz in (contours.f0_hz, model_f0_hz))
        self.pitch.setData(*pitch, pen=self._pen(c.pitch, 3), connect="finite")
        self.model.setData(*model, pen=self._pen(c.accent, 2, Qt.PenStyle.DotLine), connect="finite")
        ring, early_st, late_st = pg.mkPen(c.text, width=1.3), [s.f_m1 for s in said], [s.f_m2 for s in said]
        self.f_m1.setData([s.f_m1_s for s in said], early_st, pen=ring, brush=c.surface)
        self.f_m2.setData([s.f_m2_s for s in said], late_st, pen=ring, brush=c.text)
        shown_st = np.concatenate([pitch[1], model[1], early_st, late_st, [-3, 3]])
        return np.nanmin(shown_st), np.nanmax(shown_st)

    def _draw_loudness(self, contours: Contours, said: list[Syllable], span_s: curves.Span) -> float:
        """Returns the greatest loudness drawn."""
        c = colours()
        loudness = curves.frames_in(contours, contours.loudness_sone, span_s)
        top_sone = max(loudness[1].max(initial=0), 1e-3)
        self.loudness.setData(*loudness, pen=self._pen(c.loudness, 2.5), brush=faded(c.loudness, 0.16))
        self.n_bottom.setData(
            [time_s for phrase in contours.phrases for time_s in (phrase.start_s, phrase.end_s)],
            np.repeat([phrase.n_bottom_sone for phrase in contours.phrases], 2),
            pen=self._pen(c.muted, 1, Qt.PenStyle.DashLine),
            connect="pairs",
        )
        nuclei_s = [time_s for s in said for time_s in (s.nucleus_start_s, s.nucleus_end_s)]
        bars = self._pen(c.nucleus, 6)
        bars.setCapStyle(Qt.PenCapStyle.FlatCap)
        self.nuclei.setData(nuclei_s, np.full(len(nuclei_s), 0.07 * top_sone), pen=bars, connect="pairs")
        return top_sone

    def _pen(self, colour: object, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
        # pyqtgraph's pens are measured in the screen's own pixels.
        pen = pg.mkPen(colour, width=width * (self.pixel_ratio or self.devicePixelRatioF()), style=style)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        return pen

    def _dress_axes(self, low_st: float, high_st: float, top_sone: float, span_s: curves.Span) -> None:
        c = colours()
        self.setBackground(c.surface)
        step_st = 3 if high_st - low_st < 10 else 6
        steps = range(int(low_st / step_st) * step_st, int(high_st) + 1, step_st)
        ticks: list[list[tuple[float, str]]] = [
            [(st, f"{st:+d}" if st else tr("Pitch")) for st in steps]
            if self._detailed
            else [(0.9 * high_st, tr("High")), (0.9 * low_st, tr("Low"))],
            [(0.5 * top_sone, tr("Loudness")), (0.92 * top_sone, tr("{0} sone", f"{0.92 * top_sone:.0f}"))],
            [(0, tr("Sound"))],
        ]
        step_s = 0.1 if span_s[1] - span_s[0] < 1.2 else 0.5
        times_s = np.arange(np.ceil(max(span_s[0], 0) / step_s), span_s[1] / step_s) * step_s
        ticks.append([(time_s, f"{time_s:.1f} s") for time_s in times_s])
        for axis, labels in zip(self._axes, ticks, strict=True):
            axis.setTicks([labels])
            axis.setPen(c.border)
            axis.setTextPen(c.muted)

    def _pane(self, row: int) -> pg.ViewBox:
        """A bare view with its axis: a PlotItem would also build a form of controls, which is slow."""
        pane = self.addViewBox(row, 1, enableMenu=False, enableMouse=False)
        pane.disableAutoRange()
        self._axis("left", pane, row, 0, tickFont=font(12), tickLength=0, tickTextOffset=8).setWidth(AXIS_PX)
        return pane

    def _axis(self, side: str, pane: pg.ViewBox, row: int, column: int, **style: object) -> pg.AxisItem:
        axis = pg.AxisItem(side, linkView=pane)
        axis.setStyle(autoExpandTextSpace=False, **style)
        self.addItem(axis, row, column)
        self._axes.append(axis)
        return axis

    def _add[Item: QGraphicsItem](self, pane: int, item: Item) -> Item:
        self._panes[pane].addItem(item)
        return item
