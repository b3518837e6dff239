"""A side view of the mouth as it makes a phone."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tutor.skills.sounds.guide import guide_to
from tutor.ui.drawings.articulations import ARTICULATIONS, Articulation, Point, Tongue
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours, faded

_FRAME = QRectF(-6, 0, 100, 100)
# The nose, the roof of the nasal passage and the back of the throat.
_HEAD = (
    *((27, -10), (21, 8), (9, 22), (7, 27), (11, 28.5), (20, 21), (34, 15), (56, 15), (74, 22), (83, 34)),
    *((85, 50), (85, 75), (85, 115), (115, 115), (115, -15)),
)
_PALATE = ((68, 36), (58, 32), (46, 31), (37, 35), (32, 39.5), (27, 42), (22.5, 42))
_NASAL_FLOOR = ((16.5, 33), (26, 27.5), (45, 24.5), (62, 26))
_SOFT_PALATE_UP = ((76, 30), (84, 36), (83.5, 45), (80, 48), (76, 42))
_SOFT_PALATE_DOWN = ((72, 31), (78, 41), (79, 51), (76, 53), (73.5, 43))
_UPPER_TEETH = ((22.5, 40.5), (27.5, 40.5), (25.5, 47), (23, 50.5), (21.8, 47))
_THROAT = ((45, 91), (58, 95), (61, 112), (73, 112), (73, 88), (60, 78))


def has_mouth(phone: str) -> bool:
    return phone in ARTICULATIONS


def _curve(points: Sequence[Point], closed: bool = True) -> QPainterPath:
    """A Catmull-Rom spline through the points."""
    own = [QPointF(*point) for point in points]
    padded = [own[-1], *own, *own[:2]] if closed else [own[0], *own, own[-1]]
    path = QPainterPath(own[0])
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        path.cubicTo(start + (end - before) / 6, end - (after - start) / 6, end)
    return path


def _lips(shape: Articulation) -> tuple[list[Point], list[Point]]:
    """The upper lip from the gum to the nose, and the lower one from the gum to the chin."""
    jaw = shape.jaw
    front, upper, lower = {
        "open": (13.5, 48, 54 + jaw),
        "round": (9, 49.5, 53 + 0.6 * jaw),
        "closed": (12.5, 51.5, 51.5),
        "teeth": (13.5, 46, 50.5),
    }[shape.lips]
    top: list[Point] = [(20.5, upper - 2), (front + 3, upper), (front - 0.5, upper - 3), (15, 39)]
    if shape.lips == "teeth":
        return top, [(26, 61), (25.5, 54), (23, lower), (17.5, lower + 2), (16.5, 58), (18.5, 66)]
    return top, [
        (23.5, 61 + jaw),
        (21, lower + 2.5),
        (front + 3.5, lower),
        (front, lower + 3.5),
        (18, 66 + jaw),
    ]


def _tongue(tongue: Tongue, jaw: float) -> QPainterPath:
    x, y = tongue[0]
    under_tip = (x + 0.5, y + 4.5)
    underside = (max(x + 7, 35), max(y + 9, 59 + jaw))
    return _curve([*tongue, (73, 85), (56, 84), (38, 72 + 0.7 * jaw), underside, under_tip])


def _pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _arrow(painter: QPainter, points: Sequence[Point]) -> None:
    painter.drawPath(_curve(points, closed=False))
    for turn in (-30, 30):
        barb = QLineF(QPointF(*points[-1]), QPointF(*points[-2]))
        barb.setLength(3.5)
        barb.setAngle(barb.angle() + turn)
        painter.drawLine(barb)


def _paint_flesh(painter: QPainter, shape: Articulation) -> None:
    theme, jaw = colours(), shape.jaw
    upper_lip, lower_lip = _lips(shape)
    soft_palate = _SOFT_PALATE_DOWN if shape.air == "nose" else _SOFT_PALATE_UP
    chin = ((16.5, 76 + jaw), (24, 84 + 0.8 * jaw))
    painter.setPen(_pen(theme.muted, 0.8))
    painter.setBrush(QColor(theme.border))
    painter.drawPath(_curve(_HEAD))
    painter.drawPath(_curve([*lower_lip, *chin, *_THROAT, (36, 68 + jaw), (29.5, 61 + jaw)]))
    painter.drawPath(_curve([*_NASAL_FLOOR, *soft_palate, *_PALATE, *upper_lip]))
    painter.setPen(_pen(theme.accent, 1))
    painter.setBrush(QColor(theme.accent_soft))
    painter.drawPath(_tongue(shape.tongue, jaw))
    painter.fillPath(_tongue(shape.tongue, jaw), faded(theme.accent, 0.45))
    painter.setPen(_pen(theme.muted, 0.8))
    painter.setBrush(QColor("white"))
    painter.drawPath(_curve(_UPPER_TEETH))
    back = 2 if shape.lips == "teeth" else 0
    lower_teeth = ((24, 62), (29, 62), (27.5, 56), (25.5, 52), (24, 56))
    painter.drawPath(_curve([(x + back, y + jaw) for x, y in lower_teeth]))


def _paint_movement(painter: QPainter, shape: Articulation) -> None:
    """The tongue's glide, the breath, and the voice as a buzz in the throat."""
    theme = colours()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if shape.towards:
        painter.setPen(_pen(theme.text, 0.8, Qt.PenStyle.DashLine))
        painter.drawPath(_curve(shape.towards, closed=False))
        painter.setPen(_pen(theme.text, 1))
        _arrow(painter, [shape.tongue[2], shape.towards[2]])
    painter.setPen(_pen(theme.text, 1.2))
    y = 51 + shape.jaw / 2
    if shape.air == "nose":
        _arrow(painter, [(81, 40), (73, 26), (56, 20), (34, 21), (20, 27), (8, 35)])
    elif shape.air == "flow":
        _arrow(painter, [(11 if shape.lips != "round" else 7, y), (-4, y)])
    elif shape.air == "puff":
        for spread in (-1, 0, 1):
            painter.drawLine(QLineF(5, y + 3 * spread, -3, y + 7 * spread))
    if shape.voiced:
        painter.setPen(_pen(theme.unsure, 1.3))
        painter.drawPolyline([QPointF(75 + 1.4 * step, 92 + 2.5 * (-1) ** step) for step in range(7)])


class Mouth(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.phone = ""
        self.setMinimumSize(80, 80)
        self.show_phone("")

    def show_phone(self, phone: str) -> None:
        """`phone` is one of CMUdict's symbols. Anything else clears the drawing."""
        self.phone = phone if has_mouth(phone) else ""
        self.setAccessibleName(
            tr("The mouth from the side, saying /{0}/", guide_to(phone).ipa)
            if self.phone
            else tr("The mouth from the side")
        )
        self.setToolTip(tr("A zigzag in the throat means that your voice is on.") if self.phone else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(150, 150)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.phone:
            return
        painter, side = QPainter(self), min(self.width(), self.height())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
        painter.scale(side / _FRAME.width(), side / _FRAME.height())
        painter.translate(-_FRAME.topLeft())
        frame = QPainterPath()
        frame.addRoundedRect(_FRAME, 6, 6)
        painter.setClipPath(frame)
        _paint_flesh(painter, ARTICULATIONS[self.phone])
        _paint_movement(painter, ARTICULATIONS[self.phone])
