"""Write requirements.lock from pyproject.toml, and check that it installs wherever the docs say it does.

Releases already in the file stay. `--upgrade` takes the newest; `--upgrade-package NAME` takes one.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LOCK = ROOT / "requirements.lock"
HEADER = "# The release of each package that checks and installers use. Written by scripts/lock.py.\n"
MACOS_MINIMUM = "14.4"
SYSTEMS = ("x86_64-manylinux_2_34", "x86_64-pc-windows-msvc", "aarch64-apple-darwin")
PYTHON = (ROOT / ".python-version").read_text().strip()
_GPU_ONLY = re.compile(r"(?m)^(?:nvidia-|cuda-|triton==).*\n")  # the CPU build of torch needs none of them


def resolve(*options: str | Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--no-header", "--no-annotate"]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": MACOS_MINIMUM, "UV_PYTHON_DOWNLOADS": "never"}
    return subprocess.run([*command, *options], cwd=ROOT, env=environment, capture_output=True, text=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.txt")
        draft.write_bytes(LOCK.read_bytes() if LOCK.exists() else b"")
        done = resolve("--all-extras", "--universal", "--python-version", PYTHON, "-o", draft, *sys.argv[1:])
        if done.returncode:
            sys.exit(done.stderr)
        LOCK.write_text(HEADER + _GPU_ONLY.sub("", draft.read_text()), newline="\n")
    # Two have no wheel. Distance, which g2p_en asks for, needs no compiler; only training needs pocketsphinx.
    wheels = ["--constraints", str(LOCK), "--only-binary", ":all:", "--no-binary", "distance,pocketsphinx"]
    failures = []
    for system in SYSTEMS:
        done = resolve(*wheels, "--all-extras", "--python-platform", system, "--python-version", PYTHON)
        if done.returncode:
            failures.append(f"On {system}:\n{done.stderr}")
    sys.exit("\n".join(failures) or None)


if __name__ == "__main__":
    main()
