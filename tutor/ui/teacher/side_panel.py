"""Beside the heat map: who has not handed in, and what the class finds hardest."""

from PySide6.QtWidgets import QWidget

from tutor.classroom.overview import Overview
from tutor.ui.kit.formats import percent
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.widgets import card, column, holder, label, scrolling
from tutor.ui.teacher.common import list_figures, pattern_text, word_text

_WIDTH_PX = 230


class SidePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.missing = label()
        self._missing_title = label("", "heading")
        self._words, self._patterns = column(spacing=3), column(spacing=3)
        self._hardest = card(
            label(tr("Hardest words"), "heading"),
            self._words,
            label(tr("Hardest patterns"), "heading"),
            self._patterns,
            label(tr("Share right without a miss"), "caption"),
            margin=14,
            spacing=8,
        )
        absent = card(self._missing_title, self.missing, margin=14)
        self.setLayout(column(scrolling(holder(column(absent, self._hardest, None)))))
        self.setFixedWidth(_WIDTH_PX)
        self._hardest.hide()

    def show_overview(self, view: Overview) -> None:
        self._missing_title.setText(tr("Not handed in: {0}", len(view.missing)))
        self.missing.setText(", ".join(view.missing) or tr("Nobody on the class list is missing."))
        self._hardest.setVisible(bool(view.hardest_words))
        list_figures(self._words, [(word_text(one), percent(one.accuracy)) for one in view.hardest_words[:5]])
        patterns = view.hardest_patterns[:3]
        list_figures(self._patterns, [(pattern_text(one), percent(one.accuracy)) for one in patterns])
