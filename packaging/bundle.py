"""The folder that every installer wraps: `runtime/` (Python with the program in it) and `licences/`.

It is put together from downloaded binaries and never run, so any system can make any other's.
"""

import compileall
import hashlib
import json
import os
import py_compile
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = (ROOT / "build").resolve()
DIST = ROOT / "dist"
BUNDLE = tomllib.loads((HERE / "bundle.toml").read_text(encoding="utf-8"))
PYTHON = (ROOT / ".python-version").read_text().strip()
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION = PROJECT["version"]
LOCK = (ROOT / "requirements.lock").read_text(encoding="utf-8")
MAX_DOWNLOAD_MB = 250
MACOS_MINIMUM = "14.4"  # Qt's
_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|^OFL")


def run(*command: object, **environment: str) -> None:
    subprocess.run([str(part) for part in command], check=True, env=os.environ | environment)


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def fresh(folder: Path) -> Path:
    remove([folder])
    folder.mkdir(parents=True)
    return folder


def write(path: Path, text: str, mode: int = 0o644) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    path.chmod(mode)


def output(name: str) -> Path:
    DIST.mkdir(exist_ok=True)
    remove([DIST / name])
    return DIST / name


def announce(download: Path) -> None:
    size_mb = download.stat().st_size / 1e6
    print(f"Built {download} ({size_mb:.0f} MB)", flush=True)
    if size_mb > MAX_DOWNLOAD_MB:
        sys.exit(f"That is more than the {MAX_DOWNLOAD_MB} MB that a download may be.")


def assemble(system: str, folder: Path) -> None:
    """Fill `folder`, which must not exist yet."""
    from tutor.voice.voice_files import FILES, download_voice

    shutil.copytree(_base(system), folder, symlinks=True)
    libraries = _standard_library(system, folder / "runtime") / "site-packages"
    _install(system, libraries, "--no-deps", _project_copy())
    remove([libraries / "bin", libraries / ".lock", *libraries.glob("*.dist-info/direct_url.json")])

    voice = BUILD / "voice"
    if not all(file.is_in(voice) for file in FILES):
        download_voice(folder=voice)
    bundled = fresh(libraries / "tutor" / "assets" / "voice")
    for file in FILES:
        shutil.copy(voice / file.name, bundled)
    _compile(libraries / "tutor", folder)

    licences = folder / "licences"
    _copy_licences(libraries / "tutor", licences / "stress-tutor")
    shutil.copy(ROOT / "LICENSE", licences / "GPL-3.0.txt")
    shutil.copytree(HERE / "licences", licences, dirs_exist_ok=True)
    names = sorted((path.name for path in licences.iterdir() if path.is_dir()), key=str.lower)
    with (licences / "NOTICE.txt").open("a", encoding="utf-8") as notice:
        notice.writelines(f"{name}\n" for name in names)


def _project_copy() -> Path:
    """Building in the checkout would pick up whatever earlier builds left there."""
    copy = fresh(BUILD / "source")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    for name in ("tutor", "assets", "models"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    remove([copy / "assets" / "voice"])
    return copy


def _base(system: str) -> Path:
    """Python and the libraries, kept in build/ until what they are made from changes."""
    recipe = f"{PYTHON} {BUNDLE} {PROJECT['dependencies']} {LOCK}".encode() + Path(__file__).read_bytes()
    base = BUILD / f"base-{system}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if not base.exists():
        remove(BUILD.glob(f"base-{system}-*"))
        partial = fresh(BUILD / f"base-{system}-partial")
        _add_python(system, partial / "runtime", partial / "licences")
        libraries = _standard_library(system, partial / "runtime") / "site-packages"
        _add_libraries(system, libraries, partial / "licences")
        _compile(libraries.parent, partial)
        partial.rename(base)
    return base


def _standard_library(system: str, runtime: Path) -> Path:
    return runtime / "Lib" if system == "windows" else runtime / "lib" / f"python{PYTHON}"


def _add_python(system: str, runtime: Path, licences: Path) -> None:
    run(
        *("micromamba", "create", "-q", "-y", "--always-copy", "-p", runtime, f"python={PYTHON}"),
        *("--platform", BUNDLE["systems"][system]["conda"], "-c", "conda-forge", "--override-channels"),
        CONDA_OVERRIDE_WIN="10",
        CONDA_OVERRIDE_OSX=MACOS_MINIMUM,
    )
    for record in (runtime / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        if texts.is_dir():
            shutil.copytree(texts, licences / f"{package['name']}-{package['version']}")
    if system == "windows":
        # Beside python.exe they are found with no help from PATH.
        for library in (runtime / "Library" / "bin").glob("*.dll"):
            library.replace(runtime / library.name)
        remove([runtime / "Library", runtime / "lib", runtime / "bin"])
    else:
        remove(path for path in (runtime / "bin").iterdir() if path.name != f"python{PYTHON}")
        (runtime / "bin" / "python3").symlink_to(f"python{PYTHON}")
    if system == "linux":
        remove(runtime.glob("lib/libpython*"))  # its python is linked statically
    _drop(_standard_library(system, runtime), BUNDLE["drop"]["standard_library"])
    _drop(runtime, BUNDLE["drop"]["runtime"])


def _add_libraries(system: str, libraries: Path, licences: Path) -> None:
    data_only = BUNDLE["data_only"]
    whole = [need for need in PROJECT["dependencies"] if re.split(r"[^\w-]", need)[0] not in data_only]
    _install(system, libraries, "--only-binary", ":all:", *whole)
    _install(system, libraries, "--no-deps", *(need for need in PROJECT["dependencies"] if need not in whole))
    for package in distributions(path=[str(libraries)]):
        folder = fresh(licences / f"{package.name}-{package.version}")
        for file in package.files or []:
            if _is_licence(Path(file)):
                shutil.copy(libraries / file, folder / "-".join(file.parts[1:] or file.parts))
    for name, kept in data_only.items():
        files = {path for path in (libraries / name).rglob("*") if path.is_file()}
        remove(files - {libraries / name / file for file in kept})
    _trim_qt(libraries / "PySide6")
    _drop(libraries, BUNDLE["drop"]["libraries"])


def _install(system: str, libraries: Path, *arguments: object) -> None:
    run(
        *(sys.executable, "-m", "uv", "pip", "install", "-q", "--link-mode", "copy", "--target", libraries),
        *("--constraints", ROOT / "requirements.lock"),
        *("--python", sys.executable, "--python-platform", BUNDLE["systems"][system]["wheels"], *arguments),
        MACOSX_DEPLOYMENT_TARGET=MACOS_MINIMUM,
    )


def _trim_qt(pyside: Path) -> None:
    qt = BUNDLE["qt"]
    module = re.compile(rf"(^|/)(lib)?Qt6?({'|'.join(qt['modules'])})\.")
    patterns = [*qt["other"], *(f"plugins/{plugin}" for plugin in qt["plugins"])]
    # Deepest first, so that a folder is empty by the time its turn comes.
    for path in sorted(pyside.rglob("*"), reverse=True):
        name = path.relative_to(pyside).as_posix()
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif "metatypes" in name or not (module.search(name) or any(map(path.match, patterns))):
            path.unlink()


def _drop(folder: Path, patterns: list[str]) -> None:
    for pattern in patterns:
        remove(folder.glob(pattern))


def _compile(folder: Path, top: Path) -> None:
    """An installed folder is read-only, and installers change files' dates, so Python must not check them."""
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(folder, quiet=1, force=True, invalidation_mode=mode, stripdir=str(top)):
        sys.exit(f"{folder} holds code that does not compile.")


def _is_licence(path: Path) -> bool:
    return bool(_LICENCE.search(path.name)) and path.suffix not in (".py", ".pyc", ".pyi")


def _copy_licences(source: Path, folder: Path) -> None:
    folder.mkdir()
    for path in source.rglob("*"):
        if path.is_file() and (_is_licence(path) or path.suffix == ".md"):  # the model card credits its data
            shutil.copy(path, folder / "-".join(path.relative_to(source).parts))
