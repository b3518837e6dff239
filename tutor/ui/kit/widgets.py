"""Small pieces that pages are put together from."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QMessageBox,
    QProgressBar,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tutor.store.records import MAX_NAME
from tutor.ui.kit import resources
from tutor.ui.kit.buttons import Button
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import dress

Part = QWidget | QLayout | None  # None is a stretch


class _WrappingLabel(QLabel):
    """Qt would squeeze a wrapped label to one line when room is short, and slice the rest."""

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        if self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            size.setHeight(max(size.height(), self.heightForWidth(self.width())))
        return size

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


def label(text: str = "", role: str = "", wrap: bool = True, centred: bool = False) -> QLabel:
    """Always plain text, whatever a user has typed."""
    result = _WrappingLabel() if wrap else QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setWordWrap(wrap)
    result.setProperty("role", role)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def button(
    text: str, on_click: Callable[[], object], icon: str = "", role: str = "", key: str = ""
) -> Button:
    return Button(text, on_click, icon, role, key)


def bar(name: str, value: int = 0, maximum: int = 100) -> QProgressBar:
    result = QProgressBar(textVisible=False, maximum=maximum, value=value)
    result.setAccessibleName(name)
    return result


def text_field(name: str, hint: str = "", secret: bool = False, longest: int = MAX_NAME) -> QLineEdit:
    field = QLineEdit(placeholderText=hint or name, maxLength=longest)
    field.setAccessibleName(name)
    if secret:
        field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


def item_list(name: str) -> QListWidget:
    result = QListWidget()
    result.setAccessibleName(name)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    result.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    return result


def row(*parts: Part, spacing: int = 10) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing)


def column(*parts: Part, spacing: int = 10) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing)


def card(*parts: Part, role: str = "card", margin: int = 18, spacing: int = 10) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    layout = column(*parts, spacing=spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def picture(name: str, size_px: int, colour: str = "") -> QLabel:
    result = QLabel()
    result.setPixmap(resources.icon(name, colour).pixmap(size_px, size_px))
    return result


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def page_layout(page: QWidget, title: str, subtitle: str = "") -> QVBoxLayout:
    page.setAccessibleName(title)
    heading = column(label(title, "title"), spacing=4)
    if subtitle:
        heading.addWidget(label(subtitle, "muted"))
    layout = column(heading, spacing=16)
    layout.setContentsMargins(28, 22, 28, 18)
    page.setLayout(layout)
    return layout


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    widget.setAutoFillBackground(False)
    return area


def message_box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Stress Tutor", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    dress(box)
    return box


def confirm(parent: QWidget | None, question: str, action_text: str) -> bool:
    box = message_box(parent, question)
    action = box.addButton(action_text, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is action


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def _filled[Box: QBoxLayout](layout: Box, parts: tuple[Part, ...], spacing: int) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
