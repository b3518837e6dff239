"""The memory of a program that has child processes."""

import contextlib
import sys
from collections import Counter

import psutil


def memory_mb(pid: int) -> float:
    """Resident memory of a process and its children. A library that they share counts once, in full."""
    if sys.platform != "linux":
        raise SystemExit("The benchmark runs on Linux only.")
    own, files = 0, Counter[str]()
    with contextlib.suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for process in (parent, *parent.children(recursive=True)):
            maps = process.memory_maps()
            own += sum(one.anonymous for one in maps)
            files |= Counter({one.path: one.rss - one.anonymous for one in maps})
    return (own + files.total()) / 1e6


def growth_mb(samples: list[float]) -> float:
    """From the second fifth of a run to its last: by the second, everything has been loaded."""
    fifth = max(len(samples) // 5, 1)
    return max(samples[-fifth:]) - max(samples[: 2 * fifth])
