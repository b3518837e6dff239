"""The list of keys, on F1."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from tutor.ui.kit.i18n import tr
from tutor.ui.kit.widgets import button, column, label, row


def show_keys(parent: QWidget) -> None:
    form = QFormLayout(horizontalSpacing=24)
    for keys, meaning in (
        ("Space", tr("Record, and stop")),
        ("Y   C   M   S", tr("Hear yours, corrected, the model, the slow model")),
        ("N", tr("Next")),
        ("B", tr("Hear your word, then the model's")),
        ("H", tr("Show the stress, in a review")),
        ("T", tr("Hear the tip, after a second miss")),
        ("D", tr("Show or hide the details")),
        ("Z   P", tr("Zoom in on the word; show the model's pitch")),
        ("Esc", tr("Finish")),
        ("Tab   Enter", tr("Move to a button, and press it")),
        ("←   →", tr("Choose a word of the sentence, after Tab")),
        ("Ctrl+1 … 9", tr("Go to a page")),
        ("Ctrl+O", tr("Open a sound file")),
    ):
        form.addRow(label(keys, "heading", wrap=False), label(meaning, wrap=False))
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Keys"))
    layout = column(form, row(None, button(tr("Close"), dialog.accept)))
    layout.setContentsMargins(24, 20, 24, 20)
    dialog.setLayout(layout)
    dialog.open()
