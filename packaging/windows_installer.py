"""Windows: an installer for one user or for all, built on Linux with NSIS."""

import io
import os
import shutil
import zipfile
from importlib.resources import files
from pathlib import Path

from authenticode import SIGN, sign
from bundle import BUILD, BUNDLE, HERE, PYTHON, VERSION, announce, assemble, fresh, output, run, write
from icon import save_icon

NSIS = Path("/usr/share/nsis")


def command_launcher() -> bytes:
    """What pip writes for a console script, but finding its Python by a relative path."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", "from tutor.cli import main\n\nmain()\n")
    shebang = rb"#!<launcher_dir>\..\runtime\python.exe -I -X utf8" + b"\n"
    return (files("distlib") / "t64.exe").read_bytes() + shebang + script.getvalue()


def main() -> None:
    stage = fresh(BUILD / "windows")
    program = stage / "program"
    assemble("windows", program)
    save_icon(program / "stress-tutor.ico")
    shutil.copy(HERE / "windows/user_path.py", program / "runtime")
    fresh(program / "bin").joinpath("stress-tutor.exe").write_bytes(command_launcher())
    types = [f'!insertmacro FileType {kind["extension"]} "{kind["name"]}"\n' for kind in BUNDLE["file_types"]]
    write(stage / "file_types.nsh", "".join(types))

    installer = output(f"stress-tutor-{VERSION}-windows-setup.exe")
    defines = {
        "VERSION": VERSION,
        "SOURCE": program,
        "OUTPUT": installer,
        "PYTHON_DLL": f"python{PYTHON.replace('.', '')}.dll",
        "FILE_TYPES": stage / "file_types.nsh",
    }
    environment = {}
    if signing := os.environ.get("WINDOWS_SIGN_COMMAND"):
        # The installer unpacks and loads NSIS's own plug-ins, so it is built with a signed copy of them.
        nsis = shutil.copytree(NSIS, stage / "nsis")
        sign([*program.rglob("*"), *nsis.glob("Plugins/amd64-unicode/*")])
        defines["SIGN"], environment["NSISDIR"] = SIGN, str(nsis)
    options = [f"-D{name}={value}" for name, value in defines.items()]
    run(
        "makensis",
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *options,
        HERE / "windows/installer.nsi",
        **environment,
    )
    if signing:
        sign([installer])
    announce(installer)


if __name__ == "__main__":
    main()
