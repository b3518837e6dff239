"""The project as it is installed elsewhere, and its promise to stay off the network."""

import json
import os
import re
import runpy
import shutil
import socket
import struct
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
EXAMPLE = ROOT / "assets" / "examples" / "hospital-wrong.flac"
TEXT = "I said hospital five times."
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check", "--quiet"]

needs_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def verdict_once_installed(source, folder):
    """Install into a new environment that borrows our libraries, but not our editable copy of the project."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    python, command = (Path(paths["scripts"], name) for name in ("python", "stress-tutor"))
    run(python, "-m", "pip", "install", "--ignore-installed", "--no-compile", *OFFLINE, source, cwd=folder)
    where = run(python, "-X", "utf8", "-c", "import tutor.models as m; print(m.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(folder)
    result = json.loads(run(command, "analyze", EXAMPLE, "--text", TEXT, "--json", cwd=folder))
    return result["words"][2]["verdict"]


@needs_git
def test_the_wheel_holds_every_file_and_works_outside_the_checkout(tmp_path):
    tracked = [name for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0") if (ROOT / name).is_file()]
    for name in tracked:
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "source" / name)
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, tmp_path / "source")
    (wheel,) = tmp_path.glob("*.whl")
    wanted = {f"tutor/{name}" for name in tracked if name.startswith(("assets/", "models/"))}
    wanted |= {name for name in tracked if name.startswith("tutor/")}
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()
    assert verdict_once_installed(wheel, tmp_path / "José 王芳") == "wrong"


@needs_git
def test_it_installs_from_a_git_url(tmp_path):
    assert verdict_once_installed(f"git+{ROOT.as_uri()}", tmp_path / "environment") == "wrong"


def test_the_lock_holds_every_requirement_and_names_no_host_or_gpu_library():
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lock = (ROOT / "requirements.lock").read_text()
    releases = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", lock))
    for needs in [project["dependencies"], *project["optional-dependencies"].values()]:
        for need in map(Requirement, needs):
            release = releases.get(canonicalize_name(need.name))
            assert release and release in need.specifier, f"{need}: run scripts/lock.py"
    assert not re.search("://|nvidia|cuda", lock)


@pytest.mark.parametrize(
    ("version", "task", "cause"),
    [((3, 15, 0, "final"), "run", "3.14"), ((3, 14, 0, "candidate"), "check", "pre-release")],
)
def test_set_up_refuses_a_python_that_would_fail_later(monkeypatch, version, task, cause):
    obstacle = runpy.run_path(ROOT / "scripts" / "project.py")["obstacle"]
    assert not obstacle(task)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", version)
        reason = obstacle(task)
    assert cause in reason


@pytest.mark.skipif(os.name == "nt", reason="the Windows installer is built on Linux")
def test_every_unsigned_windows_binary_goes_to_the_signer_which_must_sign_it(tmp_path, monkeypatch):
    def binary(certificate_bytes):
        header = b"PE\0\0" + bytes(20) + b"\x0b\x02" + bytes(146) + struct.pack("<I", certificate_bytes)
        return b"MZ" + bytes(58) + struct.pack("<I", 64) + header

    sign = runpy.run_path(ROOT / "packaging" / "authenticode.py")["sign"]
    files = {
        "my module.pyd": binary(0),
        "makers.dll": binary(9),
        "signed": binary(7),
        "notes.txt": b"MZ" * 99,
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", "true")
    with pytest.raises(SystemExit, match=r"my module\.pyd"):
        sign(tmp_path.iterdir())
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", "cp signed")
    sign(tmp_path.iterdir())
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files | {
        "my module.pyd": binary(7)
    }


def internet_calls(log, *arguments):
    """Traced at the kernel, so that native libraries are seen as well as Python."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    trace = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=socket,connect", "--output", log]
    printed = run(*trace, sys.executable, *arguments, env=environment)
    return printed, re.findall(r".*AF_INET.*", log.read_text())


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_an_analysis_with_an_unknown_word_opens_no_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        control = f"import socket; socket.create_connection({server.getsockname()})"
        assert internet_calls(tmp_path / "control", "-c", control)[1]

    script = (
        "import sys, tutor\n"
        "result = tutor.analyze(sys.argv[1], 'I said hosspittle five times.')\n"
        "print(result.status, result.words[2].verdict, 'torch' in sys.modules)"
    )
    printed, calls = internet_calls(tmp_path / "analysis", "-c", script, EXAMPLE)
    assert printed.split() == ["ok", "unscored", "False"]
    assert calls == []
