"""The verdict and the plot as a picture, with no display."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from tutor.audio.recording import Recording
from tutor.errors import TutorError
from tutor.messages import say
from tutor.result import Analysis
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.kit.headless import ensure_application
from tutor.ui.kit.theme import dress
from tutor.ui.kit.widgets import card

_SIZE_PX = (1100, 660)
_SCALE = 2


def save_figure(analysis: Analysis, recording: Recording, path: Path) -> None:
    """Write a PNG. Raises TutorError if it cannot be written."""
    ensure_application()
    view = ResultView(None)
    view.figure.plot.pixel_ratio = _SCALE
    sheet = card(view, role="", margin=16)
    # A window with no layout of its own has no size hints for the offscreen platform to complain of.
    window = QWidget()
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    sheet.setParent(window)
    dress(sheet)
    sheet.resize(*_SIZE_PX)
    view.show_result(analysis, recording)
    window.show()
    QApplication.processEvents()
    view.figure.draw_now()
    image = QImage(sheet.size() * _SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SCALE)
    sheet.render(image)
    window.close()
    if not image.save(str(path), "PNG"):  # type: ignore[call-overload]
        raise TutorError(say("Cannot write {0}. Choose another place.", path))
