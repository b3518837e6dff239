"""Whether a folder is on a server, where SQLite's write-ahead log is not safe (sqlite.org/wal.html)."""

from pathlib import Path

import psutil

_REMOTE_SYSTEMS = (
    "nfs",
    "cifs",
    "smb",
    "afp",
    "afs",
    "webdav",
    "davfs",
    "9p",
    "ceph",
    "lustre",
    "fuse.",
    "vboxsf",
)


def is_on_network(folder: Path) -> bool:
    folder = folder.resolve()  # on Windows, a mapped drive becomes \\server\share
    if str(folder).startswith("\\\\"):
        return True
    mounts = [one for one in psutil.disk_partitions(all=True) if folder.is_relative_to(one.mountpoint)]
    nearest = max(reversed(mounts), key=lambda one: len(one.mountpoint), default=None)
    return bool(
        nearest and (nearest.fstype.startswith(_REMOTE_SYSTEMS) or "remote" in nearest.opts.split(","))
    )
