"""What is wrong with a screen, as a user would meet it."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from tutor.ui.kit.buttons import Button

# 1366 x 768 at 100%, 125% and 150%, less a task bar and a title bar.
SIZES = ((1280, 688), (1092, 535), (910, 440))
_LAYOUT_ROUNDS = 12  # a change of size reaches one parent in each round
_CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QLabel, QLineEdit)


def faults(screen):
    for _ in range(_LAYOUT_ROUNDS):
        QApplication.processEvents()
    shown = [
        widget for widget in screen.findChildren(QWidget) if widget.isVisible() and not widget.isWindow()
    ]
    found = [f"{fault}: {_name(widget)}" for widget in shown for fault in _faults_of(widget)]
    for one, other in combinations([widget for widget in shown if isinstance(widget, _CONTROLS)], 2):
        if one.parent() is other.parent() and one.geometry().intersects(other.geometry()):
            found.append(f"{_name(one)} covers {_name(other)}")
    return found


def is_in_view(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


def _faults_of(widget):
    tabbed = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    if isinstance(widget, Button) and not tabbed:
        yield "Tab does not reach"
    if tabbed and not widget.focusProxy():
        # On Linux Qt gives a combo box's current text as its name.
        read = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        if not (widget.accessibleName() if isinstance(widget, QComboBox) else read):
            yield "no accessible name"
    if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
        yield f"scrolls sideways by {widget.horizontalScrollBar().maximum()} px"
    if isinstance(widget, QLabel) and widget.text():
        if widget.wordWrap() and widget.heightForWidth(widget.width()) > widget.height():
            yield "lines cut off"
        elif not widget.wordWrap() and widget.sizeHint().width() > widget.width():
            yield "end cut off"
    if isinstance(widget, Button) and widget.property("role") != "nav":
        least = widget.minimumSizeHint()
        if widget.width() < least.width() or widget.height() < least.height():
            yield "squeezed"
    parent = widget.parentWidget()
    inside = QRect(QPoint(), parent.size()).contains(widget.geometry())
    if isinstance(widget, _CONTROLS) and not inside and not isinstance(parent.parent(), QAbstractScrollArea):
        yield "sticks out"


def _name(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} “{(text or widget.accessibleName())[:40]}”"
