"""Icons, fonts and translations that travel with the package."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

_ICON_PX = 64  # enough for a 20 px icon on the densest screens


@cache
def asset(*parts: str) -> Path:
    return Path(str(files("tutor.assets").joinpath(*parts)))


@cache
def icon(name: str, colour: str = "") -> QIcon:
    """An icon of assets/icons, in one colour or, with none given, in its own."""
    pixmap = _drawn(name, _ICON_PX if colour else 4 * _ICON_PX).copy()
    if colour:
        with QPainter(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), QColor(colour))
    return QIcon(pixmap)


@cache
def _drawn(name: str, size_px: int) -> QPixmap:
    pixmap = QPixmap(size_px, size_px)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(str(asset("icons", f"{name}.svg"))).render(painter)
    return pixmap
