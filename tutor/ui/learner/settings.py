"""Sound, looks, language and the learner's data."""

from PySide6.QtWidgets import QComboBox, QWidget

from tutor.ui.capture.sound_check import SoundCheck
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import LANGUAGES, system_language, tr
from tutor.ui.kit.voice_offer import VoiceOffer
from tutor.ui.kit.widgets import card, column, label, page_layout, row
from tutor.ui.learner.my_data import MyData
from tutor.ui.learner.picker import picker


def setting_picker(desk: Desk, name: str, setting: str, choices: dict[str, str], default: str) -> QComboBox:
    box = picker(name, choices)
    box.setCurrentIndex(max(box.findData(desk.setting(setting) or default), 0))
    box.activated.connect(lambda: desk.set_setting(setting, box.currentData()))
    return box


def language_picker(desk: Desk) -> QComboBox:
    return setting_picker(desk, tr("Language"), "language", LANGUAGES, system_language())


class SettingsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        layout = page_layout(self, tr("Settings"))
        layout.setSpacing(12)
        themes = {"system": tr("The computer's choice"), "light": tr("Light"), "dark": tr("Dark")}
        self.theme = setting_picker(desk, tr("Colours"), "theme", themes, "system")
        self.language = language_picker(desk)
        accents = {"any": tr("American or British"), "us": tr("American"), "gb": tr("British")}
        self.accent = setting_picker(desk, tr("Accent that counts as right"), "accent", accents, "any")
        self.sound = SoundCheck(desk)
        looks = [
            column(label(box.accessibleName(), "caption"), box, spacing=4)
            for box in (self.accent, self.theme, self.language)
        ]
        note = label(tr("The translations were made by a language model."), "muted")
        top = row(spacing=12)
        top.addWidget(card(label(tr("Sound"), "heading"), self.sound, None), 5)
        top.addWidget(card(label(tr("Accent and display"), "heading"), *looks, note, None), 3)
        layout.addWidget(VoiceOffer(desk))
        layout.addLayout(top)
        if desk.learner is not None:
            self.data = MyData(desk)
            layout.addWidget(self.data)
        layout.addStretch(1)
