"""Analysing a manifest's rows in other processes: in order, in flat memory, and past any crash."""

import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import chain, islice
from pathlib import Path

from tutor.commands.output import to_json
from tutor.lexicon.words import Accent
from tutor.messages import say
from tutor.processes import process_pool
from tutor.result import Analysis, Status
from tutor.tables import Row, audio_path

# Enough that a long recording at the head of the queue leaves no process idle.
_ROWS_AHEAD_PER_JOB = 32

Result = tuple[Status, bytes]


def analyse_rows(manifest: Path, rows: Iterable[Row], jobs: int, accent: Accent = "any") -> Iterator[Result]:
    """Each row's status and line of JSON."""
    work = partial(_analyse, manifest, accent)
    waiting = iter(rows)
    while True:
        unfinished: deque[Row] = deque()
        try:
            yield from _in_pool(work, waiting, jobs, unfinished)
            return
        except BrokenProcessPool:
            # Any row in hand may have killed a process. The oldest gets a second try, alone.
            suspect = unfinished.popleft()
            waiting = chain(unfinished, waiting)
        try:
            yield from _in_pool(work, iter([suspect]), 1, deque())
        except BrokenProcessPool:
            yield _failed(suspect)


def _in_pool(
    work: Callable[[Row], Result], rows: Iterator[Row], jobs: int, unfinished: deque[Row]
) -> Iterator[Result]:
    pool = process_pool(jobs)
    futures: deque[Future[Result]] = deque()
    try:
        while True:
            for row in islice(rows, jobs * _ROWS_AHEAD_PER_JOB - len(futures)):
                unfinished.append(row)
                futures.append(pool.submit(work, row))
            if not futures:
                return
            yield futures.popleft().result()
            unfinished.popleft()
    finally:
        pool.shutdown(cancel_futures=True)


def _analyse(manifest: Path, accent: Accent, row: Row) -> Result:
    # Outside the `try`: a broken installation is no row's fault, and ends the run.
    from tutor.analysis import analyze

    if row.problem:
        return _result(row, Analysis("bad_text", str(row.problem), row["text"]))
    if not row["audio"]:
        message = say("Line {0} names no recording. Fill in its audio column.", row.line)
        return _result(row, Analysis("unreadable", str(message), row["text"]))
    try:
        return _result(row, analyze(audio_path(manifest, row), row["text"], accent=accent))
    except Exception:
        traceback.print_exc()
        return _failed(row)


def _failed(row: Row) -> Result:
    message = say("The analysis of this recording failed. Record it again, or save it in another format.")
    return _result(row, Analysis("unreadable", str(message), row["text"]))


def _result(row: Row, analysis: Analysis) -> Result:
    return analysis.status, to_json(analysis, audio=row["audio"], line=row.line)
