"""Make .venv if it is missing or out of date, then run the program, its checks or its benchmark.

    project.py run [ARGUMENTS OF stress-tutor]
    project.py check [ARGUMENTS OF pytest]
    project.py benchmark [--help]

On Linux and macOS, the scripts of those names call this once the system's libraries are in place.
"""

import ctypes.util
import hashlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
LOCK = ROOT / "requirements.lock"
REQUIREMENTS = {
    "run": ["--editable", "."],
    # Little of torch is ever imported, so compiling all of it would waste minutes.
    "check": ["--no-compile", "--editable", ".[train,test]"],
    "benchmark": ["--editable", ".[benchmark]"],
}
PIP = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check")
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


def install_cpu_torch() -> None:
    """Linux's usual build of torch brings gigabytes of GPU libraries. The other systems' builds do not."""
    (release,) = re.findall(r"(?m)^torch==([\d.]+)", LOCK.read_text())
    command = [*map(str, PIP), "--no-compile", "--no-deps", f"torch=={release}+cpu"]
    if index := os.environ.get("TORCH_CPU_INDEX"):
        step(*command, "--index-url", index)
    elif subprocess.run(command, capture_output=True).returncode:
        print(
            "pip finds no CPU build of torch, so it takes the large one. See docs/install.md.",
            file=sys.stderr,
        )


def obstacle(task: str) -> str:
    """What would make the set-up or the program fail on this computer, if anything."""
    version = (ROOT / ".python-version").read_text().strip()
    if "{}.{}".format(*sys.version_info) != version:
        return f"Install Python {version}, then run this with it."
    if task != "run" and sys.version_info[3] != "final":
        return "This Python is a pre-release, on which torch can crash. Install a released Python."
    if os.name == "nt" and not ctypes.util.find_library("msvcp140"):
        return "Install the Microsoft Visual C++ Redistributable (x64), then run this again."
    return ""


def set_up(task: str) -> None:
    wanted = f"{ROOT} {sys.version} {REQUIREMENTS[task]}".encode() + (ROOT / "pyproject.toml").read_bytes()
    wanted += LOCK.read_bytes()
    stamp = VENV / f"{task}-{hashlib.sha256(wanted).hexdigest()[:16]}.done"
    if stamp.exists():
        return
    print(f"Setting up {VENV}. This takes a few minutes, once.", file=sys.stderr)
    other_python = not list(VENV.glob(f"*/pip{sys.version_info[0]}.{sys.version_info[1]}*"))
    step(sys.executable, "-m", "venv", *["--clear"] * other_python, VENV)
    if task != "run" and sys.platform == "linux":
        install_cpu_torch()
    step(*PIP, "--constraint", LOCK.name, *REQUIREMENTS[task])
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
    static = [["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"]]
    for system in ("linux", "win32", "darwin"):
        static.append(["mypy", "--platform", system, "--cache-dir", f".mypy_cache/{system}"])

    def quietly(command: list[str]) -> "subprocess.CompletedProcess[bytes]":
        program = [str(PROGRAMS / command[0]), *command[1:]]
        return subprocess.run(program, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    with ThreadPoolExecutor(3) as pool:
        for command, done in zip(static, pool.map(quietly, static), strict=True):
            name = " ".join(command[:3])
            print("==", name, flush=True)
            sys.stdout.buffer.write(done.stdout)
            if done.returncode:
                failed.append(name)
    print("== pytest", flush=True)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts would compile it all
    if subprocess.call([PROGRAMS / "pytest", *arguments], cwd=ROOT):
        failed.append("pytest")
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def benchmark(arguments: list[str]) -> int:
    return subprocess.call([PYTHON, "-m", "benchmarks", *arguments], cwd=ROOT)


if __name__ == "__main__":
    task, *arguments = sys.argv[1:] or [""]
    if task not in REQUIREMENTS:
        sys.exit(__doc__)
    if reason := obstacle(task):
        sys.exit(reason)
    set_up(task)
    sys.exit({"run": run, "check": check, "benchmark": benchmark}[task](arguments))
