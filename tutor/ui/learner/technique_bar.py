"""Another way at an item that has been missed twice: one sentence, and the model voice to show it."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame

from tutor.engine.tasks import Job
from tutor.practice.techniques import Technique, technique_sound
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.model_voice import play_when_ready
from tutor.ui.kit.verdicts import item_name
from tutor.ui.kit.widgets import button, label, row


class TechniqueBar(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.technique: Technique | None = None
        self.setProperty("role", "notice")
        self.text = label()
        self.listen = button(tr("Listen"), self._play, "volume-2", key="T")
        layout = row(self.text, self.listen)
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 3, 4, 3)
        self.setLayout(layout)
        self.hide()

    def show_technique(self, technique: Technique | None) -> None:
        self.technique = technique
        if technique is not None:
            self.text.setText(self._wording(technique))
        self.setAccessibleName(self.text.text() if technique else "")
        self.setVisible(technique is not None)

    def _wording(self, technique: Technique) -> str:
        rule = self._desk.rule_of(technique.exercise.lesson)
        if technique.kind == "hum":
            return tr(
                "Try humming it first: only the tune, with your mouth closed. Then say it the same way."
            )
        if technique.kind == "build":
            return tr("Build the word from its end. Say each piece after the voice.")
        if technique.known:
            return tr("You said “{0}” right. This word has the same beat.", item_name(technique.known.name))
        if technique.kind == "rule" and rule:
            return rule
        return tr("Copy it slowly. Say it together with the voice, then by yourself.")

    def _play(self) -> None:
        desk = self._desk
        if self.technique is not None:
            job = Job(
                technique_sound, replace(self.technique, exercise=desk.accented(self.technique.exercise))
            )
            play_when_ready(desk, self, job if desk.voice.installed else lambda: None)
