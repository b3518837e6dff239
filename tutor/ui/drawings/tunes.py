"""A tune as an arrow, over the end of its phrase."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.theme import colours
from tutor.ui.kit.verdicts import tone_of

TUNE_SIGNS = {"rise": "↗", "fall": "↘", "fall-rise": "↘↗", "level": "→"}
_LAST_WORDS = 3
# A cubic curve's four heights, from 0 at the top of its box to 1 at the bottom.
_HEIGHTS = {
    "rise": (1, 1, 0.7, 0),
    "fall": (0, 0, 0.3, 1),
    "fall-rise": (0, 1.3, 1.3, 0.1),
    "level": (0.5, 0.5, 0.5, 0.5),
}


def tune_name(tune: str) -> str:
    names = {"rise": tr("Goes up"), "fall": tr("Goes down"), "fall-rise": tr("Goes down, then up")}
    return names.get(tune, tr("Stays level"))


def draw_tune(painter: QPainter, box: QRectF, tune: str, colour: QColor, width_px: float) -> None:
    points = [
        QPointF(box.left() + box.width() * step / 3, box.top() + box.height() * height)
        for step, height in enumerate(_HEIGHTS[tune])
    ]
    path = QPainterPath(points[0])
    path.cubicTo(*points[1:])
    for turn in (-32, 32):
        barb = QLineF(points[3], points[2])
        barb.setLength(2.8 * width_px)
        barb.setAngle(barb.angle() + turn)
        path.moveTo(barb.p1())
        path.lineTo(barb.p2())
    painter.strokePath(path, QPen(colour, width_px, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))


class TuneDrawing(SyllableView):
    tune, _ink = "", "accent"

    def show_expected(self, analysis: Analysis, finding: Finding) -> None:
        self.set_tune(_words(analysis, finding), finding.expected, "accent")

    def show_heard(self, analysis: Analysis, finding: Finding) -> None:
        self.set_tune(_words(analysis, finding), finding.heard or "", tone_of(finding.verdict))

    def set_tune(self, words: list[str], tune: str, tone: str) -> None:
        self.set_word(["…"] * (len(words) > _LAST_WORDS) + words[-_LAST_WORDS:], "", joined=False)
        self.tune, self._ink = tune, tone
        if tune:
            self.setAccessibleName(f"{self.accessibleName()}. {tune_name(tune)}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.tune in _HEIGHTS:
            size_px, last = self.fitted_px(), self.boxes()[-1]
            box = QRectF(0, 0, 2.2 * size_px, 0.6 * size_px)
            box.moveCenter(QPointF(last.center().x(), self.height() / 2 - 0.6 * size_px))
            box.moveRight(min(box.right(), self.width() - 4))
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_tune(painter, box, self.tune, QColor(colours().verdict(self._ink)), size_px / 9)


def _words(analysis: Analysis, finding: Finding) -> list[str]:
    return [word.text for word in analysis.words[slice(*finding.span)]]
