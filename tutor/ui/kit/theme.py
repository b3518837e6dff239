"""Colours and type, in light and dark. Widgets that paint themselves ask `colours()` each time."""

import sys
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from tutor.ui.kit.resources import asset

# Left to itself, Qt may pick a Japanese face, whose characters differ.
_CHINESE_FACES = {"win32": "Microsoft YaHei UI", "darwin": "PingFang SC"}


@dataclass(frozen=True)
class Colours:
    background: str
    surface: str
    border: str
    text: str
    muted: str
    accent: str
    accent_hover: str
    accent_soft: str
    on_accent: str
    correct: str
    correct_soft: str
    wrong: str
    wrong_soft: str
    unsure: str
    unsure_soft: str
    pitch: str
    loudness: str
    nucleus: str

    def verdict(self, verdict: str) -> str:
        return str(getattr(self, verdict, self.muted))

    def verdict_soft(self, verdict: str) -> str:
        return str(getattr(self, f"{verdict}_soft", self.background))


LIGHT = Colours(
    background="#f3f4fa",
    surface="#ffffff",
    border="#dcdfec",
    text="#1b1e33",
    muted="#5a6080",
    accent="#4f46e5",
    accent_hover="#3f36c9",
    accent_soft="#ebeafd",
    on_accent="#ffffff",
    correct="#11723d",
    correct_soft="#e0f5e8",
    wrong="#bb2436",
    wrong_soft="#fde8ea",
    unsure="#875500",
    unsure_soft="#fff2d2",
    pitch="#13994f",
    loudness="#dda000",
    nucleus="#dc3545",
)
DARK = Colours(
    background="#12141f",
    surface="#1c1f2f",
    border="#32374f",
    text="#eceef8",
    muted="#a0a6c3",
    accent="#a19bff",
    accent_hover="#b9b4ff",
    accent_soft="#2c2b55",
    on_accent="#14123a",
    correct="#5fd894",
    correct_soft="#173729",
    wrong="#ff8f9a",
    wrong_soft="#43212b",
    unsure="#f5c55c",
    unsure_soft="#3b3118",
    pitch="#45d483",
    loudness="#f7c948",
    nucleus="#ff6675",
)


_present = LIGHT


def colours() -> Colours:
    return _present


def font(size_px: int, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPixelSize(size_px)
    result.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return result


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def apply_theme(name: str = "system") -> None:
    """For a program that is starting. `name` is "light", "dark" or "system"."""
    _set_up_type()
    change_colours(name)


def change_colours(name: str) -> None:
    """Widgets follow when they are given to `dress`: restyling every page at once would hold the window."""
    global _present
    system_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _present = DARK if name == "dark" or (name != "light" and system_dark) else LIGHT
    QApplication.setPalette(_palette(_present))


def dress(widget: QWidget) -> None:
    """Bring a finished widget, and all that is in it, into the present colours.

    The application has no sheet of its own: under one, Qt restyles a widget each time that it or an ancestor
    is put into a layout, and a page takes twice as long to make.
    """
    sheet = _sheet(colours())
    if sheet != widget.styleSheet():
        widget.setStyleSheet("")  # in replacing a sheet, Qt would restyle each widget once for every ancestor
        widget.setStyleSheet(sheet)


@cache
def _sheet(chosen: Colours) -> str:
    template = Template(asset("style.qss").read_text("utf-8"))
    return template.substitute(asdict(chosen), icons=asset("icons").as_posix())


@cache
def _set_up_type() -> None:
    for path in asset("fonts").glob("*.otf"):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    face = QFont(["Inter", _CHINESE_FACES.get(sys.platform, "Noto Sans CJK SC")])
    face.setPixelSize(15)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setFeature(QFont.Tag("cv08"), 1)  # a capital I with serifs, which nobody takes for an l
    QApplication.setStyle("Fusion")
    QApplication.setFont(face)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.surface), QColor(c.background))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), c.text),
        ((role.Base, role.ToolTipBase), c.surface),
        ((role.AlternateBase,), c.background),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight, role.Accent, role.Link), c.accent),
        ((role.HighlightedText,), c.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
