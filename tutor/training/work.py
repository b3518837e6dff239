"""Running the long steps of training: in parallel, with progress, and only once."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from tutor.processes import process_pool

console = Console(stderr=True)


def progress[Item](items: Iterable[Item], title: str, total: int | None = None) -> Iterable[Item]:
    return track(items, title, total=total, console=console)


def parallel[Item, Result](
    function: Callable[[Item], Result], items: Sequence[Item], title: str
) -> list[Result]:
    """Map in order, with a process for each core, or as many as OMP_NUM_THREADS says."""
    jobs = int(os.environ.get("OMP_NUM_THREADS", os.cpu_count() or 1))
    if jobs == 1 or len(items) < 50:
        return [function(item) for item in progress(items, title)]
    with process_pool(jobs) as pool:
        return list(progress(pool.map(function, items, chunksize=8), title, len(items)))


def key_of(*inputs: object) -> str:
    """A name for what is made from `inputs`, whose `repr` must say all that matters about them."""
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]


def cached[Result](path: Path, make: Callable[[], Result]) -> Result:
    """What `make` returns, kept at `path` in the work folder so that a stopped run can go on."""
    if path.exists():
        with path.open("rb") as file:
            return pickle.load(file)
    result = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".part").open("wb") as file:
        pickle.dump(result, file)
    path.with_suffix(".part").replace(path)
    return result


def write_manifest(path: Path, rows: Sequence[dict[str, str]]) -> None:
    lines = ["\t".join(rows[0]), *("\t".join(row.values()) for row in rows)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
