"""What a learner does in the window."""

import os
import subprocess
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.user import Steps, User
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.ui.kit.tasks import runner

if TYPE_CHECKING:
    from tutor.ui.learner.practice import PracticePage

_TRIES_PER_SENTENCE = 10
_REACTION_S = 0.15  # from the last word to Stop


def _practise(user: User, texts: list[str]) -> PracticePage:
    desk = user.desk
    desk.practise(Session(desk.store, desk.learner_id, list(map(Exercise, texts))))
    return user.window.page("practice")


def _has_verdict(page: PracticePage) -> bool:
    shown = page.turn.state in ("idle", "lingering") and page.result.analysis is not None
    return shown and page.result.isVisible()


def launch(user: User) -> Steps:
    """The stall is that of the first seconds, while the rest of the program loads."""
    user.stall_ms()
    yield from user.pause(3)
    user.measured["stall_ms"] = user.stall_ms()


def speak(user: User, clips: list[tuple[str, str]], hands_free: bool) -> Steps:
    """Each clip ends with its last word. The wait runs from then if `hands_free`, or else from Stop."""
    yield from user.pause(0.5)
    page, overflows = _practise(user, [text for _, text in clips]), 0
    waits_ms: list[float] = []
    yield from user.painted()
    user.stall_ms()
    for path, _ in clips:
        if waits_ms:
            page.next.click()
        yield from user.pause(0.5)
        page.record.click()
        yield lambda: page.record.state == "listening"
        microphone, speaker = (
            page.record.capture._microphone,
            subprocess.Popen(["paplay", "--device=mic", path]),
        )
        assert microphone is not None
        yield lambda: speaker.poll() is not None  # noqa: B023 - it is waited for within this round
        yield from user.pause(0 if hands_free else _REACTION_S)
        ended = time.perf_counter()
        if not hands_free and page.turn.state == "listening":
            page.record.click()
        yield from user.painted(partial(_has_verdict, page))
        waits_ms.append(1000 * (time.perf_counter() - ended))
        overflows += microphone.overflows
        yield from user.pause(0.3)
    user.measured |= {"verdict_ms": waits_ms, "overflows": overflows, "stall_ms": user.stall_ms()}


def open_file(user: User, path: str, text: str) -> Steps:
    page = _practise(user, [text])
    yield from user.pause(2)
    yield from user.timed("verdict", partial(page.open_file, Path(path)), partial(_has_verdict, page))
    assert page.result.analysis and page.result.analysis.status == "ok"


def soak(user: User, clips: list[tuple[str, str]], attempts: int) -> Steps:
    from benchmarks.memory import memory_mb

    assert user.desk.voice.installed, "the model voice is not installed"
    chosen = [clips[index % len(clips)] for index in range(attempts // _TRIES_PER_SENTENCE)]
    page, memory = _practise(user, [text for _, text in chosen]), []
    for path, _ in chosen:
        for _try in range(_TRIES_PER_SENTENCE):
            before = page.result.analysis
            page.open_file(Path(path))
            yield from user.painted(lambda: page.result.analysis is not before and _has_verdict(page))  # noqa: B023
        page.listen.model.click()
        yield from user.pause(0.1)
        yield lambda: not runner().tasks
        memory.append(memory_mb(os.getpid()))
        page.next.click()
    user.measured["memory_mb"] = memory


def tour(user: User) -> Steps:
    """Every page for the first time, and then the changes that touch all of them."""
    window, desk = user.window, user.desk
    yield from user.pause(2)
    yield from user.timed("progress", partial(window.show_page, "progress"))
    page = window.page("progress")
    yield from user.timed("history", partial(page.tabs.setCurrentWidget, page.history))
    assert page.history.result.analysis
    for name in (
        "lessons",
        "own_words",
        "listening",
        "rehearse",
        "homework",
        "example",
        "teacher",
        "settings",
    ):
        yield from user.timed(name, partial(window.show_page, name))
    stalls_ms = [value for name, value in user.measured.items() if name.endswith("_stall_ms")]
    user.measured["pages_stall_ms"] = max(stalls_ms)
    yield from user.timed("theme", partial(desk.set_setting, "theme", "dark"))
    yield from user.timed("language", partial(desk.set_setting, "language", "zh_CN"))
