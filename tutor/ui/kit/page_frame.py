"""What a page sits in: on a screen smaller than any we plan for it scrolls, so nothing is out of reach."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from tutor.ui.kit.widgets import scrolling


def framed(page: QWidget) -> QScrollArea:
    return scrolling(_AtLeastMinimum(page))


class _AtLeastMinimum(QWidget):
    """Given a page with wrapping text, a scroll area scrolls below its preferred height, not its least."""

    def __init__(self, page: QWidget) -> None:
        super().__init__()
        self._page = page
        page.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return self._page.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._page.setGeometry(self.rect())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)
