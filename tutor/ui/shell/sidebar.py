"""The list of pages, and who is practising."""

from collections.abc import Collection
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from tutor.ui.kit.buttons import Button
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.widgets import button, column, holder, label, picture, row

_WIDE_PX, _NARROW_PX, _ICONS_ONLY_PX = 204, 164, 62


class Sidebar(QFrame):
    def __init__(self, desk: Desk, pages: Collection[str]) -> None:
        super().__init__()
        self._desk = desk
        self.buttons: dict[str, Button] = {}
        self.setProperty("role", "sidebar")
        brand = row(picture("app", 34), label("Stress Tutor", "heading", wrap=False), None)
        brand.setContentsMargins(6, 10, 0, 16)
        self._brand = holder(brand)
        layout = column(self._brand, spacing=2)
        for entry in (
            ("today", tr("Today"), "sun", 1),
            ("lessons", tr("Lessons"), "book-open", 2),
            ("own_words", tr("My words"), "pencil-line", 3),
            ("listening", tr("Listening"), "ear", 4),
            ("rehearse", tr("Rehearse"), "presentation", 9),
            ("progress", tr("Progress"), "chart-column", 5),
            ("homework", tr("Homework"), "backpack", 6),
        ):
            if desk.learner is not None and entry[0] in pages:
                layout.addWidget(self._entry(*entry))
        layout.addStretch(1)
        layout.addWidget(self._entry("teacher", tr("Teacher"), "graduation-cap", 7))
        layout.addWidget(self._entry("settings", tr("Settings"), "settings", 8))
        self._keys = button(tr("Keys"), lambda: desk.go_to("keys"), "circle-help", "nav")
        name = desk.learner.name if desk.learner else tr("Learners")
        self.who = button(name, lambda: desk.choose_learner(None), "user", "nav")
        self.who.setToolTip(tr("Change learner"))
        self.who.setAccessibleDescription(tr("Change learner"))
        layout.addWidget(self._keys)
        layout.addWidget(self.who)
        layout.setContentsMargins(8, 8, 8, 8)
        self.setLayout(layout)

    def mark(self, page: str) -> None:
        for name, entry in self.buttons.items():
            entry.setChecked(name == page)

    def fit(self, narrow: bool, short: bool, icons_only: bool) -> None:
        self.setFixedWidth(_ICONS_ONLY_PX if icons_only else _NARROW_PX if narrow else _WIDE_PX)
        self._brand.setVisible(not (narrow or short))
        self._keys.setVisible(not short)

    def _entry(self, page: str, text: str, icon: str, digit: int) -> Button:
        go = partial(self._desk.go_to, page)
        entry = self.buttons[page] = button(text, go, icon, "nav")
        entry.setCheckable(True)
        keys = QKeySequence(f"Ctrl+{digit}")
        entry.setToolTip(f"{text}  {keys.toString(QKeySequence.SequenceFormat.NativeText)}")
        QShortcut(keys, entry, go)
        return entry
