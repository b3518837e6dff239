"""The command line, from the start of its process to the end."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.figures import Measurement
from benchmarks.inputs import HANDED_IN, Setting
from benchmarks.memory import growth_mb, memory_mb

COMMAND = [sys.executable, "-m", "tutor"]


def measure(setting: Setting) -> list[Measurement]:
    return _speech(setting) + _teaching(setting)


def _speech(setting: Setting) -> list[Measurement]:
    sizes, out = setting.sizes, setting.scratch / "results.jsonl"
    clips = setting.sentences()[: sizes.launches + 1]
    # The first run compiles bytecode, which an installer ships.
    cold_s = [_seconds("analyze", clip.path, "--text", clip.text) for clip in clips][1:]
    plot, grid, corrected = (
        setting.scratch / name for name in ("plot.png", "said.TextGrid", "corrected.wav")
    )
    outputs = ("--plot", plot, "--textgrid", grid, "--corrected", corrected)
    outputs_s = [_seconds("analyze", clip.path, "--text", clip.text, *outputs) for clip in clips][1:]
    whole = setting.talk(sizes.talk_minutes)[1]
    long_s = _seconds("analyze", whole.path, "--text", whole.text, "--json")
    lookup_s = [_seconds("lookup", "--json", text) for text in (clips[0].text, whole.text)]

    manifest = setting.manifest(sizes.rows)
    one_s, two_s = (_seconds("batch", manifest, "--out", out, "--jobs", jobs) for jobs in (1, 2))
    memory = _batch_memory(manifest, out)
    results = [json.loads(line) for line in out.read_bytes().splitlines()]
    judged = [result for result in results if result["status"] == "ok"]
    cost = sum(result["analysis_ms"] for result in judged) / 1000 / sum(one["duration_s"] for one in judged)
    rows = f"{len(results):,} learners' sentences"
    return [
        Measurement("A cold `analyze` of a 3 s sentence", "command", median(cold_s), "s", at_most=0.7),
        Measurement(
            "The same with its plot, TextGrid and corrected voice", "command", median(outputs_s), "s"
        ),
        Measurement(f"A cold `analyze` of a {sizes.talk_minutes}-minute recording", "command", long_s, "s"),
        Measurement("A cold `lookup` of a sentence", "command", lookup_s[0], "s"),
        Measurement(f"The same of {len(whole.text.split()):,} words", "command", lookup_s[1], "s"),
        Measurement(f"`batch --jobs 2` on {rows}", "command", two_s, "s"),
        Measurement("Of those, status `ok`", "command", 100 * len(judged) / len(results), "%", at_least=98),
        Measurement("Their analysis time over audio time", "command", cost, "", at_most=0.05),
        Measurement("Its peak memory", "command", max(memory), "MB"),
        Measurement(
            "Its growth in memory", "command", growth_mb(memory), "MB", at_most=0.1 * round(max(memory), -1)
        ),
        Measurement("Its speed over `--jobs 1`", "command", one_s / two_s, "×", at_least=1.7),
    ]


def _teaching(setting: Setting) -> list[Measurement]:
    sizes, scratch = setting.sizes, setting.scratch
    runs = {
        f"`import` of {sizes.students} hand-ins of {HANDED_IN} attempts": ("import", *setting.hand_ins()),
        "`report` on them as XLSX": ("report", "--out", scratch / "marks.xlsx"),
        "`report` on them as PDF": ("report", "--out", scratch / "marks.pdf"),
        **{
            f"`assign` of {rows:,} words": (
                "assign",
                setting.word_list(rows),
                "--out",
                scratch / "set.stwork",
            )
            for rows in (30, sizes.words)
        },
    }
    return [Measurement(what, "command", _seconds(*arguments), "s") for what, arguments in runs.items()]


def _seconds(*arguments: object) -> float:
    started = time.perf_counter()
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, (arguments, done.stdout, done.stderr)
    return time.perf_counter() - started


def _batch_memory(manifest: Path, out: Path) -> list[float]:
    """In a run of its own, as watching it slows it."""
    memory = []
    command = [*COMMAND, "batch", str(manifest), "--out", str(out), "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            memory.append(memory_mb(process.pid))
            time.sleep(0.5)
    assert process.returncode == 0
    return memory
