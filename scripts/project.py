"""Make .venv if it is missing or out of date, then run the program, its checks or its benchmark.

    project.py run [ARGUMENTS OF stress-tutor]
    project.py check [ARGUMENTS OF pytest]
    project.py benchmark [--help]

On Linux and macOS, the scripts of those names call this once the system's libraries are in place.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
REQUIREMENTS = {
    "run": ["--editable", "."],
    # The release of torch that the models were trained with. Little of it is ever imported, so compiling
    # all of it would waste minutes.
    "check": ["--no-compile", "torch==2.13.0", "--editable", ".[train,test]"],
    "benchmark": ["torch==2.13.0", "--editable", ".[benchmark]"],
}
FETCH_VOICE = """
import pathlib, sys
from tutor.voice.voice_files import download_voice, find_voice
from tutor.errors import TutorError
try:
    find_voice() or download_voice(folder=pathlib.Path("assets", "voice"))
except TutorError as error:
    print("The model voice was not fetched; the window will offer it again.", error, file=sys.stderr)
"""


def step(*command: str | Path) -> None:
    """Set-up talks on stderr, so that the program's own output can be piped."""
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Setting up failed: see the messages above. It is safe to run this again.")


def set_up(task: str) -> None:
    wanted = f"{ROOT} {sys.version} {REQUIREMENTS[task]}".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"{task}-{hashlib.sha256(wanted).hexdigest()[:16]}.done"
    if stamp.exists():
        return
    print(f"Setting up {VENV}. This takes a few minutes, once.", file=sys.stderr)
    step(sys.executable, "-m", "venv", VENV)
    step(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *REQUIREMENTS[task])
    step(PYTHON, "-c", FETCH_VOICE)
    for old in VENV.glob(f"{task}-*.done"):
        old.unlink()
    stamp.touch()


def run(arguments: list[str]) -> int:
    command = [str(PROGRAMS / "stress-tutor"), *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    os.execv(command[0], command)


def check(arguments: list[str]) -> int:
    """Every check runs, so that one pass shows every failure."""
    failed = []
    for program, *options in (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", *arguments],
    ):
        name = " ".join([program, *options])
        print("==", name, flush=True)
        if subprocess.call([PROGRAMS / program, *options], cwd=ROOT):
            failed.append(name)
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def benchmark(arguments: list[str]) -> int:
    return subprocess.call([PYTHON, "-m", "benchmarks", *arguments], cwd=ROOT)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script meets whichever Python the computer has
        sys.exit("Install Python 3.11 or later, then run this again.")
    task, *arguments = sys.argv[1:] or [""]
    if task not in REQUIREMENTS:
        sys.exit(__doc__)
    set_up(task)
    sys.exit({"run": run, "check": check, "benchmark": benchmark}[task](arguments))
