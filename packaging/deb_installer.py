"""Linux: a .deb, and the same folder as a portable archive."""

import shutil
from pathlib import Path

from bundle import BUILD, BUNDLE, HERE, PROJECT, VERSION, announce, assemble, fresh, output, run, write
from icon import SVG

LIBRARIES = (HERE / "linux" / "libraries.txt").read_text().split()
MIME_TYPES = {f"application/x-stress-tutor-{kind['name']}": kind for kind in BUNDLE["file_types"]}

CONTROL = """\
Package: stress-tutor
Version: {version}
Architecture: amd64
Maintainer: Stress Tutor maintainers
Installed-Size: {size_kb}
Depends: libc6 (>= 2.34), {libraries}
Recommends: fonts-noto-cjk, shared-mime-info
Section: education
Priority: optional
Description: {description}
 Record a sentence and see what to fix in its stress, sounds or melody, with
 lessons and a model voice. Teachers set work and review it through files.
 Nothing leaves the computer.
"""

DESKTOP = """\
[Desktop Entry]
Type=Application
Name=Stress Tutor
Comment=Practise English pronunciation
Comment[es]=Practica la pronunciación del inglés
Comment[zh_CN]=练习英语发音
Exec=stress-tutor %F
Icon=stress-tutor
Categories=Education;Languages;
Keywords=English;pronunciation;stress;accent;
MimeType={types};
StartupWMClass=stress-tutor
"""

MIME = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
{types}</mime-info>
"""

MIME_TYPE = """\
  <mime-type type="{type}">
    <comment>Stress Tutor {name}</comment>
    <sub-class-of type="application/zip"/>
    <icon name="stress-tutor"/>
    <glob pattern="*.{extension}"/>
  </mime-type>
"""

PORTABLE_README = """\
Run ./stress-tutor to open the window, or ./stress-tutor --help for the commands.
It needs glibc 2.34 or later and these libraries, by their Debian names:

{libraries}
"""


def add_desktop_files(share: Path) -> None:
    """dpkg's triggers refresh the menus and file types, so the package needs no scripts."""
    write(share / "applications/stress-tutor.desktop", DESKTOP.format(types=";".join(MIME_TYPES)))
    types = "".join(MIME_TYPE.format(type=name, **kind) for name, kind in MIME_TYPES.items())
    write(share / "mime/packages/stress-tutor.xml", MIME.format(types=types))
    write(share / "icons/hicolor/scalable/apps/stress-tutor.svg", SVG.read_text(encoding="utf-8"))


def main() -> None:
    root = fresh(BUILD / "deb")
    program = root / "opt/stress-tutor"
    assemble("linux", program)
    shutil.copy(HERE / "linux/stress-tutor", program)
    write(program / "README.txt", PORTABLE_README.format(libraries="\n".join(LIBRARIES)))

    add_desktop_files(root / "usr/share")
    notice = (program / "licences/NOTICE.txt").read_text(encoding="utf-8")
    write(root / "usr/share/doc/stress-tutor/copyright", f"See /opt/stress-tutor/licences.\n\n{notice}")
    fresh(root / "usr/bin").joinpath("stress-tutor").symlink_to("/opt/stress-tutor/stress-tutor")
    size_kb = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    control = CONTROL.format(
        version=VERSION, size_kb=size_kb, libraries=", ".join(LIBRARIES), description=PROJECT["description"]
    )
    write(root / "DEBIAN/control", control)
    run("chmod", "-R", "u+w,go-w,a+rX", root)

    deb = output(f"stress-tutor_{VERSION}_amd64.deb")
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, deb)
    announce(deb)
    archive = output(f"stress-tutor-{VERSION}-linux-x86_64.tar.xz")
    run("tar", "--owner=0", "--group=0", "-cJf", archive, "-C", program.parent, program.name, XZ_OPT="-2")
    announce(archive)


if __name__ == "__main__":
    main()
