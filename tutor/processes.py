"""Child processes that end when their parent does."""

import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def process_pool(size: int) -> ProcessPoolExecutor:
    # Spawned on every system: forking a process that has threads can deadlock.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), start_child)


def start_child() -> None:
    # The processes use the cores; threads inside each would only compete for them.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    gc.set_threshold(20_000)  # nearly all that the imports and an analysis make is kept
    _follow_parent()


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end with it, also when it is killed."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
