"""The real window in its own process, on a virtual screen, with speech played into a virtual microphone."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from benchmarks.classroom import write_history, write_term
from benchmarks.figures import Measurement
from benchmarks.inputs import HANDED_IN, Setting
from benchmarks.memory import growth_mb
from tests.conftest import SoundServer
from tutor.analysis import analyze
from tutor.audio.files import read_audio, write_audio
from tutor.audio.recording import Recording
from tutor.store.store import Store


def measure(setting: Setting) -> list[Measurement]:
    os.environ["PULSE_SERVER"] = f"unix:{setting.scratch}/socket"
    server = SoundServer(setting.scratch)
    try:
        return _practice(setting) + _talk(setting) + _pages(setting) + _teaching(setting)
    finally:
        server.stop()


def _drive(scenario: str, home: Path, **arguments: object) -> dict[str, Any]:
    script = 'BENCHMARK_STARTED=$(date +%s.%N) exec "$0" -m benchmarks.drive "$@"'
    command = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", "sh", "-c", script, sys.executable]
    environment = os.environ | {"STRESS_TUTOR_HOME": str(home), "QT_QPA_PLATFORM": "xcb"}
    subprocess.run([*command, scenario, json.dumps(arguments, default=str)], env=environment, check=True)
    return json.loads((home / "measured.json").read_text())


def _new_home(setting: Setting) -> Path:
    home = Path(tempfile.mkdtemp(dir=setting.scratch))
    with Store(home) as store:
        store.add_learner("Learner")
    return home


def _speech(setting: Setting, count: int) -> list[tuple[Path, str]]:
    """Sentences that end with their last word, so that Stop can be pressed the moment it is said."""
    clips: list[tuple[Path, str]] = []
    for clip in setting.sentences():
        recording = read_audio(clip.path)
        if words := analyze(recording, clip.text).words:
            path = setting.scratch / f"said-{len(clips)}.wav"
            end = round(words[-1].end_s * recording.rate_hz)
            write_audio(path, Recording(recording.samples[:end], recording.rate_hz))
            clips.append((path, clip.text))
        if len(clips) == count:
            break
    return clips


def _practice(setting: Setting) -> list[Measurement]:
    sizes = setting.sizes
    clips = _speech(setting, sizes.spoken_attempts)
    _drive("learner.launch", _new_home(setting))  # compiles bytecode, which an installer ships
    launches = [_drive("learner.launch", _new_home(setting)) for _ in range(sizes.launches)]
    firsts = [
        _drive("learner.speak", _new_home(setting), clips=[clip], hands_free=False)
        for clip in clips[1 : sizes.launches]
    ]
    stopped, free = (
        _drive("learner.speak", _new_home(setting), clips=clips, hands_free=free) for free in (False, True)
    )
    runs = [*firsts, stopped, free]
    long = setting.talk(2)[1]
    opened = _drive("learner.open_file", _new_home(setting), path=long.path, text=long.text)
    soak = _drive("learner.soak", _new_home(setting), clips=clips, attempts=sizes.soak_attempts)
    memory = soak["memory_mb"]
    return [
        Measurement("Launch to a usable window", "window", median(r["launch_s"] for r in launches), "s", 1),
        Measurement("Longest stall after it", "window", median(r["stall_ms"] for r in launches), "ms", 50),
        *_waits("From the last word to the painted verdict, hands-free", free["verdict_ms"], 500),
        *_waits("From Stop to the painted verdict", stopped["verdict_ms"], 80),
        Measurement(
            f"The same for the first attempt after launch, worst of {len(runs) - 1}",
            "window",
            max(run["verdict_ms"][0] for run in (*firsts, stopped)),
            "ms",
        ),
        Measurement(
            "Longest stall, recording and analysing", "window", max(r["stall_ms"] for r in runs), "ms", 50
        ),
        Measurement("Blocks of audio dropped", "window", sum(run["overflows"] for run in runs), "", 0),
        *_timed("A 2-minute file, from opening to the painted verdict", opened, "verdict"),
        Measurement(
            f"Peak memory over {sizes.soak_attempts} attempts, voice loaded", "window", max(memory), "MB", 500
        ),
        Measurement("Its growth in memory", "window", growth_mb(memory), "MB", 0.1 * round(max(memory), -1)),
    ]


def _waits(what: str, waits_ms: list[float], at_most_ms: float) -> list[Measurement]:
    late_ms = float(np.percentile(waits_ms, 95))
    return [
        Measurement(f"{what}, median of {len(waits_ms)}", "window", median(waits_ms), "ms"),
        Measurement("Its 95th percentile", "window", late_ms, "ms", at_most_ms),
    ]


def _talk(setting: Setting) -> list[Measurement]:
    minutes = setting.sizes.talk_minutes
    talk = setting.talk(minutes)[1]
    take = _drive("talks.long_take", _new_home(setting), path=talk.path, text=talk.text)
    return [
        *_timed(f"Making a script of {len(talk.text.split()):,} words", take, "script"),
        Measurement(
            f"Longest stall in a {minutes}-minute take", "window", take["reading_stall_ms"], "ms", 50
        ),
        Measurement("Blocks of its audio dropped", "window", take["overflows"], "", 0),
        Measurement("Its peak memory", "window", take["memory_mb"], "MB", 800),
        *_timed("From Stop to its marked-up script", take, "result", 1),
        Measurement("Longest stall while it is saved", "window", take["saving_stall_ms"], "ms", 50),
        *_timed("Opening one of its words", take, "word"),
    ]


def _pages(setting: Setting) -> list[Measurement]:
    write_history(setting.scratch / "history", setting.sizes.history)
    tour = _drive("learner.tour", setting.scratch / "history")
    return [
        Measurement(
            f"Opening Progress with {setting.sizes.history:,} attempts",
            "window",
            tour["progress_s"],
            "s",
            0.5,
        ),
        Measurement("Opening their History", "window", tour["history_s"], "s", 0.5),
        Measurement(
            "Longest stall, opening each page for the first time", "window", tour["pages_stall_ms"], "ms", 50
        ),
        Measurement("Longest stall, changing the colours", "window", tour["theme_stall_ms"], "ms", 50),
        Measurement("Longest stall, changing the language", "window", tour["language_stall_ms"], "ms", 50),
    ]


def _teaching(setting: Setting) -> list[Measurement]:
    sizes = setting.sizes
    week = _drive("teacher.class_week", _new_home(setting), files=setting.hand_ins())
    listed = _drive(
        "teacher.word_list", _new_home(setting), path=setting.word_list(sizes.words), rows=sizes.words
    )
    write_term(setting.scratch / "term", sizes.pupils, 20)
    term = _drive("teacher.gradebook", setting.scratch / "term", pupils=sizes.pupils)
    return [
        *_timed(f"Importing a list of {sizes.words:,} words", listed, "list", 3),
        *_timed(f"Importing {sizes.students} hand-ins of {HANDED_IN} attempts", week, "import", 30),
        *_timed("Hearing all their recordings again", week, "checks"),
        Measurement("Opening their class view", "window", week["view_s"], "s", 0.5),
        *_timed("Their marks as XLSX", week, "xlsx"),
        *_timed("Their marks as PDF", week, "pdf"),
        Measurement("Opening their review queue", "window", week["review_s"], "s"),
        Measurement("From the teacher's verdict to the next attempt", "window", week["judge_s"], "s"),
        *_timed(f"Opening the gradebook of {sizes.pupils} pupils and 20 assignments", term, "gradebook", 0.5),
    ]


def _timed(
    what: str, measured: dict[str, Any], name: str, at_most_s: float | None = None
) -> list[Measurement]:
    return [
        Measurement(what, "window", measured[f"{name}_s"], "s", at_most_s),
        Measurement("Longest stall meanwhile", "window", measured[f"{name}_stall_ms"], "ms", 50),
    ]
