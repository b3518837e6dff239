"""Someone at the window, with a stopwatch. A scenario is a generator that yields conditions to wait for."""

import json
import os
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tutor.ui.kit.tasks import runner
from tutor.ui.shell.window import Window

Condition = Callable[[], object]
Steps = Iterator[Condition]

_TICK_MS = 4
_PATIENCE_S = 120


class User:
    def __init__(self, window: Window, scenario: Callable[[User], Steps]) -> None:
        self.window, self.desk = window, window.desk
        self.measured: dict[str, Any] = {}
        self._steps = self._whole(scenario)
        self._condition: Condition = window.windowHandle().isExposed
        self._ticked = self._waiting_since = time.perf_counter()
        self._longest_gap_s = 0.0
        self._timer = QTimer(window, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def painted(self, condition: Condition = lambda: True) -> Steps:
        """Qt paints what has changed before the next tick."""
        yield condition
        yield lambda: True

    def pause(self, seconds: float) -> Steps:
        until = time.perf_counter() + seconds
        yield lambda: time.perf_counter() >= until

    def stall_ms(self) -> float:
        """The longest stall since this was last asked."""
        longest_s, self._longest_gap_s = self._longest_gap_s, 0.0
        return 1000 * longest_s

    def timed(self, name: str, action: Callable[[], object], done: Condition | None = None) -> Steps:
        """Measure `name`_s, by default until no work is left, and `name`_stall_ms until all is quiet."""
        self.stall_ms()
        started = time.perf_counter()
        action()
        yield from self.painted(done or (lambda: not runner().tasks))
        self.measured[f"{name}_s"] = time.perf_counter() - started
        yield from self.pause(0.4)
        self.measured[f"{name}_stall_ms"] = self.stall_ms()

    def _whole(self, scenario: Callable[[User], Steps]) -> Steps:
        yield from self.painted()
        self.measured["launch_s"] = time.time() - float(os.environ["BENCHMARK_STARTED"])
        yield from scenario(self)

    def _tick(self) -> None:
        """A tick that comes late is a stall: for that long the window took no click and drew nothing."""
        now = time.perf_counter()
        self._longest_gap_s, self._ticked = max(self._longest_gap_s, now - self._ticked), now
        try:
            assert now - self._waiting_since < _PATIENCE_S, f"still waiting for {self._condition}"
            if self._condition():
                self._condition, self._waiting_since = next(self._steps), now
        except StopIteration:
            self._timer.stop()
            (self.desk.store.folder / "measured.json").write_text(json.dumps(self.measured))
            QApplication.exit(0)
        except Exception:
            self._timer.stop()
            traceback.print_exc()
            QApplication.exit(1)
