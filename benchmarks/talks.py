"""A long take in the window. It is played into the microphone, so it lasts as long as the talk."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.user import Steps, User
from tutor.ui.kit.tasks import runner

# Prints the peak once its input is closed.
_WATCH_MEMORY = """
import select, sys
from benchmarks.memory import memory_mb
peak = 0
while not select.select([sys.stdin], [], [], 0.1)[0]:
    peak = max(peak, memory_mb(int(sys.argv[1])))
print(peak)
"""


@contextmanager
def _peak_memory(user: User, name: str) -> Iterator[None]:
    """Watched by a process that is not our child: it neither holds the window nor is counted."""
    command = ["setsid", "--fork", sys.executable, "-c", _WATCH_MEMORY, str(os.getpid())]
    watcher = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    yield
    user.measured[name] = float(watcher.communicate()[0])


def long_take(user: User, path: str, text: str) -> Steps:
    """Measures `script`, `result` (from Stop) and `word`, each as _s and _stall_ms; then `reading_stall_ms`,
    `saving_stall_ms`, `overflows`, `heard_share` and `memory_mb`, the peak from Record until it is saved."""
    yield from user.pause(2)
    user.desk.rehearse(text)
    page = user.window.page("rehearse")
    yield from user.pause(0.5)
    yield from user.timed("script", page.editor.save.click)
    stage = page.stage
    with _peak_memory(user, "memory_mb"):
        stage.record.click()
        yield lambda: stage.taking.state == "listening"
        speaker = subprocess.Popen(["paplay", "--device=mic", path])
        user.stall_ms()
        while speaker.poll() is None:
            yield from user.pause(0.05)
        user.measured["reading_stall_ms"] = user.stall_ms()
        yield from user.timed("result", stage.record.click, lambda: stage.script.report is not None)
        yield from user.painted(lambda: stage.taking.state == "idle" and not runner().tasks)
        user.measured["saving_stall_ms"] = user.stall_ms()
    figures = stage.script.report.figures
    user.measured["heard_share"] = figures.heard / figures.words
    user.measured["overflows"] = stage.taking.recorder.microphone.overflows
    yield from user.timed(
        "word",
        lambda: stage.script.chosen.emit(figures.words // 2),
        lambda: page.current is not stage and page.word_view.result.figure.is_drawn,
    )
