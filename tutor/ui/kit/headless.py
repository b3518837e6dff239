"""Drawing in a process that has no window."""

import sys

from PySide6.QtWidgets import QApplication

from tutor.ui.kit.theme import apply_theme


def ensure_application() -> None:
    if QApplication.instance() is None:
        # Only Linux can lack a display, and elsewhere the offscreen platform sees no fonts.
        QApplication(["stress-tutor", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
        apply_theme("light")
