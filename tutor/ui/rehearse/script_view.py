"""The script: stresses and thought groups to read from, the reader's place, and a take's marks."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QPropertyAnimation, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from tutor.findings import Finding
from tutor.talks.report import Report
from tutor.talks.script import ScriptWord
from tutor.ui.drawings.tunes import draw_tune, tune_name
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.notice import announce
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.theme import colours, faded, font
from tutor.ui.kit.verdicts import FOCUS_SIGN, VERDICT_SIGNS

_TYPE_PX, _LINE_PX, _BASELINE_PX, _MARGIN_PX = 20, 46, 36, 16
_SPACE_PX, _GROUP_SPACE_PX, _PARAGRAPH_PX = 7, 22, 14
_AT_ONCE = 250  # words measured in one turn, so that a long text does not hold the window


class ScriptView(QAbstractScrollArea):
    """It paints only the lines in view. A text editor would lay all of them out again for each mark."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.words: Sequence[ScriptWord] = ()
        self.report: Report | None = None
        self.place: int | None = None  # the word that the reader has reached
        self._current = 0  # the keyboard's
        self._errors: dict[int, list[Finding]] = {}
        self._fonts = font(_TYPE_PX), font(_TYPE_PX, bold=True)
        self._metrics = [QFontMetricsF(one) for one in self._fonts]
        self._widths: list[float] = []
        self._xs: list[float] = []
        self._tops: list[int] = []
        self._measuring = QTimer(self, singleShot=True, interval=1)
        self._measuring.timeout.connect(self._measure_more)
        self._glide = QPropertyAnimation(self.verticalScrollBar(), b"value", self)
        self.setFrameShape(self.Shape.NoFrame)
        self.setAccessibleName(tr("Script"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalScrollBar().setSingleStep(_LINE_PX // 2)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.viewport().setAutoFillBackground(False)

    @property
    def first_in_view(self) -> int:
        return bisect_left(self._tops, self.verticalScrollBar().value() - _LINE_PX // 3)

    def show_script(self, words: Sequence[ScriptWord], report: Report | None = None) -> None:
        self.report, self.place, self._current = report, None, 0
        self._errors = defaultdict(list)
        for group in report.groups if report else ():
            for error in group.errors:
                self._errors[error.word].append(error)
        if words != self.words:
            self.words, self._widths = words, []
            self.setAccessibleDescription(" ".join(word.text for word in words))
            self._measure_more()
        self._glide.stop()
        self._glide.setEndValue(0)
        self.verticalScrollBar().setValue(0)
        self.viewport().update()

    def follow(self, place: int | None) -> None:
        """The line being read is kept near the top, since the eye runs ahead of the voice."""
        if place == self.place:
            return
        self.place = place
        if self._tops and place is not None:
            wanted = self._tops[min(place, len(self._tops) - 1)] - self.viewport().height() // 4
            if wanted != self._glide.endValue():
                self._glide.stop()
                self._glide.setEndValue(wanted)
                self._glide.start()
        self.viewport().update()

    def reveal(self, index: int) -> None:
        self._current, bar = index, self.verticalScrollBar()
        if index < len(self._tops):
            top = self._tops[index]
            bar.setValue(min(max(bar.value(), top + 2 * _LINE_PX - self.viewport().height()), top))
        self.viewport().update()

    def box(self, index: int) -> QRectF:
        """A word's place in the viewport."""
        top = self._tops[index] - self.verticalScrollBar().value() + _BASELINE_PX - _TYPE_PX
        return QRectF(self._xs[index] - 3, top, self._widths[index] + 6, _TYPE_PX + 7)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in self._in_view():
            if self.box(index).adjusted(-1, -10, 1, 6).contains(event.position()):
                self._current = index
                self.chosen.emit(index)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, last = Qt.Key, len(self._tops) - 1
        if last < 0:
            return
        top = self._tops[min(self._current, last)]
        moves = {
            keys.Key_Left: self._current - 1,
            keys.Key_Right: self._current + 1,
            keys.Key_Up: bisect_left(self._tops, self._tops[max(bisect_left(self._tops, top) - 1, 0)]),
            keys.Key_Down: bisect_right(self._tops, top),
            keys.Key_Home: 0,
            keys.Key_End: last,
        }
        if event.key() in moves:
            self.reveal(min(max(moves[keys(event.key())], 0), last))
            announce(self, self.described(self._current))
        elif event.key() in (keys.Key_Return, keys.Key_Enter):
            self.chosen.emit(self._current)
        else:
            super().keyPressEvent(event)

    def described(self, index: int) -> str:
        """For a screen reader."""
        notes = [tr("Wrong: {0}", skill_name(error.skill)) for error in self._errors.get(index, ())]
        if self.report is not None:
            notes += [tr("Not heard")] * (index in self.report.unheard)
            notes += [tr("Not sure")] * (index in self.report.doubts)
        if tune := self._tune(index):
            notes.append(tune_name(tune))
        return ", ".join([self.words[index].text, *dict.fromkeys(notes)])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in self._in_view():
                self._paint_word(painter, index)
                self._paint_signs(painter, index)

    def _in_view(self) -> range:
        top = self.verticalScrollBar().value()
        bottom = top + self.viewport().height()
        return range(bisect_left(self._tops, top - _LINE_PX), bisect_right(self._tops, bottom))

    def _measure_more(self) -> None:
        done = len(self._widths)
        self._widths += [self._x_of(word, len(word.text)) for word in self.words[done : done + _AT_ONCE]]
        self._lay_out()
        if len(self._widths) < len(self.words):
            self._measuring.start()

    def _x_of(self, word: ScriptWord, letter: int) -> float:
        pieces = _pieces(word.text[:letter], word.strong)
        return sum(self._metrics[bold].horizontalAdvance(piece) for piece, bold in pieces)

    def _lay_out(self) -> None:
        self._xs, self._tops = [], []
        x, top, right = float(_MARGIN_PX), 2, self.viewport().width() - _MARGIN_PX
        for word, width in zip(self.words, self._widths, strict=False):
            if x + width > right and x > _MARGIN_PX:
                x, top = _MARGIN_PX, top + _LINE_PX
            self._xs.append(x)
            self._tops.append(top)
            x += width + (_GROUP_SPACE_PX if word.ends_group else _SPACE_PX)
            if word.ends_paragraph:
                x, top = _MARGIN_PX, top + _LINE_PX + _PARAGRAPH_PX
        self.verticalScrollBar().setRange(0, top + _LINE_PX + 8 - self.viewport().height())
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def _tune(self, index: int) -> str:
        return self.words[index].tune if self.report is None else self.report.tunes.get(index, "")

    def _paint_word(self, painter: QPainter, index: int) -> None:
        c, word, box = colours(), self.words[index], self.box(index)
        errors = [one for one in self._errors.get(index, ()) if one.topic != "pause"]
        unheard = self.report is not None and index in self.report.unheard
        focused = self.hasFocus() and index == self._current
        if errors or focused or index == self.place:
            painter.setPen(QPen(QColor(c.text), 1.5) if focused else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.wrong_soft if errors else c.accent_soft))
            painter.drawRoundedRect(box, 6, 6)
        past = unheard or (self.place is not None and index < self.place)
        x, baseline = self._xs[index], box.top() + _TYPE_PX
        for piece, bold in _pieces(word.text, word.strong):
            painter.setFont(self._fonts[bold])
            painter.setPen(c.wrong if errors else c.muted if past else c.accent if bold else c.text)
            painter.drawText(QPointF(x, baseline), piece)
            x += self._metrics[bold].horizontalAdvance(piece)
        if unheard:
            painter.fillRect(QRectF(box.left() + 2, baseline - 7, box.width() - 4, 1.2), QColor(c.muted))
        offset = word.text.find(word.word)
        for letters in (one.letters for one in errors if one.letters and offset >= 0):
            left, right = (self._xs[index] + self._x_of(word, offset + at) for at in letters)
            painter.fillRect(QRectF(left - 1, baseline + 3, max(right - left, 3) + 2, 3), QColor(c.wrong))

    def _paint_signs(self, painter: QPainter, index: int) -> None:
        c, word, box = colours(), self.words[index], self.box(index)
        errors = self._errors.get(index, ())
        if any(one.topic == "pause" for one in errors):
            for x in (-2, 1.5):
                painter.fillRect(QRectF(box.right() + x, box.top() - 4, 2, box.height() + 6), QColor(c.wrong))
        elif word.ends_group:
            painter.fillRect(
                QRectF(box.right() + 7, box.top() + 3, 1.5, box.height() - 6), faded(c.muted, 0.6)
            )
        sign, ink = FOCUS_SIGN * word.focus, c.accent
        if any(one.topic != "pause" for one in errors):
            sign, ink = VERDICT_SIGNS["wrong"] + sign, c.wrong
        elif self.report is not None and index in self.report.doubts:
            sign, ink = VERDICT_SIGNS["unsure"] + sign, c.unsure
        if sign:
            painter.setFont(font(12, bold=True))
            painter.setPen(ink)
            painter.drawText(box.topLeft() + QPointF(2, -2), sign)
        if tune := self._tune(index):
            ink = c.wrong if any(one.skill == "tunes" for one in errors) else c.pitch
            left = max(box.right() - 26, box.left() + 14 * len(sign))
            draw_tune(painter, QRectF(left, box.top() - 12, 22, 10), tune, QColor(ink), 1.8)


def _pieces(text: str, strong: tuple[int, int]) -> list[tuple[str, bool]]:
    """Each with whether it is stressed."""
    start, end = strong
    pieces = ((text[:start], False), (text[start:end], True), (text[end:], False))
    return [piece for piece in pieces if piece[0]]
