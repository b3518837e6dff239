"""One side of a finding, in the drawing of its skill."""

from typing import Any

from PySide6.QtWidgets import QWidget

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.ui.drawings.focus import FocusDrawing
from tutor.ui.drawings.plain import PlainDrawing
from tutor.ui.drawings.rhythm import RhythmDrawing
from tutor.ui.drawings.sounds import SoundDrawing
from tutor.ui.drawings.stress import StressDrawing
from tutor.ui.drawings.tunes import TuneDrawing
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.widgets import column

# Each has `show_expected` and `show_heard` as below.
_DRAWINGS: dict[str, type[SyllableView]] = {
    "stress": StressDrawing,
    "focus": FocusDrawing,
    "sounds": SoundDrawing,
    "tunes": TuneDrawing,
    "rhythm": RhythmDrawing,
}


class FindingView(QWidget):
    def __init__(self, size_px: int = 36) -> None:
        super().__init__()
        self._size_px = size_px
        self._made: dict[object, SyllableView] = {}
        self._column = column(spacing=0)
        self.setLayout(self._column)
        self.drawing: Any = None

    @property
    def parts(self) -> list[str]:
        """The text that is drawn."""
        return list(self.drawing.parts) if self.drawing else []

    def show_expected(self, analysis: Analysis, finding: Finding) -> None:
        self._choose(finding).show_expected(analysis, finding)

    def show_heard(self, analysis: Analysis, finding: Finding) -> None:
        self._choose(finding).show_heard(analysis, finding)

    def set_size(self, size_px: int) -> None:
        self._size_px = size_px
        for drawing in self._made.values():
            drawing.set_size(size_px)

    def clear(self) -> None:
        if self.drawing is not None:
            self.drawing.hide()
        self.drawing = None

    def _choose(self, finding: Finding) -> Any:
        kind = _DRAWINGS.get(finding.skill, PlainDrawing)
        if kind not in self._made:
            self._made[kind] = kind(self._size_px)
            self._column.addWidget(self._made[kind])
        if self.drawing is not self._made[kind]:
            self.clear()
            self.drawing = self._made[kind]
            self.drawing.show()
        return self.drawing
