"""Where the lexicon's data lies."""

from bisect import bisect_left
from functools import cache
from importlib import resources
from importlib.util import find_spec
from pathlib import Path

_PAGE_BYTES = 4096


def table_lines(name: str) -> list[str]:
    """The lines of one of our own tables, without comments and empty lines."""
    text = (resources.files("tutor.assets") / "lexicon" / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def find_line(name: str, key: str) -> str | None:
    """What follows the key and a tab in a sorted table, found by bisection: parsing it all is slow."""
    data, keys, starts = _pages(name)
    wanted = b"\n" + key.encode(errors="replace") + b"\t"
    page = bisect_left(keys, wanted + b"\xff")
    at = data.find(wanted, starts[page], starts[page + 1])
    return None if at < 0 else data[at + len(wanted) : data.index(b"\n", at + 1)].decode()


@cache
def _pages(name: str) -> tuple[bytes, list[bytes], list[int]]:
    """A table's bytes, the first key of each page but the first, and where all pages start and end."""
    data = (resources.files("tutor.assets") / "lexicon" / name).read_bytes().replace(b"\r", b"")
    starts = [data.index(b"\n", at) for at in range(_PAGE_BYTES, len(data) - _PAGE_BYTES, _PAGE_BYTES)]
    return data, [data[at : data.index(b"\t", at) + 1] for at in starts], [0, *starts, len(data)]


def package_file(package: str, name: str) -> Path:
    """A data file of an installed package, found without importing it: importing g2p_en uses the network."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"No package named {package!r}", name=package)
    return Path(next(iter(spec.submodule_search_locations)), name)


@cache
def function_words() -> frozenset[str]:
    """Words that are normally unaccented in a sentence."""
    return frozenset(word for line in table_lines("function-words.txt") for word in line.split())
