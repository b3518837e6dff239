"""The list of pages, and who is practising."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from tutor.ui.kit.buttons import Button
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.widgets import button, column, label, picture, row


class Sidebar(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.buttons: dict[str, Button] = {}
        self.setProperty("role", "sidebar")
        self.setFixedWidth(204)
        brand = row(picture("app", 34), label("Stress Tutor", "heading", wrap=False), None)
        brand.setContentsMargins(6, 4, 0, 16)
        layout = column(brand, spacing=3)
        if desk.learner is not None:
            layout.addWidget(self._entry("today", tr("Today"), "sun"))
            layout.addWidget(self._entry("lessons", tr("Lessons"), "book-open"))
            layout.addWidget(self._entry("own_words", tr("My words"), "pencil-line"))
            layout.addWidget(self._entry("listening", tr("Listening"), "ear"))
            layout.addWidget(self._entry("progress", tr("Progress"), "chart-column"))
            layout.addWidget(self._entry("homework", tr("Homework"), "backpack"))
        layout.addStretch(1)
        layout.addWidget(self._entry("teacher", tr("Teacher"), "graduation-cap"))
        layout.addWidget(self._entry("settings", tr("Settings"), "settings"))
        layout.addWidget(button(tr("Keys"), lambda: desk.go_to("keys"), "circle-help", "nav"))
        name = desk.learner.name if desk.learner else tr("Learners")
        self.who = button(name, lambda: desk.choose_learner(None), "user", "nav")
        self.who.setMinimumWidth(100)
        self.who.setToolTip(tr("Change learner"))
        self.who.setAccessibleDescription(tr("Change learner"))
        layout.addWidget(self.who)
        layout.setContentsMargins(12, 16, 12, 12)
        self.setLayout(layout)

    def mark(self, page: str) -> None:
        for name, entry in self.buttons.items():
            entry.setChecked(name == page)

    def _entry(self, page: str, text: str, icon: str) -> Button:
        go = partial(self._desk.go_to, page)
        entry = self.buttons[page] = button(text, go, icon, "nav")
        entry.setCheckable(True)
        keys = QKeySequence(f"Ctrl+{len(self.buttons)}")
        entry.setToolTip(keys.toString(QKeySequence.SequenceFormat.NativeText))
        QShortcut(keys, entry, go)
        return entry
