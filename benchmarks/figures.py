"""A measured figure, and the Markdown table of them."""

import datetime
import os
import platform
import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_START, _END = "<!-- figures -->", "<!-- end of figures -->"


@dataclass(frozen=True)
class Measurement:
    what: str
    through: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        limits = (("≤", self.at_most), ("≥", self.at_least))
        target = "".join(f"{sign} {limit:g} {self.unit}" for sign, limit in limits if limit is not None)
        value = f"{self.value:.0f}" if abs(self.value) >= 100 else f"{self.value:.3g}"
        met = "**missed**" if self.missed else "met" if target else ""
        cells = (self.what, self.through, f"{value} {self.unit}", target, met)
        return f"| {' | '.join(cell.strip() for cell in cells)} |"


def best_s(work: Callable[[], object], runs: int = 1) -> float:
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)


def table(figures: list[Measurement], command: str) -> str:
    if sys.platform != "linux":
        raise SystemExit("The benchmark runs on Linux only.")
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = (
        f"{len(os.sched_getaffinity(0))} cores of {processor[1] if processor else platform.machine()}, "
        f"{platform.freedesktop_os_release()['PRETTY_NAME']}, Python {platform.python_version()}"
    )
    lines = [f"Measured on {datetime.date.today()} by `{command}`, on {machine}.", ""]
    lines += ["| What | Through | Measured | Target | |", "|---|---|--:|--:|---|", *map(str, figures)]
    return "\n".join(lines) + "\n"


def write_into(page: Path, text: str) -> None:
    """Replace the table of a page that has one, and keep the rest."""
    before, _, rest = (page.read_text() if page.exists() else "").partition(_START)
    after = rest.partition(_END)[2] or "\n"
    page.write_text(f"{before}{_START}\n\n{text}\n{_END}{after}")
