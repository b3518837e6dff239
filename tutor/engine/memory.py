"""glibc keeps freed memory for reuse: some 50 MB in each of our two processes, unless it is told not to."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8
_LARGE_BYTES = 1 << 20


def never_keep_large_blocks() -> None:
    """Or every task thread keeps those of the FLAC encoder."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)


def share_one_heap() -> None:
    """Or each thread keeps its own."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def give_back_freed() -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
