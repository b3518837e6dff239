"""A learner's level in each skill, and what comes next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from tutor.lexicon.phones import ipa
from tutor.practice.profile import Profile, Standing, profile
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_text
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import bar, clear, column, label
from tutor.ui.learner.starting import course

_SOUNDS_SHOWN = 4


class ProfileView(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setProperty("role", "card")
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(18)
        self._grid.setColumnStretch(1, 1)
        self.sounds, self.plan = label(), label("", "bubble")
        layout = column(self._grid, self.sounds, self.plan, spacing=6)
        layout.setStretch(0, 1)
        layout.setContentsMargins(18, 10, 18, 12)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        desk, learner_id = self._desk, self._desk.learner_id
        run_task(self, lambda: profile(desk.store, learner_id, course(desk)), self._show, key="load")

    def _show(self, found: Profile) -> None:
        clear(self._grid)
        for line, standing in enumerate(found.standings):
            name, tally = skill_name(standing.skill), standing.lately
            cells = (
                label(name, wrap=False),
                bar(name, tally.right + tally.fixed, tally.total or 1),
                label(_figures(standing), wrap=False),
                label(tr("Level {0}", standing.level), "muted", wrap=False),
            )
            for place, cell in enumerate(cells):
                self._grid.addWidget(cell, line, place, Qt.AlignmentFlag.AlignVCenter)
            self._grid.setRowStretch(line, 1)
        sounds = "  ".join(f"/{ipa([one.phone], weak=False)}/" for one in found.weak_sounds[:_SOUNDS_SHOWN])
        self.sounds.setText(tr("Sounds to work on: {0}", sounds))
        self.sounds.setVisible(bool(sounds))
        titles = "  ·  ".join(tr_text(lesson.title) for lesson in found.next_lessons)
        self.plan.setText(tr("Your plan: ten minutes a day. Next: {0}", titles))
        self.plan.setVisible(bool(titles))


def _figures(standing: Standing) -> str:
    tally = standing.lately
    parts = [tr("{0} of {1} right", tally.right + tally.fixed, tally.total)] if tally.total else []
    parts += [tr("Not sure: {0}", tally.pending)] if tally.pending else []
    return "  ·  ".join(parts) or tr("Not tried yet")
