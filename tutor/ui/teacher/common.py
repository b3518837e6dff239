"""Small things that the teacher's pages and the homework page share."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QMenu

from tutor.store.records import FOCUS, Outcome
from tutor.ui.kit.buttons import Button
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.widgets import button

OUTCOME_SIGNS: dict[Outcome, str] = {"right": "✓", "fixed": "↗", "missed": "✗", "undecided": "?"}
OUTCOME_TONES: dict[Outcome, str] = {
    "right": "correct",
    "fixed": "unsure",
    "missed": "wrong",
    "undecided": "",
}


def pattern_text(pattern: str) -> str:
    return (
        tr("Sentence focus") if pattern == FOCUS else " ".join(pattern.translate(str.maketrans("120", "●○•")))
    )


def menu_button(text: str, icon: str, actions: Mapping[str, Callable[[], object]]) -> Button:
    result = button(text, lambda: menu.popup(result.mapToGlobal(result.rect().bottomLeft())), icon)
    menu = QMenu(result)
    for name, action in actions.items():
        menu.addAction(name, action)
    return result
