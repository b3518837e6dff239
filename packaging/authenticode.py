"""Signing every Windows binary: Smart App Control may block any that is unsigned, with no way round."""

import struct
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

SIGN = Path(__file__).resolve().parent / "windows" / "sign"


def lacks_signature(path: Path) -> bool:
    """Whether this is a Windows binary, under any name, whose table of certificates is empty."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(64)
        if len(start) < 64 or not start.startswith(b"MZ"):
            return False
        file.seek(struct.unpack_from("<I", start, 60)[0])
        header = file.read(176)
    if not header.startswith(b"PE\0\0"):
        return False
    is_64_bit = header[24:26] == b"\x0b\x02"
    return not struct.unpack_from("<I", header, 172 if is_64_bit else 156)[0]


def sign(paths: Iterable[Path]) -> None:
    """Those that their makers signed keep their signatures."""
    if unsigned := sorted(filter(lacks_signature, paths)):
        subprocess.run(["sh", SIGN, *unsigned], check=True)
    if missed := list(filter(lacks_signature, unsigned)):
        sys.exit(f"WINDOWS_SIGN_COMMAND left these unsigned: {', '.join(map(str, missed))}")
