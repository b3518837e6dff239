"""The figures and charts of a learner's progress."""

from datetime import date

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.practice.progress import Progress, Tally, summed
from tutor.ui.kit.formats import day_text, percent
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.syllables import draw_dot
from tutor.ui.kit.theme import colours, font
from tutor.ui.kit.widgets import card, label, row

_CENTRED = Qt.AlignmentFlag.AlignCenter


class Totals(QWidget):
    def __init__(self) -> None:
        super().__init__()
        captions = (tr("Days in a row"), tr("Words and sentences"), tr("Tries"), tr("Right, lately"))
        self.values = [label(" ", "title") for _ in captions]
        self.captions = [label(caption, "muted") for caption in captions]
        layout = row()
        for value, caption, share in zip(self.values, self.captions, (3, 3, 3, 4), strict=True):
            layout.addWidget(card(value, caption, None, margin=10, spacing=0), share)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_progress(self, found: Progress) -> None:
        lately = found.weakest_skill
        figures = found.streak_days, found.words, found.attempts, _share(lately.score if lately else None)
        for widget, figure in zip(self.values, figures, strict=True):
            widget.setText(str(figure))
        if lately:
            doubt = f"  ·  {tr('Not sure: {0}', lately.pending)}" if lately.pending else ""
            self.captions[-1].setText(tr("{0}: right lately", skill_name(lately.skill)) + doubt)


class _Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.tallies: list[Tally] = []
        self.setAccessibleName(name)
        self.setMinimumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_tallies(self, tallies: list[Tally]) -> None:
        self.tallies = tallies
        self.setAccessibleDescription("; ".join(f"{t.name}: {self._figure(t.score)}" for t in tallies[-30:]))
        self.update()

    def _figure(self, share: float | None) -> str:
        return _share(share)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.tallies:
                painter.setFont(font(12))
                self._paint(painter)
            else:
                _write(painter, QRectF(self.rect()), tr("Practise to fill this chart."))

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class DayChart(_Chart):
    """A bar for each day of practice; for each run of days, once there are too many to show."""

    def _paint(self, painter: QPainter) -> None:
        c, left, top, floor = colours(), 42, 20, self.height() - 24
        run = -(-len(self.tallies) * 14 // (self.width() - left))
        groups = [self.tallies[start : start + run] for start in range(0, len(self.tallies), run)]
        for share in (0, 0.5, 1):
            y = floor - share * (floor - top)
            painter.fillRect(QRectF(left, round(y), self.width(), 1), QColor(c.border))
            _write(painter, QRectF(0, y - 9, left - 4, 18), self._figure(share))
        slot = (self.width() - left - 16) / max(len(groups), 7)
        for index, group in enumerate(groups):
            share = summed(group, run).score or 0.0
            x, height = left + 4 + index * slot, max(share * (floor - top), 3)
            _bar(painter, QRectF(x + 0.16 * slot, floor - height, 0.68 * slot, height), c.accent)
            if slot > 36:
                _write(painter, QRectF(x, floor - height - 19, slot, 18), self._figure(share))
            if (len(groups) - 1 - index) % -(-56 // int(slot)) == 0:
                text = day_text(date.fromisoformat(group[0].name), with_year=False)
                _write(painter, QRectF(x + slot / 2 - 30, floor + 4, 60, 18), text)


class ScoreChart(DayChart):
    def show_scores(self, scores: list[tuple[str, float]]) -> None:
        """Each day's, from 0 to 100."""
        self.show_tallies([Tally(day, round(score), 100) for day, score in scores])

    def _figure(self, share: float | None) -> str:
        return str(round(100 * (share or 0)))


class PatternChart(_Chart):
    """A bar for each of the most practised patterns, named by its dots."""

    def _paint(self, painter: QPainter) -> None:
        c, left, height = colours(), 104, 32
        width = self.width() - left - 96
        names = {"rise": "↗", "fall": "↘", "fall-rise": "↘↗", "weak": tr("Little words")}
        for index, tally in enumerate(self.tallies[: self.height() // height]):
            y = index * height
            if not tally.name.isdigit():
                _write(
                    painter,
                    QRectF(0, y, left, height),
                    names.get(tally.name, tally.name),
                    Qt.AlignmentFlag.AlignVCenter,
                )
            else:
                for place, stress in enumerate(tally.name[:6]):
                    centre = QPointF(8 + 16 * place, y + height / 2)
                    draw_dot(painter, centre, stress, 7.5, c.accent if stress == "1" else c.muted)
            _bar(painter, QRectF(left, y + 11, width, 10), c.border)
            _bar(painter, QRectF(left, y + 11, width * (tally.score or 0), 10), c.accent)
            text = f"{_share(tally.score)}  ({tally.right + tally.fixed}/{tally.total})"
            _write(painter, QRectF(left + width + 8, y, 100, height), text, Qt.AlignmentFlag.AlignVCenter)


def _share(share: float | None) -> str:
    """Only a clean record is 100%."""
    return percent(min(share, 0.99) if share and share < 1 else share)


def _bar(painter: QPainter, box: QRectF, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, 4, 4)


def _write(painter: QPainter, box: QRectF, text: str, alignment: Qt.AlignmentFlag = _CENTRED) -> None:
    painter.setPen(colours().muted)
    painter.drawText(box, alignment, text)
