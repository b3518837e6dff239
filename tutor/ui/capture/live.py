"""Pitch and loudness, drawn while the learner speaks."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.audio.recording import Samples
from tutor.audio.take import FRAME_S, Take
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.ui.feedback.ruler import AXIS_PX
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.theme import colours, faded, font

_SHOWN_FRAMES = round(5 / FRAME_S)
_PITCH_EVERY_FRAMES = round(0.1 / FRAME_S)
_CONTEXT_FRAMES = round(0.5 / FRAME_S)  # the tracker needs the past to settle on an octave
_PITCH_RANGE_ST = 10
_VOICE_RANGE_DB = 28


class LiveView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._take: Take | None = None
        self.f0_hz: Samples = np.zeros(0, np.float32)  # one for each frame of the take, so far
        self._asked_frames = 0
        self._waiting = False
        self.setMinimumHeight(48)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Your pitch and loudness while you speak"))

    def reset(self) -> None:
        self._take, self.f0_hz, self._asked_frames = None, np.zeros(0, np.float32), 0
        self.update()

    def follow(self, take: Take) -> None:
        self._take = take
        self.update()
        frames = len(take.levels_db)
        # In silence the engine is left free for the analysis.
        new_speech = take.speech_end_s is not None and take.speech_end_s > self._asked_frames * FRAME_S
        if new_speech and not self._waiting and frames >= self._asked_frames + _PITCH_EVERY_FRAMES:
            first = max(0, len(self.f0_hz) - _CONTEXT_FRAMES, frames - _SHOWN_FRAMES)
            self._waiting, self._asked_frames = True, frames
            job = Job(jobs.live_pitch_hz, take.recording(first * FRAME_S))
            run_task(self, job, lambda f0_hz: self._extend(take, first, f0_hz), self._give_up)

    def _extend(self, take: Take, first: int, f0_hz: Samples) -> None:
        self._waiting = False
        if take is self._take:
            skipped = min(_PITCH_EVERY_FRAMES, first)  # the tracker cannot see the very start of a piece
            known = np.pad(self.f0_hz, (0, first + skipped))[: first + skipped]
            self.f0_hz = np.concatenate([known, f0_hz[::2][skipped:]])

    def _give_up(self, _reason: str) -> None:
        # The analysis that follows will meet the same fault, and report it.
        self._waiting = False

    def paintEvent(self, event: QPaintEvent) -> None:
        c, half = colours(), self.height() / 2
        with QPainter(self) as painter:
            painter.setFont(font(12))
            for top, name in ((0, tr("Pitch")), (half, tr("Loudness"))):
                painter.setPen(c.muted)
                painter.drawText(QRectF(0, top, AXIS_PX, half), Qt.AlignmentFlag.AlignVCenter, name)
                painter.fillRect(QRectF(AXIS_PX, top + 3, self.width(), half - 6), QColor(c.background))
            if self._take is not None and len(self._take.levels_db):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_curves(painter, self._take, half)

    def _paint_curves(self, painter: QPainter, take: Take, half: float) -> None:
        c = colours()
        first = max(0, len(take.levels_db) - _SHOWN_FRAMES)
        levels_db, f0_hz = take.levels_db[first:], self.f0_hz[first : len(take.levels_db)]
        step_px = (self.width() - AXIS_PX) / _SHOWN_FRAMES
        xs = AXIS_PX + np.arange(len(levels_db)) * step_px
        # Loudness doubles with every 10 dB.
        heights = (half - 12) * 2 ** ((levels_db - max(take.levels_db.max(), -25)) / 10)
        for x, height in zip(xs.tolist(), heights.tolist(), strict=True):
            painter.fillRect(QRectF(x, 2 * half - 3 - height, 0.7 * step_px, height), c.loudness)
        painter.fillRect(QRectF(xs[-1] + step_px, 3, 2, 2 * half - 6), faded(c.accent, 0.6))
        voiced = np.flatnonzero((f0_hz > 0) & (levels_db[: len(f0_hz)] > levels_db.max() - _VOICE_RANGE_DB))
        if len(voiced):
            pitch_st = 12 * np.log2(f0_hz[voiced] / np.sort(f0_hz[voiced])[len(voiced) // 2])
            ys = half / 2 - np.clip(pitch_st / _PITCH_RANGE_ST, -1, 1) * (half / 2 - 8)
            points = [QPointF(x, y) for x, y in zip(xs[voiced].tolist(), ys.tolist(), strict=True)]
            painter.setPen(QPen(QColor(c.pitch), 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            for index in np.flatnonzero(np.diff(voiced) == 1).tolist():
                painter.drawLine(points[index], points[index + 1])
