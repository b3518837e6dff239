"""Asking before the model voice is downloaded, and showing the download."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.widgets import bar, button, column, label, row
from tutor.voice.voice_files import download_bytes


class VoiceOffer(QFrame):
    """Shows itself only while the voice is missing. Every offer follows the desk's one download."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setProperty("role", "card")
        self.title, self.about = label("", "heading"), label("", "muted")
        self.problem = label()
        restyle(self.problem, tone="wrong")
        self.progress = bar(tr("Download"))
        self.download = button(tr("Download"), desk.voice.start, "download")
        self.cancel = button(tr("Cancel"), desk.voice.cancel)
        words = column(self.title, self.about, spacing=2)
        top = row(words, self.download, self.cancel)
        top.setStretch(0, 1)
        layout = column(top, self.progress, self.problem)
        layout.setContentsMargins(18, 14, 18, 14)
        self.setLayout(layout)
        desk.voice.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        voice = self._desk.voice
        size_mb = round(download_bytes(voice.accent) / 1e6)
        self.title.setText(tr("Get the British voice") if voice.accent == "gb" else tr("Get the model voice"))
        self.about.setText(
            tr("Hear any sentence said right. One download of {0} MB from huggingface.co.", size_mb)
        )
        self.download.setVisible(not voice.running)
        self.cancel.setVisible(voice.running)
        self.progress.setVisible(voice.running)
        self.progress.setValue(voice.percent)
        self.problem.setText(voice.problem)
        self.problem.setVisible(bool(voice.problem))
        if not voice.missing or self.parent():  # shown without a parent, it would be a window
            self.setVisible(voice.missing)


def offer_voice(desk: Desk, parent: QWidget) -> None:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Get the model voice"))
    layout = column(VoiceOffer(desk), row(None, button(tr("Close"), dialog.reject)))
    layout.setContentsMargins(16, 16, 16, 16)
    dialog.setLayout(layout)
    dialog.setMinimumWidth(560)
    desk.voice.arrived.connect(dialog.accept)
    dialog.open()
